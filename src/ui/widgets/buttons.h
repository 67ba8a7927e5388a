/* Buttons that show an icon, and so must say their name in other ways. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* A button, toggle button or menu button whose click leaves the focus on the board. */
GtkWidget *button_new_with_icon (GType type, const char *icon_name, const char *name);

/* The name is both the tooltip and what a screen reader says. */
void button_set_name (GtkWidget *button, const char *name);

/* For a button that pauses and plays: shows the icon of what a click would do. */
void button_set_playing (GtkWidget *button, bool is_playing, const char *name);

G_END_DECLS
