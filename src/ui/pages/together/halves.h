/* Shares a widget's room equally between its children: side by side where it is wide, and one above
 * the other where it is tall. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *halves_layout_new (void);
