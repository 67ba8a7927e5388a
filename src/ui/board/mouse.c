#include "ui/board/mouse.h"

#include "ui/signals.h"

/* The left, middle and right buttons play. The others are left to the window. */
#define LAST_BUTTON GDK_BUTTON_SECONDARY

/* A touchpad scrolls in pixels, and a wheel in clicks. */
#define PIXELS_PER_ZOOM_STEP 40.0

struct _RecessMouse {
  GObject parent_instance;

  InputTarget target;

  BoardPoint pixel;
  bool is_hovering;
  bool is_aiming; /* see recess_mouse_get_aim() */

  guint buttons_down; /* as far as the target has been told, in modifier bits */
  bool left_is_right; /* Ctrl was held as the left button went down */
  bool has_lost_grab;

  bool is_panning;
  BoardPoint pan_point; /* stays under the pointer */
};

G_DEFINE_FINAL_TYPE (RecessMouse, recess_mouse, G_TYPE_OBJECT)

static guint
button_bit (guint button)
{
  return (guint) GDK_BUTTON1_MASK << (button - 1);
}

static void
deliver (RecessMouse *self, RecessPointerAction action, guint button, GdkModifierType modifiers)
{
  BoardPoint point = recess_viewport_get_point (self->target.viewport, self->pixel);
  bool is_gone = action == RECESS_POINTER_LEAVE || action == RECESS_POINTER_CANCEL;
  RecessPointer pointer = {
    .action = action,
    .button = button == GDK_BUTTON_PRIMARY && self->left_is_right ? GDK_BUTTON_SECONDARY : button,
    .modifiers = modifiers,
    .cell = is_gone ? CELL_NONE : recess_viewport_get_cell (self->target.viewport, self->pixel),
    .point = GRAPHENE_POINT_INIT (point.x, point.y),
  };

  self->is_hovering = !is_gone;
  if (self->target.pointer != NULL)
    self->target.pointer (self->target.owner, &pointer);
  else if (action == RECESS_POINTER_PRESS && pointer.button == GDK_BUTTON_PRIMARY)
    input_send_at (&self->target, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_MOUSE, pointer.cell);
  else if (action == RECESS_POINTER_PRESS && pointer.button == GDK_BUTTON_SECONDARY)
    input_send_at (&self->target, RECESS_INTENT_MARK, RECESS_SOURCE_MOUSE, pointer.cell);
}

void
recess_mouse_cancel_buttons (RecessMouse *self)
{
  if (self->buttons_down == 0)
    return;

  self->buttons_down = 0;
  deliver (self, RECESS_POINTER_CANCEL, 0, 0);
}

