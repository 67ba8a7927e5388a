/* Which tiles can be joined. This is the inner loop of dealing and solving. */
#pragma once

#include "games/link/board.h"

/* Whether a line of at most two turns joins two different tiles, whatever their faces. */
bool link_pairs_can_join (const LinkBoard *board, Cell a, Cell b);

/* Appends every legal pair to @pairs, which may be NULL, and returns how many there are.
 * They come in reading order; stored winning lines depend on that. */
int link_pairs_find (const LinkBoard *board, GArray *pairs);

/* The work of that for each tile, which grows with its twins: 1 for the usual four of a face. */
int link_pairs_estimate_tile_cost (const LinkBoard *board);
