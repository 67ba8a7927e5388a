#include "store/summary.h"

#include "core/level.h"
#include "store/tables.h"

#include <string.h>

Summary *
summary_new (const Game *const *games)
{
  Summary *summary = g_new0 (Summary, 1);

  summary->levels = levels_new (games);
  summary->results = results_new ();
  summary->last_results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  summary->stars = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  summary->daily = daily_new ();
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
                                                                          : -1;
}

static int
count_stars (const Result *result, const Game *game)
{
  gint64 stars = 0;

  for (int i = 0; i < game->n_metrics; i++) {
    if (game->metrics[i].unit == UNIT_STARS &&
        result_get_value (result, game->metrics[i].id, &stars))
      break;
  }

  return (int) CLAMP (stars, 0, SUMMARY_MAX_STARS);
}

/* A retry earns a stage as well as a fresh deal does, though it enters no table. */
static void
note_stage (Summary *summary, const Result *result, const Options *level)
{
  int stage = level_get_stage (level);
  const char *stage_id;
  int stars;

  if (stage == 0 || result->status != STATUS_WON ||
      !(result_is_ranked (result) || result->origin == ORIGIN_RESTART))
    return;

  stage_id = campaign_get_stage_id (level->game, stage);
  stars = count_stars (result, level->game);
  if (stars > summary_get_stars (summary, level->game, stage_id))
    g_hash_table_insert (summary->stars, get_stage_key (level->game, stage_id),
                         GINT_TO_POINTER (stars));
}

/* Noting a result twice changes nothing, which is what makes merging safe. */
static void
note_progress (Summary *summary, const Result *result)
{
  const Level *level = levels_find (summary->levels, result->level);

  if (level == NULL)
    return;

  note_stage (summary, result, &level->options);
  if (result->origin == ORIGIN_DAILY)
    daily_mark (summary->daily, day_parse (result->day), level->options.game->id,
                result->status == STATUS_WON || level->ranking.losses_count ? DAILY_DONE
                                                                            : DAILY_TRIED);
}

static void
note_last_results (Summary *summary, const GPtrArray *results)
{
  for (const Game *const *game = levels_get_games (summary->levels); *game != NULL; game++) {
    guint end = results->len;

    while (end > 0 && !result_is_of_game (results->pdata[end - 1], *game))
      end--;
    if (end > 0)
      g_hash_table_insert (summary->last_results, g_strdup ((*game)->id),
                           g_strdup (((const Result *) results->pdata[end - 1])->id));
  }
}

void
summary_add (Summary *summary, Result *result)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  g_ptr_array_add (added, result);
  g_ptr_array_add (summary->results, result);
  note_progress (summary, result);
  note_last_results (summary, added);
}

GPtrArray *
summary_trim (Summary *summary, bool keep_cleared)
{
  g_autoptr (GHashTable) listed = tables_find_listed (summary->results, summary->levels);
  GPtrArray *dropped = results_new ();

  for (guint i = summary->results->len; i > 0; i--) {
    const Result *result = summary->results->pdata[i - 1];

    if (!g_hash_table_contains (listed, result->id) && !(keep_cleared && result->cleared))
      g_ptr_array_add (dropped, g_ptr_array_steal_index (summary->results, i - 1));
  }

  return dropped;
}

static void
note_daily_starts (Summary *summary, const GArray *starts)
{
  for (guint i = 0; i < starts->len; i++) {
    const Result *start = &g_array_index (starts, Result, i);
    const Level *level = levels_find (summary->levels, start->level);

    if (level != NULL)
      daily_mark (summary->daily, day_parse (start->day), level->options.game->id, DAILY_STARTED);
  }
}

GPtrArray *
summary_merge (Summary *summary, const History *history)
{
  g_autoptr (GPtrArray) before = g_steal_pointer (&summary->results);
  g_autoptr (GPtrArray) all = g_ptr_array_sized_new (history->results->len);
  g_autoptr (GHashTable) listed = NULL;
  GPtrArray *missing = results_new ();

  for (guint i = 0; i < history->results->len; i++)
    g_ptr_array_add (all, &g_array_index (history->results, Result, i));

  for (guint i = 0; i < before->len; i++) {
    Result *result = before->pdata[i];

    if (!history_contains (history, result->id)) {
      g_ptr_array_add (missing, result_copy (result));
      g_ptr_array_add (all, result);
    }
  }

  listed = tables_find_listed (all, summary->levels);
  summary->results = results_new ();
  for (guint i = 0; i < all->len; i++) {
    const Result *result = all->pdata[i];

    note_progress (summary, result);
    if (g_hash_table_contains (listed, result->id))
      g_ptr_array_add (summary->results, result_copy (result));
  }

  note_daily_starts (summary, history->daily_starts);
  note_last_results (summary, all);
  return missing;
}

int
summary_find (const Summary *summary, const char *id)
{
  for (guint i = 0; i < summary->results->len; i++) {
    if (strcmp (((const Result *) summary->results->pdata[i])->id, id) == 0)
      return (int) i;
  }

  return -1;
}

bool
summary_has_counted (const Summary *summary, const Game *game, const char *id)
{
  return g_strcmp0 (g_hash_table_lookup (summary->last_results, game->id), id) == 0 ||
         summary_find (summary, id) >= 0;
}
