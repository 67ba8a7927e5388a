#include "store/journal.h"

#include "formats/record.h"
#include "store/tables.h"

#include <string.h>

struct Journal {
  Levels *levels;
  History *history; /* or NULL */
  gint64 size;      /* that the file has, once all of that history is in it */
};

Journal *
journal_new (const Game *const *games)
{
  Journal *journal = g_new0 (Journal, 1);

  journal->levels = levels_new (games);
  return journal;
}

void
journal_free (Journal *journal)
{
  levels_free (journal->levels);
  g_clear_pointer (&journal->history, history_free);
  g_free (journal);
}

const History *
journal_read (Journal *journal, Folder *folder, GError **error)
{
  const gint64 size = folder_get_size (folder, HISTORY_FILE);
  g_autoptr (GError) failure = NULL;
  GString *text;

  if (journal->history != NULL && journal->size == size)
    return journal->history;

  g_clear_pointer (&journal->history, history_free);
  text = folder_read (folder, HISTORY_FILE, &failure);
  if (text == NULL && !g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  journal->history = history_new (text != NULL ? text : g_string_new (NULL));
  journal->size = size;
  return journal->history;
}

void
journal_append (Journal *journal, Folder *folder, const char *lines)
{
  folder_append_lines (folder, HISTORY_FILE, lines);
  if (journal->history != NULL) {
    history_add (journal->history, g_string_new (lines));
    journal->size += (gint64) strlen (lines);
  }
}

char *
journal_get_replay_file (const char *id)
{
  return g_strconcat (REPLAY_FOLDER "/", id, RECORD_SUFFIX, NULL);
}

GHashTable *
journal_list_replays (const Folder *folder)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) files = folder_list (folder, REPLAY_FOLDER);

  for (guint i = 0; i < files->len; i++) {
    const char *name = (const char *) files->pdata[i] + strlen (REPLAY_FOLDER "/");

    if (g_str_has_suffix (name, RECORD_SUFFIX))
      g_hash_table_add (ids, g_strndup (name, strlen (name) - strlen (RECORD_SUFFIX)));
  }

  return ids;
}

/* Removes only replays that this release knows to be wanted nowhere. */
void
journal_prune_replays (Journal *journal, Folder *folder, bool with_cleared)
{
  g_autoptr (GHashTable) replays = journal_list_replays (folder);
  g_autoptr (GHashTable) wanted = NULL;
  const History *history;
  GHashTableIter iter;
  gpointer id;

  if (!with_cleared && g_hash_table_size (replays) <= RECENT_REPLAYS)
    return;

  history = journal_read (journal, folder, NULL);
  if (history == NULL || history->has_newer_lines)
    return;

  wanted = tables_find_listed (history->results, journal->levels, METRIC_AVERAGED, RECENT_REPLAYS);
  g_hash_table_iter_init (&iter, replays);
  while (g_hash_table_iter_next (&iter, &id, NULL)) {
    const Result *result = history_find (history, id);

    if (result != NULL && !g_hash_table_contains (wanted, id) && !result->kept &&
        *result->day == '\0' && (with_cleared || !result->cleared) &&
        levels_find (journal->levels, result->level) != NULL) {
      g_autofree char *file = journal_get_replay_file (id);

      /* A replay stays for as long as the history on the disk wants it. */
      folder_remove (folder, file);
      folder_hold (folder, file, HISTORY_FILE);
    }
  }
}
