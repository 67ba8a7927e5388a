#include "ui/widgets/spare-room.h"

struct _RecessSpareRoom {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RecessSpareRoom, recess_spare_room, ADW_TYPE_BIN)

static void
recess_spare_room_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

static void
recess_spare_room_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int needed = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
  gtk_widget_set_child_visible (child, width >= needed);

  if (width >= needed)
    gtk_widget_allocate (child, width, height, baseline, NULL);
}

static void
recess_spare_room_class_init (RecessSpareRoomClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = recess_spare_room_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = recess_spare_room_size_allocate;
}

static void
recess_spare_room_init (RecessSpareRoom *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
