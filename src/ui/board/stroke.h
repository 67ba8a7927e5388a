/* Tells what one finger means: a tap, a long press or swipes. It knows no toolkit. */
#pragma once

#include "ui/board/geometry.h"

/* How many pixels a finger may wander and still tap, and must travel to swipe. */
#define STROKE_SLOP 12
#define STROKE_SWIPE_DISTANCE 20

typedef enum {
  STROKE_OVER, /* nothing more comes of this finger */
  STROKE_RESTING,
  STROKE_WANDERING, /* too far for a tap, and not yet a swipe */
  STROKE_SWIPING,
} StrokeState;

typedef struct {
  StrokeState state;
  int swipe_length;      /* a straight swipe repeats after so many pixels; 0 for no swipes */
  BoardPoint part_start; /* where the finger came down, or where the last swipe ended */
  BoardPoint trail;      /* follows the finger, so that a bend is noticed at once */
  Direction direction;
} Stroke;

typedef enum {
  GESTURE_NONE,
  GESTURE_TAP,
  GESTURE_LONG_PRESS,
  GESTURE_SWIPE,
} GestureKind;

/* In the widget's pixels and the screen's directions. */
typedef struct {
  GestureKind kind;
  BoardPoint from;
  Direction direction;
} Gesture;

void stroke_begin (Stroke *stroke, BoardPoint pixel, int swipe_length);
Gesture stroke_move (Stroke *stroke, BoardPoint pixel);

/* The finger has been down for as long as a long press takes. */
Gesture stroke_hold (Stroke *stroke);
Gesture stroke_lift (Stroke *stroke);
void stroke_cancel (Stroke *stroke);
