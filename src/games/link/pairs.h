/* Which tiles can be joined. This is the inner loop of dealing and solving. */
#pragma once

#include "games/link/board.h"

/* Whether a line of at most two turns joins two different tiles, whatever their faces. */
bool link_pairs_can_join (const LinkBoard *board, Cell a, Cell b);

/* Appends every legal pair to @pairs, which may be NULL, and returns how many there are.
 * They come in reading order; stored winning lines depend on that. */
int link_pairs_find (const LinkBoard *board, GArray *pairs);
