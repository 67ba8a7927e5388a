/* Labels, and other small things that every page does to its widgets. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* A label that wraps, and starts at the line's start. @style, a CSS class, may be NULL. */
GtkWidget *label_new_wrapped (const char *text, const char *style);

/* Hides @label when @text is NULL. */
void label_show (GtkLabel *label, const char *text);

void widget_set_css_class (GtkWidget *widget, const char *name, bool present);

/* Gives the pictures and icons in @widget the colours of the game with that @id. */
void widget_set_game_colors (GtkWidget *widget, const char *id);

void widget_remove_children (GtkWidget *widget);

/* For one that may have gained children while it was hidden. GTK would keep its old size. */
void container_set_visible (GtkWidget *container, bool visible);

/* Neither @widget nor anything that is in it now will mirror. */
void widget_keep_left_to_right (GtkWidget *widget);

G_END_DECLS
