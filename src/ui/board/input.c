#include "ui/board/input.h"

#include "ui/board/stroke.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

/* A key that comes again after this many milliseconds was released while the board wasn't told. */
#define LONGEST_REPEAT_DELAY 1500

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

/* The buttons that have a bit in an event's modifiers. */
#define LAST_BUTTON GDK_BUTTON_SECONDARY

/* A touchpad scrolls in pixels, and a wheel in clicks. */
#define PIXELS_PER_ZOOM_STEP 40.0

/* Of the system's delay, which is meant for menus and feels slow in a game. */
#define LONG_PRESS_FACTOR 0.7

struct _RecessInput {
  GObject parent_instance;

  GtkWidget *widget;
  RecessViewport *viewport;
  InputTarget target;
  InputMode mode;

  Keymap *keymap;
  KeySet seats[N_KEY_SETS];
  int n_seats;
  GtkEventController *scope_keys; /* weak */
  guint held_keycode;
  guint32 held_time;
  bool held_is_spent; /* it resumed the game, so its repeats must not play */

  BoardPoint pixel;
  BoardPoint pan_point;
  guint sent; /* the buttons that the target knows to be down, as modifier bits */
  bool left_is_right;
  bool is_hovering;
  bool is_pointing; /* the mouse was used after the last key that moves the cursor */
  bool is_panning;
  bool has_lost_grab;

  Stroke stroke;
  double pinch_zoom;
  BoardPoint pinch_point;
};

G_DEFINE_FINAL_TYPE (RecessInput, recess_input, G_TYPE_OBJECT)

static Direction
turn (RecessInput *self, Direction direction)
{
  return board_geometry_turn_direction (recess_viewport_get_geometry (self->viewport), direction);
}

static bool
is_waiting (RecessInput *self)
{
  return self->mode == INPUT_PAUSED || self->mode == INPUT_STOOD_IN;
}

static void
send_at (RecessInput *self, RecessIntentKind kind, RecessSource source, Cell cell)
{
  if (!cell_equal (cell, CELL_NONE))
    self->target.intent (self->widget, &(RecessIntent){ kind, source, 0, cell });
}

/* Keys. Each goes to the first of these that wants it: the keys that only look, the pause or the
 * computer's play, and the game. */

const RecessShortcut *
recess_input_list_shortcuts (void)
{
  static const RecessShortcut shortcuts[] = {
    { "<Control>Left <Control>Right <Control>Up <Control>Down",
      N_ ("Move the cursor without playing") },
    { "Home End Page_Up Page_Down", N_ ("Move the cursor to an edge") },
    /* Translators: this and the next two are spoken by the screen reader. */
    { "F2", N_ ("Read the status") },
    { "F3", N_ ("Read the cursor’s row") },
    { "F4", N_ ("Read the cursor’s neighbors") },
    { NULL },
  };

  return shortcuts;
}

static bool
explore (RecessInput *self, KeyChord key)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right };
  static const guint edges[] = { GDK_KEY_Page_Up, GDK_KEY_Page_Down, GDK_KEY_Home, GDK_KEY_End };

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    bool steps = key.keyval == arrows[way] && key.modifiers == GDK_CONTROL_MASK;
    bool leaps = key.keyval == edges[way] && key.modifiers == 0 && self->mode != INPUT_VIEWING;

    if (steps || leaps) {
      self->is_pointing = false;
      self->target.move_cursor (self->widget, turn (self, way), leaps ? GRID_MAX_SIDE : 1);
      return true;
    }
  }
  if (key.modifiers != 0 || key.keyval < GDK_KEY_F2 || key.keyval > GDK_KEY_F4)
    return false;

  self->target.read (self->widget, key.keyval - GDK_KEY_F2);
  return true;
}

static bool
read_seat_key (RecessInput *self, KeyChord key, RecessIntent *intent)
{
  for (int seat = 0; seat < self->n_seats && (key.modifiers & COMMAND_MODIFIERS) == 0; seat++) {
    if (key_set_read (self->seats[seat], key.keycode, intent)) {
      intent->seat = seat;
      return true;
    }
  }
  return false;
}

