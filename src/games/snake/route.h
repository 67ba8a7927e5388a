/* Shortest routes on a board of any shape, for a snake whose tail moves on as it goes. */
#pragma once

#include "games/snake/rules.h"

/* Fills @route with the Directions to the nearest food. Of equally short routes, it finds one that
 * goes toward @leaning first. */
bool snake_route_to_food (const SnakeState *snake, Direction leaning, GByteArray *route);

/* Whether the head can reach a cell of the body after the tail has left it. It can then follow its
 * own track for ever. */
bool snake_can_escape (const SnakeState *snake);

/* How many cells the head can reach. */
int snake_count_reach (const SnakeState *snake);
