#include "store/statistics.h"

#include <math.h>
#include <string.h>

static const int average_lengths[N_AVERAGES] = { 5, 12, 50, 100 };

Series
series_new (const GPtrArray *results, const Options *level, int metric)
{
  const MetricSpec *spec = &level->game->metrics[metric];
  const Ranking ranking = level->game->ranking (level);
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (gint64), results->len);
  Series series = { g_array_new (FALSE, FALSE, sizeof (Sample)) };
  double sum = 0;

  for (guint i = 0; i < results->len; i++) {
    const Result *result = results->pdata[i];
    Sample sample = { result->date, AVERAGE_UNFINISHED };

    if (standing_is_clean (result_get_standing (result), &ranking)) {
      /* An earlier release may not have kept this figure. */
      if (!result_get_value (result, spec->id, &sample.value))
        continue;

      if (series.samples->len == 0 || metric_is_better (spec, sample.value, series.best))
        series.best = sample.value;
      sum += (double) sample.value;
      g_array_append_val (series.samples, sample);
    }

    g_array_append_val (values, sample.value);
  }

  series.mean = llround (sum / MAX (series.samples->len, 1));
  for (int i = 0; i < N_AVERAGES; i++)
    series.averages[i] = average_roll (values, average_lengths[i], spec);

  return series;
}

void
series_clear (Series *series)
{
  g_clear_pointer (&series->samples, g_array_unref);
}

static void
count_result (Statistics *statistics, const Result *result)
{
  const bool won = standing_is_won (result_get_standing (result));

  g_ptr_array_add (statistics->results, result_copy (result));
  statistics->played++;
  statistics->won += won;
  statistics->streak = won ? statistics->streak + 1 : 0;
  statistics->best_streak = MAX (statistics->best_streak, statistics->streak);
}

Statistics *
statistics_new (const History *history, const Options *level)
{
  Statistics *statistics = g_new0 (Statistics, 1);
  g_autofree char *text = result_level_for_options (level);
  const Ranking ranking = level->game->ranking (level);

  statistics->results = results_new ();
  for (guint i = 0; i < history->results->len; i++) {
    const Result *result = history->results->pdata[i];

    if (result_is_ranked (result) && !result->cleared && strcmp (result->level, text) == 0)
      count_result (statistics, result);
  }

  for (int i = 0; i < MAX_RANKINGS; i++) {
    statistics->series[i] = i < ranking.n_metrics
                              ? series_new (statistics->results, level, ranking.metrics[i])
                              : (Series){ g_array_new (FALSE, FALSE, sizeof (Sample)) };
  }

  return statistics;
}

void
statistics_free (Statistics *statistics)
{
  g_ptr_array_unref (statistics->results);
  for (int i = 0; i < MAX_RANKINGS; i++)
    series_clear (&statistics->series[i]);
  g_free (statistics);
}
