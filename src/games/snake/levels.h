/* Paces, mazes, and the rules that a stage or the custom switches lay down. */
#pragma once

#include "games/snake/snake.h"

typedef struct {
  int target;      /* meals that win, or 0 when only a full board does */
  int par;         /* the most steps that earn three stars */
  int foods;       /* on the board at once */
  int speedup;     /* milliseconds off the beat for each meal */
  int bonus_steps; /* how long a bonus stays, or 0 for none */
  bool peaceful;
} SnakeRules;

typedef struct {
  int width;
  int height;
  char *cells;      /* by row, as in board text */
  Cell portals[2];  /* where the switch opens them */
  bool has_portals; /* it needs them, so they are always open */
} SnakeMaze;

typedef struct {
  int maze; /* a choice of SNAKE_OPTION_MAZE */
  bool wraps;
  SnakePace pace;
  SnakeRules rules;
} SnakeStage;

const Choice *snake_list_paces (void);
const Choice *snake_list_mazes (void);

/* Milliseconds between steps, or 0 at the Step pace. */
int snake_get_pace_interval (SnakePace pace);

/* NULL for the open field, and for free play. */
const SnakeMaze *snake_get_maze (const Options *options);
const SnakeStage *snake_get_stage (const Options *options);

SnakeRules snake_get_rules (const Options *options);

/* The cell beside @cell, across the edge where the field wraps. It may lie outside the field. */
static inline Cell
snake_step_on_field (const Options *options, Cell cell, Direction direction)
{
  Cell next = cell_step (cell, direction);

  if (options->values[SNAKE_OPTION_WRAP]) {
    next.x = (next.x + options->width) % options->width;
    next.y = (next.y + options->height) % options->height;
  }
  return next;
}

/* The same, but on through a portal. Both @portals are CELL_NONE on a field without any. */
static inline Cell
snake_step_through (const Options *options, const Cell portals[2], Cell cell, Direction direction)
{
  const Cell next = snake_step_on_field (options, cell, direction);

  for (int i = 0; i < 2; i++)
    if (cell_equal (next, portals[i]))
      return snake_step_on_field (options, portals[1 - i], direction);
  return next;
}
