#include "store/store-private.h"

#include "formats/record.h"
#include "store/settings.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (RecessStore, recess_store, G_TYPE_OBJECT)

enum {
  SIGNAL_PROBLEM,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

void
store_emit_changed (RecessStore *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
store_emit_problem (RecessStore *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
}

char *
replay_get_file (const char *id)
{
  return g_strconcat (REPLAY_FOLDER "/", id, RECORD_SUFFIX, NULL);
}

static void
sync_settings (gpointer unused)
{
  g_settings_sync ();
}

/* dconf writes in the background. Waiting for it keeps the files from running ahead. */
void
store_apply_settings (RecessStore *self)
{
  g_settings_apply (self->settings);
  jobs_add (self->jobs, sync_settings, NULL, NULL);
}

void
store_write_settings (RecessStore *self)
{
  if (self->settings == NULL || self->health == SUMMARY_TOO_NEW)
    return;

  summary_write (self->summary, self->settings);
  store_apply_settings (self);
}

Change *
change_new (RecessStore *self)
{
  Change *change = g_new0 (Change, 1);

  change->store = self;
  change->lines = g_string_new (NULL);
  change->removals = g_ptr_array_new_with_free_func (g_free);
  return change;
}

static void
change_free (Change *change)
{
  g_clear_pointer (&change->round, round_free);
  g_free (change->round_file);
  g_string_free (change->lines, TRUE);
  g_ptr_array_unref (change->removals);
  g_clear_error (&change->error);
  g_free (change);
}

void
change_add_entry (Change *change, EntryKind kind, const Result *result)
{
  g_autofree char *line = history_line_format (&(Entry){ kind, *result });

  g_string_append_printf (change->lines, "%s\n", line);
}

void
change_remove_replays (Change *change, const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++)
    g_ptr_array_add (change->removals, replay_get_file (((const Result *) results->pdata[i])->id));
}

static void
run_change (gpointer data)
{
  Change *change = data;
  Folder *folder = change->store->folder;

  if (change->round != NULL && !g_atomic_int_get (&change->superseded)) {
    g_autofree char *record = record_write (change->round);

    folder_replace (folder, change->round_file, record);
  }

  if (change->lines->len > 0)
    folder_append_lines (folder, HISTORY_FILE, change->lines->str);

  /* A replay stays for as long as the history on the disk lists it. */
  for (guint i = 0; i < change->removals->len; i++) {
    folder_remove (folder, change->removals->pdata[i]);
    folder_hold (folder, change->removals->pdata[i], HISTORY_FILE);
  }

  folder_commit (folder, &change->error);
}

/* The game is saved every second, but a failure is told once. */
static void
report_write (RecessStore *self, const GError *error)
{
  bool was_failing = self->is_failing;
  g_autofree char *path = NULL;

  self->is_failing = error != NULL;
  if (error == NULL || was_failing)
    return;

  path = g_filename_display_name (self->path);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    store_emit_problem (self,
                        _ ("The disk is full. Games will be saved when there is room again."));
  else
    /* Translators: the first %s is a folder, and the second is the system's reason. */
    store_emit_problem (self, _ ("Games cannot be saved in “%s”: %s"), path, error->message);
}

static gboolean
is_change (gpointer game, gpointer value, gpointer change)
{
  return value == change;
}

static void
finish_change (gpointer data)
{
  Change *change = data;
  RecessStore *self = change->store;

  g_hash_table_foreach_remove (self->saves_pending, is_change, change);
  if (change->lines->len > 0 && --self->n_entries_pending == 0)
    store_write_settings (self);

  report_write (self, change->error);
  change_free (change);
}

void
store_submit (Change *change)
{
  RecessStore *self = change->store;

  /* This is the size that the history should have. If a write fails, or anything else changes
   * the file, the next launch sees another and reads it. */
  if (self->summary->history_size != HISTORY_SIZE_UNKNOWN)
    self->summary->history_size += (gint64) change->lines->len;

  self->n_entries_pending += change->lines->len > 0;
  jobs_add (self->jobs, run_change, finish_change, change);
}

void
store_submit_entry (RecessStore *self, EntryKind kind, const Result *result)
{
  Change *change = change_new (self);

  change_add_entry (change, kind, result);
  store_submit (change);
}

void
recess_store_flush (RecessStore *self)
{
  /* Even an empty change tries again what the disk refused before. */
  if (self->is_failing)
    store_submit (change_new (self));

  jobs_finish (self->jobs);
  recess_settings_flush ();
}

RecessStore *
recess_store_new (const Game *const *games, GSettings *settings, const char *folder)
{
  RecessStore *self = g_object_new (RECESS_TYPE_STORE, NULL);

  self->games = games;
  self->summary = summary_new (games);
  self->folder = folder_new (folder);
  self->path = g_strdup (folder);

  if (settings != NULL) {
    self->settings = g_object_ref (settings);
    g_settings_delay (settings);
    self->health = summary_read (self->summary, settings);
  }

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

  jobs_free (self->jobs);
  folder_free (self->folder);
  summary_free (self->summary);
  g_clear_object (&self->settings);
  g_hash_table_unref (self->saves_pending);
  g_free (self->name);
  g_free (self->clearing_id);
  g_free (self->path);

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
}

static void
recess_store_init (RecessStore *self)
{
  self->jobs = jobs_new ();
  self->saves_pending = g_hash_table_new (NULL, NULL);
}
