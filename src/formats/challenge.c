/* After the code come a plus sign, a digit of flags, the score, a dash and three check digits. */
#include "formats/challenge.h"

#include "core/error.h"
#include "core/level.h"
#include "formats/code.h"
#include "formats/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define EXTRA_CHALLENGER "challenger"
#define EXTRA_CHALLENGER_SCORE "challenger-score"
#define DOT " · "
#define MAX_NAME_LENGTH 40
#define MAX_LINE_BYTES 4096
#define N_CHECKS 3

/* The last match counts, since a name may look like anything. */
#define PATTERN                                                                        \
  "^(?:[^“\"]*[“\"](?<name>.*)[”\"])?.*(?<![A-Z0-9-])(?<code>[A-Z]+-[A-Z0-9-]+)" \
  "\\+(?<score>\\w*)-?(?<check>\\w*)"

enum {
  FLAG_FINISHED = 1 << 0,
  FLAG_ASSISTED = 1 << 1,
};

typedef struct {
  bool finished; /* with a result that counts at its level */
  bool assisted;
  gint64 value;
} Score;

static const MetricSpec *
get_metric (const Round *round, int *index)
{
  const Game *game = round_get_game (round);

  *index = game->ranking (&round_get_state (round)->options).metrics[0];
  return &game->metrics[*index];
}

static Score
measure (const Round *round)
{
  const GameState *state = round_get_state (round);
  const bool losses_count = round_get_game (round)->ranking (&state->options).losses_count;
  Score score = { .assisted = round_is_assisted (round) };
  int metric;

  get_metric (round, &metric);
  if (state->status == STATUS_WON || (state->status == STATUS_LOST && losses_count))
    score.finished = round_measure (round, metric, &score.value);
  return score;
}

static char *
spell_score (Score score)
{
  return g_strdup_printf ("%d%" G_GINT64_FORMAT,
                          score.finished * FLAG_FINISHED + score.assisted * FLAG_ASSISTED,
                          MAX (score.value, 0));
}

static bool
parse_score (const char *text, Score *score)
{
  if (text == NULL || *text < '0' || *text > '0' + FLAG_FINISHED + FLAG_ASSISTED)
    return false;

  score->finished = ((*text - '0') & FLAG_FINISHED) != 0;
  score->assisted = ((*text - '0') & FLAG_ASSISTED) != 0;
  return g_ascii_string_to_signed (text + 1, 10, 0, G_MAXUINT32, &score->value, NULL);
}

static char *
format_score (const Round *round, Score score)
{
  int metric;

  return score.finished ? metric_format (get_metric (round, &metric), score.value, true)
                        : g_strdup ("—");
}

static char *
compute_check (const char *code, const char *score)
{
  g_autofree char *both = g_strconcat (code, "+", score, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, both, -1);

  return g_ascii_strup (digest, N_CHECKS);
}

char *
challenge_write (const Round *round, const char *name)
{
  const GameState *state = round_get_state (round);
  const Score score = measure (round);
  g_autofree char *level = level_get_title (&state->options);
  g_autofree char *code = code_write (&state->options);
  g_autofree char *result =
    score.finished ? format_score (round, score) : g_strdup (C_ ("outcome of a game", "Lost"));
  GString *line = g_string_new (_ (round_get_game (round)->name));

  g_string_append_printf (line, DOT "%s" DOT "%s", level, result);
  if (score.assisted)
    g_string_append_printf (line, DOT "%s", _ ("Assisted"));
  if (name != NULL && *name != '\0')
    g_string_append_printf (line, DOT "“%s”", name);

  if (code != NULL) {
    g_autofree char *spelled = spell_score (score);
    g_autofree char *check = compute_check (code, spelled);

    g_string_append_printf (line, DOT "%s+%s-%s", code, spelled, check);
  }
  return g_strdelimit (g_string_free (line, FALSE), "\r\n", ' ');
}

