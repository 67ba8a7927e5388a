#include "ui/widgets/toast.h"

#include "ui/board/speech.h"
#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define PROBLEM_TIMEOUT 12
#define TRAY_KEY "recess-toast-tray"

/* What is known of an overlay's toasts. */
typedef struct {
  GtkWidget *overlay;
  AdwToast *latest;
  char *latest_text;

  GString *problems; /* a line each, until the idle */
  guint problem_idle;

  GtkWidget *page; /* that shows the toasts itself, or NULL */
  ToastShowFunc show_on_page;
} Tray;

static void
tray_free (gpointer data)
{
  Tray *tray = data;

  g_clear_handle_id (&tray->problem_idle, g_source_remove);
  g_clear_object (&tray->latest);
  g_free (tray->latest_text);
  g_string_free (tray->problems, TRUE);
  g_free (tray);
}

/* NULL for a widget that is no longer in the window. */
static Tray *
get_tray (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  Tray *tray = overlay != NULL ? g_object_get_data (G_OBJECT (overlay), TRAY_KEY) : NULL;

  if (overlay != NULL && tray == NULL) {
    tray = g_new0 (Tray, 1);
    tray->overlay = overlay;
    tray->problems = g_string_new (NULL);
    g_object_set_data_full (G_OBJECT (overlay), TRAY_KEY, tray, tray_free);
  }

  return tray;
}

static void
on_dismissed (GtkWidget *overlay, AdwToast *toast)
{
  Tray *tray = get_tray (overlay);

  if (tray->latest == toast)
    g_clear_object (&tray->latest);
}

/* A new toast replaces the last, unless that one reports another problem. A high priority would do
 * much the same, but libadwaita 1.2 aborts if such a toast is soon dismissed. */
static bool
should_make_way (const Tray *tray, const char *text)
{
  return tray->latest != NULL && (adw_toast_get_timeout (tray->latest) < PROBLEM_TIMEOUT ||
                                  g_str_equal (tray->latest_text, text));
}

/* Recess speaks a toast's words itself, since an older Orca hears no announcement. Current
 * libadwaita would announce them a second time, but does not read a custom title. */
static void
hide_title_from_announcement (AdwToast *toast, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "heading");
  adw_toast_set_custom_title (toast, label);
}

void
toast_add (GtkWidget *widget, AdwToast *toast)
{
  g_autofree char *text = compat_toast_get_text (toast);
  Tray *tray = get_tray (widget);

  if (tray == NULL) {
    g_object_unref (toast);
    return;
  }

  if (should_make_way (tray, text))
    adw_toast_dismiss (tray->latest);

  g_set_object (&tray->latest, toast);
  g_free (tray->latest_text);
  tray->latest_text = g_strdup (text);

  hide_title_from_announcement (toast, text);
  connect_swapped (toast, "dismissed", on_dismissed, tray->overlay);
  compat_toast_add (tray->overlay, toast);
  recess_speak (widget, text);
}

void
toast_show (GtkWidget *widget, const char *text)
{
  const Tray *tray = get_tray (widget);

  if (tray != NULL && tray->page != NULL)
    tray->show_on_page (tray->page, text, false);
  else
    toast_add (widget, compat_toast_new (text));
}

/* A toast has room for one line, so its button shows the rest. */
static AdwToast *
create_problem_toast (const char *text)
{
  g_autofree char *first_line = g_strndup (text, strcspn (text, "\n"));
  AdwToast *toast = compat_toast_new (first_line);

  adw_toast_set_timeout (toast, PROBLEM_TIMEOUT);
  adw_toast_set_button_label (toast, _ ("Details"));
  adw_toast_set_action_name (toast, "win.show-problem");
  adw_toast_set_action_target (toast, "s", text);

  return toast;
}

static void
show_problems (gpointer data)
{
  Tray *tray = data;
  g_autofree char *text = g_strchomp (g_strdup (tray->problems->str));

  tray->problem_idle = 0;
  g_string_truncate (tray->problems, 0);

  if (tray->page != NULL)
    tray->show_on_page (tray->page, text, true);
  else
    toast_add (tray->overlay, create_problem_toast (text));
}

/* A problem is often found while a game is being opened, so it waits for that game's page. */
void
toast_show_problem (GtkWidget *widget, const char *text)
{
  Tray *tray = get_tray (widget);

  if (tray == NULL || strstr (tray->problems->str, text) != NULL)
    return;

  g_string_append_printf (tray->problems, "%s\n", text);
  if (tray->problem_idle == 0)
    tray->problem_idle = g_idle_add_once (show_problems, tray);
}

void
toast_divert (GtkWidget *page, ToastShowFunc show)
{
  Tray *tray = get_tray (page);

  tray->page = page;
  tray->show_on_page = show;
}

void
toast_stop_diverting (GtkWidget *page)
{
  Tray *tray = get_tray (page);

  /* While pages slide, the next one may have taken over already. */
  if (tray->page == page)
    tray->page = NULL;
}
