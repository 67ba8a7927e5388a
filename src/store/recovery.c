#include "store/recovery.h"

#include "core/error.h"
#include "formats/document.h"
#include "store/tables.h"

#include <glib/gi18n-lib.h>

bool
recovery_is_needed (const Summary *summary, SummaryHealth health, const Folder *folder)
{
  const gint64 size = folder_get_size (folder, HISTORY_FILE);
  const bool is_first_launch = size == 0 && summary->results->len == 0;

  if (is_first_launch)
    return health == SUMMARY_TOO_NEW || summary->history_size != 0;

  return health != SUMMARY_SOUND || summary->history_size != size || size > DOCUMENT_MAX_BYTES;
}

/* A history that has outgrown its limit makes way for a new one. One that merely cannot be read
 * stays, and the next launch tries it again. */
static const History *
open_history (Journal *journal, Folder *folder, char **problem)
{
  g_autoptr (GError) error = NULL;
  const History *history = journal_read (journal, folder, &error);
  g_autofree char *moved = NULL;
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;

  if (history != NULL)
    return history;

  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_TOO_LARGE))
    moved = folder_set_aside (folder, HISTORY_FILE);

  path = folder_get_path (folder, HISTORY_FILE);
  shown = g_filename_display_name (moved != NULL ? moved : path);
  /* Translators: %s is a file. */
  *problem =
    g_strdup_printf (_ ("The history of games could not be read. It is kept as “%s”."), shown);

  return moved != NULL ? journal_read (journal, folder, NULL) : NULL;
}

/* Clearing a level makes older games of others recent again, after their replays have gone. */
static void
drop_unwatchable (Summary *summary, const Folder *folder)
{
  g_autoptr (GHashTable) replays = journal_list_replays (folder);
  g_autoptr (GHashTable) ranked = tables_find_ranked (summary->results, summary->levels, 0);

  for (guint i = summary->results->len; i > 0; i--) {
    const Result *result = summary->results->pdata[i - 1];

    if (!g_hash_table_contains (replays, result->id) && !g_hash_table_contains (ranked, result->id))
      g_ptr_array_remove_index (summary->results, i - 1);
  }
}

static char *
describe_problem (const History *history, SummaryHealth health, bool has_lost_lines)
{
  if (history->has_newer_lines || health == SUMMARY_TOO_NEW)
    return g_strdup (_ ("Some scores need a newer Recess. They are kept, but not shown."));
  if (history->has_altered_lines)
    /* Translators: %s is a file. */
    return g_strdup_printf (_ ("Some lines of “%s” were changed, and cannot be read."),
                            HISTORY_FILE);
  if (has_lost_lines)
    return g_strdup (_ ("Part of the history of games was lost. High scores are safe."));
  if (health == SUMMARY_DAMAGED && history->results->len > 0)
    return g_strdup (_ ("High scores were restored from the history of games."));

  return NULL;
}

Recovery
recovery_run (Summary *summary, SummaryHealth health, Journal *journal, Folder *folder)
{
  Recovery recovery = { g_string_new (NULL) };
  const History *history = open_history (journal, folder, &recovery.problem);
  g_autoptr (GPtrArray) missing = NULL;

  if (history == NULL) {
    summary->history_size = HISTORY_SIZE_UNKNOWN;
    return recovery;
  }

  missing = summary_merge (summary, history);
  summary->history_size = folder_get_size (folder, HISTORY_FILE);
  for (guint i = 0; i < missing->len; i++)
    history_lines_add_result (recovery.lines, missing->pdata[i]);

  if (health == SUMMARY_SOUND && missing->len == 0)
    drop_unwatchable (summary, folder);
  if (health == SUMMARY_DAMAGED && history->results->len > 0)
    recovery.name =
      g_strdup (((const Result *) history->results->pdata[history->results->len - 1])->name);
  if (recovery.problem == NULL)
    recovery.problem = describe_problem (history, health, missing->len > 0);

  if (missing->len == 0)
    journal_prune_replays (journal, folder, true);

  return recovery;
}

void
recovery_clear (Recovery *recovery)
{
  g_string_free (recovery->lines, TRUE);
  g_free (recovery->name);
  g_free (recovery->problem);
}
