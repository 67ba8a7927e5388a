#include "store/result.h"

#include "core/level.h"
#include "formats/record.h"
#include "store/daily-deal.h"

#include <string.h>

/* Sums of values then stay far from overflowing. */
#define MAX_DIGITS 15

/* A round's id may come from any file, and becomes the name of its replay. */
char *
result_id_for_round (const Round *round)
{
  const char *id = round_get_extra (round, EXTRA_ID);
  g_autofree char *record = NULL;

  if (id != NULL && result_id_is_valid (id))
    return g_strdup (id);

  if (id == NULL)
    record = record_write (round);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, id != NULL ? id : record, -1);
}

bool
result_keeps_metric (const Options *level, int metric)
{
  const MetricSpec *spec = &level->game->metrics[metric];
  Ranking ranking = level->game->ranking (level);

  for (int i = 0; i < ranking.n_metrics; i++) {
    if (ranking.metrics[i] == metric)
      return true;
  }

  return (spec->flags & METRIC_IN_RESULT) != 0 || spec->unit == UNIT_STARS;
}

static void
add_value (GString *values, const char *id, gint64 value)
{
  g_string_append_printf (values, "%s%s=%" G_GINT64_FORMAT, values->len > 0 ? " " : "", id, value);
}

static char *
measure_values (const Round *round, bool stage_is_open)
{
  const Options *level = &round_get_start (round)->options;
  const Standing standing = standing_of_round (round);
  const int stars = stage_is_open ? standing_count_stars (round) : STARS_NONE;
  GString *values = g_string_new (NULL);

  for (int i = 0; i < level->game->n_metrics; i++) {
    const MetricSpec *spec = &level->game->metrics[i];
    gint64 value;

    if (result_keeps_metric (level, i) && round_measure (round, i, &value))
      add_value (values, spec->id, spec->unit == UNIT_STARS ? MAX (stars, 0) : value);
  }

  if (standing.aid == AID_COMPUTER)
    add_value (values, VALUE_COMPUTER, 1);
  if (level_get_stage (level) > 0)
    add_value (values, VALUE_EARNED, stars);
  if (standing.origin == ORIGIN_DAILY)
    add_value (values, VALUE_GOAL, daily_goal_is_met (round));

  return g_string_free (values, FALSE);
}

Result *
result_new (const Round *round, bool stage_is_open, const char *name, gint64 date)
{
  const Standing standing = standing_of_round (round);
  g_autofree char *id = result_id_for_round (round);
  g_autofree char *level = result_level_for_options (&round_get_start (round)->options);
  g_autofree char *values = measure_values (round, stage_is_open);
  const char *day = round_get_extra (round, EXTRA_DAY);
  const bool is_daily = standing.origin == ORIGIN_DAILY && day != NULL && day_parse (day) != 0;

  return result_copy (&(Result){
    .id = id,
    .level = level,
    .values = values,
    .day = is_daily ? day : "",
    .name = name,
    .date = date,
    .status = standing.status,
    .origin = standing.origin,
    .assisted = standing.aid != AID_NONE,
  });
}

/* The strings follow the structure in one block. */
Result *
result_copy (const Result *result)
{
  Result fields = *result;
  const char **strings[] = { &fields.id, &fields.level, &fields.values, &fields.day, &fields.name };
  gsize size = sizeof (Result);
  Result *copy;
  char *next;

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    size += strlen (*strings[i]) + 1;

  copy = g_malloc (size);
  next = (char *) &copy[1];
  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++) {
    const char *original = *strings[i];

    *strings[i] = next;
    next = g_stpcpy (next, original) + 1;
  }

  *copy = fields;
  return copy;
}

void
result_free (Result *result)
{
  g_free (result);
}

GPtrArray *
results_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) result_free);
}

/* Returns what follows the number, or NULL when there is none. */
static const char *
read_number (const char *text, gint64 *value)
{
  bool negative = *text == '-';
  const char *digits = text + negative;
  gint64 number = 0;
  int length = 0;

  for (; g_ascii_isdigit (digits[length]); length++) {
    if (length == MAX_DIGITS)
      return NULL;
    number = number * 10 + (digits[length] - '0');
  }

  *value = negative ? -number : number;
  return length > 0 ? digits + length : NULL;
}

