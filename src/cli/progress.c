/* A solver does not stop to report, so a thread of its own redraws the line. */
#include "cli/progress.h"

#include "core/metric.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET_TIME G_TIME_SPAN_SECOND
#define REDRAW_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

static GMutex mutex;
static GCond finished;
static GThread *thread;

/* Guarded by the mutex. */
static struct {
  guint64 n_done;
  guint64 n_jobs;
  gint64 start;
  bool is_working;
  bool has_begun;
  bool is_finished;
} progress;

static void
draw (gint64 elapsed)
{
  g_autofree char *time = duration_format (elapsed / G_TIME_SPAN_MILLISECOND, false);

  /* Translators: shown in a terminal during long work, before a count and a time. */
  fprintf (stderr, ERASE_LINE "%s", _ ("Working…"));
  if (progress.n_done > 0 || progress.n_jobs > 1)
    fprintf (stderr, "  %" G_GUINT64_FORMAT, progress.n_done);
  if (progress.n_jobs > 1)
    fprintf (stderr, "/%" G_GUINT64_FORMAT, progress.n_jobs);
  fprintf (stderr, "  %s", time);
  progress.has_begun = true;
}

static gpointer
keep_drawing (gpointer data)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (!progress.is_finished) {
    gint64 now = g_get_monotonic_time ();

    if (progress.is_working && now - progress.start >= QUIET_TIME)
      draw (now - progress.start);
    g_cond_wait_until (&finished, &mutex, now + REDRAW_INTERVAL);
  }
  return NULL;
}

void
progress_work (guint64 n_done, guint64 n_jobs)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (progress.start == 0) {
    progress.start = g_get_monotonic_time ();
    if (isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
      thread = g_thread_new ("progress", keep_drawing, NULL);
  }
  progress.n_done = n_done;
  progress.n_jobs = n_jobs;
  progress.is_working = true;

  /* Each answer erases the line, so it is drawn again at once, or quick answers would hide it. */
  if (progress.has_begun)
    draw (g_get_monotonic_time () - progress.start);
}

void
progress_pause (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (progress.is_working && progress.has_begun)
    fputs (ERASE_LINE, stderr);
  progress.is_working = false;
}

void
progress_finish (void)
{
  progress_pause ();

  g_mutex_lock (&mutex);
  progress.is_finished = true;
  g_cond_signal (&finished);
  g_mutex_unlock (&mutex);

  g_clear_pointer (&thread, g_thread_join);
}
