/* The named numbers of a game. The status bar, results and the store know a game only by these. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  UNIT_COUNT,
  UNIT_MILLISECONDS,
  UNIT_HUNDREDTHS, /* a rate: 215 is shown as 2.15 */
  UNIT_PERCENT,
  UNIT_STARS, /* 0 to 3 */
} MetricUnit;

typedef enum {
  METRIC_IN_STATUS = 1 << 0, /* shown during play */
  METRIC_IN_RESULT = 1 << 1, /* shown at the end and kept in the history */
  METRIC_HIGHER_IS_BETTER = 1 << 2,
  METRIC_AVERAGED = 1 << 3, /* it has a table, a chart and averages, even outside the Ranking */
  METRIC_EXPERT = 1 << 4,   /* shown only to those who ask for expert figures */
  METRIC_IN_ROW = 1 << 5,   /* describes the deal: each row of a table shows it */
} MetricFlags;

typedef struct {
  const char *id;    /* stored with scores, so it never changes */
  const char *label; /* untranslated */
  MetricUnit unit;
  MetricFlags flags;

  /* Optional, untranslated. Games in which the metric is 0 are also ranked under this name. */
  const char *zero_label;

  /* Optional. The id of the option that says how many there are in all, as in "2 of 3". */
  const char *total_option;
} MetricSpec;

/* For people: "1:05", or "1:05.32" when @precise. */
char *metric_format (const MetricSpec *spec, gint64 value, bool precise);
char *duration_format (gint64 milliseconds, bool precise);

bool metric_is_better (const MetricSpec *spec, gint64 value, gint64 other);
