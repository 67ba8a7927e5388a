#include "ui/board/touch.h"

#include "ui/board/stroke.h"
#include "ui/signals.h"

/* Shortens the system's delay, which is meant for menus and feels slow in a game. */
#define LONG_PRESS_FACTOR 0.7

struct _RecessTouch {
  GObject parent_instance;

  InputTarget target;
  Stroke stroke;

  /* As the pinch began. */
  double pinch_zoom;
  BoardPoint pinch_point;
};

G_DEFINE_FINAL_TYPE (RecessTouch, recess_touch, G_TYPE_OBJECT)

static void
perform (RecessTouch *self, Gesture gesture)
{
  if (gesture.kind == GESTURE_NONE)
    return;

  Cell cell = recess_viewport_get_cell (self->target.viewport, gesture.from);
  bool plays = input_get_mode (&self->target) == INPUT_PLAYING;

  self->target.pressed (self->target.owner, RECESS_SOURCE_TOUCH, plays ? cell : CELL_NONE);
  if (input_is_waiting (&self->target)) {
    self->target.interrupt (self->target.owner, false);
    stroke_cancel (&self->stroke);
  } else if (gesture.kind == GESTURE_TAP &&
             (plays || input_get_mode (&self->target) == INPUT_ENDED)) {
    input_send_at (&self->target, RECESS_INTENT_ACTIVATE, RECESS_SOURCE_TOUCH, cell);
  } else if (gesture.kind == GESTURE_LONG_PRESS && plays) {
    input_send_at (&self->target, RECESS_INTENT_MARK, RECESS_SOURCE_TOUCH, cell);
  } else if (gesture.kind == GESTURE_SWIPE && plays) {
    self->target.intent (self->target.owner,
                         &(RecessIntent){ RECESS_INTENT_DIRECTION, RECESS_SOURCE_TOUCH, 0, cell,
                                          input_turn (&self->target, gesture.direction) });
  }
}

static void
on_drag_begin (RecessTouch *self, double x, double y)
{
  bool swipes = self->target.takes_swipes && !recess_viewport_overflows (self->target.viewport);

  stroke_begin (&self->stroke, (BoardPoint){ x, y },
                swipes ? (int) recess_viewport_get_cell_size (self->target.viewport) : 0);

  /* A finger that catches a coasting board means only to stop it. */
  if (recess_viewport_is_coasting (self->target.viewport))
    stroke_cancel (&self->stroke);
}

static void
on_drag_update (RecessTouch *self, double dx, double dy, GtkGestureDrag *drag)
{
  BoardPoint start;

  if (gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    perform (self, stroke_move (&self->stroke, (BoardPoint){ start.x + dx, start.y + dy }));
}

/* A drag also ends when a second finger comes down, or when panning takes it over. */
static void
on_drag_end (RecessTouch *self, double dx, double dy, GtkEventController *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (drag);

  if (event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END)
    perform (self, stroke_lift (&self->stroke));
  stroke_cancel (&self->stroke);
}

static void
on_drag_cancel (RecessTouch *self)
{
  stroke_cancel (&self->stroke);
}

static void
on_long_press (RecessTouch *self)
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
on_pinch_begin (RecessTouch *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  stroke_cancel (&self->stroke);
  self->pinch_zoom = recess_viewport_get_zoom (self->target.viewport);
  self->pinch_point = recess_viewport_get_point (self->target.viewport, get_middle (pinch));
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (RecessTouch *self, double scale, GtkGesture *pinch)
{
  recess_viewport_pin (self->target.viewport, self->pinch_zoom * scale, self->pinch_point,
                       get_middle (pinch));
}

static void
recess_touch_class_init (RecessTouchClass *klass)
{
}

static void
recess_touch_init (RecessTouch *self)
{
}

RecessTouch *
recess_touch_new (const InputTarget *target)
{
  RecessTouch *self = g_object_new (RECESS_TYPE_TOUCH, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->target = *target;

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (drag), TRUE);
  connect_swapped (drag, "drag-begin", on_drag_begin, self);
  connect_swapped (drag, "drag-update", on_drag_update, self);
  connect_swapped (drag, "drag-end", on_drag_end, self);
  connect_swapped (drag, "cancel", on_drag_cancel, self);
  gtk_widget_add_controller (target->widget, GTK_EVENT_CONTROLLER (drag));

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (long_press), LONG_PRESS_FACTOR);
  connect_swapped (long_press, "pressed", on_long_press, self);
  gtk_widget_add_controller (target->widget, GTK_EVENT_CONTROLLER (long_press));

  connect_swapped (pinch, "begin", on_pinch_begin, self);
  connect_swapped (pinch, "scale-changed", on_pinch, self);
  gtk_widget_add_controller (target->widget, GTK_EVENT_CONTROLLER (pinch));
  return self;
}
