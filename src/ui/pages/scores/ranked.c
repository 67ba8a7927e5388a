#include "ui/pages/scores/ranked.h"

#include "play/task.h"
#include "store/tables.h"

typedef struct {
  GPtrArray *results;
  Options level;
  Measure measure;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_ptr_array_unref (request->results);
  g_free (request);
}

void
ranked_free (Ranked *ranked)
{
  series_clear (&ranked->series);
  g_ptr_array_unref (ranked->table);
  g_ptr_array_unref (ranked->results);
  g_free (ranked);
}

/* A result from before that metric was kept is left out, since it may not have been 0. */
static bool
is_zero (const Result *result, const Game *game, int metric)
{
  gint64 value;

  return result_get_value (result, game->metrics[metric].id, &value) && value == 0;
}

static gpointer
rank (gpointer data, const Work *work, GError **error)
{
  const Request *request = data;
  const Measure measure = request->measure;
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  Ranked *ranked = g_new (Ranked, 1);

  for (guint i = 0; i < request->results->len; i++) {
    Result *result = request->results->pdata[i];

    if (measure.zero_metric == NO_METRIC ||
        is_zero (result, request->level.game, measure.zero_metric))
      g_ptr_array_add (chosen, result);
  }

  ranked->results = g_ptr_array_ref (request->results);
  ranked->table = tables_rank_by (chosen, &request->level, measure.metric);
  ranked->series = series_new (chosen, &request->level, measure.metric);
  return ranked;
}

void
ranked_load (GPtrArray *results, const Options *level, Measure measure, GCancellable *cancellable,
             GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Request request = { g_ptr_array_ref (results), *level, measure };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  task_run_work (task, NULL, rank, (GDestroyNotify) ranked_free);
}

Ranked *
ranked_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
