/* What the history says about one level. Only ranked rounds count, and of those only the clean
 * ones give a best, an average or a point of the chart. */
#pragma once

#include "store/history.h"

#define N_AVERAGES 2

typedef struct {
  gint64 date;
  gint64 value;
} Sample;

/* The mean of a number of results in a row, without the best and the worst of them. */
typedef struct {
  int length;
  bool is_known; /* there have been that many results */
  gint64 current;
  gint64 best;
} RollingAverage;

typedef struct {
  GArray *samples; /* of Sample, oldest first; the rest means nothing while it is empty */
  gint64 best;
  gint64 mean;
  RollingAverage averages[N_AVERAGES]; /* of 5 and of 12, for METRIC_AVERAGED */
} Series;

typedef struct {
  int played;
  int won;
  int streak; /* of wins */
  int best_streak;
  Series series[MAX_RANKINGS]; /* in the order of the level's Ranking */
} Statistics;

Statistics *statistics_new (const History *history, const Options *level);
void statistics_free (Statistics *statistics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Statistics, statistics_free)