/* Sets @action instead, for a control that has one. */
static bool
read_control_key (RecessInput *self, KeyChord key, RecessIntent *intent, const char **action)
{
  const RecessControl *control = keymap_look_up (self->keymap, key);
  bool is_shifted = control == NULL && key.modifiers == GDK_SHIFT_MASK;

  if (is_shifted)
    control = keymap_look_up (self->keymap, (KeyChord){ key.keyval, key.keycode, 0 });
  if (control == NULL)
    return false;

  *intent = recess_control_get_intent (control);
  intent->is_shifted = is_shifted;
  *action = control->action;
  return true;
}

static bool
leaves_board (KeyChord key)
{
  return key.keyval == GDK_KEY_Tab || key.keyval == GDK_KEY_ISO_Left_Tab ||
         key.keyval == GDK_KEY_Escape || (key.keyval >= GDK_KEY_F1 && key.keyval <= GDK_KEY_F12);
}

/* The key that ends a pause or the computer's play makes no move, however long it is held. */
static bool
interrupt_by_key (RecessInput *self, KeyChord key, bool is_direction, bool is_repeat)
{
  bool is_command = (key.modifiers & COMMAND_MODIFIERS) != 0;
  bool resumes = is_direction || key.keyval == GDK_KEY_space || key.keyval == GDK_KEY_Return;

  if (self->mode == INPUT_PAUSED && (is_command || !resumes))
    return false;
  if (!is_repeat)
    self->target.interrupt (self->widget, is_direction);

  self->held_is_spent = !is_command && !leaves_board (key);
  return self->held_is_spent;
}

static void
activate_action (RecessInput *self, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (action, &name, &target, NULL))
    gtk_widget_activate_action_variant (self->widget, name, target);
}

static bool
play_key (RecessInput *self, RecessIntent *intent)
{
  bool is_direction = intent->kind == RECESS_INTENT_DIRECTION;

  /* Also after the ending, where the repeat of the winning key must not deal the next game. */
  if (intent->is_repeat && !is_direction && intent->kind != RECESS_INTENT_COMMAND)
    return true;
  if (self->mode != INPUT_PLAYING && !is_direction)
    return false;

  if (is_direction || intent->kind == RECESS_INTENT_COMMAND)
    self->is_pointing = false;
  intent->direction = turn (self, intent->direction);
  intent->cell = self->is_pointing && self->is_hovering
                   ? recess_viewport_get_cell (self->viewport, self->pixel)
                   : CELL_NONE;
  return self->target.intent (self->widget, intent);
}

static bool
note_repeat (RecessInput *self, guint keycode, guint32 time)
{
  bool is_repeat = keycode == self->held_keycode && time - self->held_time < LONGEST_REPEAT_DELAY;

  self->held_keycode = keycode;
  self->held_time = time;
  self->held_is_spent = self->held_is_spent && is_repeat;
  return is_repeat;
}

static gboolean
on_key_pressed (RecessInput *self, guint keyval, guint keycode, GdkModifierType modifiers,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (key_is_modifier (keyval))
    return GDK_EVENT_PROPAGATE;

  KeyChord key = key_chord_new (keyval, keycode, modifiers);
  RecessIntent intent = { 0 };
  const char *action = NULL;
  bool is_bound = self->n_seats > 0 ? read_seat_key (self, key, &intent)
                                    : read_control_key (self, key, &intent, &action);

  /* Another board may be waiting for it. */
  if (controller == self->scope_keys && !is_bound)
    return GDK_EVENT_PROPAGATE;

  intent.is_repeat = note_repeat (self, keycode, gdk_event_get_time (event));
  self->target.pressed (self->widget, RECESS_SOURCE_KEYS, CELL_NONE);
  if (self->held_is_spent || (!is_bound && explore (self, key)))
    return GDK_EVENT_STOP;
  if (is_waiting (self))
    return interrupt_by_key (self, key, is_bound && intent.kind == RECESS_INTENT_DIRECTION,
                             intent.is_repeat);
  if (!is_bound || self->mode == INPUT_VIEWING)
    return GDK_EVENT_PROPAGATE;
  if (action == NULL)
    return play_key (self, &intent);

  if (!intent.is_repeat)
    activate_action (self, action);
  return GDK_EVENT_STOP;
}

static void
forget_held_key (RecessInput *self)
{
  self->held_keycode = 0;
}

