/* Lets letter keys work on keyboard layouts that have no Latin letters. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The lower case of @keyval; or, where that is not Latin, the letter that the same key has on
 * another of the player's layouts, or failing that on a US keyboard. */
guint latin_keyval (GdkDisplay *display, guint keyval, guint keycode);

/* The same, for the key in that place on the first layout. */
guint latin_keyval_at (GdkDisplay *display, guint keycode);

/* GTK finds Ctrl+N on such a layout only if the player has a Latin one too. This lets the
 * window's shortcuts work without. */
void latin_keys_extend_shortcuts (GtkWidget *window);

G_END_DECLS
