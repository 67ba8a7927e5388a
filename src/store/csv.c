/* Spreadsheets read decimals and most dates by their own locale. So every number here is whole,
 * with its unit in its column's name, and dates have the one form that all of them know. */
#include "store/csv.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *const unit_suffixes[] = {
  [UNIT_COUNT] = "",           [UNIT_MILLISECONDS] = "_ms", [UNIT_HUNDREDTHS] = "_hundredths",
  [UNIT_PERCENT] = "_percent", [UNIT_STARS] = "",
};

static gboolean
is_same_column (gconstpointer a, gconstpointer b)
{
  return strcmp (((const MetricSpec *) a)->id, ((const MetricSpec *) b)->id) == 0;
}

/* Games share a column where their metrics have the same id. */
static GPtrArray *
list_columns (const Game *const *games)
{
  GPtrArray *columns = g_ptr_array_new ();

  for (; *games != NULL; games++) {
    for (int i = 0; i < (*games)->n_metrics; i++) {
      const MetricSpec *spec = &(*games)->metrics[i];

      if ((spec->flags & METRIC_IN_RESULT) != 0 &&
          !g_ptr_array_find_with_equal_func (columns, spec, is_same_column, NULL))
        g_ptr_array_add (columns, (gpointer) spec);
    }
  }

  return columns;
}

/* A formula, or text such as "007", ".5", "(3)" or "$4" that would become a number or a date. */
static bool
would_be_evaluated (const char *text)
{
  text += strspn (text, " ");
  if (*text != '\0' && strchr ("=+-@", *text) != NULL)
    return true;

  while (*text != '\0' && !g_unichar_isalnum (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return g_unichar_isdigit (g_utf8_get_char (text));
}

static void
append_text (GString *csv, const char *text)
{
  g_string_append (csv, would_be_evaluated (text) ? ",\"'" : ",\"");
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append_c (csv, '"');
}

static void
append_date (GString *csv, gint64 date, GTimeZone *zone)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (date);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (utc, zone);
  g_autofree char *text = g_date_time_format (local, "%Y-%m-%d %H:%M:%S");

  g_string_append (csv, text);
}

static void
append_row (GString *csv, const Result *result, const GPtrArray *columns, GTimeZone *zone)
{
  g_autofree char *game = result_dup_game_id (result);
  const char *options = result->level + strlen (game);

  append_date (csv, result->date, zone);
  append_text (csv, game);
  append_text (csv, options + (*options == ' '));
  append_text (csv, result->name);
  g_string_append_printf (csv, ",%s,%d,%d,%s",
                          result->status == STATUS_PLAYING ? "unfinished"
                                                           : status_to_string (result->status),
                          result_is_ranked (result), result->assisted, result->day);

  for (guint i = 0; i < columns->len; i++) {
    gint64 value;

    g_string_append_c (csv, ',');
    if (result_get_value (result, ((const MetricSpec *) columns->pdata[i])->id, &value))
      g_string_append_printf (csv, "%" G_GINT64_FORMAT, value);
  }

  g_string_append (csv, "\r\n");
}

char *
csv_write (const History *history, const Game *const *games, GTimeZone *zone)
{
  g_autoptr (GPtrArray) columns = list_columns (games);
  GString *csv = g_string_new (BYTE_ORDER_MARK "date,game,level,name,result,ranked,assisted,daily");

  for (guint i = 0; i < columns->len; i++) {
    const MetricSpec *spec = columns->pdata[i];

    g_string_append_printf (csv, ",%s%s", spec->id, unit_suffixes[spec->unit]);
  }
  g_string_append (csv, "\r\n");

  for (guint i = 0; i < history->results->len; i++) {
    const Result *result = history->results->pdata[i];

    if (!result->cleared)
      append_row (csv, result, columns, zone);
  }

  return g_string_free (csv, FALSE);
}
