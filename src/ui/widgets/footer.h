/* A bar of three children: buttons, a message, and more buttons. The message lies between the
 * buttons where there is room, so that it comes and goes without moving the board; otherwise it
 * lies above them. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_FOOTER (recess_footer_get_type ())

G_DECLARE_FINAL_TYPE (RecessFooter, recess_footer, RECESS, FOOTER, GtkWidget)

G_END_DECLS
