#include "store/summary.h"

#include "core/level.h"
#include "store/tables.h"

#include <string.h>

#define RACE_KIND "/race"

Summary *
summary_new (const Game *const *games)
{
  Summary *summary = g_new0 (Summary, 1);

  summary->levels = levels_new (games);
  summary->results = results_new ();
  summary->last_results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  summary->stars = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  summary->daily = daily_new ();
  summary->tallies = tallies_new ();
  return summary;
}

void
summary_free (Summary *summary)
{
  levels_free (summary->levels);
  g_ptr_array_unref (summary->results);
  g_hash_table_unref (summary->last_results);
  g_hash_table_unref (summary->stars);
  daily_free (summary->daily);
  tallies_free (summary->tallies);
  g_free (summary);
}

static char *
get_stage_key (const Game *game, const char *stage_id)
{
  return g_strjoin ("/", game->id, stage_id, NULL);
}

int
summary_get_stars (const Summary *summary, const Game *game, const char *stage_id)
{
  g_autofree char *key = get_stage_key (game, stage_id);
  gpointer stars;

  return g_hash_table_lookup_extended (summary->stars, key, NULL, &stars) ? GPOINTER_TO_INT (stars)
                                                                          : STARS_NONE;
}

/* Recess 1.0 gave a stage's own stars to any win of a fresh deal or a retry, and those stay. */
static gint64
count_stars (const Result *result, const Game *game)
{
  gint64 stars = 0;

  if (result_get_value (result, VALUE_EARNED, &stars))
    return stars;
  if (result->status != STATUS_WON ||
      !(result_is_ranked (result) || result->origin == ORIGIN_RESTART))
    return STARS_NONE;

  for (int i = 0; i < game->n_metrics; i++) {
    if (game->metrics[i].unit == UNIT_STARS &&
        result_get_value (result, game->metrics[i].id, &stars))
      break;
  }

  return stars;
}

static void
note_stage (Summary *summary, const Result *result, const Options *level)
{
  const char *stage_id = campaign_get_stage_id (level->game, level_get_stage (level));
  const gint64 stars = MIN (count_stars (result, level->game), STAGE_MAX_GOALS);

  if (stars > summary_get_stars (summary, level->game, stage_id))
    g_hash_table_insert (summary->stars, get_stage_key (level->game, stage_id),
                         GINT_TO_POINTER ((int) stars));
}

static void
note_day (Summary *summary, const Result *result, const Level *level)
{
  const Game *game = level->options.game;
  gint64 is_done = result->status == STATUS_WON || level->ranking.losses_count;
  gint64 score = -1;

  result_get_value (result, VALUE_GOAL, &is_done);
  if (standing_is_ranked (result_get_standing (result), &level->ranking))
    result_get_value (result, game->metrics[level->ranking.metrics[0]].id, &score);

  daily_mark (summary->daily, day_parse (result->day), game->id, is_done ? DAILY_DONE : DAILY_TRIED,
              score);
}

/* Noting a result twice changes nothing, which is what makes merging safe. */
static void
note_progress (Summary *summary, const Result *result)
{
  const Level *level = levels_find (summary->levels, result->level);

  if (level == NULL)
    return;

  if (level_get_stage (&level->options) > 0)
    note_stage (summary, result, &level->options);
  if (result->origin == ORIGIN_DAILY)
    note_day (summary, result, level);
}

/* Makes it its game's latest, and returns false if it was already. @kind is "" or RACE_KIND. */
static bool
note_last (Summary *summary, const Result *result, const char *kind)
{
  g_autofree char *game_id = result_dup_game_id (result);
  char *key = g_strconcat (game_id, kind, NULL);
  const bool is_new = g_strcmp0 (g_hash_table_lookup (summary->last_results, key), result->id) != 0;

  g_hash_table_insert (summary->last_results, key, g_strdup (result->id));
  return is_new;
}

static void
note_last_of_game (Summary *summary, const GPtrArray *results, const Game *game)
{
  guint end = game != NULL ? results->len : 0;

  while (end > 0 && !result_is_of_game (results->pdata[end - 1], game))
    end--;
  if (end > 0)
    note_last (summary, results->pdata[end - 1], "");
}

