#include "ui/worker.h"

#include "host/host.h"

typedef struct {
  WorkerJob job;
  GWeakRef owner;
  Work work;
  gulong cancel_handler;
  gpointer answer;
  GError *error;
} Worker;

static void
worker_free (Worker *worker)
{
  if (worker->job.free_input != NULL)
    worker->job.free_input (worker->job.input);
  if (worker->answer != NULL && worker->job.free_answer != NULL)
    worker->job.free_answer (worker->answer);

  g_clear_error (&worker->error);
  g_weak_ref_clear (&worker->owner);
  g_free (worker);
}

static void
on_cancelled (GCancellable *cancellable, gpointer data)
{
  Worker *worker = data;

  g_atomic_int_set (&worker->work.cancelled, 1);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Worker *worker = data;

  if (worker->job.game != NULL)
    worker->work.tables = host_get_tables (worker->job.game);

  worker->answer = worker->job.run (worker->job.input, &worker->work, &worker->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  Worker *worker = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&worker->owner);

  g_cancellable_disconnect (g_task_get_cancellable (G_TASK (result)), worker->cancel_handler);

  if (owner != NULL && !work_is_cancelled (&worker->work))
    worker->job.done (owner, worker->job.input, g_steal_pointer (&worker->answer), worker->error);

  worker_free (worker);
}

void
worker_start (const WorkerJob *job, GCancellable *cancellable)
{
  Worker *worker = g_new0 (Worker, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_finished, worker);

  worker->job = *job;
  g_weak_ref_init (&worker->owner, job->owner);
  if (cancellable != NULL)
    worker->cancel_handler =
      g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), worker, NULL);

  g_task_set_task_data (task, worker, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
worker_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

GCancellable *
worker_renew (GCancellable **cancellable)
{
  worker_cancel (cancellable);
  *cancellable = g_cancellable_new ();

  return *cancellable;
}
