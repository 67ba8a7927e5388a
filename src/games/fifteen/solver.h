/* Picks the solver that suits a position. All of it is for positions that can be solved. */
#pragma once

#include "core/game.h"
#include "games/fifteen/position.h"

/* Up to this many cells each way, a shortest solution is within reach. */
#define FIFTEEN_SMALL_SIDE 4

static inline bool
fifteen_is_small (const FifteenPosition *position)
{
  return position->width <= FIFTEEN_SMALL_SIDE && position->height <= FIFTEEN_SMALL_SIDE;
}

/* A shortest solution if the budget allows, and otherwise a short one. NULL when cancelled. */
GByteArray *fifteen_solve (const FifteenPosition *position, const Work *work, bool *optimal);

/* The start of a solution, for callers that keep nothing between moves: playing its first move
 * and asking again always reaches the goal. It is whole when @optimal. NULL when cancelled. */
GByteArray *fifteen_solve_afresh (const FifteenPosition *position, const Work *work, bool *optimal);
