/* Short solutions for boards that are too large to solve exactly. */
#pragma once

#include "core/game.h"
#include "games/fifteen/position.h"

#define FIFTEEN_BEAM_MAX_SIDE 12

/* Slides the tiles of @position, adding the moves to @path, as near to the goal as it can get.
 * That is nearly always the goal on 5×5, and seldom on 10×10. */
void fifteen_beam_search (FifteenPosition *position, const Work *work, GByteArray *path);
