/* Exact answers to “is there a way out?”, by what the player sees: food that has yet to fall is
 * left out. A snake has a way out when it can get back onto its own track, which it can then follow
 * for ever, or when it can win first. */
#pragma once

#include "games/snake/rules.h"

typedef enum {
  SNAKE_WAY_NONE,
  SNAKE_WAY_FOUND,
  SNAKE_WAY_UNKNOWN, /* the work budget ran out */
} SnakeWay;

/* What a route to a meal may not do, to tell whether a drill needs it. */
typedef enum {
  SNAKE_BAN_NOTHING,
  SNAKE_BAN_U_TURN,    /* two turns to one side, on one step and the next */
  SNAKE_BAN_TAIL_CELL, /* entering the cell that the tail is just leaving */
} SnakeBan;

/* The cells that the head can reach without waiting for the body to move. */
typedef struct {
  int size;
  int opens_in; /* the steps until a cell of the body beside them is free */
} SnakePocket;

/* Both fill @route with Directions, unless it is NULL. The second eats within @limit steps, and
 * has a way out after that. */
SnakeWay snake_find_way_out (const SnakeState *snake, GByteArray *route);
SnakeWay snake_find_safe_meal (const SnakeState *snake, int limit, SnakeBan ban, GByteArray *route);

/* Whether it can eat within @limit steps, whatever comes of it. */
bool snake_can_eat_within (const SnakeState *snake, int limit);

/* Appends the pocket's Cells to @cells, unless that is NULL. */
SnakePocket snake_measure_pocket (const SnakeState *snake, GArray *cells);

/* A copy that has taken the step, without whatever was then served. */
SnakeState *snake_foresee (const SnakeState *snake, Direction way);
