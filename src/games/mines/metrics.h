/* The numbers that ranked players compare. */
#pragma once

#include "games/mines/mines.h"

typedef enum {
  MINES_METRIC_TIME,
  MINES_METRIC_MINES_LEFT,
  MINES_METRIC_BBBV,
  MINES_METRIC_RATE,
  MINES_METRIC_EFFICIENCY,
  MINES_N_METRICS,
} MinesMetric;

extern const MetricSpec mines_metrics[MINES_N_METRICS];

/* 3BV: the fewest clicks that clear the board without chording. */
int mines_count_bbbv (const MinesState *state);

bool mines_measure (const GameState *base, int metric, gint64 clock, gint64 *value);
