/* An empty window of 1920×1080 that changes its colour a few times. No frame that repaints a whole
 * window can cost less than one of these. */
#include <adwaita.h>

#define N_REPAINTS 20
#define INTERVAL 400

static int n_repaints;

static gboolean
repaint (gpointer window)
{
  gtk_widget_set_css_classes (window,
                              (const char *[]){ ++n_repaints % 2 ? "view" : "background", NULL });
  return G_SOURCE_CONTINUE;
}

int
main (void)
{
  GtkWidget *window;

  adw_init ();
  window = g_object_new (ADW_TYPE_WINDOW, "default-width", 1920, "default-height", 1080, NULL);
  gtk_window_present (GTK_WINDOW (window));

  g_timeout_add (INTERVAL, repaint, window);
  while (n_repaints <= N_REPAINTS)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}
