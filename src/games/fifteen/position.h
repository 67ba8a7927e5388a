/* Where the tiles lie: all that the solvers need to know of a game. */
#pragma once

#include "core/grid.h"

#include <glib.h>

#define FIFTEEN_MIN_SIDE 2
#define FIFTEEN_MAX_SIDE 100
#define FIFTEEN_GAP 0

/* Solved is 1, 2, 3… with the gap last. A direction is always the way that a tile moves. */
typedef struct {
  int width;
  int height;
  Cell gap;
  guint16 tiles[];
} FifteenPosition;

/* Solved. */
FifteenPosition *fifteen_position_new (int width, int height);

/* @tiles holds each number below @width × @height once. */
FifteenPosition *fifteen_position_new_from_tiles (int width, int height, const int *tiles);
FifteenPosition *fifteen_position_copy (const FifteenPosition *position);
void fifteen_position_free (FifteenPosition *position);

/* The bottom right corner as a puzzle of its own. NULL unless every tile outside it is home. */
FifteenPosition *fifteen_position_get_corner (const FifteenPosition *position, int width,
                                              int height);

static inline int
fifteen_count_cells (const FifteenPosition *position)
{
  return position->width * position->height;
}

static inline int
fifteen_tile_at (const FifteenPosition *position, Cell cell)
{
  return position->tiles[cell_to_index (cell, position->width)];
}

static inline Cell
fifteen_home_of (const FifteenPosition *position, int tile)
{
  return cell_from_index (tile - 1, position->width);
}

static inline bool
fifteen_is_home (const FifteenPosition *position, Cell cell)
{
  return fifteen_tile_at (position, cell) == cell_to_index (cell, position->width) + 1;
}

/* The cell of the tile that would move that way. It may lie outside the board. */
static inline Cell
fifteen_mover (const FifteenPosition *position, Direction direction)
{
  return cell_step (position->gap, direction_opposite (direction));
}

Cell fifteen_find_tile (const FifteenPosition *position, int tile);
int fifteen_count_misplaced (const FifteenPosition *position);

/* The steps that the tiles would take to get home if nothing were in their way. */
int fifteen_sum_distances (const FifteenPosition *position);
bool fifteen_is_solvable (const FifteenPosition *position);

/* Whether the tile at @cell is in line with the gap, and which way it would go. */
bool fifteen_find_run (const FifteenPosition *position, Cell cell, Direction *direction);

/* Moves one tile. False when none can go that way. */
bool fifteen_slide (FifteenPosition *position, Direction direction);

/* Lifts two tiles out and exchanges them, which no sliding can do. */
void fifteen_swap_tiles (FifteenPosition *position, int first, int second);

/* The same puzzle for the other goal: half a turn, with the tiles numbered from the other end.
 * It takes 0, 1, 2… to 1, 2, … 0 and back, and each move to its opposite. */
FifteenPosition *fifteen_position_turn (const FifteenPosition *position);

/* A path is a Direction a byte, one for each tile that moves. */
void fifteen_path_add (GByteArray *path, Direction direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FifteenPosition, fifteen_position_free)
