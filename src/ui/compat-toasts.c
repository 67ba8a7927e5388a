#include "ui/compat.h"

#include "ui/signals.h"

#if ADW_CHECK_VERSION(1, 4, 0)

AdwToast *
compat_toast_new (const char *text)
{
  return g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", text, NULL);
}

char *
compat_toast_get_text (AdwToast *toast)
{
  return g_strdup (adw_toast_get_title (toast));
}

void
compat_toast_add (GtkWidget *overlay, AdwToast *toast)
{
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

#else

AdwToast *
compat_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

char *
compat_toast_get_text (AdwToast *toast)
{
  char *text = NULL;

  pango_parse_markup (adw_toast_get_title (toast), -1, 0, NULL, &text, NULL, NULL);
  return text;
}

/* libadwaita 1.2 crashes if a toast has faded out before it has finished coming in. So the overlay
 * hears of a dismissal, by whomever, only once the entrance is over. That is told by the frames,
 * since the animation waits for them and a timer would not. */

#define ENTRANCE_TIME (500 * G_TIME_SPAN_MILLISECOND)
#define LINE_KEY "recess-toast-line"

typedef struct {
  GQueue toasts; /* the first is shown, and the overlay owns them all */
  bool is_first_entering;
  bool is_first_dismissed;
  gint64 entrance_start; /* 0 until its first frame */
} Line;

static void
line_free (gpointer data)
{
  Line *line = data;

  g_queue_clear (&line->toasts);
  g_free (line);
}

static Line *
get_line (GtkWidget *overlay)
{
  if (g_object_get_data (G_OBJECT (overlay), LINE_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (overlay), LINE_KEY, g_new0 (Line, 1), line_free);

  return g_object_get_data (G_OBJECT (overlay), LINE_KEY);
}

static gboolean
on_entrance_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Line *line = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (line->entrance_start == 0)
    line->entrance_start = now;
  if (now - line->entrance_start < ENTRANCE_TIME)
    return G_SOURCE_CONTINUE;

  line->is_first_entering = false;
  if (line->is_first_dismissed)
    g_signal_emit_by_name (g_queue_peek_head (&line->toasts), "dismissed");

  return G_SOURCE_REMOVE;
}

static void
watch_entrance (GtkWidget *overlay, Line *line)
{
  line->is_first_entering = gtk_widget_get_mapped (overlay) && adw_get_enable_animations (overlay);
  line->is_first_dismissed = false;
  line->entrance_start = 0;

  if (line->is_first_entering)
    gtk_widget_add_tick_callback (overlay, on_entrance_frame, line, NULL);
}

static void
on_dismissed (GtkWidget *overlay, AdwToast *toast)
{
  Line *line = get_line (overlay);
  const bool is_first = toast == g_queue_peek_head (&line->toasts);

  if (is_first && line->is_first_entering) {
    line->is_first_dismissed = true;
    g_signal_stop_emission_by_name (toast, "dismissed");
    return;
  }

  g_queue_remove (&line->toasts, toast);
  if (is_first && !g_queue_is_empty (&line->toasts))
    watch_entrance (overlay, line);
}

void
compat_toast_add (GtkWidget *overlay, AdwToast *toast)
{
  Line *line = get_line (overlay);

  if (g_queue_is_empty (&line->toasts))
    watch_entrance (overlay, line);

  g_queue_push_tail (&line->toasts, toast);
  connect_swapped (toast, "dismissed", on_dismissed, overlay);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

#endif