bool
result_get_value (const Result *result, const char *metric_id, gint64 *value)
{
  for (const char *pair = result->values; pair != NULL; pair = strchr (pair, ' ')) {
    const char *wanted = metric_id;

    for (pair += *pair == ' '; *wanted != '\0' && *pair == *wanted; wanted++)
      pair++;
    if (*wanted == '\0' && *pair == '=')
      return read_number (pair + 1, value) != NULL;
  }

  return false;
}

bool
result_values_are_valid (const char *values)
{
  while (*values != '\0') {
    const char *equals = values;
    gint64 value;

    while (g_ascii_isgraph (*equals) && *equals != '=')
      equals++;
    if (equals == values || *equals != '=')
      return false;

    values = read_number (equals + 1, &value);
    if (values == NULL || (*values != ' ' && *values != '\0'))
      return false;
    values += *values == ' ';
  }

  return true;
}

char *
result_dup_game_id (const Result *result)
{
  return g_strndup (result->level, strcspn (result->level, " "));
}

bool
result_is_of_game (const Result *result, const Game *game)
{
  gsize length = strlen (game->id);

  return strncmp (result->level, game->id, length) == 0 && result->level[length] == ' ';
}

static bool
has_value (const Result *result, const char *id)
{
  gint64 value;

  return result_get_value (result, id, &value);
}

Standing
result_get_standing (const Result *result)
{
  Standing standing = {
    .status = result->status,
    .origin = result->origin,
    .is_failed_stage = result->status == STATUS_LOST && has_value (result, VALUE_EARNED),
  };

  if (result->assisted)
    standing.aid = has_value (result, VALUE_COMPUTER) ? AID_COMPUTER : AID_HELP;

  return standing;
}

bool
result_is_ranked (const Result *result)
{
  return standing_is_counted ((Standing){ .origin = result->origin });
}

bool
result_is_scored (const Result *result, const Ranking *ranking)
{
  return !result->cleared && standing_is_ranked (result_get_standing (result), ranking);
}

static gint64
get_score (const Result *result, const Options *level, const Ranking *ranking)
{
  gint64 score = 0;

  if (ranking->n_metrics > 0)
    result_get_value (result, level->game->metrics[ranking->metrics[0]].id, &score);

  return score;
}

int
result_compare_endings (const Result *a, const Result *b, const Options *level)
{
  const Ranking ranking = level->game->ranking (level);
  const gint64 score_a = get_score (a, level, &ranking);
  const gint64 score_b = get_score (b, level, &ranking);
  const int worth_a = standing_get_worth (result_get_standing (a), &ranking, score_a);
  const int worth_b = standing_get_worth (result_get_standing (b), &ranking, score_b);

  if (worth_a != worth_b || score_a == score_b)
    return worth_a - worth_b;
  if (a->status != STATUS_WON && !ranking.losses_count)
    return -1;

  return metric_is_better (&level->game->metrics[ranking.metrics[0]], score_a, score_b) ? 1 : -1;
}

bool
result_id_is_valid (const char *id)
{
  gsize length = 0;

  while (g_ascii_isalnum (id[length]) || id[length] == '-')
    length++;

  return id[length] == '\0' && length > 0 && length <= RESULT_MAX_ID_LENGTH;
}

char *
result_level_for_options (const Options *options)
{
  g_autofree char *key = options_to_level_key (options);

  return g_strjoin (" ", options->game->id, key, NULL);
}

char *
result_tidy_name (const char *name)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (name, -1));
  GString *tidy = g_string_new (NULL);
  const char *next = valid;

  for (int i = 0; i < RESULT_MAX_NAME_LENGTH && *next != '\0'; i++) {
    gunichar character = g_utf8_get_char (next);
    bool is_blank = g_unichar_iscntrl (character) || g_unichar_isspace (character);

    g_string_append_unichar (tidy, is_blank ? ' ' : character);
    next = g_utf8_next_char (next);
  }

  return g_strstrip (g_string_free (tidy, FALSE));
}

char *
result_choose_name (const char *name)
{
  g_autofree char *tidy = result_tidy_name (name);
  const char *real_name;

  if (*tidy != '\0')
    return g_steal_pointer (&tidy);

  real_name = g_get_real_name ();
  return result_tidy_name (
    *real_name != '\0' && strcmp (real_name, "Unknown") != 0 ? real_name : g_get_user_name ());
}
