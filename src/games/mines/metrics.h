/* The numbers that ranked players compare. */
#pragma once

#include "games/mines/clicks.h"

typedef enum {
  MINES_METRIC_TIME,
  MINES_METRIC_MINES_LEFT,
  MINES_METRIC_BBBV,
  MINES_METRIC_RATE,
  MINES_METRIC_EFFICIENCY,
  MINES_METRIC_SOLVED,
  MINES_METRIC_ESTIMATE,
  MINES_METRIC_LEFT_CLICKS,
  MINES_METRIC_RIGHT_CLICKS,
  MINES_METRIC_CHORDS,
  MINES_METRIC_FLAGS,
  MINES_METRIC_CORRECTNESS,
  MINES_METRIC_ZINI,
  MINES_METRIC_PATH,
  MINES_N_METRICS,
} MinesMetric;

extern const MetricSpec mines_metrics[MINES_N_METRICS];

bool mines_measure (const GameState *base, int metric, gint64 clock, gint64 *value);
bool mines_measure_round (const Round *round, int metric, gint64 *value);
double mines_measure_progress (const GameState *base, const GameState *start);
