#include "ui/pages/together/halves.h"

#include <stdbool.h>

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);

  if (first != NULL)
    gtk_widget_measure (first, orientation, -1, minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  bool is_wide = width >= height;
  int n_children = 0;
  int i = 0;

  for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
    n_children++;

  for (GtkWidget *child = first; i < n_children; child = gtk_widget_get_next_sibling (child), i++) {
    int part = (is_wide ? width : height) / n_children;
    GtkAllocation room = is_wide ? (GtkAllocation){ i * part, 0, part, height }
                                 : (GtkAllocation){ 0, i * part, width, part };

    room.width = MAX (room.width, get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
    room.height = MAX (room.height, get_minimum (child, GTK_ORIENTATION_VERTICAL, room.width));
    gtk_widget_size_allocate (child, &room, -1);
  }
}

GtkLayoutManager *
halves_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
