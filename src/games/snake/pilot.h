/* Plans the snake's way to its next food, from what the player can see. */
#pragma once

#include "games/snake/rules.h"

typedef enum {
  SNAKE_ROUTE_FILLS,   /* it eats, and the board can then be filled wherever food falls */
  SNAKE_ROUTE_ESCAPES, /* it eats, and the head can then reach the tail */
  SNAKE_ROUTE_WAITS,   /* it only keeps the snake alive */
  SNAKE_ROUTE_RISKS,   /* it eats, with no way out known */
  SNAKE_ROUTE_TRAPPED,
} SnakeRouteKind;

/* Fills @route, which is empty, with Directions. It stays empty only for food that has long been
 * out of reach. @memo holds NULL, or what the last plan left there if that was played to its end;
 * it is replaced. Cancelling @work only makes it settle for less. */
SnakeRouteKind snake_pilot_plan (const SnakeState *snake, GByteArray *route, GBytes **memo,
                                 const Work *work);
