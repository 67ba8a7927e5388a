#include "ui/widgets/toast.h"

#include "ui/compat.h"

#include <glib/gi18n-lib.h>

#define PROBLEM_TIMEOUT 12

void
toast_add (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  /* The newest word is the one that matters. */
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);

  if (overlay != NULL)
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  else
    g_object_unref (toast);
}

void
toast_show (GtkWidget *widget, const char *text)
{
  toast_add (widget, compat_toast_new (text));
}

void
toast_show_problem (GtkWidget *widget, const char *text)
{
  AdwToast *toast = compat_toast_new (text);

  adw_toast_set_timeout (toast, PROBLEM_TIMEOUT);
  adw_toast_set_button_label (toast, _ ("Details"));
  adw_toast_set_action_name (toast, "win.show-problem");
  adw_toast_set_action_target (toast, "s", text);
  toast_add (widget, toast);
}
