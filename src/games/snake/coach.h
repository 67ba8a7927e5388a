/* The pilot, as a coach. */
#pragma once

#include "core/coach.h"

/* A hint's reason is a SnakeRouteKind, and these are its numbers. */
enum {
  SNAKE_HINT_DIRECTION,
  SNAKE_HINT_STRETCH, /* steps until the route first turns, or 0 when they are not to be told */
};

extern const Coach snake_coach;
