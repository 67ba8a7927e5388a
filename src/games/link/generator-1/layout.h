/* Where the tiles and walls of a deal lie. The faces of these tiles mean nothing yet. */
#pragma once

#include "games/link/board.h"

/* Game codes hold these by position. */
typedef enum {
  LINK_SHAPE_FULL,
  LINK_SHAPE_DIAMOND,
  LINK_SHAPE_RING,
  LINK_SHAPE_PILLARS,
  LINK_N_SHAPES,
} LinkShape;

/* An even number of tiles, at rest under @shift. */
LinkBoard link_layout_from_shape (LinkShape shape, int width, int height, LinkShift shift);

/* For text that is part of the program: rows of LINK_ALPHABET, each ending in a newline. */
LinkBoard link_layout_from_rows (const char *rows, LinkShift shift);
