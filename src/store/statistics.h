/* What the history says about one level, by the rules of core/standing.h. */
#pragma once

#include "store/average.h"
#include "store/history.h"

#define N_AVERAGES 4

typedef struct {
  gint64 date;
  gint64 value;
} Sample;

/* The clean results of a level, in one metric. */
typedef struct {
  GArray *samples; /* of Sample, oldest first; best and mean say nothing while it is empty */
  gint64 best;
  gint64 mean;
  RollingAverage averages[N_AVERAGES]; /* of 5, 12, 50 and 100 */
} Series;

typedef struct {
  GPtrArray *results; /* those that count as played, oldest first */
  int played;
  int won;
  int streak; /* of wins */
  int best_streak;
  Series series[MAX_RANKINGS]; /* in the order of the level's Ranking */
} Statistics;

Statistics *statistics_new (const History *history, const Options *level);
void statistics_free (Statistics *statistics);

/* @results are some or all of those of a Statistics. */
Series series_new (const GPtrArray *results, const Options *level, int metric);
void series_clear (Series *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Statistics, statistics_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Series, series_clear)
