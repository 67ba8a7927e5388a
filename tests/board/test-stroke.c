#include "ui/board/stroke.h"

#include <glib.h>

#define CELL_SIZE 60
#define NO_SWIPES 0

/* A finger that comes down at 100,100, and notes what it did: T, P or a swipe's direction. */
typedef struct {
  Stroke stroke;
  BoardPoint pixel;
  Gesture last;
  char done[32];
  int n_done;
} Finger;

static Finger
touch (int swipe_length)
{
  Finger finger = { .pixel = { 100, 100 } };

  stroke_begin (&finger.stroke, finger.pixel, swipe_length);
  return finger;
}

static void
note (Finger *finger, Gesture gesture)
{
  const char letters[] = {
    [GESTURE_TAP] = 'T',
    [GESTURE_LONG_PRESS] = 'P',
    [GESTURE_SWIPE] = direction_to_letter (gesture.direction),
  };

  if (gesture.kind != GESTURE_NONE) {
    finger->done[finger->n_done++] = letters[gesture.kind];
    finger->last = gesture;
  }
}

static void
slide (Finger *finger, Direction direction, int pixels)
{
  Cell offset = cell_step ((Cell){ 0, 0 }, direction);

  for (int i = 0; i < pixels; i++) {
    finger->pixel = (BoardPoint){ finger->pixel.x + offset.x, finger->pixel.y + offset.y };
    note (finger, stroke_move (&finger->stroke, finger->pixel));
  }
}

static void
hold (Finger *finger)
{
  note (finger, stroke_hold (&finger->stroke));
}

static void
lift_and_assert (Finger *finger, const char *expected)
{
  note (finger, stroke_lift (&finger->stroke));
  g_assert_cmpstr (finger->done, ==, expected);
}

static void
test_a_tap_that_slips_counts_where_it_began (void)
{
  Finger finger = touch (CELL_SIZE);

  slide (&finger, DIRECTION_RIGHT, STROKE_SLOP);
  lift_and_assert (&finger, "T");
  g_assert_cmpfloat (finger.last.from.x, ==, 100);
}

static void
test_lifting_after_a_long_press_never_taps (void)
{
  Finger still = touch (CELL_SIZE);
  Finger restless = touch (CELL_SIZE);

  hold (&still);
  lift_and_assert (&still, "P");

  hold (&restless);
  slide (&restless, DIRECTION_DOWN, 200);
  hold (&restless);
  lift_and_assert (&restless, "P");
}

static void
test_panning_never_makes_a_move (void)
{
  Finger finger = touch (NO_SWIPES);

  slide (&finger, DIRECTION_LEFT, 80);
  slide (&finger, DIRECTION_RIGHT, 80);
  hold (&finger);
  lift_and_assert (&finger, "");
}

static void
test_between_a_tap_and_a_swipe_is_nothing (void)
{
  Finger finger = touch (CELL_SIZE);

  slide (&finger, DIRECTION_UP, STROKE_SWIPE_DISTANCE - 1);
  hold (&finger);
  lift_and_assert (&finger, "");
}

static void
test_a_cancelled_finger_does_nothing (void)
{
  Finger finger = touch (CELL_SIZE);

  stroke_cancel (&finger.stroke);
  hold (&finger);
  slide (&finger, DIRECTION_UP, 50);
  lift_and_assert (&finger, "");
}

static void
test_a_long_swipe_comes_a_cell_at_a_time (void)
{
  Finger flick = touch (CELL_SIZE);
  Finger drag = touch (CELL_SIZE);

  slide (&flick, DIRECTION_LEFT, CELL_SIZE);
  lift_and_assert (&flick, "L");
  g_assert_cmpfloat (flick.last.from.x, ==, 100);

  slide (&drag, DIRECTION_RIGHT, 3 * CELL_SIZE);
  lift_and_assert (&drag, "RRR");
}

static void
test_a_bend_is_noticed_at_once (void)
{
  Finger finger = touch (CELL_SIZE);

  slide (&finger, DIRECTION_RIGHT, 75);
  slide (&finger, DIRECTION_DOWN, STROKE_SWIPE_DISTANCE);
  slide (&finger, DIRECTION_LEFT, STROKE_SWIPE_DISTANCE);
  lift_and_assert (&finger, "RDL");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stroke/tap", test_a_tap_that_slips_counts_where_it_began);
  g_test_add_func ("/stroke/long-press", test_lifting_after_a_long_press_never_taps);
  g_test_add_func ("/stroke/pan", test_panning_never_makes_a_move);
  g_test_add_func ("/stroke/neither", test_between_a_tap_and_a_swipe_is_nothing);
  g_test_add_func ("/stroke/cancel", test_a_cancelled_finger_does_nothing);
  g_test_add_func ("/stroke/long-swipe", test_a_long_swipe_comes_a_cell_at_a_time);
  g_test_add_func ("/stroke/bend", test_a_bend_is_noticed_at_once);
  return g_test_run ();
}
