#include "ui/compat.h"

#include "ui/signals.h"

GtkWidget *
compat_shortcut_label_new (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  GtkWidget *label = adw_shortcut_label_new (accelerator);
#else
  /* GTK 4.18 deprecated this half a year before libadwaita replaced it. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GtkWidget *label = gtk_shortcut_label_new (accelerator);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  return label;
}

GdkRGBA
compat_get_accent_color (void)
{
  GdkRGBA color;

#if ADW_CHECK_VERSION(1, 6, 0)
  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            &color);
#else
  gdk_rgba_parse (&color, "#3584e4");
#endif
  return color;
}

GdkRGBA
compat_get_text_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
compat_watch_style (CompatAcceptFunc on_change, gpointer owner)
{
  static const char *const signals[] = {
    "notify::dark",
    "notify::high-contrast",
#if ADW_CHECK_VERSION(1, 6, 0)
    "notify::accent-color",
#endif
  };

  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++)
    connect_swapped (adw_style_manager_get_default (), signals[i], on_change, owner);
}

void
compat_header_favor_title (AdwHeaderBar *header)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkWidget *box =
    gtk_widget_get_ancestor (adw_header_bar_get_title_widget (header), GTK_TYPE_CENTER_BOX);

  if (box != NULL)
    gtk_center_box_set_shrink_center_last (GTK_CENTER_BOX (box), TRUE);
#endif
}

bool
compat_repeat_focus_events (GtkWindow *window)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  GtkAccessible *focus = GTK_ACCESSIBLE (gtk_window_get_focus (window));

  gtk_accessible_update_platform_state (GTK_ACCESSIBLE (window),
                                        GTK_ACCESSIBLE_PLATFORM_STATE_ACTIVE);
  if (focus != NULL)
    gtk_accessible_update_platform_state (focus, GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
  return true;
#else
  return false;
#endif
}

void
compat_register_session (GtkApplication *application)
{
  /* Later versions always register, and warn of this property. */
  if (gtk_check_version (4, 21, 0) != NULL)
    g_object_set (application, "register-session", TRUE, NULL);
}
