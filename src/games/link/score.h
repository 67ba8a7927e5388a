/* Time, points and stars. docs/link.md gives the formula. A record is scored anew each time it is
 * loaded, so the numbers of a released stage never change. */
#pragma once

#include "games/link/rules.h"

#define LINK_COMBO_MILLISECONDS 3000

typedef enum {
  LINK_METRIC_TIME,
  LINK_METRIC_TILES,
  LINK_METRIC_POINTS,
  LINK_METRIC_HINTS,
  LINK_METRIC_STARS,
  LINK_METRIC_SHUFFLES,
  LINK_METRIC_BOARD,
  LINK_N_METRICS,
} LinkMetric;

extern const MetricSpec link_metric_specs[LINK_N_METRICS];

/* A stage and a Rush have points. Free play has only its time. */
bool link_score_has_points (const Options *options);

/* How much of the time for going on with a combo is left at @clock, from 1 down to 0. */
double link_score_get_combo_left (const LinkState *link, gint64 clock);

/* Counts a pair that was taken at @time, and returns its points. */
int link_score_pair (LinkState *link, gint64 time);

bool link_score_measure (const GameState *state, int metric, gint64 clock, gint64 *value);
Ranking link_score_get_ranking (const Options *options);
double link_score_get_progress (const GameState *state, const GameState *start);
int link_score_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS]);
int link_score_list_parts (const GameState *state, ScorePart parts[MAX_SCORE_PARTS]);
