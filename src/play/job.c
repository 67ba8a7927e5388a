#include "play/job.h"

#include "play/task.h"

typedef struct {
  GameState *state;
  RecessJobFunc run;
  RecessJobDoneFunc done;
  GWeakRef owner;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  game_state_free (job->state);
  g_weak_ref_clear (&job->owner);
  g_free (job);
}

static gpointer
run_job (gpointer data, const Work *work, GError **error)
{
  const Job *job = data;

  return job->run (job->state, work);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);

  if (owner != NULL && !task_is_cancelled (result))
    job->done (owner, g_task_propagate_pointer (G_TASK (result), NULL));
}

void
job_run (const GameState *state, RecessJobFunc run, GDestroyNotify free_answer,
         GCancellable *cancellable, RecessJobDoneFunc done, gpointer owner)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_job_done, job);

  *job = (Job){ game_state_copy (state), run, done };
  g_weak_ref_init (&job->owner, owner);

  g_task_set_task_data (task, job, job_free);
  task_run_work (task, state->options.game, run_job, free_answer);
}
