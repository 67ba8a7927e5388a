/* Brings the settings and the history back into step. Each restores what the other has lost. */
#include "store/store-private.h"

#include "formats/document.h"
#include "formats/record.h"
#include "store/tables.h"

#include <glib/gi18n-lib.h>

History *
store_read_history (RecessStore *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GString *text = folder_read (self->folder, HISTORY_FILE, &failure);

  if (text == NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  return history_new (text != NULL ? text : g_string_new (NULL));
}

static bool
is_utf16 (const GString *text)
{
  return g_str_has_prefix (text->str, "\xff\xfe") || g_str_has_prefix (text->str, "\xfe\xff");
}

/* Lines cannot be appended to a history that an editor saved as UTF-16, so it is written anew.
 * Takes @text. */
static GString *
convert_history (RecessStore *self, GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  g_autoptr (Document) document = document_new (HISTORY_FILE, bytes, error);

  if (document == NULL)
    return NULL;

  g_free (folder_set_aside (self->folder, HISTORY_FILE));
  folder_append_lines (self->folder, HISTORY_FILE, document->text);
  return g_string_new (document->text);
}

/* A history that cannot be read at all makes way for a new one. */
static History *
open_history (RecessStore *self, char **aside)
{
  g_autoptr (GError) error = NULL;
  GString *text = folder_read (self->folder, HISTORY_FILE, &error);

  if (text != NULL && is_utf16 (text))
    text = convert_history (self, text, &error);

  if (text == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    g_autofree char *path = folder_set_aside (self->folder, HISTORY_FILE);

    *aside = g_filename_display_name (path);
  }

  return history_new (text != NULL ? text : g_string_new (NULL));
}

static bool
has_replay (GHashTable *files, const Result *result)
{
  char file[RESULT_MAX_ID_LENGTH + sizeof RECORD_SUFFIX];

  g_stpcpy (g_stpcpy (file, result->id), RECORD_SUFFIX);
  return g_hash_table_contains (files, file);
}

/* Clearing a level makes older games of other levels recent again, after their replays have gone.
 */
static void
drop_unwatchable (Summary *summary, GHashTable *files)
{
  g_autoptr (GHashTable) ranked = tables_find_ranked (summary->results, summary->levels);

  for (guint i = summary->results->len; i > 0; i--) {
    const Result *result = summary->results->pdata[i - 1];

    if (!has_replay (files, result) && !g_hash_table_contains (ranked, result->id))
      g_ptr_array_remove_index (summary->results, i - 1);
  }
}

/* Removes only replays that this release knows to be listed nowhere. */
static void
sweep_replays (RecessStore *self, const History *history, GHashTable *files, Change *change)
{
  for (guint i = 0; i < history->results->len && !history->has_newer_lines; i++) {
    const Result *result = &g_array_index (history->results, Result, i);

    if (has_replay (files, result) && summary_find (self->summary, result->id) < 0 &&
        levels_find (self->summary->levels, result->level) != NULL)
      g_ptr_array_add (change->removals, replay_get_file (result->id));
  }
}

static void
restore_name (RecessStore *self, const History *history)
{
  g_autofree char *name = g_settings_get_string (self->settings, "player-name");

  if (*name == '\0')
    recess_store_set_name (
      self, g_array_index (history->results, Result, history->results->len - 1).name);
}

static void
rebuild (RecessStore *self)
{
  g_autofree char *aside = NULL;
  g_autoptr (History) history = open_history (self, &aside);
  g_autoptr (GPtrArray) missing = summary_merge (self->summary, history);
  g_autoptr (GHashTable) replays = folder_list (self->folder, REPLAY_FOLDER);
  bool is_restored = self->health == SUMMARY_DAMAGED && history->results->len > 0;
  Change *change = change_new (self);

  for (guint i = 0; i < missing->len; i++)
    change_add_entry (change, ENTRY_RESULT, missing->pdata[i]);
  sweep_replays (self, history, replays, change);
  if (self->health == SUMMARY_SOUND && missing->len == 0)
    drop_unwatchable (self->summary, replays);

  self->summary->history_size = folder_get_size (self->folder, HISTORY_FILE);
  store_submit (change);
  if (missing->len == 0)
    store_write_settings (self);
  if (is_restored)
    restore_name (self, history);
  store_emit_changed (self);

  if (aside != NULL)
    /* Translators: %s is a file. */
    store_emit_problem (self, _ ("The history of games could not be read. It is kept as “%s”."),
                        aside);
  else if (history->has_newer_lines || self->health == SUMMARY_TOO_NEW)
    store_emit_problem (self, _ ("Some scores need a newer Recess. They are kept, but not shown."));
  else if (history->has_altered_lines)
    /* Translators: %s is a file. */
    store_emit_problem (self, _ ("Some lines of “%s” were changed, and cannot be read."),
                        HISTORY_FILE);
  else if (missing->len > 0)
    store_emit_problem (self, _ ("Part of the history of games was lost. High scores are safe."));
  else if (is_restored)
    store_emit_problem (self, _ ("High scores were restored from the history of games."));
}

void
recess_store_recover (RecessStore *self)
{
  gint64 size;
  bool is_first_launch;

  jobs_wait (self->jobs);
  size = folder_get_size (self->folder, HISTORY_FILE);
  is_first_launch = size == 0 && self->summary->results->len == 0;

  if (is_first_launch && self->health != SUMMARY_TOO_NEW)
    self->summary->history_size = 0;
  else if (self->health != SUMMARY_SOUND || self->summary->history_size != size ||
           size > DOCUMENT_MAX_BYTES)
    rebuild (self);
}
