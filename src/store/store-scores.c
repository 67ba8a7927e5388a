/* Results as they come in, the tables that they enter, and the player's changes to those. */
#include "store/store-private.h"

#include "store/tables.h"

#include <string.h>

static Placing
find_placing (RecessStore *self, const Options *level, const char *id)
{
  Placing placing = { .is_record = false };

  for (int index = 0; index < MAX_RANKINGS; index++) {
    g_autoptr (GPtrArray) table = tables_rank (self->summary->results, level, index);

    for (guint i = 0; i < table->len; i++) {
      const Result *result = table->pdata[i];

      if (strcmp (result->id, id) == 0) {
        placing.ranks[index] = (int) i + 1;
        placing.is_record |= i == 0 && !result->assisted;
      }
    }
  }

  return placing;
}

/* Takes @result. */
static void
record_result (RecessStore *self, Result *result, const Round *round)
{
  Change *change = change_new (self);
  g_autoptr (GPtrArray) dropped = NULL;

  change->round = round_copy (round);
  change->round_file = replay_get_file (result->id);
  change_add_entry (change, ENTRY_RESULT, result);

  summary_add (self->summary, result);
  dropped = summary_trim (self->summary, true);
  change_remove_replays (change, dropped);
  store_submit (change);
  store_emit_changed (self);
}

Placing
recess_store_add_result (RecessStore *self, const Round *round)
{
  const Options *level = &round_get_start (round)->options;
  g_autoptr (Result) result = NULL;

  g_return_val_if_fail (round_get_state (round)->status != STATUS_PLAYING, (Placing){ 0 });

  result = result_new (round, recess_store_get_name (self), g_get_real_time () / G_USEC_PER_SEC);

  /* A board from elsewhere has no level, and a day has one first try, whatever a save says. */
  if (level->generator == 0)
    result->origin = ORIGIN_FILE;
  if (daily_get_progress (self->summary->daily, day_parse (result->day), level->game->id) >=
      DAILY_TRIED)
    result->origin = ORIGIN_RESTART;

  if (!summary_has_counted (self->summary, level->game, result->id))
    record_result (self, result_copy (result), round);

  return find_placing (self, level, result->id);
}

bool
recess_store_get_best (RecessStore *self, const Options *level, gint64 *value)
{
  g_autoptr (GPtrArray) table = tables_rank (self->summary->results, level, 0);
  const Result *best = table->len > 0 ? table->pdata[0] : NULL;
  const Game *game = level->game;

  return best != NULL && !best->assisted &&
         result_get_value (best, game->metrics[game->ranking (level).metrics[0]].id, value);
}

int
recess_store_get_stars (RecessStore *self, const Game *game, const char *stage_id)
{
  return summary_get_stars (self->summary, game, stage_id);
}

/* Takes @borrowed. */
static GPtrArray *
copy_results (GPtrArray *borrowed)
{
  for (guint i = 0; i < borrowed->len; i++)
    borrowed->pdata[i] = result_copy (borrowed->pdata[i]);

  g_ptr_array_set_free_func (borrowed, (GDestroyNotify) result_free);
  return borrowed;
}

GPtrArray *
recess_store_list_table (RecessStore *self, const Options *level, int index)
{
  return copy_results (tables_rank (self->summary->results, level, index));
}

GPtrArray *
recess_store_list_recent (RecessStore *self, const Game *game)
{
  return copy_results (tables_list_recent (self->summary->results, game));
}

GArray *
recess_store_list_levels (RecessStore *self, const Game *game)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (Options));

  for (guint i = 0; i < self->summary->results->len; i++) {
    const Result *result = self->summary->results->pdata[i];
    const Level *level = levels_find (self->summary->levels, result->level);

    if (level != NULL && level->options.game == game && result_is_ranked (result) &&
        !result->cleared && g_hash_table_add (seen, (gpointer) level))
      g_array_append_val (levels, level->options);
  }

  return levels;
}

bool
recess_store_get_level (RecessStore *self, const Result *result, Options *level)
{
  const Level *found = levels_find (self->summary->levels, result->level);

  if (found != NULL)
    *level = found->options;

  return found != NULL;
}

static char *
choose_name (const char *wanted)
{
  g_autofree char *name = result_tidy_name (wanted);
  const char *real_name;

  if (*name != '\0')
    return g_steal_pointer (&name);

  real_name = g_get_real_name ();
  return result_tidy_name (
    *real_name != '\0' && strcmp (real_name, "Unknown") != 0 ? real_name : g_get_user_name ());
}

const char *
recess_store_get_name (RecessStore *self)
{
  if (self->name == NULL) {
    g_autofree char *stored =
      self->settings != NULL ? g_settings_get_string (self->settings, "player-name") : NULL;

    self->name = choose_name (stored != NULL ? stored : "");
  }

  return self->name;
}

void
recess_store_set_name (RecessStore *self, const char *name)
{
  g_autofree char *tidy = result_tidy_name (name);

  g_free (self->name);
  self->name = choose_name (tidy);

  if (self->settings != NULL) {
    g_settings_set_string (self->settings, "player-name", tidy);
    store_apply_settings (self);
  }
}

void
recess_store_rename (RecessStore *self, const char *id, const char *name)
{
  g_autofree char *chosen = choose_name (name);
  int index = summary_find (self->summary, id);
  Result *result = index >= 0 ? self->summary->results->pdata[index] : NULL;

  if (result == NULL || strcmp (result->name, chosen) == 0)
    return;

  result->name = chosen;
  store_submit_entry (self, ENTRY_NAME, result);
  self->summary->results->pdata[index] = result_copy (result);
  result_free (result);
  store_emit_changed (self);
}

void
recess_store_clear (RecessStore *self, const Options *level)
{
  g_autofree char *text = level != NULL ? result_level_for_options (level) : g_strdup (EVERY_LEVEL);
  g_autoptr (GPtrArray) dropped = summary_trim (self->summary, false);
  Change *change = change_new (self);

  for (guint i = 0; i < self->summary->results->len; i++) {
    Result *result = self->summary->results->pdata[i];

    result->cleared = level == NULL || strcmp (result->level, text) == 0;
  }

  g_free (self->clearing_id);
  self->clearing_id = g_uuid_string_random ();
  change_add_entry (change, ENTRY_CLEAR, &(Result){ .id = self->clearing_id, .level = text });
  change_remove_replays (change, dropped);
  store_submit (change);
  store_emit_changed (self);
}

void
recess_store_undo_clear (RecessStore *self)
{
  g_autofree char *id = g_steal_pointer (&self->clearing_id);

  if (id == NULL)
    return;

  for (guint i = 0; i < self->summary->results->len; i++)
    ((Result *) self->summary->results->pdata[i])->cleared = false;

  store_submit_entry (self, ENTRY_RESTORE, &(Result){ .id = id });
  store_emit_changed (self);
}
