#include "store/history.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  const char *id;
  const char *level;
  guint n_results; /* that came before it */
} Clearing;

static void
add_result (History *history, const Result *result)
{
  if (history_contains (history, result->id))
    return;

  g_array_append_val (history->results, *result);
  g_hash_table_insert (history->positions, (gpointer) result->id,
                       GUINT_TO_POINTER (history->results->len));
}

static void
rename_result (History *history, const char *id, const char *name)
{
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (history->positions, id));

  if (position > 0)
    g_array_index (history->results, Result, position - 1).name = name;
}

/* Only the latest clearing can be undone. */
static void
undo_clearing (GArray *clearings, const char *id)
{
  if (clearings->len > 0 &&
      g_str_equal (g_array_index (clearings, Clearing, clearings->len - 1).id, id))
    g_array_set_size (clearings, clearings->len - 1);
}

static void
add_entry (History *history, const Entry *entry, GArray *clearings)
{
  const Result *result = &entry->result;
  Clearing clearing = { result->id, result->level, history->results->len };

  switch (entry->kind) {
  case ENTRY_RESULT:
    add_result (history, result);
    break;
  case ENTRY_NAME:
    rename_result (history, result->id, result->name);
    break;
  case ENTRY_CLEAR:
    g_array_append_val (clearings, clearing);
    break;
  case ENTRY_RESTORE:
    undo_clearing (clearings, result->id);
    break;
  case ENTRY_DAILY:
  default:
    g_array_append_val (history->daily_starts, *result);
    break;
  }
}

static void
apply_clearings (History *history, const GArray *clearings)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_for_all;

  if (clearings->len == 0)
    return;

  for (guint i = 0; i < clearings->len; i++) {
    const Clearing *clearing = &g_array_index (clearings, Clearing, i);

    g_hash_table_insert (counts, (gpointer) clearing->level,
                         GUINT_TO_POINTER (clearing->n_results));
  }

  n_for_all = GPOINTER_TO_UINT (g_hash_table_lookup (counts, EVERY_LEVEL));
  for (guint i = 0; i < history->results->len; i++) {
    Result *result = &g_array_index (history->results, Result, i);

    result->cleared =
      i < n_for_all || i < GPOINTER_TO_UINT (g_hash_table_lookup (counts, result->level));
  }
}

static void
read_line (History *history, char *line, GArray *clearings)
{
  /* A spreadsheet may have put the end mark in quotes. */
  bool is_whole = g_str_has_suffix (line, ".") || g_str_has_suffix (line, "\".\"");
  Entry entry;
  LineVerdict verdict = history_line_parse (line, &entry);

  if (verdict == LINE_READ)
    add_entry (history, &entry, clearings);

  history->has_newer_lines |= verdict == LINE_TOO_NEW;
  history->has_altered_lines |= verdict == LINE_DAMAGED && is_whole;
}

History *
history_new (GString *text)
{
  History *history = g_new0 (History, 1);
  g_autoptr (GArray) clearings = g_array_new (FALSE, FALSE, sizeof (Clearing));
  const char *end = text->str + text->len;
  char *line = text->str;

  history->results = g_array_new (FALSE, FALSE, sizeof (Result));
  history->daily_starts = g_array_new (FALSE, FALSE, sizeof (Result));
  history->positions = g_hash_table_new (g_str_hash, g_str_equal);
  history->text = text;

  if (g_str_has_prefix (line, BYTE_ORDER_MARK))
    line += strlen (BYTE_ORDER_MARK);

  /* A power cut can leave zeros in a file, so those end a line too. */
  while (line < end) {
    gsize length = strcspn (line, "\r\n");

    line[length] = '\0';
    if (length > 0)
      read_line (history, g_strstrip (line), clearings);
    line += length + 1;
  }

  apply_clearings (history, clearings);
  return history;
}

void
history_free (History *history)
{
  g_array_unref (history->results);
  g_array_unref (history->daily_starts);
  g_hash_table_unref (history->positions);
  g_string_free (history->text, TRUE);
  g_free (history);
}

bool
history_contains (const History *history, const char *id)
{
  return g_hash_table_contains (history->positions, id);
}
