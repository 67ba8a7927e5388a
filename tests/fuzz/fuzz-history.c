/* The history of results, and all that is worked out from it. */
#include "fuzz/fuzz.h"

#include "games/games.h"
#include "store/csv.h"
#include "store/statistics.h"
#include "store/summary.h"

#include <string.h>

#define MAX_LEVELS_CHECKED 3

static void
check_reads_back (const Result *result)
{
  Entry entry = { ENTRY_RESULT, *result };
  g_autofree char *line = history_line_format (&entry);
  g_autofree char *copy = g_strdup (line);
  g_autofree char *again = NULL;

  if (history_line_parse (copy, &entry) != LINE_READ) {
    /* A later line may have given it a longer name. */
    g_assert_cmpuint (strlen (line), >, HISTORY_MAX_LINE_LENGTH);
    return;
  }
  again = history_line_format (&entry);
  g_assert_cmpstr (again, ==, line);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (History) history = history_new (g_string_new_len ((const char *) data, (gssize) size));
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();
  g_autofree char *csv = csv_write (history, games_list (), zone);
  Summary *summary = summary_new (games_list ());

  g_assert_true (g_utf8_validate (csv, -1, NULL));
  g_ptr_array_unref (summary_merge (summary, history));
  summary_trim (summary, false);

  for (guint i = 0; i < MIN (history->results->len, MAX_LEVELS_CHECKED); i++) {
    const Result *result = history->results->pdata[i];
    const Level *level = levels_find (summary->levels, result->level);

    check_reads_back (result);
    if (level != NULL)
      statistics_free (statistics_new (history, &level->options));
  }

  summary_free (summary);
  return 0;
}