static void
on_key_released (RecessInput *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    forget_held_key (self);
}

/* The mouse. Gestures lose releases once two buttons are down, so this reads raw events. */

static guint
button_bit (guint button)
{
  return (guint) GDK_BUTTON1_MASK << (button - 1);
}

static void
deliver (RecessInput *self, RecessPointerAction action, guint button, GdkModifierType modifiers)
{
  BoardPoint point = recess_viewport_get_point (self->viewport, self->pixel);
  bool is_gone = action == RECESS_POINTER_LEAVE || action == RECESS_POINTER_CANCEL;
  RecessPointer pointer = {
    .action = action,
    .button = button == GDK_BUTTON_PRIMARY && self->left_is_right ? GDK_BUTTON_SECONDARY : button,
    .modifiers = modifiers,
    .cell = is_gone ? CELL_NONE : recess_viewport_get_cell (self->viewport, self->pixel),
    .point = GRAPHENE_POINT_INIT (point.x, point.y),
  };

  self->is_hovering = !is_gone;
  if (self->target.pointer != NULL)
    self->target.pointer (self->widget, &pointer);
  else if (action == RECESS_POINTER_PRESS && pointer.button == GDK_BUTTON_PRIMARY)
    send_at (self, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_MOUSE, pointer.cell);
  else if (action == RECESS_POINTER_PRESS && pointer.button == GDK_BUTTON_SECONDARY)
    send_at (self, RECESS_INTENT_MARK, RECESS_SOURCE_MOUSE, pointer.cell);
}

void
recess_input_cancel_buttons (RecessInput *self)
{
  if (self->sent == 0)
    return;

  self->sent = 0;
  deliver (self, RECESS_POINTER_CANCEL, 0, 0);
}

void
recess_input_forget_pointer (RecessInput *self)
{
  self->is_pointing = false;
}

bool
recess_input_is_button_down (RecessInput *self)
{
  return self->sent != 0;
}

static void
set_panning (RecessInput *self, bool is_panning)
{
  if (self->is_panning == is_panning)
    return;

  self->is_panning = is_panning;
  self->pan_point = recess_viewport_get_point (self->viewport, self->pixel);
  gtk_widget_set_cursor_from_name (self->widget, is_panning ? "grabbing" : NULL);
}

/* A release can go elsewhere, as to a menu. Each event says which buttons are really down. */
static void
check_buttons (RecessInput *self, GdkModifierType modifiers)
{
  if ((self->sent & ~modifiers) != 0)
    recess_input_cancel_buttons (self);
  if ((modifiers & GDK_BUTTON2_MASK) == 0)
    set_panning (self, false);
}

static bool
button_pans (RecessInput *self, guint button)
{
  return button == GDK_BUTTON_MIDDLE && recess_viewport_overflows (self->viewport) &&
         !(self->target.uses_middle_button && self->mode == INPUT_PLAYING);
}

static void
press (RecessInput *self, guint button, GdkModifierType modifiers)
{
  Cell cell = recess_viewport_get_cell (self->viewport, self->pixel);

  if (button_pans (self, button)) {
    recess_input_cancel_buttons (self);
    set_panning (self, true);
  }
  if (self->is_panning)
    return;

  self->is_pointing = true;
  self->target.pressed (self->widget, RECESS_SOURCE_MOUSE,
                        self->mode == INPUT_PLAYING ? cell : CELL_NONE);
  if (is_waiting (self)) {
    self->target.interrupt (self->widget, false);
  } else if (self->mode == INPUT_PLAYING) {
    if (button == GDK_BUTTON_PRIMARY)
      self->left_is_right = (modifiers & GDK_CONTROL_MASK) != 0 && !self->target.takes_swipes;
    self->sent |= button_bit (button);
    deliver (self, RECESS_POINTER_PRESS, button, modifiers);
  } else if (self->mode == INPUT_ENDED && button == GDK_BUTTON_PRIMARY) {
    send_at (self, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_MOUSE, cell);
  }
}

static void
release (RecessInput *self, guint button, GdkModifierType modifiers)
{
  if (button == GDK_BUTTON_MIDDLE)
    set_panning (self, false);
  if ((self->sent & button_bit (button)) == 0)
    return;

  self->sent &= ~button_bit (button);
  self->has_lost_grab = self->sent != 0;
  deliver (self, RECESS_POINTER_RELEASE, button, modifiers);
}

