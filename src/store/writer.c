#include "store/writer.h"

#include "formats/document.h"
#include "store/disk.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WriterFunc run;
  GDestroyNotify done;
  gpointer data;
  GError *error;
} Job;

struct _RecessWriter {
  GObject parent_instance;

  Folder *folder;
  bool is_failing;   /* and the player has been told */
  GThreadPool *pool; /* made on first use */

  GMutex mutex; /* guards what follows */
  GCond idle;
  int n_waiting;
  GQueue finished;
  guint source;
};

G_DEFINE_FINAL_TYPE (RecessWriter, recess_writer, G_TYPE_OBJECT)

static guint problem_signal;

const char *
recess_writer_get_path (RecessWriter *self)
{
  return folder_get_root (self->folder);
}

void
recess_writer_report (RecessWriter *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, problem_signal, 0, message);
}

static void
report_write (RecessWriter *self, const GError *error)
{
  const bool was_failing = self->is_failing;
  g_autofree char *path = NULL;

  self->is_failing = error != NULL;
  if (error == NULL || was_failing)
    return;

  path = g_filename_display_name (recess_writer_get_path (self));
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    recess_writer_report (self,
                          _ ("The disk is full. Games will be saved when there is room again."));
  else
    /* Translators: the first %s is a folder, and the second is the system's reason. */
    recess_writer_report (self, _ ("Games cannot be saved in “%s”: %s"), path, error->message);
}

static Job *
pop_finished (RecessWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Job *job = g_queue_pop_head (&self->finished);

  if (g_queue_is_empty (&self->finished))
    g_clear_handle_id (&self->source, g_source_remove);

  return job;
}

/* A job's done() may free the writer, so nothing touches it afterwards. */
static bool
deliver_one (RecessWriter *self)
{
  g_autofree Job *job = pop_finished (self);

  if (job == NULL)
    return false;

  report_write (self, job->error);
  g_clear_error (&job->error);
  if (job->done != NULL)
    job->done (job->data);

  return true;
}

static gboolean
on_finished (gpointer self)
{
  deliver_one (self);
  return G_SOURCE_CONTINUE;
}

static void
run_job (gpointer data, gpointer user_data)
{
  RecessWriter *self = user_data;
  Job *job = data;

  if (job->run != NULL)
    job->run (self->folder, job->data);
  folder_commit (self->folder, &job->error);

  g_mutex_lock (&self->mutex);
  g_queue_push_tail (&self->finished, job);
  if (self->source == 0)
    self->source = g_idle_add_full (G_PRIORITY_DEFAULT, on_finished, self, NULL);
  self->n_waiting--;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->mutex);
}

void
recess_writer_add (RecessWriter *self, WriterFunc run, GDestroyNotify done, gpointer data)
{
  Job *job = g_memdup2 (&(Job){ run, done, data }, sizeof (Job));

  /* The thread of an exclusive pool sleeps with no timeout, so an idle app never wakes. */
  if (self->pool == NULL)
    self->pool = g_thread_pool_new (run_job, self, 1, TRUE, NULL);

  g_mutex_lock (&self->mutex);
  self->n_waiting++;
  g_mutex_unlock (&self->mutex);
  g_thread_pool_push (self->pool, job, NULL);
}

typedef struct {
  char *name;
  GBytes *bytes;
} Put;

static void
run_put (Folder *folder, gpointer data)
{
  const Put *put = data;

  if (put->bytes != NULL)
    folder_replace (folder, put->name, g_bytes_get_data (put->bytes, NULL),
                    (gssize) g_bytes_get_size (put->bytes));
  else
    folder_remove (folder, put->name);
}

static void
put_free (gpointer data)
{
  g_autofree Put *put = data;

  g_free (put->name);
  g_bytes_unref (put->bytes);
}

void
recess_writer_put (RecessWriter *self, const char *name, GBytes *bytes)
{
  const Put put = { g_strdup (name), bytes != NULL ? g_bytes_ref (bytes) : NULL };

  recess_writer_add (self, run_put, put_free, g_memdup2 (&put, sizeof put));
}

typedef struct {
  GTask *task;
  WriterAnswerFunc find_answer;
  GDestroyNotify free_answer;
  gpointer answer;
  GError *error;
} Query;

static void
run_query (Folder *folder, gpointer data)
{
  Query *query = data;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (query->task), &query->error))
    query->answer = query->find_answer (folder, g_task_get_task_data (query->task), &query->error);
}

static void
finish_query (gpointer data)
{
  g_autofree Query *query = data;

  if (query->error == NULL)
    g_task_return_pointer (query->task, query->answer, query->free_answer);
  else
    g_task_return_error (query->task, query->error);

  g_object_unref (query->task);
}

void
recess_writer_ask (RecessWriter *self, GTask *task, WriterAnswerFunc answer,
                   GDestroyNotify free_answer)
{
  const Query query = { task, answer, free_answer };

  recess_writer_add (self, run_query, finish_query, g_memdup2 (&query, sizeof query));
}

Folder *
recess_writer_wait (RecessWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (self->n_waiting > 0)
    g_cond_wait (&self->idle, &self->mutex);

  return self->folder;
}

bool
recess_writer_is_failing (RecessWriter *self)
{
  return self->is_failing;
}

GString *
recess_writer_read (RecessWriter *self, const char *name, GError **error)
{
  g_autofree char *path = folder_get_path (self->folder, name);

  return self->is_failing ? folder_read (recess_writer_wait (self), name, error)
                          : disk_read (path, DOCUMENT_MAX_BYTES, error);
}

GPtrArray *
recess_writer_list (RecessWriter *self, const char *subfolder)
{
  return self->is_failing ? folder_list_with_unwritten (recess_writer_wait (self), subfolder)
                          : folder_list (self->folder, subfolder);
}

bool
recess_writer_flush (RecessWriter *self)
{
  if (self->is_failing)
    recess_writer_add (self, NULL, NULL, NULL);

  do
    recess_writer_wait (self);
  while (deliver_one (self));

  return !self->is_failing;
}

RecessWriter *
recess_writer_new (const char *path)
{
  RecessWriter *self = g_object_new (RECESS_TYPE_WRITER, NULL);

  self->folder = folder_new (path);
  return self;
}

static void
recess_writer_dispose (GObject *object)
{
  recess_writer_flush (RECESS_WRITER (object));

  G_OBJECT_CLASS (recess_writer_parent_class)->dispose (object);
}

static void
recess_writer_finalize (GObject *object)
{
  RecessWriter *self = RECESS_WRITER (object);

  if (self->pool != NULL)
    g_thread_pool_free (self->pool, FALSE, TRUE);
  folder_free (self->folder);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->idle);

  G_OBJECT_CLASS (recess_writer_parent_class)->finalize (object);
}

static void
recess_writer_class_init (RecessWriterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = recess_writer_dispose;
  object_class->finalize = recess_writer_finalize;

  problem_signal = g_signal_new ("problem", RECESS_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
recess_writer_init (RecessWriter *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
}
