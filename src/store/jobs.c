#include "store/jobs.h"

#include <stdbool.h>

typedef struct {
  JobFunc run;
  JobFunc done;
  gpointer data;
} Job;

struct Jobs {
  GThreadPool *pool; /* made on first use */
  GMutex mutex;      /* guards what follows */
  GCond idle;
  int n_waiting;
  GQueue finished;
  guint source;
};

static Job *
pop_finished (Jobs *jobs)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&jobs->mutex);
  Job *job = g_queue_pop_head (&jobs->finished);

  if (g_queue_is_empty (&jobs->finished))
    g_clear_handle_id (&jobs->source, g_source_remove);

  return job;
}

/* Touches @jobs no more once the job is done, as that may have freed it. */
static bool
deliver_one (Jobs *jobs)
{
  g_autofree Job *job = pop_finished (jobs);

  if (job != NULL && job->done != NULL)
    job->done (job->data);

  return job != NULL;
}

static gboolean
on_finished (gpointer jobs)
{
  deliver_one (jobs);
  return G_SOURCE_CONTINUE;
}

static void
run_job (gpointer data, gpointer user_data)
{
  Jobs *jobs = user_data;
  Job *job = data;

  if (job->run != NULL)
    job->run (job->data);

  g_mutex_lock (&jobs->mutex);
  g_queue_push_tail (&jobs->finished, job);
  if (jobs->source == 0)
    jobs->source = g_idle_add_full (G_PRIORITY_DEFAULT, on_finished, jobs, NULL);
  jobs->n_waiting--;
  g_cond_broadcast (&jobs->idle);
  g_mutex_unlock (&jobs->mutex);
}

Jobs *
jobs_new (void)
{
  Jobs *jobs = g_new0 (Jobs, 1);

  g_mutex_init (&jobs->mutex);
  g_cond_init (&jobs->idle);
  return jobs;
}

void
jobs_free (Jobs *jobs)
{
  jobs_finish (jobs);
  if (jobs->pool != NULL)
    g_thread_pool_free (jobs->pool, FALSE, TRUE);
  g_mutex_clear (&jobs->mutex);
  g_cond_clear (&jobs->idle);
  g_free (jobs);
}

void
jobs_add (Jobs *jobs, JobFunc run, JobFunc done, gpointer data)
{
  Job job = { run, done, data };

  /* The thread of an exclusive pool sleeps with no timeout, so an idle app never wakes. */
  if (jobs->pool == NULL)
    jobs->pool = g_thread_pool_new (run_job, jobs, 1, TRUE, NULL);

  g_mutex_lock (&jobs->mutex);
  jobs->n_waiting++;
  g_mutex_unlock (&jobs->mutex);
  g_thread_pool_push (jobs->pool, g_memdup2 (&job, sizeof job), NULL);
}

void
jobs_wait (Jobs *jobs)
{
  g_mutex_lock (&jobs->mutex);
  while (jobs->n_waiting > 0)
    g_cond_wait (&jobs->idle, &jobs->mutex);
  g_mutex_unlock (&jobs->mutex);
}

void
jobs_finish (Jobs *jobs)
{
  do
    jobs_wait (jobs);
  while (deliver_one (jobs));
}
