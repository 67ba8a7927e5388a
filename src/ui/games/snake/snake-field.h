/* A solo game or an arena, as the one thing that the board draws: tiles, and snakes on them. */
#pragma once

#include "games/snake/arena/rules.h"

G_BEGIN_DECLS

typedef struct {
  bool is_there; /* on the tiles */
  bool is_person;
  Cell head;
  Cell tail;
  int length;
} SnakeBody;

/* It lasts as long as the state does. */
typedef struct {
  const GameState *state;
  const SnakeState *solo; /* one of these two is NULL */
  const ArenaState *arena;
  const guint8 *tiles;
  const Cell *portals;
  int width;
  int height;
  int steps;
  bool wraps;
} SnakeField;

SnakeField snake_field_view (const GameState *state);
SnakeBody snake_field_get_body (const SnakeField *field, int seat);

/* The first seat whose person is still on the field, or -1. */
int snake_field_find_person (const SnakeField *field);

static inline bool
snake_field_goes_step_by_step (const SnakeField *field)
{
  return field->solo != NULL && snake_steps_on_key (&field->state->options);
}

/* Everything outside the field is wall. */
static inline int
snake_field_get_tile (const SnakeField *field, Cell cell)
{
  return cell_is_inside (cell, field->width, field->height)
           ? field->tiles[cell_to_index (cell, field->width)]
           : SNAKE_TILE_WALL;
}

static inline Cell
snake_field_step (const SnakeField *field, Cell cell, Direction way)
{
  return snake_step_through (&field->state->options, field->portals, cell, way);
}

G_END_DECLS
