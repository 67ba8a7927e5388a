#include "core/metric.h"

#include <glib/gi18n-lib.h>

#define MAX_STARS 3

char *
duration_format (gint64 milliseconds, bool precise)
{
  const gint64 hundredths = MAX (milliseconds, 0) / 10;
  const gint64 minutes = hundredths / 6000;
  g_autofree char *seconds = precise ? g_strdup_printf ("%05.2f", (int) (hundredths % 6000) / 100.0)
                                     : g_strdup_printf ("%02d", (int) (hundredths % 6000) / 100);

  if (minutes < 60)
    return g_strdup_printf ("%d:%s", (int) minutes, seconds);

  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%s", minutes / 60, (int) (minutes % 60),
                          seconds);
}

static char *
format_stars (gint64 n_stars)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MAX_STARS; i++)
    g_string_append (text, i < n_stars ? "★" : "☆");

  return g_string_free (text, FALSE);
}

char *
metric_format (const MetricSpec *spec, gint64 value, bool precise)
{
  switch (spec->unit) {
  case UNIT_MILLISECONDS:
    return duration_format (value, precise);
  case UNIT_HUNDREDTHS:
    return g_strdup_printf ("%.2f", (double) value / 100);
  case UNIT_PERCENT:
    /* Translators: a percentage; %% is the percent sign. */
    return g_strdup_printf (_ ("%d%%"), (int) value);
  case UNIT_STARS:
    return format_stars (value);
  case UNIT_COUNT:
    break;
  }

  return g_strdup_printf ("%'" G_GINT64_FORMAT, value);
}

bool
metric_is_better (const MetricSpec *spec, gint64 value, gint64 other)
{
  return (spec->flags & METRIC_HIGHER_IS_BETTER) != 0 ? value > other : value < other;
}
