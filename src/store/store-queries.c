/* Questions that need the disk. They queue behind the writes, so they see all of them. */
#include "store/store-private.h"

#include "store/csv.h"

#include <string.h>

typedef gpointer (*AnswerFunc) (RecessStore *self, gconstpointer question, GError **error);

typedef struct {
  GTask *task;
  AnswerFunc find_answer;
  GDestroyNotify free_answer;
  gpointer question;
  gpointer answer;
  GError *error;
} Query;

static void
run_query (gpointer data)
{
  Query *query = data;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (query->task), &query->error))
    query->answer =
      query->find_answer (g_task_get_source_object (query->task), query->question, &query->error);
}

static void
finish_query (gpointer data)
{
  g_autofree Query *query = data;

  if (query->answer != NULL)
    g_task_return_pointer (query->task, query->answer, query->free_answer);
  else
    g_task_return_error (query->task, query->error);

  g_free (query->question);
  g_object_unref (query->task);
}

/* Takes @task and @question. */
static void
ask (GTask *task, AnswerFunc find_answer, GDestroyNotify free_answer, gpointer question)
{
  RecessStore *self = g_task_get_source_object (task);
  Query query = { task, find_answer, free_answer, question };

  jobs_add (self->jobs, run_query, finish_query, g_memdup2 (&query, sizeof query));
}

static gpointer
find_statistics (RecessStore *self, gconstpointer level, GError **error)
{
  g_autoptr (History) history = store_read_history (self, error);

  return history != NULL ? statistics_new (history, level) : NULL;
}

void
recess_store_load_statistics (RecessStore *self, const Options *level, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  ask (g_task_new (self, cancellable, callback, user_data), find_statistics,
       (GDestroyNotify) statistics_free, g_memdup2 (level, sizeof *level));
}

Statistics *
recess_store_load_statistics_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gpointer
find_replay (RecessStore *self, gconstpointer file, GError **error)
{
  return store_read_round (self, file, error);
}

void
recess_store_load_replay (RecessStore *self, const char *id, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  ask (g_task_new (self, cancellable, callback, user_data), find_replay,
       (GDestroyNotify) round_free, replay_get_file (id));
}

Round *
recess_store_load_replay_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gpointer
find_csv (RecessStore *self, gconstpointer unused, GError **error)
{
  g_autoptr (History) history = store_read_history (self, error);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  char *csv = history != NULL ? csv_write (history, self->games, zone) : NULL;

  return csv != NULL ? g_bytes_new_take (csv, strlen (csv)) : NULL;
}

void
recess_store_load_csv (RecessStore *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  ask (g_task_new (self, cancellable, callback, user_data), find_csv,
       (GDestroyNotify) g_bytes_unref, NULL);
}

GBytes *
recess_store_load_csv_finish (RecessStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
