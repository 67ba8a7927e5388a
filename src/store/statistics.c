#include "store/statistics.h"

#include <math.h>
#include <string.h>

static const int average_lengths[N_AVERAGES] = { 5, 12 };

static gint64
trimmed_mean (const Sample *samples, int length)
{
  gint64 lowest = G_MAXINT64;
  gint64 highest = G_MININT64;
  gint64 sum = 0;

  for (int i = 0; i < length; i++) {
    lowest = MIN (lowest, samples[i].value);
    highest = MAX (highest, samples[i].value);
    sum += samples[i].value;
  }

  return llround ((double) (sum - lowest - highest) / (length - 2));
}

static RollingAverage
roll_average (const GArray *samples, const MetricSpec *spec, int length)
{
  RollingAverage average = { .length = length };

  for (guint first = 0; first + length <= samples->len; first++) {
    average.current = trimmed_mean (&g_array_index (samples, Sample, first), length);
    if (!average.is_known || metric_is_better (spec, average.current, average.best))
      average.best = average.current;
    average.is_known = true;
  }

  return average;
}

static void
sum_up (Series *series, const MetricSpec *spec)
{
  double sum = 0;

  for (guint i = 0; i < series->samples->len; i++) {
    gint64 value = g_array_index (series->samples, Sample, i).value;

    if (i == 0 || metric_is_better (spec, value, series->best))
      series->best = value;
    sum += (double) value;
  }

  series->mean = llround (sum / MAX (series->samples->len, 1));
  for (int i = 0; i < N_AVERAGES && (spec->flags & METRIC_AVERAGED) != 0; i++)
    series->averages[i] = roll_average (series->samples, spec, average_lengths[i]);
}

static void
count_result (Statistics *statistics, const Result *result, const Game *game,
              const Ranking *ranking)
{
  bool won = result->status == STATUS_WON;

  statistics->played++;
  statistics->won += won;
  statistics->streak = won ? statistics->streak + 1 : 0;
  statistics->best_streak = MAX (statistics->best_streak, statistics->streak);

  if (result->assisted || !result_is_scored (result, ranking))
    return;

  for (int i = 0; i < ranking->n_metrics; i++) {
    Sample sample = { .date = result->date };

    if (result_get_value (result, game->metrics[ranking->metrics[i]].id, &sample.value))
      g_array_append_val (statistics->series[i].samples, sample);
  }
}

Statistics *
statistics_new (const History *history, const Options *level)
{
  Statistics *statistics = g_new0 (Statistics, 1);
  g_autofree char *text = result_level_for_options (level);
  Ranking ranking = level->game->ranking (level);

  for (int i = 0; i < MAX_RANKINGS; i++)
    statistics->series[i].samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint i = 0; i < history->results->len; i++) {
    const Result *result = &g_array_index (history->results, Result, i);

    if (result_is_ranked (result) && !result->cleared && strcmp (result->level, text) == 0)
      count_result (statistics, result, level->game, &ranking);
  }

  for (int i = 0; i < ranking.n_metrics; i++)
    sum_up (&statistics->series[i], &level->game->metrics[ranking.metrics[i]]);

  return statistics;
}

void
statistics_free (Statistics *statistics)
{
  for (int i = 0; i < MAX_RANKINGS; i++)
    g_array_unref (statistics->series[i].samples);
  g_free (statistics);
}
