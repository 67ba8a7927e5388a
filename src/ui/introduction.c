#include "ui/introduction.h"

#include "ui/board/speech.h"
#include "ui/compat.h"

#define JOINING_TIME 300 /* milliseconds */

/* Takes @source, which ends with @window at the latest. */
static void
attach_for_window (GSource *source, GSourceFunc function, GtkWindow *window)
{
  g_source_set_priority (source, G_PRIORITY_LOW); /* after GTK's own idle work */
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (function), G_OBJECT (window)));
  g_source_attach (source, NULL);
  g_source_unref (source);
}

static gboolean
on_joined (gpointer window)
{
  if (gtk_window_is_active (window) && compat_repeat_focus_events (window))
    recess_speech_repeat (window);
  return G_SOURCE_REMOVE;
}

static gboolean
on_joining (gpointer window)
{
  attach_for_window (g_timeout_source_new (JOINING_TIME), on_joined, window);
  return G_SOURCE_REMOVE;
}

void
introduce_window (GtkWindow *window)
{
  attach_for_window (g_idle_source_new (), on_joining, window);
}