void
recess_mouse_leave (RecessMouse *self)
{
  bool was_hovering = self->is_hovering;

  recess_mouse_cancel_buttons (self);
  if (was_hovering)
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

Cell
recess_mouse_get_aim (RecessMouse *self)
{
  if (!self->is_aiming || !self->is_hovering)
    return CELL_NONE;
  return recess_viewport_get_cell (self->target.viewport, self->pixel);
}

void
recess_mouse_drop_aim (RecessMouse *self)
{
  self->is_aiming = false;
}

bool
recess_mouse_is_button_down (RecessMouse *self)
{
  return self->buttons_down != 0;
}

static void
set_panning (RecessMouse *self, bool is_panning)
{
  if (self->is_panning == is_panning)
    return;

  self->is_panning = is_panning;
  self->pan_point = recess_viewport_get_point (self->target.viewport, self->pixel);
  gtk_widget_set_cursor_from_name (self->target.widget, is_panning ? "grabbing" : NULL);
}

/* A release can go elsewhere, as to a menu. Each event says which buttons are really down. */
static void
check_buttons (RecessMouse *self, GdkModifierType modifiers)
{
  if ((self->buttons_down & ~modifiers) != 0)
    recess_mouse_cancel_buttons (self);
  if ((modifiers & GDK_BUTTON2_MASK) == 0)
    set_panning (self, false);
}

static bool
button_pans (RecessMouse *self, guint button)
{
  return button == GDK_BUTTON_MIDDLE && recess_viewport_overflows (self->target.viewport) &&
         !(self->target.uses_middle_button && input_get_mode (&self->target) == INPUT_PLAYING);
}

static void
press (RecessMouse *self, guint button, GdkModifierType modifiers)
{
  Cell cell = recess_viewport_get_cell (self->target.viewport, self->pixel);

  if (button_pans (self, button)) {
    recess_mouse_cancel_buttons (self);
    set_panning (self, true);
  }
  if (self->is_panning)
    return;

  self->is_aiming = true;
  self->target.pressed (self->target.owner, RECESS_SOURCE_MOUSE,
                        input_get_mode (&self->target) == INPUT_PLAYING ? cell : CELL_NONE);
  if (input_is_waiting (&self->target)) {
    self->target.interrupt (self->target.owner, false);
  } else if (input_get_mode (&self->target) == INPUT_PLAYING) {
    if (button == GDK_BUTTON_PRIMARY)
      self->left_is_right = (modifiers & GDK_CONTROL_MASK) != 0 && !self->target.takes_swipes;
    self->buttons_down |= button_bit (button);
    deliver (self, RECESS_POINTER_PRESS, button, modifiers);
  } else if (input_get_mode (&self->target) == INPUT_ENDED && button == GDK_BUTTON_PRIMARY) {
    input_send_at (&self->target, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_MOUSE, cell);
  }
}

static void
release (RecessMouse *self, guint button, GdkModifierType modifiers)
{
  if (button == GDK_BUTTON_MIDDLE)
    set_panning (self, false);
  if ((self->buttons_down & button_bit (button)) == 0)
    return;

  self->buttons_down &= ~button_bit (button);
  self->has_lost_grab = self->buttons_down != 0;
  deliver (self, RECESS_POINTER_RELEASE, button, modifiers);
}

static void
move (RecessMouse *self, BoardPoint from, GdkModifierType modifiers)
{
  /* A mouse that is only nudged, or that a window opens under, does not take over from keys. */
  if (self->is_hovering &&
      !cell_equal (recess_viewport_get_cell (self->target.viewport, from),
                   recess_viewport_get_cell (self->target.viewport, self->pixel)))
    self->is_aiming = true;

  if (self->is_panning)
    recess_viewport_pin (self->target.viewport, recess_viewport_get_zoom (self->target.viewport),
                         self->pan_point, self->pixel);
  else if (input_get_mode (&self->target) == INPUT_PLAYING)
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

/* GTK's gestures lose releases once two buttons are down, so this reads the raw events. */
static gboolean
on_event (RecessMouse *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  BoardPoint from = self->pixel;

  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY)
    return GDK_EVENT_PROPAGATE;
  if (gdk_event_get_pointer_emulated (event) ||
      !locate_event (self->target.widget, event, &self->pixel))
    return GDK_EVENT_PROPAGATE;

  GdkModifierType modifiers = gdk_event_get_modifier_state (event);

  if (type == GDK_MOTION_NOTIFY) {
    check_buttons (self, modifiers);
    move (self, from, modifiers);
    return GDK_EVENT_PROPAGATE;
  }

  guint button = gdk_button_event_get_button (event);

  if (button == 0 || button > LAST_BUTTON)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_BUTTON_PRESS) {
    check_buttons (self, modifiers & ~button_bit (button));
    self->has_lost_grab = false;
    press (self, button, modifiers);
  } else {
    release (self, button, modifiers);
  }
  return GDK_EVENT_STOP;
}

static void
on_leave (RecessMouse *self)
{
  /* GTK ends its grab when the first of two buttons is released, so from here on the second
   * release would go to another widget. */
  if (self->has_lost_grab)
    recess_mouse_cancel_buttons (self);
  if (input_get_mode (&self->target) == INPUT_PLAYING &&
      gtk_widget_get_mapped (self->target.widget))
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

static gboolean
on_scroll (RecessMouse *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));
  bool in_clicks = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL;

  if ((modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  recess_viewport_zoom_by (self->target.viewport, in_clicks ? -dy : -dy / PIXELS_PER_ZOOM_STEP,
                           self->pixel);
  return GDK_EVENT_STOP;
}

static void
recess_mouse_class_init (RecessMouseClass *klass)
{
}

static void
recess_mouse_init (RecessMouse *self)
{
}

RecessMouse *
recess_mouse_new (const InputTarget *target)
{
  RecessMouse *self = g_object_new (RECESS_TYPE_MOUSE, NULL);
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->target = *target;

  connect_swapped (events, "event", on_event, self);
  connect_swapped (motion, "leave", on_leave, self);
  connect_swapped (wheel, "scroll", on_scroll, self);
  gtk_widget_add_controller (target->widget, events);
  gtk_widget_add_controller (target->widget, motion);
  gtk_widget_add_controller (target->widget, wheel);
  return self;
}
