/* Fingers. One on a board that overflows pans it, which is the scrolled window's doing. */
#include "ui/board/board-private.h"

/* Of the system's delay, which is meant for menus and feels slow in a game. */
#define LONG_PRESS_FACTOR 0.7

#define COASTING_TIME (100 * G_TIME_SPAN_MILLISECOND)

static Stroke *
get_stroke (RecessBoard *self)
{
  return &board_get_private (self)->touch.stroke;
}

static void
perform (RecessBoard *self, Gesture gesture)
{
  if (gesture.kind == GESTURE_NONE)
    return;

  Cell cell = board_geometry_cell_at (&board_get_private (self)->view.geometry, gesture.from);

  board_cursor_follow_pointer (self, cell);
  if (board_interrupt (self))
    stroke_cancel (get_stroke (self));
  else if (!board_takes_moves (self))
    return;
  else if (gesture.kind == GESTURE_TAP)
    board_activate_cell (self, cell);
  else if (gesture.kind == GESTURE_LONG_PRESS)
    board_mark_cell (self, cell);
  else if (RECESS_BOARD_GET_CLASS (self)->takes_swipes)
    RECESS_BOARD_GET_CLASS (self)->intent (
      self, &(RecessIntent){ RECESS_INTENT_DIRECTION, RECESS_SOURCE_TOUCH, 0, cell,
                             recess_board_turn_direction (self, gesture.direction) });
  else
    RECESS_BOARD_GET_CLASS (self)->swipe (self, cell,
                                          recess_board_turn_direction (self, gesture.direction));
}

static void
on_drag_begin (RecessBoard *self, double x, double y)
{
  const BoardView *view = &board_get_private (self)->view;
  const BoardGeometry *geometry = &view->geometry;
  bool swipes =
    (RECESS_BOARD_GET_CLASS (self)->swipe != NULL || RECESS_BOARD_GET_CLASS (self)->takes_swipes) &&
    !board_geometry_overflows (geometry);

  stroke_begin (get_stroke (self), (BoardPoint){ x, y }, swipes ? geometry->cell_size : 0);

  /* A finger that catches a coasting board means only to stop it. */
  if (g_get_monotonic_time () - view->scrolled_at < COASTING_TIME)
    stroke_cancel (get_stroke (self));
}

static void
on_drag_update (RecessBoard *self, double dx, double dy, GtkGestureDrag *drag)
{
  BoardPoint start;

  if (gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    perform (self, stroke_move (get_stroke (self), (BoardPoint){ start.x + dx, start.y + dy }));
}

/* A drag also ends when a second finger comes down, or when panning takes it over. */
static void
on_drag_end (RecessBoard *self, double dx, double dy, GtkEventController *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (drag);

  if (event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END)
    perform (self, stroke_lift (get_stroke (self)));
  stroke_cancel (get_stroke (self));
}

static void
on_cancel (RecessBoard *self)
{
  stroke_cancel (get_stroke (self));
}

static void
on_long_press (RecessBoard *self)
{
  if (RECESS_BOARD_GET_CLASS (self)->swipe == NULL && !RECESS_BOARD_GET_CLASS (self)->takes_swipes)
    perform (self, stroke_hold (get_stroke (self)));
}

static BoardPoint
get_middle (GtkGesture *pinch)
{
  BoardPoint middle = { 0, 0 };

  gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y);
  return middle;
}

static void
on_pinch_begin (RecessBoard *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  RecessBoardPrivate *priv = board_get_private (self);

  stroke_cancel (&priv->touch.stroke);
  priv->touch.pinch_zoom = priv->view.zoom;
  priv->touch.pinch_point = board_geometry_to_point (&priv->view.geometry, get_middle (pinch));
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (RecessBoard *self, double scale, GtkGesture *pinch)
{
  RecessBoardPrivate *priv = board_get_private (self);
  double zoom = board_geometry_limit_zoom (&priv->view.geometry, priv->touch.pinch_zoom * scale);

  board_view_pin (self, zoom, priv->touch.pinch_point, get_middle (pinch));
}

void
board_touch_attach (RecessBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (drag), TRUE);
  board_listen (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (long_press), LONG_PRESS_FACTOR);
  board_listen (self, long_press, "pressed", G_CALLBACK (on_long_press));

  board_listen (self, pinch, "begin", G_CALLBACK (on_pinch_begin));
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
}