void
summary_add (Summary *summary, Result *result)
{
  Result *earlier = summary_find (summary, result->id);

  if (earlier != NULL) {
    result->kept = earlier->kept;
    g_ptr_array_remove (summary->results, earlier);
  }

  g_ptr_array_add (summary->results, result);
  note_progress (summary, result);
  note_last (summary, result, "");
}

bool
summary_add_race (Summary *summary, const Result *race)
{
  if (!note_last (summary, race, RACE_KIND))
    return false;

  tallies_count (summary->tallies, race->level, race->name, race->race);
  return true;
}

bool
summary_rename (Summary *summary, const char *id, const char *name)
{
  Result *result = summary_find (summary, id);
  guint index;

  if (result == NULL || strcmp (result->name, name) == 0)
    return result == NULL;

  g_ptr_array_find (summary->results, result, &index);
  result->name = name;
  summary->results->pdata[index] = result_copy (result);
  result_free (result);
  return true;
}

void
summary_trim (Summary *summary, bool keep_cleared)
{
  g_autoptr (GHashTable) listed =
    tables_find_listed (summary->results, summary->levels, 0, RECENT_LENGTH);

  for (guint i = summary->results->len; i > 0; i--) {
    const Result *result = summary->results->pdata[i - 1];

    if (!g_hash_table_contains (listed, result->id) && !(keep_cleared && result->cleared))
      g_ptr_array_remove_index (summary->results, i - 1);
  }
}

static void
note_races (Summary *summary, const GArray *races)
{
  g_autoptr (Tallies) counted = tallies_new ();
  g_autoptr (GVariant) packed = NULL;

  for (guint i = 0; i < races->len; i++) {
    const Result *race = &g_array_index (races, Result, i);

    tallies_count (counted, race->level, race->name, race->race);
    note_last (summary, race, RACE_KIND);
  }

  packed = g_variant_ref_sink (tallies_pack (counted));
  tallies_unpack (summary->tallies, packed);
}

static void
note_daily_starts (Summary *summary, const GArray *starts)
{
  for (guint i = 0; i < starts->len; i++) {
    const Result *start = &g_array_index (starts, Result, i);
    const Level *level = levels_find (summary->levels, start->level);

    if (level != NULL)
      daily_mark (summary->daily, day_parse (start->day), level->options.game->id, DAILY_STARTED,
                  -1);
  }
}

GPtrArray *
summary_merge (Summary *summary, const History *history)
{
  g_autoptr (GPtrArray) before = g_steal_pointer (&summary->results);
  g_autoptr (GPtrArray) all = g_ptr_array_sized_new (history->results->len);
  g_autoptr (GHashTable) listed = NULL;
  GPtrArray *missing = results_new ();

  for (guint i = 0; i < history->results->len; i++) {
    Result *result = history->results->pdata[i];

    if (result->status != STATUS_PLAYING)
      g_ptr_array_add (all, result);
  }

  for (guint i = 0; i < before->len; i++) {
    Result *result = before->pdata[i];
    const Result *known = history_find (history, result->id);

    if (known == NULL || known->status == STATUS_PLAYING) {
      g_ptr_array_add (missing, result_copy (result));
      g_ptr_array_add (all, result);
    }
  }

  listed = tables_find_listed (all, summary->levels, 0, RECENT_LENGTH);
  summary->results = results_new ();
  for (guint i = 0; i < all->len; i++) {
    const Result *result = all->pdata[i];

    note_progress (summary, result);
    if (g_hash_table_contains (listed, result->id))
      g_ptr_array_add (summary->results, result_copy (result));
  }

  note_daily_starts (summary, history->daily_starts);
  note_races (summary, history->races);
  for (const Game *const *game = levels_get_games (summary->levels); *game != NULL; game++) {
    note_last_of_game (summary, all, *game);
    note_last_of_game (summary, all, (*game)->arena);
  }

  return missing;
}

Result *
summary_find (const Summary *summary, const char *id)
{
  for (guint i = 0; i < summary->results->len; i++) {
    if (strcmp (((const Result *) summary->results->pdata[i])->id, id) == 0)
      return summary->results->pdata[i];
  }

  return NULL;
}

bool
summary_has_counted (const Summary *summary, const Game *game, const char *id)
{
  return g_strcmp0 (g_hash_table_lookup (summary->last_results, game->id), id) == 0 ||
         summary_find (summary, id) != NULL;
}
