/* Turns a random layout into one that needs no guess. */
#pragma once

#include "core/random.h"
#include "games/mines/dealer/trial.h"

/* Moves mines, though never next to the start, until single numbers clear the board, with @pairs
 * if those are allowed. False when this layout resists that. Takes its work from @budget. */
bool mines_repair (MinesTrial *trial, bool pairs, Random *random, gint64 *budget);
