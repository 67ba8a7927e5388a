/* Snake's state and rules. A move is one step, spelled U, D, L or R. */
#pragma once

#include "core/random.h"
#include "games/snake/levels.h"

#define SNAKE_BONUS_POINTS 5

/* A cell of the snake holds the Direction in which the head left it, and the head holds its
 * heading. So the body is a list that runs from the tail, and a step touches only its ends. */
typedef enum {
  SNAKE_TILE_FREE = N_DIRECTIONS,
  SNAKE_TILE_WALL,
  SNAKE_TILE_FOOD,
  SNAKE_TILE_BONUS,
  SNAKE_TILE_PORTAL, /* never stood on: a step into one comes out on the far side of the other */
} SnakeTile;

typedef struct {
  GameState base;
  SnakeRules rules;
  Cell portals[2]; /* or CELL_NONE */
  Cell head;
  Cell tail;
  int length;
  int room; /* cells that are neither walls nor portals */
  int points;
  int meals;
  int steps;
  int hunger;     /* steps since the last meal */
  Cell bonus;     /* or CELL_NONE */
  int bonus_left; /* steps until it goes */
  bool stopped;   /* a peaceful snake has bumped into something, and waits for a key */
  Direction crash;
  guint8 tiles[];
} SnakeState;

typedef enum {
  SNAKE_EVENT_STEPPED,   /* the head went from, to; value is the Direction */
  SNAKE_EVENT_TAIL_LEFT, /* the same for the tail */
  SNAKE_EVENT_ATE,       /* at to; value is the SnakeTile */
  SNAKE_EVENT_SERVED,    /* at to; value is the SnakeTile */
  SNAKE_EVENT_CRASHED,   /* the head stays at from; value is the Direction */
  SNAKE_EVENT_BUMPED,    /* the same for a peaceful snake */
  SNAKE_EVENT_LAID_OUT,  /* the whole snake was laid out anew */
} SnakeEventKind;

/* An empty field, with no snake yet. */
SnakeState *snake_state_new (const Options *options);
SnakeState *snake_state_copy (const SnakeState *snake);

/* Uniform over the free ones of @tiles, or CELL_NONE when there is none. */
Cell snake_pick_free_cell (const Options *options, const guint8 *tiles, Random *random);

/* Serves the food that a run starts with. */
void snake_lay_table (SnakeState *snake);

/* False for a reversal, which is ignored, and for a stopped snake's step into an obstacle. */
bool snake_step (SnakeState *snake, Direction direction, GArray *events);

/* The next cell, across an edge that wraps and through a portal. It may lie outside the board. */
Cell snake_next_cell (const SnakeState *snake, Cell cell, Direction direction);

/* Whether the head could enter @cell on its next step and live. */
bool snake_can_enter (const SnakeState *snake, Cell cell);

/* Whether a step in @direction is neither a reversal nor a crash. */
bool snake_can_go (const SnakeState *snake, Direction direction);

/* Milliseconds between steps, or 0 at the Step pace. */
int snake_get_interval (const SnakeState *snake);

static inline const SnakeState *
snake_state (const GameState *state)
{
  return (const SnakeState *) state;
}

static inline int
snake_count_cells (const SnakeState *snake)
{
  return snake->base.options.width * snake->base.options.height;
}

/* Everything outside the board is wall. */
static inline int
snake_get_tile (const SnakeState *snake, Cell cell)
{
  const Options *options = &snake->base.options;

  if (!cell_is_inside (cell, options->width, options->height))
    return SNAKE_TILE_WALL;
  return snake->tiles[cell_to_index (cell, options->width)];
}

static inline void
snake_set_tile (SnakeState *snake, Cell cell, int tile)
{
  snake->tiles[cell_to_index (cell, snake->base.options.width)] = (guint8) tile;
}

static inline bool
snake_tile_is_body (int tile)
{
  return tile < N_DIRECTIONS;
}

static inline bool
snake_tile_is_floor (int tile)
{
  return tile != SNAKE_TILE_WALL && tile != SNAKE_TILE_PORTAL;
}

static inline bool
snake_tile_is_edible (int tile)
{
  return tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS;
}

static inline Direction
snake_get_heading (const SnakeState *snake)
{
  return (Direction) snake_get_tile (snake, snake->head);
}

/* The cell of the body that is one nearer to the head. */
static inline Cell
snake_follow (const SnakeState *snake, Cell cell)
{
  return snake_next_cell (snake, cell, (Direction) snake_get_tile (snake, cell));
}

static inline Move
snake_move (Direction direction)
{
  return move_plain (direction_to_letter (direction));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeState, g_free)
