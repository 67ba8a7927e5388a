/* Preloaded into the app by window.py. It appends to the file that $RECESS_FRAME_LOG names what the
 * main thread does, in microseconds of its CPU:
 *
 *   frame TIME  a frame was drawn, so long after the one before
 *   own TIME    the same, up to where the renderer took over
 *   turn TIME   the main loop was busy for so long, not counting any layout and drawing
 *   sync 0      it waited for the disk */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* Shorter turns are many, and writing them down would itself show in the frames. */
#define SHORTEST_TURN 200

static FILE *journal;
static gboolean has_rendered;
static gint64 turn_start;
static gint64 paint_start;
static gint64 snapshot_end;
static void (*snapshot_window) (GtkWidget *window, GtkSnapshot *snapshot);

static gint64
read_clock (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static void
note (const char *what, gint64 time)
{
  fprintf (journal, "%s %" G_GINT64_FORMAT "\n", what, time);
  fflush (journal);
}

static gboolean
on_before_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  paint_start = read_clock ();
  return TRUE;
}

static void
snapshot_and_note (GtkWidget *window, GtkSnapshot *snapshot)
{
  snapshot_window (window, snapshot);
  snapshot_end = read_clock ();
}

/* The renderer cannot be watched, but it starts when the window's snapshot ends. */
static void
watch_window (void)
{
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  snapshot_window = GTK_WIDGET_GET_CLASS (window)->snapshot;
  GTK_WIDGET_GET_CLASS (window)->snapshot = snapshot_and_note;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  if (snapshot_window == NULL)
    watch_window ();
  has_rendered = TRUE;
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  static gint64 before;
  const gint64 now = read_clock ();

  turn_start += now - paint_start;
  if (has_rendered) {
    note ("frame", now - before);
    note ("own", MAX (0, snapshot_end - before));
    before = now;
    has_rendered = FALSE;
  }
  return TRUE;
}

static int
poll_between_turns (GPollFD *fds, guint n_fds, int timeout)
{
  const gint64 turn = read_clock () - turn_start;
  int n_ready;

  if (turn >= SHORTEST_TURN)
    note ("turn", turn);

  n_ready = g_poll (fds, n_fds, timeout);
  turn_start = read_clock ();
  return n_ready;
}

int
fsync (int fd)
{
  int (*next) (int) = dlsym (RTLD_NEXT, "fsync");

  if (journal != NULL && gettid () == getpid ())
    note ("sync", 0);

  return next (fd);
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *path = g_getenv ("RECESS_FRAME_LOG");

  journal = path != NULL ? fopen (path, "a") : NULL;
  if (journal == NULL)
    return;

  watch (GDK_TYPE_FRAME_CLOCK, "before-paint", on_before_paint);
  watch (GDK_TYPE_SURFACE, "render", on_render);
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_after_paint);
  g_main_context_set_poll_func (NULL, poll_between_turns);
}
