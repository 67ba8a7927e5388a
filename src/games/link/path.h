/* The line that is drawn between two tiles. */
#pragma once

#include "games/link/board.h"

#define LINK_MAX_TURNS 2

/* Longer routes than the rules allow show why a pair was refused. */
#define LINK_PATH_MAX_CORNERS 24

/* Both tiles, and every turn between them. */
typedef struct {
  Cell corners[LINK_PATH_MAX_CORNERS];
  int n_corners;
} LinkPath;

/* Finds the route with the fewest turns, legal or not, and among those the shortest. It may run
 * through the lane of cells just outside the board. False when there is none that fits a path. */
bool link_path_find (const LinkBoard *board, Cell from, Cell to, LinkPath *path);
