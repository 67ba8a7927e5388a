#include "ui/widgets/toast.h"

#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define PROBLEM_TIMEOUT 12
#define LATEST_TOAST "recess-latest-toast"

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LATEST_TOAST) == toast)
    g_object_set_data (overlay, LATEST_TOAST, NULL);
}

/* The newest word is the one that matters, unless the last was given extra time to be read. A high
 * priority would do much the same, but libadwaita 1.2 aborts if such a toast is soon dismissed. */
static void
make_way (GObject *overlay, AdwToast *toast)
{
  AdwToast *latest = g_object_get_data (overlay, LATEST_TOAST);

  if (latest != NULL &&
      (adw_toast_get_timeout (latest) < PROBLEM_TIMEOUT ||
       g_strcmp0 (adw_toast_get_title (latest), adw_toast_get_title (toast)) == 0))
    adw_toast_dismiss (latest);

  g_object_set_data_full (overlay, LATEST_TOAST, g_object_ref (toast), g_object_unref);
  connect_swapped (toast, "dismissed", on_dismissed, overlay);
}

void
toast_add (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  if (overlay == NULL) {
    g_object_unref (toast);
    return;
  }

  make_way (G_OBJECT (overlay), toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
toast_dismiss (GtkWidget *overlay)
{
  AdwToast *latest = g_object_get_data (G_OBJECT (overlay), LATEST_TOAST);

  if (latest != NULL)
    adw_toast_dismiss (latest);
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
