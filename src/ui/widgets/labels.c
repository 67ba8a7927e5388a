#include "ui/widgets/labels.h"

GtkWidget *
label_new_wrapped (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);

  return label;
}

void
label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
widget_set_css_class (GtkWidget *widget, const char *name, bool present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
widget_set_game_colors (GtkWidget *widget, const char *id)
{
  g_autofree char *name = g_strconcat ("game-", id, NULL);

  gtk_widget_add_css_class (widget, name);
}

void
widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
widget_keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    widget_keep_left_to_right (child);
}

void
container_set_visible (GtkWidget *container, bool visible)
{
  if (visible && !gtk_widget_get_visible (container))
    gtk_widget_queue_resize (container);
  gtk_widget_set_visible (container, visible);
}
