#include "store/worker.h"

#include <stdbool.h>

typedef struct {
  JobFunc run;
  JobFunc done;
  gpointer data;
} Job;

struct Worker {
  GThreadPool *pool; /* made on first use */
  GMutex mutex;      /* guards what follows */
  GCond idle;
  int n_waiting;
  GQueue finished;
  guint source;
};

static Job *
pop_finished (Worker *worker)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&worker->mutex);
  Job *job = g_queue_pop_head (&worker->finished);

  if (g_queue_is_empty (&worker->finished))
    g_clear_handle_id (&worker->source, g_source_remove);

  return job;
}

/* Touches @worker no more once the job is done, as that may have freed it. */
static bool
deliver_one (Worker *worker)
{
  g_autofree Job *job = pop_finished (worker);

  if (job != NULL && job->done != NULL)
    job->done (job->data);

  return job != NULL;
}

static gboolean
on_finished (gpointer worker)
{
  deliver_one (worker);
  return G_SOURCE_CONTINUE;
}

static void
run_job (gpointer data, gpointer user_data)
{
  Worker *worker = user_data;
  Job *job = data;

  if (job->run != NULL)
    job->run (job->data);

  g_mutex_lock (&worker->mutex);
  g_queue_push_tail (&worker->finished, job);
  if (worker->source == 0)
    worker->source = g_idle_add_full (G_PRIORITY_DEFAULT, on_finished, worker, NULL);
  worker->n_waiting--;
  g_cond_broadcast (&worker->idle);
  g_mutex_unlock (&worker->mutex);
}

Worker *
worker_new (void)
{
  Worker *worker = g_new0 (Worker, 1);

  g_mutex_init (&worker->mutex);
  g_cond_init (&worker->idle);
  return worker;
}

void
worker_free (Worker *worker)
{
  worker_finish (worker);
  if (worker->pool != NULL)
    g_thread_pool_free (worker->pool, FALSE, TRUE);
  g_mutex_clear (&worker->mutex);
  g_cond_clear (&worker->idle);
  g_free (worker);
}

void
worker_add (Worker *worker, JobFunc run, JobFunc done, gpointer data)
{
  Job job = { run, done, data };

  /* The thread of an exclusive pool sleeps with no timeout, so an idle app never wakes. */
  if (worker->pool == NULL)
    worker->pool = g_thread_pool_new (run_job, worker, 1, TRUE, NULL);

  g_mutex_lock (&worker->mutex);
  worker->n_waiting++;
  g_mutex_unlock (&worker->mutex);
  g_thread_pool_push (worker->pool, g_memdup2 (&job, sizeof job), NULL);
}

void
worker_wait (Worker *worker)
{
  g_mutex_lock (&worker->mutex);
  while (worker->n_waiting > 0)
    g_cond_wait (&worker->idle, &worker->mutex);
  g_mutex_unlock (&worker->mutex);
}

void
worker_finish (Worker *worker)
{
  do
    worker_wait (worker);
  while (deliver_one (worker));
}
