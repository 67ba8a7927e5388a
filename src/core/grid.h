/* Cells and directions on a rectangular board. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

/* No board of any game is wider or taller, so a coordinate fits a byte. */
#define GRID_MAX_SIDE 255

/* Counted from 0 at the top left. */
typedef struct {
  int x;
  int y;
} Cell;

#define CELL_NONE ((Cell){ -1, -1 })

typedef enum {
  DIRECTION_UP,
  DIRECTION_DOWN,
  DIRECTION_LEFT,
  DIRECTION_RIGHT,
} Direction;

#define N_DIRECTIONS 4

static inline bool
cell_equal (Cell a, Cell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline bool
cell_is_inside (Cell cell, int width, int height)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
}

static inline int
cell_to_index (Cell cell, int width)
{
  return cell.y * width + cell.x;
}

static inline Cell
cell_from_index (int index, int width)
{
  return (Cell){ index % width, index / width };
}

static inline Cell
cell_step (Cell cell, Direction direction)
{
  return (Cell){ cell.x + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT),
                 cell.y + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP) };
}

/* In steps along rows and columns. */
static inline int
cell_distance (Cell a, Cell b)
{
  return abs (a.x - b.x) + abs (a.y - b.y);
}

/* Whether the two are the same cell, or meet at a side or a corner. */
static inline bool
cell_touches (Cell a, Cell b)
{
  return abs (a.x - b.x) <= 1 && abs (a.y - b.y) <= 1;
}

static inline Direction
direction_opposite (Direction direction)
{
  return (Direction) (direction ^ 1U);
}

static inline char
direction_to_letter (Direction direction)
{
  return "UDLR"[direction];
}

bool direction_from_letter (char letter, Direction *direction);

/* Read the whole of "3,4" and of "9x9". */
bool cell_parse (const char *text, Cell *cell);
bool size_parse (const char *text, int *width, int *height);