static void
move (RecessInput *self, BoardPoint from, GdkModifierType modifiers)
{
  /* A mouse that is only nudged, or that a window opens under, does not take over from keys. */
  if (self->is_hovering && !cell_equal (recess_viewport_get_cell (self->viewport, from),
                                        recess_viewport_get_cell (self->viewport, self->pixel)))
    self->is_pointing = true;

  if (self->is_panning)
    recess_viewport_pin (self->viewport, recess_viewport_get_zoom (self->viewport), self->pan_point,
                         self->pixel);
  else if (self->mode == INPUT_PLAYING)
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
on_event (RecessInput *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  BoardPoint from = self->pixel;

  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY)
    return GDK_EVENT_PROPAGATE;
  if (gdk_event_get_pointer_emulated (event) || !locate_event (self->widget, event, &self->pixel))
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
on_leave (RecessInput *self)
{
  /* GTK ends its grab at the first release, so the second would now go elsewhere. */
  if (self->has_lost_grab)
    recess_input_cancel_buttons (self);
  if (self->mode == INPUT_PLAYING && gtk_widget_get_mapped (self->widget))
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

static gboolean
on_scroll (RecessInput *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));
  bool in_clicks = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL;

  if ((modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  recess_viewport_zoom_by (self->viewport, in_clicks ? -dy : -dy / PIXELS_PER_ZOOM_STEP,
                           self->pixel);
  return GDK_EVENT_STOP;
}

/* Fingers. One on a board that overflows pans it, which is the scrolled window's doing. */

static void
perform (RecessInput *self, Gesture gesture)
{
  if (gesture.kind == GESTURE_NONE)
    return;

  Cell cell = recess_viewport_get_cell (self->viewport, gesture.from);
  bool plays = self->mode == INPUT_PLAYING;

  self->is_pointing = false;
  self->target.pressed (self->widget, RECESS_SOURCE_TOUCH, plays ? cell : CELL_NONE);
  if (is_waiting (self)) {
    self->target.interrupt (self->widget, false);
    stroke_cancel (&self->stroke);
  } else if (gesture.kind == GESTURE_TAP && (plays || self->mode == INPUT_ENDED)) {
    send_at (self, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_TOUCH, cell);
  } else if (gesture.kind == GESTURE_LONG_PRESS && plays) {
    send_at (self, RECESS_INTENT_MARK, RECESS_SOURCE_TOUCH, cell);
  } else if (gesture.kind == GESTURE_SWIPE && plays) {
    self->target.intent (self->widget,
                         &(RecessIntent){ RECESS_INTENT_DIRECTION, RECESS_SOURCE_TOUCH, 0, cell,
                                          turn (self, gesture.direction) });
  }
}

static void
on_drag_begin (RecessInput *self, double x, double y)
{
  bool swipes = self->target.takes_swipes && !recess_viewport_overflows (self->viewport);

  stroke_begin (&self->stroke, (BoardPoint){ x, y },
                swipes ? (int) recess_viewport_get_cell_size (self->viewport) : 0);

  /* A finger that catches a coasting board means only to stop it. */
  if (recess_viewport_is_coasting (self->viewport))
    stroke_cancel (&self->stroke);
}

static void
on_drag_update (RecessInput *self, double dx, double dy, GtkGestureDrag *drag)
{
  BoardPoint start;

  if (gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    perform (self, stroke_move (&self->stroke, (BoardPoint){ start.x + dx, start.y + dy }));
}

/* A drag also ends when a second finger comes down, or when panning takes it over. */
static void
on_drag_end (RecessInput *self, double dx, double dy, GtkEventController *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (drag);

  if (event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END)
    perform (self, stroke_lift (&self->stroke));
  stroke_cancel (&self->stroke);
}

static void
on_drag_cancel (RecessInput *self)
{
  stroke_cancel (&self->stroke);
}

static void
on_long_press (RecessInput *self)
{
  if (!self->target.takes_swipes)
    perform (self, stroke_hold (&self->stroke));
}

static BoardPoint
get_middle (GtkGesture *pinch)
{
  BoardPoint middle = { 0, 0 };

  gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y);
  return middle;
}

static void
on_pinch_begin (RecessInput *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  stroke_cancel (&self->stroke);
  self->pinch_zoom = recess_viewport_get_zoom (self->viewport);
  self->pinch_point = recess_viewport_get_point (self->viewport, get_middle (pinch));
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (RecessInput *self, double scale, GtkGesture *pinch)
{
  recess_viewport_pin (self->viewport, self->pinch_zoom * scale, self->pinch_point,
                       get_middle (pinch));
}

/* The object */

static gpointer
add (GtkWidget *widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

static GtkEventController *
listen_to_keys (RecessInput *self, GtkWidget *widget)
{
  GtkEventController *keys = add (widget, gtk_event_controller_key_new ());

  connect_swapped (keys, "key-pressed", on_key_pressed, self);
  connect_swapped (keys, "key-released", on_key_released, self);
  return keys;
}

static void
listen_to_mouse (RecessInput *self)
{
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  connect_swapped (add (self->widget, gtk_event_controller_legacy_new ()), "event", on_event, self);
  connect_swapped (add (self->widget, gtk_event_controller_motion_new ()), "leave", on_leave, self);
  connect_swapped (add (self->widget, wheel), "scroll", on_scroll, self);
}

static void
listen_to_fingers (RecessInput *self)
{
  GtkGestureSingle *drag = add (self->widget, gtk_gesture_drag_new ());
  GtkGestureSingle *long_press = add (self->widget, gtk_gesture_long_press_new ());
  GtkGesture *pinch = add (self->widget, gtk_gesture_zoom_new ());

  gtk_gesture_single_set_touch_only (drag, TRUE);
  connect_swapped (drag, "drag-begin", on_drag_begin, self);
  connect_swapped (drag, "drag-update", on_drag_update, self);
  connect_swapped (drag, "drag-end", on_drag_end, self);
  connect_swapped (drag, "cancel", on_drag_cancel, self);

  gtk_gesture_single_set_touch_only (long_press, TRUE);
  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (long_press), LONG_PRESS_FACTOR);
  connect_swapped (long_press, "pressed", on_long_press, self);

  connect_swapped (pinch, "begin", on_pinch_begin, self);
  connect_swapped (pinch, "scale-changed", on_pinch, self);
}

static void
recess_input_finalize (GObject *object)
{
  RecessInput *self = RECESS_INPUT (object);

  g_clear_weak_pointer (&self->scope_keys);
  keymap_free (self->keymap);
  g_object_unref (self->viewport);

  G_OBJECT_CLASS (recess_input_parent_class)->finalize (object);
}

static void
recess_input_class_init (RecessInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_input_finalize;
}

static void
recess_input_init (RecessInput *self)
{
}

RecessInput *
recess_input_new (GtkWidget *widget, RecessViewport *viewport, Keymap *keymap,
                  const InputTarget *target)
{
  RecessInput *self = g_object_new (RECESS_TYPE_INPUT, NULL);

  self->widget = widget;
  self->viewport = g_object_ref (viewport);
  self->keymap = keymap;
  self->target = *target;

  listen_to_mouse (self);
  listen_to_fingers (self);
  listen_to_keys (self, widget);
  connect_swapped (add (widget, gtk_event_controller_focus_new ()), "leave", forget_held_key, self);
  return self;
}

void
recess_input_set_mode (RecessInput *self, InputMode mode)
{
  bool was_hovering = self->is_hovering;

  self->mode = mode;
  if (mode == INPUT_PLAYING)
    return;

  recess_input_cancel_buttons (self);
  if (was_hovering)
    deliver (self, RECESS_POINTER_LEAVE, 0, 0);
}

void
recess_input_set_seats (RecessInput *self, GtkWidget *scope, const KeySet *sets, int n_seats)
{
  g_return_if_fail (n_seats <= N_KEY_SETS);

  if (self->scope_keys != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (self->scope_keys),
                                  self->scope_keys);
  g_set_weak_pointer (&self->scope_keys,
                      n_seats > 0 && scope != NULL ? listen_to_keys (self, scope) : NULL);

  self->n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    self->seats[seat] = sets[seat];
}

bool
recess_input_has_seats (RecessInput *self)
{
  return self->n_seats > 0;
}
