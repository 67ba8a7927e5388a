#include "play/task.h"

#include "host/host.h"

#define JOB_KEY "recess-job"

typedef struct {
  const Game *game;
  TaskWorkFunc func;
  GDestroyNotify free_answer;
} Job;

static void
on_cancelled (GCancellable *cancellable, gpointer data)
{
  Work *work = data;

  g_atomic_int_set (&work->cancelled, 1);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = g_object_get_data (G_OBJECT (task), JOB_KEY);
  Work work = { .tables = job->game != NULL ? host_get_tables (job->game) : NULL };
  GError *error = NULL;
  gulong handler = 0;
  gpointer answer;

  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), &work, NULL);

  answer = job->func (data, &work, &error);
  g_cancellable_disconnect (cancellable, handler);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, answer != NULL ? job->free_answer : NULL);
}

void
task_run_work (GTask *task, const Game *game, TaskWorkFunc func, GDestroyNotify free_answer)
{
  const Job job = { game, func, free_answer };

  g_object_set_data_full (G_OBJECT (task), JOB_KEY, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, run_job);
}

bool
task_is_cancelled (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

void
cancellable_stop (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

GCancellable *
cancellable_renew (GCancellable **cancellable)
{
  cancellable_stop (cancellable);
  *cancellable = g_cancellable_new ();

  return *cancellable;
}
