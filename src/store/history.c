#include "store/history.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  Result result;
  guint number; /* how many results were read before it */
  bool is_replaced;
} Row;

typedef struct {
  const char *id;
  const char *level;
  guint n_results; /* that came before it */
} Clearing;

/* What the lines being read leave to be done at the end. */
typedef struct {
  bool has_replaced;
  bool has_cleared;
  guint n_to_sort; /* the results up to the last merge */
} Reading;

/* A later line for the same round takes the place of an earlier one, unless it only gives up. */
static void
add_result (History *history, const Result *result, Reading *reading)
{
  Row *earlier = g_hash_table_lookup (history->by_id, result->id);
  Row *row;

  if (earlier != NULL && result->status == STATUS_PLAYING)
    return;

  row = g_new (Row, 1);
  *row = (Row){ *result, history->n_results_read++, false };
  g_ptr_array_add (history->results, row);
  g_hash_table_insert (history->by_id, (gpointer) result->id, row);

  if (earlier != NULL) {
    row->result.kept = earlier->result.kept;
    earlier->is_replaced = reading->has_replaced = true;
  }
}

/* A race that is written again counts once, as it first ended, but becomes the latest. */
static void
add_race (History *history, const Result *race)
{
  Result latest = *race;

  if (!g_hash_table_add (history->race_ids, (gpointer) race->id)) {
    guint index = history->races->len - 1;

    while (!g_str_equal (g_array_index (history->races, Result, index).id, race->id))
      index--;
    latest = g_array_index (history->races, Result, index);
    g_array_remove_index (history->races, index);
  }

  g_array_append_val (history->races, latest);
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
add_entry (History *history, const Entry *entry, Reading *reading)
{
  const Result *result = &entry->result;
  const Clearing clearing = { result->id, result->level, history->n_results_read };
  const bool is_about_result = entry->kind == ENTRY_NAME || entry->kind == ENTRY_KEEP;
  Result *named = is_about_result ? g_hash_table_lookup (history->by_id, result->id) : NULL;

  switch (entry->kind) {
  case ENTRY_RESULT:
  case ENTRY_UNFINISHED:
    add_result (history, result, reading);
    break;
  case ENTRY_NAME:
    if (named != NULL)
      named->name = result->name;
    break;
  case ENTRY_KEEP:
    if (named != NULL)
      named->kept = result->kept;
    break;
  case ENTRY_CLEAR:
    g_array_append_val (history->clearings, clearing);
    reading->has_cleared = true;
    break;
  case ENTRY_RESTORE:
    undo_clearing (history->clearings, result->id);
    reading->has_cleared = true;
    break;
  case ENTRY_DAILY:
    g_array_append_val (history->daily_starts, *result);
    break;
  case ENTRY_RACE:
    add_race (history, result);
    break;
  case ENTRY_MERGE:
    reading->n_to_sort = history->results->len;
    break;
  }
}

static void
apply_clearings (History *history)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_for_all;

  for (guint i = 0; i < history->clearings->len; i++) {
    const Clearing *clearing = &g_array_index (history->clearings, Clearing, i);

    g_hash_table_insert (counts, (gpointer) clearing->level,
                         GUINT_TO_POINTER (clearing->n_results));
  }

  n_for_all = GPOINTER_TO_UINT (g_hash_table_lookup (counts, EVERY_LEVEL));
  for (guint i = 0; i < history->results->len; i++) {
    Row *row = history->results->pdata[i];

    row->result.cleared =
      row->number <
      MAX (n_for_all, GPOINTER_TO_UINT (g_hash_table_lookup (counts, row->result.level)));
  }
}

static int
compare_dates (const void *a, const void *b)
{
  const Row *one = *(const Row *const *) a;
  const Row *other = *(const Row *const *) b;

  if (one->result.date != other->result.date)
    return one->result.date < other->result.date ? -1 : 1;

  return one->number < other->number ? -1 : 1;
}

static void
drop_replaced (GPtrArray *rows)
{
  guint n_kept = 0;

  for (guint i = 0; i < rows->len; i++) {
    Row *row = g_steal_pointer (&rows->pdata[i]);

    if (row->is_replaced)
      g_free (row);
    else
      rows->pdata[n_kept++] = row;
  }

  g_ptr_array_set_size (rows, (int) n_kept);
}

static void
read_line (History *history, char *line, Reading *reading)
{
  /* A spreadsheet may have put the end mark in quotes. */
  const bool is_whole = g_str_has_suffix (line, ".") || g_str_has_suffix (line, "\".\"");
  Entry entry;
  const LineVerdict verdict = history_line_parse (line, &entry);

  if (verdict == LINE_READ)
    add_entry (history, &entry, reading);

  history->has_newer_lines |= verdict == LINE_TOO_NEW;
  history->has_altered_lines |= verdict == LINE_DAMAGED && is_whole;
}

void
history_add (History *history, GString *text)
{
  const char *end = text->str + text->len;
  char *line = g_string_free (text, FALSE);
  Reading reading = { 0 };

  g_ptr_array_add (history->texts, line);
  if (g_str_has_prefix (line, BYTE_ORDER_MARK))
    line += strlen (BYTE_ORDER_MARK);

  /* A power cut can leave zeros in a file, so those end a line too. */
  while (line < end) {
    const gsize length = strcspn (line, "\r\n");

    line[length] = '\0';
    if (length > 0)
      read_line (history, g_strstrip (line), &reading);
    line += length + 1;
  }

  if (reading.n_to_sort > 0)
    qsort (history->results->pdata, reading.n_to_sort, sizeof (gpointer), compare_dates);
  if (reading.has_replaced)
    drop_replaced (history->results);
  if (reading.has_cleared)
    apply_clearings (history);
}

History *
history_new (GString *text)
{
  History *history = g_new0 (History, 1);

  history->results = g_ptr_array_new_with_free_func (g_free);
  history->daily_starts = g_array_new (FALSE, FALSE, sizeof (Result));
  history->races = g_array_new (FALSE, FALSE, sizeof (Result));
  history->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  history->race_ids = g_hash_table_new (g_str_hash, g_str_equal);
  history->clearings = g_array_new (FALSE, FALSE, sizeof (Clearing));
  history->texts = g_ptr_array_new_with_free_func (g_free);
  history_add (history, text);

  return history;
}

void
history_free (History *history)
{
  g_ptr_array_unref (history->results);
  g_array_unref (history->daily_starts);
  g_array_unref (history->races);
  g_hash_table_unref (history->by_id);
  g_hash_table_unref (history->race_ids);
  g_array_unref (history->clearings);
  g_ptr_array_unref (history->texts);
  g_free (history);
}

const Result *
history_find (const History *history, const char *id)
{
  return g_hash_table_lookup (history->by_id, id);
}

bool
history_has_race (const History *history, const char *id)
{
  return g_hash_table_contains (history->race_ids, id);
}
