#include "ui/focus-keeper.h"

#include "ui/board/board.h"
#include "ui/compat.h"
#include "ui/signals.h"

struct _RecessFocusKeeper {
  GObject parent_instance;

  AdwApplicationWindow *window;
  GtkWidget *board;     /* weak: the one that last had the focus */
  bool was_interrupted; /* by a dialog, a menu or a click, and no key was pressed since */
  bool has_dialog;
  guint idle;
};

G_DEFINE_FINAL_TYPE (RecessFocusKeeper, recess_focus_keeper, G_TYPE_OBJECT)

static guint dialog_changed_signal;

static GtkWidget *
find_around_focus (RecessFocusKeeper *self, GType type)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  return focus != NULL && gtk_widget_get_mapped (focus) ? gtk_widget_get_ancestor (focus, type)
                                                        : NULL;
}

/* A menu that is opening may have left the focus on its button, and would close if that moved. */
static bool
is_in_menu (RecessFocusKeeper *self)
{
  GtkWidget *button = find_around_focus (self, GTK_TYPE_MENU_BUTTON);
  GtkPopover *menu = button != NULL ? gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)) : NULL;

  return find_around_focus (self, GTK_TYPE_POPOVER) != NULL ||
         (menu != NULL && gtk_widget_get_visible (GTK_WIDGET (menu)));
}

static bool
board_should_have_keys (RecessFocusKeeper *self)
{
  if (self->board == NULL || !gtk_widget_get_mapped (self->board))
    return false;
  if (find_around_focus (self, GTK_TYPE_WIDGET) == NULL)
    return true;

  return self->was_interrupted && find_around_focus (self, RECESS_TYPE_BOARD) == NULL &&
         find_around_focus (self, GTK_TYPE_EDITABLE) == NULL;
}

static gboolean
settle (gpointer data)
{
  RecessFocusKeeper *self = data;
  GtkWidget *dialog = compat_get_dialog (self->window);

  if (self->has_dialog != (dialog != NULL)) {
    self->has_dialog = dialog != NULL;
    self->was_interrupted = true;
    g_signal_emit (self, dialog_changed_signal, 0);
  }

  if (dialog != NULL)
    compat_dialog_take_keys (dialog);
  else if (is_in_menu (self))
    self->was_interrupted = true;
  else if (board_should_have_keys (self))
    gtk_widget_grab_focus (self->board);

  self->idle = 0;
  return G_SOURCE_REMOVE;
}

/* The toolkit moves the focus several times as a menu closes, so look when it has finished, but
 * before the next key arrives. */
static void
settle_soon (gpointer owner)
{
  RecessFocusKeeper *self = owner;

  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, settle, self, NULL);
}

static void
on_focus_changed (RecessFocusKeeper *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  GtkWidget *board = focus != NULL ? gtk_widget_get_ancestor (focus, RECESS_TYPE_BOARD) : NULL;

  if (board != NULL)
    g_set_weak_pointer (&self->board, board);

  settle_soon (self);
}

static gboolean
on_event (RecessFocusKeeper *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->was_interrupted = true;
  else if (type == GDK_KEY_PRESS)
    self->was_interrupted = self->has_dialog || is_in_menu (self);

  return GDK_EVENT_PROPAGATE;
}

RecessFocusKeeper *
recess_focus_keeper_new (AdwApplicationWindow *window)
{
  RecessFocusKeeper *self = g_object_new (RECESS_TYPE_FOCUS_KEEPER, NULL);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  self->window = window;
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), events);

  connect_swapped (events, "event", on_event, self);
  connect_swapped (window, "notify::focus-widget", on_focus_changed, self);
  connect_swapped (window, "notify::is-active", settle_soon, self);
  compat_watch_dialogs (window, settle_soon, self);

  return self;
}

static void
recess_focus_keeper_dispose (GObject *object)
{
  RecessFocusKeeper *self = RECESS_FOCUS_KEEPER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_weak_pointer (&self->board);

  G_OBJECT_CLASS (recess_focus_keeper_parent_class)->dispose (object);
}

static void
recess_focus_keeper_class_init (RecessFocusKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_focus_keeper_dispose;

  dialog_changed_signal = g_signal_new ("dialog-changed", RECESS_TYPE_FOCUS_KEEPER,
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_focus_keeper_init (RecessFocusKeeper *self)
{
}
