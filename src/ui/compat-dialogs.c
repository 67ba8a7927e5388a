/* Since libadwaita 1.5 a dialog lies inside its window and adapts to it. Before, it was a window
 * of its own. The two kinds share their property and signal names. */
#include "config.h"

#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define PREFERENCES_HEIGHT 620

#if ADW_CHECK_VERSION(1, 5, 0)

#define TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define TYPE_PREFERENCES ADW_TYPE_PREFERENCES_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_appearance adw_alert_dialog_set_response_appearance
#define preferences_add adw_preferences_dialog_add
#define HEIGHT_PROPERTY "content-height"

/* If the window changes shape while a dialog fades out, libadwaita 1.9 drops the dialog in the
 * middle of laying it out, and goes on using it. */
static void
outlive_layout (GtkWidget *dialog)
{
  if (gtk_widget_get_parent (dialog) == NULL)
    g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present (gpointer dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "notify::parent", G_CALLBACK (outlive_layout), NULL);
  adw_dialog_present (dialog, parent);
}

void
compat_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width,
                       int height)
{
  present (g_object_new (ADW_TYPE_DIALOG, "child", content, "title", title, "content-width", width,
                         "content-height", height, NULL),
           parent);
}

void
compat_dialog_close (GtkWidget *content)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

void
compat_watch_dialogs (AdwApplicationWindow *window, CompatAcceptFunc on_change, gpointer owner)
{
  connect_swapped (window, "notify::visible-dialog", on_change, owner);
}

GtkWidget *
compat_get_dialog (AdwApplicationWindow *window)
{
  return GTK_WIDGET (adw_application_window_get_visible_dialog (window));
}

void
compat_dialog_take_keys (GtkWidget *dialog)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (dialog));

  if (focus != NULL && (focus == dialog || gtk_widget_is_ancestor (focus, dialog)))
    return;

  /* Until its content shows, a dialog saves up such requests, and then tabs once for each. */
  if (gtk_widget_get_mapped (adw_dialog_get_child (ADW_DIALOG (dialog))) &&
      !gtk_widget_grab_focus (dialog))
    gtk_widget_child_focus (dialog, GTK_DIR_TAB_FORWARD);
}

#else

#define TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define TYPE_PREFERENCES ADW_TYPE_PREFERENCES_WINDOW
#define alert_add_response adw_message_dialog_add_response
#define alert_set_appearance adw_message_dialog_set_response_appearance
#define preferences_add adw_preferences_window_add
#define HEIGHT_PROPERTY "default-height"

/* No larger than its parent, which may already fill a small screen. */
static void
present (gpointer dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);

  /* The About window has no default height, and would grow to fit its content. */
  if (height <= 0 && ADW_IS_ABOUT_WINDOW (dialog))
    gtk_widget_measure (dialog, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);

  if (gtk_widget_get_width (window) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (window)),
                                 MIN (height, gtk_widget_get_height (window)));
  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (dialog);
}

void
compat_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width,
                       int height)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title,
                                    "default-width", width, "default-height", height, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  present (dialog, parent);
}

void
compat_dialog_close (GtkWidget *content)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (content)));
}

void
compat_watch_dialogs (AdwApplicationWindow *window, CompatAcceptFunc on_change, gpointer owner)
{
  connect_swapped (gtk_window_get_toplevels (), "items-changed", on_change, owner);
}

GtkWidget *
compat_get_dialog (AdwApplicationWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i > 0; i--) {
    g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i - 1);

    if (gtk_window_get_transient_for (other) == GTK_WINDOW (window) &&
        gtk_widget_get_visible (GTK_WIDGET (other)))
      return GTK_WIDGET (other);
  }

  return NULL;
}

/* Some window managers let a click activate the window behind a modal one. */
void
compat_dialog_take_keys (GtkWidget *dialog)
{
  if (gtk_window_is_active (gtk_window_get_transient_for (GTK_WINDOW (dialog))))
    gtk_window_present (GTK_WINDOW (dialog));
}

#endif

void
compat_alert (GtkWidget *parent, const char *heading, const char *body, const char *accept_label,
              CompatAcceptFunc on_accept, gpointer owner)
{
  gpointer alert = g_object_new (TYPE_ALERT, "heading", heading, "body", body ? body : "", NULL);

  alert_add_response (alert, "close", accept_label ? _ ("_Cancel") : _ ("_Close"));
  if (accept_label != NULL)
    alert_add_response (alert, "accept", accept_label);
  if (on_accept != NULL)
    connect_swapped (alert, "response::accept", on_accept, owner);
  g_object_set (alert, "default-response", accept_label ? "accept" : "close", NULL);
  present (alert, parent);
}

static void
on_choice (gpointer owner, const char *response, GObject *alert)
{
  const CompatChoiceFunc *on_chosen = g_object_get_data (alert, "on-chosen");

  if (!g_str_equal (response, "close"))
    (*on_chosen) (owner, g_str_equal (response, "first") ? 0 : 1);
}

void
compat_choose (GtkWidget *parent, const char *heading, const char *body, const char *first_label,
               const char *second_label, CompatChoiceFunc on_chosen, gpointer owner)
{
  gpointer alert = g_object_new (TYPE_ALERT, "heading", heading, "body", body ? body : "", NULL);

  alert_add_response (alert, "close", _ ("_Cancel"));
  alert_add_response (alert, "second", second_label);
  alert_add_response (alert, "first", first_label);
  alert_set_appearance (alert, "first", ADW_RESPONSE_SUGGESTED);
  g_object_set (alert, "default-response", "first", NULL);
  g_object_set_data_full (alert, "on-chosen", g_memdup2 (&on_chosen, sizeof on_chosen), g_free);
  connect_swapped (alert, "response", on_choice, owner);
  present (alert, parent);
}

void
compat_show_preferences (GtkWidget *parent, const GPtrArray *pages, AdwPreferencesPage *first)
{
  gpointer dialog = g_object_new (TYPE_PREFERENCES, "search-enabled", FALSE, NULL);

  /* libadwaita does not have this title in every language that Recess speaks. */
  g_object_set (dialog, "title", _ ("Preferences"), NULL);
  for (guint i = 0; i < pages->len; i++)
    preferences_add (dialog, pages->pdata[i]);
  g_object_set (dialog, "visible-page", first, HEIGHT_PROPERTY, PREFERENCES_HEIGHT, NULL);
  present (dialog, parent);
}

void
compat_show_about (GtkWidget *parent)
{
  gpointer about = g_object_new (TYPE_ABOUT, "application-icon", APP_ID, "version", VERSION,
                                 "license-type", GTK_LICENSE_MIT_X11, "website", HOMEPAGE, NULL);

  g_object_set (about, "application-name", _ ("Recess"), NULL);
  g_object_set (about, "developer-name", _ ("The Recess developers"), NULL);
  /* Translators: Who made this translation, one to a line. If a language model made it, say so. */
  g_object_set (about, "translator-credits", _ ("translator-credits"), NULL);
  present (about, parent);
}
