/* Turns a random layout into one that needs no guess. */
#pragma once

#include "core/random.h"
#include "games/mines/mines.h"

/* Moves mines, though never next to @start, until logic clears the board at the difficulty that
 * @options ask for. False when this layout resists that. Takes its work from @budget. */
bool mines_repair (const Options *options, Cell start, bool *layout, Random *random,
                   gint64 *budget);
