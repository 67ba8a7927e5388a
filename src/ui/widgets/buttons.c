#include "ui/widgets/buttons.h"

GtkWidget *
button_new_with_icon (GType type, const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon_name, "focus-on-click", FALSE, NULL);

  button_set_name (button, name);
  return button;
}

void
button_set_name (GtkWidget *button, const char *name)
{
  /* A screen reader would be told of the same name after every move. */
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), name) == 0)
    return;

  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
button_set_playing (GtkWidget *button, bool is_playing, const char *name)
{
  const char *icon_name =
    is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (button)), icon_name) != 0)
    gtk_button_set_icon_name (GTK_BUTTON (button), icon_name);
  button_set_name (button, name);
}
