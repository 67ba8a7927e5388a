/* Preloaded into the app by window.py. For each frame that is drawn, it appends to the file that
 * $RECESS_FRAME_LOG names the CPU microseconds of the main thread since the frame before. */
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gboolean has_rendered;

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer log)
{
  has_rendered = TRUE;
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer log)
{
  static gint64 before;
  struct timespec time;

  if (!has_rendered)
    return TRUE;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);

  gint64 now = time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;

  fprintf (log, "%" G_GINT64_FORMAT "\n", now - before);
  fflush (log);
  before = now;
  has_rendered = FALSE;
  return TRUE;
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook, FILE *log)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, log, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *path = g_getenv ("RECESS_FRAME_LOG");
  FILE *log = path != NULL ? fopen (path, "a") : NULL;

  if (log != NULL) {
    watch (GDK_TYPE_SURFACE, "render", on_render, log);
    watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_after_paint, log);
  }
}
