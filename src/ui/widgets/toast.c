#include "ui/widgets/toast.h"

#include "ui/board/speech.h"
#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define PROBLEM_TIMEOUT 12
#define TRAY_KEY "recess-toast-tray"

/* What is known of an overlay's toasts. */
typedef struct {
  GtkWidget *overlay;
  AdwToast *latest;
  GPtrArray *unwanted; /* oldest first; they go once no toast is on its way in */
  guint entrance_timer;
} Tray;

static void
tray_free (gpointer data)
{
  Tray *tray = data;

  g_clear_handle_id (&tray->entrance_timer, g_source_remove);
  g_clear_object (&tray->latest);
  g_ptr_array_unref (tray->unwanted);
  g_free (tray);
}

static Tray *
get_tray (GtkWidget *overlay)
{
  Tray *tray = g_object_get_data (G_OBJECT (overlay), TRAY_KEY);

  if (tray == NULL) {
    tray = g_new (Tray, 1);
    *tray = (Tray){ overlay, .unwanted = g_ptr_array_new_with_free_func (g_object_unref) };
    g_object_set_data_full (G_OBJECT (overlay), TRAY_KEY, tray, tray_free);
  }

  return tray;
}

/* Newest first, so that none is shown only to be dismissed. */
static void
dismiss_unwanted (Tray *tray)
{
  while (tray->unwanted->len > 0) {
    g_autoptr (AdwToast) toast = g_ptr_array_steal_index (tray->unwanted, tray->unwanted->len - 1);

    adw_toast_dismiss (toast);
  }
}

static gboolean
on_entrance_over (gpointer data)
{
  Tray *tray = data;

  tray->entrance_timer = 0;
  dismiss_unwanted (tray);
  return G_SOURCE_REMOVE;
}

/* The timer comes after a frame that is due, in which the animation ends. */
static void
wait_for_entrance (Tray *tray)
{
  const guint time = compat_toast_get_entrance_time (tray->overlay);

  g_clear_handle_id (&tray->entrance_timer, g_source_remove);
  if (time > 0)
    tray->entrance_timer =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, time, on_entrance_over, tray, NULL);
}

/* The next one in the overlay's queue may now be coming in. */
static void
on_dismissed (GtkWidget *overlay, AdwToast *toast)
{
  Tray *tray = get_tray (overlay);

  wait_for_entrance (tray);
  if (tray->latest == toast)
    g_clear_object (&tray->latest);
  g_ptr_array_remove (tray->unwanted, toast);
}

static void
withdraw (Tray *tray, AdwToast *toast)
{
  if (!g_ptr_array_find (tray->unwanted, toast, NULL))
    g_ptr_array_add (tray->unwanted, g_object_ref (toast));
  if (tray->entrance_timer == 0)
    dismiss_unwanted (tray);
}

/* The newest word is the one that matters, unless the last was given extra time to be read. A high
 * priority would do much the same, but libadwaita 1.2 aborts if such a toast is soon dismissed. */
static bool
should_make_way (AdwToast *latest, AdwToast *toast)
{
  return adw_toast_get_timeout (latest) < PROBLEM_TIMEOUT ||
         g_strcmp0 (adw_toast_get_title (latest), adw_toast_get_title (toast)) == 0;
}

static void
speak (GtkWidget *widget, AdwToast *toast)
{
  g_autofree char *text = compat_toast_get_text (toast);

  recess_speak (widget, text);
}

void
toast_add (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  Tray *tray;

  if (overlay == NULL) {
    g_object_unref (toast);
    return;
  }

  tray = get_tray (overlay);
  if (tray->latest != NULL && should_make_way (tray->latest, toast))
    withdraw (tray, tray->latest);

  /* Otherwise it waits in the queue. */
  if (tray->unwanted->len == 0)
    wait_for_entrance (tray);

  g_set_object (&tray->latest, toast);
  connect_swapped (toast, "dismissed", on_dismissed, overlay);
  speak (widget, toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
toast_withdraw (GtkWidget *widget, AdwToast *toast)
{
  withdraw (get_tray (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)), toast);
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
