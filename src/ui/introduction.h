/* Makes sure that a screen reader learns of the first window.
 *
 * GTK joins the accessibility bus only once it is idle, and then waits for two answers. A window is
 * often active sooner, so Orca takes it and its focus for dead, and stays silent. It is therefore
 * told again, a moment later. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call it before @window is shown. */
void introduce_window (GtkWindow *window);

G_END_DECLS
