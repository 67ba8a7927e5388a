/* Averages of the last few games, as speed solvers keep them. */
#pragma once

#include "core/metric.h"

#define AVERAGE_MAX_LENGTH 100

/* In place of the value of a game that has no clean result. */
#define AVERAGE_UNFINISHED G_MAXINT64

/* The mean of a number of games in a row, without the best and the worst twentieth, rounded up.
 * A game with no clean result counts as the worst, and voids the average if it remains. */
typedef struct {
  int length;
  bool is_known; /* there have been that many games */
  bool has_current;
  bool has_best;
  bool has_needed;
  gint64 current;
  gint64 best;
  gint64 needed; /* the worst value with which the next game would set a new best average */
} RollingAverage;

/* @values are gint64, oldest first. */
RollingAverage average_roll (const GArray *values, int length, const MetricSpec *spec);
