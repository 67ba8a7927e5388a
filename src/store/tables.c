#include "store/tables.h"

#include <string.h>

typedef struct {
  const Result *result;
  gint64 value;
} Row;

typedef struct {
  Row rows[TABLE_LENGTH + 1]; /* the last is for a row on its way out */
  int length;
} Table;

static bool
row_beats (const Row *row, const Row *other, const MetricSpec *spec)
{
  if (row->result->assisted != other->result->assisted)
    return other->result->assisted;

  return metric_is_better (spec, row->value, other->value);
}

static void
table_offer (Table *table, const Result *result, const Level *level, int metric)
{
  const MetricSpec *spec = &level->options.game->metrics[metric];
  Row row = { .result = result };
  int place = table->length;

  if (!result_is_scored (result, &level->ranking) ||
      !result_get_value (result, spec->id, &row.value))
    return;

  /* A game that was lost before it scored anything deserves no place. */
  if (result->status != STATUS_WON && row.value == 0)
    return;

  for (; place > 0 && row_beats (&row, &table->rows[place - 1], spec); place--)
    table->rows[place] = table->rows[place - 1];

  table->rows[place] = row;
  table->length = MIN (table->length + 1, TABLE_LENGTH);
}

GPtrArray *
tables_rank_by (const GPtrArray *results, const Options *level, int metric)
{
  g_autofree char *text = result_level_for_options (level);
  Level ranked = { *level, level->game->ranking (level) };
  GPtrArray *rows = g_ptr_array_new ();
  Table table = { .length = 0 };

  for (guint i = 0; i < results->len; i++) {
    const Result *result = results->pdata[i];

    if (strcmp (result->level, text) == 0)
      table_offer (&table, result, &ranked, metric);
  }

  for (int i = 0; i < table.length; i++)
    g_ptr_array_add (rows, (gpointer) table.rows[i].result);

  return rows;
}

GPtrArray *
tables_rank (const GPtrArray *results, const Options *level, int index)
{
  const Ranking ranking = level->game->ranking (level);

  return index < ranking.n_metrics ? tables_rank_by (results, level, ranking.metrics[index])
                                   : g_ptr_array_new ();
}

GPtrArray *
tables_list_recent (const GPtrArray *results, const Game *game, guint length)
{
  GPtrArray *recent = g_ptr_array_new ();

  for (guint i = results->len; i > 0; i--) {
    Result *result = results->pdata[i - 1];

    if ((recent->len < length || result->kept) && !result->cleared &&
        result->status != STATUS_PLAYING && result_is_of_game (result, game))
      g_ptr_array_add (recent, result);
  }

  return recent;
}

static bool
has_table (const Level *level, int metric, MetricFlags flags)
{
  for (int i = 0; i < level->ranking.n_metrics; i++) {
    if (level->ranking.metrics[i] == metric)
      return true;
  }

  return (level->options.game->metrics[metric].flags & flags) != 0;
}

/* The games in which a metric with a zero_label is 0 compete by the level's score. */
static void
offer_to_tables (Table *tables, const Result *result, const Level *level, MetricFlags flags)
{
  const Game *game = level->options.game;
  gint64 value;

  for (int metric = 0; metric < game->n_metrics; metric++) {
    const MetricSpec *spec = &game->metrics[metric];

    if (has_table (level, metric, flags))
      table_offer (&tables[metric], result, level, metric);
    else if (flags != 0 && spec->zero_label != NULL &&
             result_get_value (result, spec->id, &value) && value == 0)
      table_offer (&tables[metric], result, level, level->ranking.metrics[0]);
  }
}

GHashTable *
tables_find_ranked (const GPtrArray *results, Levels *levels, MetricFlags flags)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_level = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const Level *level;
  GHashTableIter iter;
  Table *tables; /* one for each metric */

  for (guint i = 0; i < results->len; i++) {
    const Result *result = results->pdata[i];

    level = levels_find (levels, result->level);
    if (level == NULL)
      continue;

    tables = g_hash_table_lookup (by_level, level);
    if (tables == NULL) {
      tables = g_new0 (Table, level->options.game->n_metrics);
      g_hash_table_insert (by_level, (gpointer) level, tables);
    }

    offer_to_tables (tables, result, level, flags);
  }

  g_hash_table_iter_init (&iter, by_level);
  while (g_hash_table_iter_next (&iter, (gpointer *) &level, (gpointer *) &tables)) {
    for (int metric = 0; metric < level->options.game->n_metrics; metric++) {
      for (int i = 0; i < tables[metric].length; i++)
        g_hash_table_add (ids, g_strdup (tables[metric].rows[i].result->id));
    }
  }

  return ids;
}

static void
add_recent (GHashTable *ids, const GPtrArray *results, const Game *game, guint length)
{
  g_autoptr (GPtrArray) recent = tables_list_recent (results, game, length);

  for (guint i = 0; i < recent->len; i++)
    g_hash_table_add (ids, g_strdup (((const Result *) recent->pdata[i])->id));
}

GHashTable *
tables_find_listed (const GPtrArray *results, Levels *levels, MetricFlags flags, guint n_recent)
{
  GHashTable *ids = tables_find_ranked (results, levels, flags);

  for (const Game *const *game = levels_get_games (levels); *game != NULL; game++) {
    add_recent (ids, results, *game, n_recent);
    if ((*game)->arena != NULL)
      add_recent (ids, results, (*game)->arena, n_recent);
  }

  return ids;
}