static void
set_rival (Round *round, const char *name, const char *score)
{
  g_autofree char *shown = text_shorten (name != NULL ? name : "", MAX_NAME_LENGTH);

  round_set_extra (round, EXTRA_CHALLENGER, *shown != '\0' ? shown : NULL);
  round_set_extra (round, EXTRA_CHALLENGER_SCORE, score);
}

static Round *
read_match (const Game *const *games, const GMatchInfo *match, GError **error)
{
  g_autofree char *name = g_match_info_fetch_named (match, "name");
  g_autofree char *typed_code = g_match_info_fetch_named (match, "code");
  g_autofree char *spelled = g_match_info_fetch_named (match, "score");
  g_autofree char *typed_check = g_match_info_fetch_named (match, "check");
  g_autofree char *code = NULL;
  g_autofree char *check = NULL;
  Options options;
  Score score;
  Round *round;

  if (!code_read (games, typed_code, &options, error))
    return NULL;

  code = code_write (&options);
  check = compute_check (code, spelled);
  if (!parse_score (spelled, &score) || g_ascii_strcasecmp (check, typed_check) != 0) {
    fail (error, RECESS_ERROR_INVALID,
          _ ("This challenge is damaged or cut short. Copy the whole line again."));
    return NULL;
  }

  round = round_deal (&options, ORIGIN_CODE);
  set_rival (round, name, spelled);
  return round;
}

Round *
challenge_read (const Game *const *games, const char *line, GError **error)
{
  if (strchr (line, '+') != NULL && strlen (line) < MAX_LINE_BYTES) {
    g_autoptr (GRegex) regex = g_regex_new (PATTERN, G_REGEX_CASELESS, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;

    if (g_regex_match (regex, line, 0, &match))
      return read_match (games, match, error);
  }

  fail (error, RECESS_ERROR_UNRECOGNIZED, _ ("This is not a game code"));
  return NULL;
}

static const char *
get_rival_name (const Round *round)
{
  const char *name = round_get_extra (round, EXTRA_CHALLENGER);

  /* Translators: stands for the name of someone who sent a result and gave no name. */
  return name != NULL ? name : _ ("Your friend");
}

char *
challenge_describe (const Round *round)
{
  g_autofree char *value = NULL;
  Score theirs;

  if (!parse_score (round_get_extra (round, EXTRA_CHALLENGER_SCORE), &theirs))
    return NULL;
  if (!theirs.finished)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s did not finish"), get_rival_name (round));

  value = format_score (round, theirs);
  if (theirs.assisted)
    /* Translators: a player’s name, then a time or a score. */
    return g_strdup_printf (_ ("%1$s: %2$s to beat, with help"), get_rival_name (round), value);
  /* Translators: a player’s name, then a time or a score. */
  return g_strdup_printf (_ ("%1$s: %2$s to beat"), get_rival_name (round), value);
}

/* As in a table of scores, a clean result stands above every assisted one. */
static bool
beats (const MetricSpec *spec, Score score, Score other)
{
  if (!score.finished || !other.finished)
    return score.finished;
  if (score.assisted != other.assisted)
    return other.assisted;
  return metric_is_better (spec, score.value, other.value);
}

char *
challenge_describe_outcome (const Round *round)
{
  const Score mine = measure (round);
  const char *name = get_rival_name (round);
  g_autofree char *my_value = format_score (round, mine);
  g_autofree char *their_value = NULL;
  Score theirs;
  int metric;

  if (!parse_score (round_get_extra (round, EXTRA_CHALLENGER_SCORE), &theirs))
    return NULL;

  their_value = format_score (round, theirs);
  if (beats (get_metric (round, &metric), mine, theirs))
    /* Translators: your time or score, then a player’s name and theirs. */
    return g_strdup_printf (_ ("You win with %1$s. %2$s: %3$s"), my_value, name, their_value);
  if (beats (get_metric (round, &metric), theirs, mine))
    /* Translators: a player’s name, their time or score, then yours. */
    return g_strdup_printf (_ ("%1$s wins with %2$s. You: %3$s"), name, their_value, my_value);
  return g_strdup (_ ("It is a draw"));
}
