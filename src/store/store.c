#include "store/store.h"

#include "core/level.h"
#include "store/errands.h"
#include "store/ledger.h"
#include "store/settings.h"
#include "store/tables.h"

#include <string.h>

struct _RecessStore {
  GObject parent_instance;

  const Game *const *games;
  RecessWriter *writer;
  Ledger *ledger;
  Summary *summary;  /* the ledger's */
  char *clearing_id; /* of the clearing that can be undone */
};

G_DEFINE_FINAL_TYPE (RecessStore, recess_store, G_TYPE_OBJECT)

enum {
  SIGNAL_PROBLEM,
  SIGNAL_CHANGED,
  SIGNAL_RESTORED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Writes down a change that has just been made to the summary, and announces it. */
static void
enter (RecessStore *self, EntryKind kind, const Result *result, const Round *replay)
{
  ledger_write (self->ledger, kind, result, replay);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

const Game *const *
recess_store_get_games (RecessStore *self)
{
  return self->games;
}

RecessWriter *
recess_store_get_writer (RecessStore *self)
{
  return self->writer;
}

void
recess_store_recover (RecessStore *self)
{
  g_return_if_fail (RECESS_IS_STORE (self));

  if (ledger_recover (self->ledger, false))
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

bool
recess_store_flush (RecessStore *self)
{
  bool is_written;

  g_return_val_if_fail (RECESS_IS_STORE (self), false);

  is_written = recess_writer_flush (self->writer);
  recess_settings_flush ();

  return is_written;
}

/* Results */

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

/* A race that a second person finished first is filed with their figures. */
static Round *
copy_finisher (const Round *race)
{
  g_autofree char *id = result_id_for_round (race);
  Round *finisher = round_copy (round_get_rival (race));

  round_set_extra (finisher, EXTRA_ID, id);
  round_set_origin (finisher, ORIGIN_CODE);
  return finisher;
}

static Result *
make_result (RecessStore *self, const Round *round)
{
  const Options *level = &round_get_start (round)->options;

  return result_new (round, recess_store_is_stage_open (self, level->game, level_get_stage (level)),
                     recess_store_get_name (self), g_get_real_time () / G_USEC_PER_SEC);
}

static bool
has_tried (RecessStore *self, const Game *game, const char *day)
{
  return recess_store_get_day (self, game, day_parse (day), NULL) >= DAILY_TRIED;
}

Placing
recess_store_add_result (RecessStore *self, const Round *round)
{
  const Options *level = &round_get_start (round)->options;
  const bool has_ended = round_get_state (round)->status != STATUS_PLAYING;
  g_autoptr (Round) finisher = NULL;
  g_autoptr (Result) result = NULL;
  const Result *earlier;
  int worth;

  g_return_val_if_fail (RECESS_IS_STORE (self), (Placing){ 0 });
  g_return_val_if_fail (has_ended || round_get_rival (round) != NULL, (Placing){ 0 });

  finisher = has_ended ? NULL : copy_finisher (round);
  result = make_result (self, has_ended ? round : finisher);
  earlier = summary_find (self->summary, result->id);
  if (earlier == NULL && summary_has_counted (self->summary, level->game, result->id))
    return (Placing){ 0 };

  /* A day has one first try, whatever a save says. */
  if (earlier == NULL && has_tried (self, level->game, result->day))
    result->origin = ORIGIN_RESTART;
  if (earlier != NULL)
    result->origin = earlier->origin;

  worth = earlier != NULL ? result_compare_endings (result, earlier, level) : 1;
  if (worth > 0) {
    summary_add (self->summary, result_copy (result));
    summary_trim (self->summary, true);
    enter (self, ENTRY_RESULT, result, round);
  }

  return worth >= 0 ? find_placing (self, level, result->id) : (Placing){ .is_outdone = true };
}

void
recess_store_give_up (RecessStore *self, const Round *round)
{
  g_autoptr (Result) result = NULL;

  g_return_if_fail (RECESS_IS_STORE (self));
  g_return_if_fail (standing_is_given_up (round));

  result = make_result (self, round);
  enter (self, ENTRY_UNFINISHED, result, NULL);
}

bool
recess_store_knows_ending (RecessStore *self, const Round *round)
{
  g_autofree char *id = result_id_for_round (round);
  const char *day = round_get_extra (round, EXTRA_DAY);

  return summary_has_counted (self->summary, round_get_game (round), id) ||
         (round_get_origin (round) == ORIGIN_DAILY && day != NULL &&
          has_tried (self, round_get_game (round), day));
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

bool
recess_store_is_kept (RecessStore *self, const char *id)
{
  const Result *result = summary_find (self->summary, id);

  return result != NULL && result->kept;
}

void
recess_store_set_kept (RecessStore *self, const char *id, bool kept)
{
  Result *result = summary_find (self->summary, id);

  g_return_if_fail (result_id_is_valid (id));

  if (result != NULL)
    result->kept = kept;
  enter (self, ENTRY_KEEP, &(Result){ .id = id, .kept = kept }, NULL);
}

int
recess_store_get_stars (RecessStore *self, const Game *game, const char *stage_id)
{
  return summary_get_stars (self->summary, game, stage_id);
}

static bool
has_cleared (RecessStore *self, const Game *game, int stage)
{
  return recess_store_get_stars (self, game, campaign_get_stage_id (game, stage)) != STARS_NONE;
}

bool
recess_store_is_stage_open (RecessStore *self, const Game *game, int stage)
{
  return stage <= 1 || has_cleared (self, game, stage - 1) || has_cleared (self, game, stage);
}

/* Daily deals and races */

DailyProgress
recess_store_get_day (RecessStore *self, const Game *game, Day day, gint64 *score)
{
  if (score != NULL)
    *score = daily_get_score (self->summary->daily, day, game->id);

  return daily_get_progress (self->summary->daily, day, game->id);
}

int
recess_store_get_streak (RecessStore *self, Day today)
{
  return daily_get_streak (self->summary->daily, today);
}

void
recess_store_begin_daily (RecessStore *self, const Round *round)
{
  const char *day = round_get_extra (round, EXTRA_DAY);
  g_autofree char *level = result_level_for_options (&round_get_start (round)->options);

  g_return_if_fail (day != NULL);

  daily_mark (self->summary->daily, day_parse (day), round_get_game (round)->id, DAILY_STARTED, -1);
  enter (self, ENTRY_DAILY, &(Result){ .day = day, .level = level }, NULL);
}

void
recess_store_add_race (RecessStore *self, const Round *round, const char *rival, RaceResult result)
{
  g_autofree char *id = result_id_for_round (round);
  g_autofree char *level = result_level_for_options (&round_get_start (round)->options);
  g_autofree char *name = result_tidy_name (rival);
  const Result race = { .id = id, .level = level, .name = name, .race = result };

  g_return_if_fail (result != RACE_OPEN);

  if (summary_add_race (self->summary, &race))
    enter (self, ENTRY_RACE, &race, NULL);
}

RaceTally
recess_store_get_tally (RecessStore *self, const Game *game, const char *rival)
{
  g_autofree char *name = result_tidy_name (rival);

  return tallies_get (self->summary->tallies, game->id, name);
}

/* Scores */

/* Takes an array that borrows its Results, and makes it own copies of them. */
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
  return copy_results (tables_list_recent (self->summary->results, game, RECENT_LENGTH));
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

const char *
recess_store_get_name (RecessStore *self)
{
  return ledger_get_name (self->ledger);
}

void
recess_store_set_name (RecessStore *self, const char *name)
{
  ledger_set_name (self->ledger, name);
}

void
recess_store_rename (RecessStore *self, const char *id, const char *name)
{
  g_autofree char *chosen = result_choose_name (name);
  g_autofree char *own_id = g_strdup (id); /* it may belong to the result */

  if (result_id_is_valid (own_id) && summary_rename (self->summary, own_id, chosen))
    enter (self, ENTRY_NAME, &(Result){ .id = own_id, .name = chosen }, NULL);
}

void
recess_store_clear (RecessStore *self, const Options *level)
{
  g_autofree char *text = level != NULL ? result_level_for_options (level) : g_strdup (EVERY_LEVEL);

  summary_trim (self->summary, false);
  for (guint i = 0; i < self->summary->results->len; i++) {
    Result *result = self->summary->results->pdata[i];

    result->cleared = level == NULL || strcmp (result->level, text) == 0;
  }

  g_free (self->clearing_id);
  self->clearing_id = g_uuid_string_random ();
  enter (self, ENTRY_CLEAR, &(Result){ .id = self->clearing_id, .level = text }, NULL);
}

void
recess_store_undo_clear (RecessStore *self)
{
  g_autofree char *id = g_steal_pointer (&self->clearing_id);

  if (id == NULL)
    return;

  for (guint i = 0; i < self->summary->results->len; i++)
    ((Result *) self->summary->results->pdata[i])->cleared = false;

  enter (self, ENTRY_RESTORE, &(Result){ .id = id }, NULL);
}

/* What needs the disk */

void
recess_store_load_statistics (RecessStore *self, const Options *level, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  errand_find_statistics (self->ledger, level, g_task_new (self, cancellable, callback, user_data));
}

Statistics *
recess_store_load_statistics_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
recess_store_load_record (RecessStore *self, const char *name, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  errand_read_record (self->ledger, name, g_task_new (self, cancellable, callback, user_data));
}

void
recess_store_load_replay (RecessStore *self, const char *id, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autofree char *name = journal_get_replay_file (id);

  recess_store_load_record (self, name, cancellable, callback, user_data);
}

Round *
recess_store_load_replay_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
recess_store_load_csv (RecessStore *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  errand_write_csv (self->ledger, g_task_new (self, cancellable, callback, user_data));
}

GBytes *
recess_store_load_csv_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
recess_store_back_up (RecessStore *self, GFile *file, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GBytes) settings = NULL;

  g_return_if_fail (RECESS_IS_STORE (self));

  settings = backup_pack_settings (self->summary, recess_store_get_name (self));
  errand_write_backup (self->ledger, settings, file, g_task_new (self, NULL, callback, user_data));
}

static void
on_backup_merged (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  RecessStore *self = RECESS_STORE (source);
  GError *error = NULL;
  g_autoptr (GBytes) settings = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *name = NULL;

  if (settings == NULL) {
    g_task_return_error (task, error);
    return;
  }

  name = backup_merge_settings (self->summary, settings);
  if (name != NULL)
    ledger_suggest_name (self->ledger, name);
  ledger_recover (self->ledger, true);

  g_signal_emit (self, signals[SIGNAL_RESTORED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  g_task_return_pointer (task, GINT_TO_POINTER (true), NULL);
}

void
recess_store_restore (RecessStore *self, GFile *file, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (RECESS_IS_STORE (self));

  errand_merge_backup (
    self->ledger, file,
    g_task_new (self, NULL, on_backup_merged, g_task_new (self, NULL, callback, user_data)));
}

bool
recess_store_backup_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error) != NULL;
}

static void
on_problem (RecessStore *self, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
}

RecessStore *
recess_store_new (const Game *const *games, GSettings *settings, const char *folder)
{
  RecessStore *self = g_object_new (RECESS_TYPE_STORE, NULL);

  self->games = games;
  self->writer = recess_writer_new (folder);
  self->ledger = ledger_new (games, settings, self->writer);
  self->summary = ledger_get_summary (self->ledger);
  g_signal_connect_object (self->writer, "problem", G_CALLBACK (on_problem), self,
                           G_CONNECT_SWAPPED);

  return self;
}

static void
recess_store_dispose (GObject *object)
{
  recess_store_flush (RECESS_STORE (object));

  G_OBJECT_CLASS (recess_store_parent_class)->dispose (object);
}

static void
recess_store_finalize (GObject *object)
{
  RecessStore *self = RECESS_STORE (object);

  ledger_free (self->ledger);
  g_object_unref (self->writer);
  g_free (self->clearing_id);

  G_OBJECT_CLASS (recess_store_parent_class)->finalize (object);
}

static void
recess_store_class_init (RecessStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = recess_store_dispose;
  object_class->finalize = recess_store_finalize;

  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", RECESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RECESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RESTORED] = g_signal_new ("restored", RECESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_store_init (RecessStore *self)
{
}
