#include "ui/board/stroke.h"

#include <math.h>

static const Gesture nothing = { .kind = GESTURE_NONE };

static double
distance_between (BoardPoint from, BoardPoint to)
{
  return fmax (fabs (to.x - from.x), fabs (to.y - from.y));
}

static Direction
direction_between (BoardPoint from, BoardPoint to)
{
  if (fabs (to.x - from.x) > fabs (to.y - from.y))
    return to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
  return to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
}

void
stroke_begin (Stroke *stroke, BoardPoint pixel, int swipe_length)
{
  *stroke = (Stroke){
    .state = STROKE_RESTING,
    .swipe_length = swipe_length,
    .part_start = pixel,
    .trail = pixel,
  };
}

static Gesture
follow_swipe (Stroke *stroke, BoardPoint pixel)
{
  Direction direction = direction_between (stroke->trail, pixel);
  bool goes_on = stroke->state == STROKE_SWIPING && direction == stroke->direction;
  Gesture swipe = { GESTURE_SWIPE, goes_on ? stroke->part_start : stroke->trail, direction };

  stroke->trail = pixel;
  if (goes_on && distance_between (stroke->part_start, pixel) < stroke->swipe_length)
    return nothing;

  stroke->state = STROKE_SWIPING;
  stroke->direction = direction;
  stroke->part_start = pixel;
  return swipe;
}

Gesture
stroke_move (Stroke *stroke, BoardPoint pixel)
{
  double distance = distance_between (stroke->trail, pixel);

  if (stroke->state == STROKE_RESTING && distance > STROKE_SLOP)
    stroke->state = stroke->swipe_length > 0 ? STROKE_WANDERING : STROKE_OVER;
  if (stroke->state == STROKE_OVER || distance < STROKE_SWIPE_DISTANCE)
    return nothing;
  return follow_swipe (stroke, pixel);
}

Gesture
stroke_hold (Stroke *stroke)
{
  if (stroke->state != STROKE_RESTING)
    return nothing;

  stroke_cancel (stroke);
  return (Gesture){ .kind = GESTURE_LONG_PRESS, .from = stroke->part_start };
}

Gesture
stroke_lift (Stroke *stroke)
{
  bool is_tap = stroke->state == STROKE_RESTING;

  stroke_cancel (stroke);
  return is_tap ? (Gesture){ .kind = GESTURE_TAP, .from = stroke->part_start } : nothing;
}

void
stroke_cancel (Stroke *stroke)
{
  stroke->state = STROKE_OVER;
}
