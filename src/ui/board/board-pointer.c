/* The mouse. Gestures lose releases once two buttons are down, so this reads raw events. */
#include "ui/board/board-private.h"

/* The buttons that have a bit in an event's modifiers. */
#define LAST_BUTTON GDK_BUTTON_SECONDARY

/* A touchpad scrolls in pixels, and a wheel in clicks. */
#define PIXELS_PER_ZOOM_STEP 40.0

static BoardMouse *
get_mouse (RecessBoard *self)
{
  return &board_get_private (self)->mouse;
}

static guint
button_bit (guint button)
{
  return (guint) GDK_BUTTON1_MASK << (button - 1);
}

static void
deliver (RecessBoard *self, RecessPointerAction action, guint button, GdkModifierType modifiers)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  BoardPoint pixel = get_mouse (self)->pixel;
  BoardPoint point = board_geometry_to_point (geometry, pixel);
  bool is_gone = action == RECESS_POINTER_LEAVE || action == RECESS_POINTER_CANCEL;
  RecessPointer pointer = {
    .action = action,
    .button = button,
    .modifiers = modifiers,
    .cell = is_gone ? CELL_NONE : board_geometry_cell_at (geometry, pixel),
    .point = GRAPHENE_POINT_INIT (point.x, point.y),
  };

  get_mouse (self)->is_hovering = !is_gone;
  if (klass->pointer != NULL)
    klass->pointer (self, &pointer);
  else if (action == RECESS_POINTER_PRESS && button == GDK_BUTTON_PRIMARY)
    board_activate_cell (self, pointer.cell);
  else if (action == RECESS_POINTER_PRESS && button == GDK_BUTTON_SECONDARY)
    board_mark_cell (self, pointer.cell);
}

static void
forget_buttons (RecessBoard *self)
{
  BoardMouse *mouse = get_mouse (self);

  if (mouse->sent == 0)
    return;

  mouse->sent = 0;
  deliver (self, RECESS_POINTER_CANCEL, 0, 0);
}

void
board_pointer_cancel (RecessBoard *self)
{
  bool was_hovering = get_mouse (self)->is_hovering;

  forget_buttons (self);
  if (was_hovering && !board_takes_moves (self))
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

static void
set_panning (RecessBoard *self, bool is_panning)
{
  BoardMouse *mouse = get_mouse (self);

  if (mouse->is_panning == is_panning)
    return;

  mouse->is_panning = is_panning;
  mouse->pan_point =
    board_geometry_to_point (&board_get_private (self)->view.geometry, mouse->pixel);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_panning ? "grabbing" : NULL);
}

/* A release can go elsewhere, as to a menu. Each event says which buttons are really down. */
static void
check_buttons (RecessBoard *self, GdkModifierType modifiers)
{
  BoardMouse *mouse = get_mouse (self);

  if ((mouse->sent & ~modifiers) != 0)
    forget_buttons (self);
  if ((modifiers & GDK_BUTTON2_MASK) == 0)
    set_panning (self, false);
}

static bool
button_pans (RecessBoard *self, guint button)
{
  bool is_taken = RECESS_BOARD_GET_CLASS (self)->uses_middle_button && board_takes_moves (self);

  return button == GDK_BUTTON_MIDDLE && !is_taken &&
         board_geometry_overflows (&board_get_private (self)->view.geometry);
}

static void
press (RecessBoard *self, guint button, GdkModifierType modifiers)
{
  RecessBoardPrivate *priv = board_get_private (self);
  BoardMouse *mouse = &priv->mouse;

  if (button_pans (self, button)) {
    forget_buttons (self);
    set_panning (self, true);
  }
  if (mouse->is_panning)
    return;

  board_cursor_follow_pointer (self, board_geometry_cell_at (&priv->view.geometry, mouse->pixel));
  if (board_interrupt (self) || !board_takes_moves (self))
    return;

  mouse->sent |= button_bit (button);
  deliver (self, RECESS_POINTER_PRESS, button, modifiers);
}

static void
release (RecessBoard *self, guint button, GdkModifierType modifiers)
{
  BoardMouse *mouse = get_mouse (self);

  if (button == GDK_BUTTON_MIDDLE)
    set_panning (self, false);
  if ((mouse->sent & button_bit (button)) == 0)
    return;

  mouse->sent &= ~button_bit (button);
  mouse->has_lost_grab = mouse->sent != 0;
  deliver (self, RECESS_POINTER_RELEASE, button, modifiers);
}

static void
move (RecessBoard *self, GdkModifierType modifiers)
{
  RecessBoardPrivate *priv = board_get_private (self);

  if (priv->mouse.is_panning)
    board_view_pin (self, priv->view.zoom, priv->mouse.pan_point, priv->mouse.pixel);
  else if (board_takes_moves (self))
    deliver (self, RECESS_POINTER_MOTION, 0, modifiers);
}

static bool
locate_event (GtkWidget *widget, GdkEvent *event, BoardPoint *pixel)
{
  GtkNative *native = gtk_widget_get_native (widget);
  BoardPoint on_surface;
  BoardPoint offset;
  graphene_point_t point;

  if (native == NULL || !gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    return false;

  gtk_native_get_surface_transform (native, &offset.x, &offset.y);
  graphene_point_init (&point, on_surface.x - offset.x, on_surface.y - offset.y);
  if (!gtk_widget_compute_point (GTK_WIDGET (native), widget, &point, &point))
    return false;

  *pixel = (BoardPoint){ point.x, point.y };
  return true;
}

static gboolean
on_event (RecessBoard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY)
    return GDK_EVENT_PROPAGATE;
  if (gdk_event_get_pointer_emulated (event) ||
      !locate_event (GTK_WIDGET (self), event, &get_mouse (self)->pixel))
    return GDK_EVENT_PROPAGATE;

  GdkModifierType modifiers = gdk_event_get_modifier_state (event);

  if (type == GDK_MOTION_NOTIFY) {
    check_buttons (self, modifiers);
    move (self, modifiers);
    return GDK_EVENT_PROPAGATE;
  }

  guint button = gdk_button_event_get_button (event);

  if (button == 0 || button > LAST_BUTTON)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_BUTTON_PRESS) {
    check_buttons (self, modifiers & ~button_bit (button));
    get_mouse (self)->has_lost_grab = false;
    press (self, button, modifiers);
  } else {
    release (self, button, modifiers);
  }
  return GDK_EVENT_STOP;
}

static void
on_leave (RecessBoard *self)
{
  /* GTK ends its grab at the first release, so the second would now go elsewhere. */
  if (get_mouse (self)->has_lost_grab)
    forget_buttons (self);
  if (board_takes_moves (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

static gboolean
on_scroll (RecessBoard *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));
  bool in_clicks = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL;

  if ((modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  board_view_zoom_by (self, in_clicks ? -dy : -dy / PIXELS_PER_ZOOM_STEP, get_mouse (self)->pixel);
  return GDK_EVENT_STOP;
}

void
board_pointer_attach (RecessBoard *self)
{
  board_listen (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
  board_listen (self, gtk_event_controller_motion_new (), "leave", G_CALLBACK (on_leave));
  board_listen (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                "scroll", G_CALLBACK (on_scroll));
}
