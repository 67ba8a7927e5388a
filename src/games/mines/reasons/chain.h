/* A small set of numbers that together prove what a square is. */
#pragma once

#include "games/mines/deduce.h"

/* Their spots, or NULL when it takes the mine count. A @goal of -1 is set to the safe spot with
 * the shortest chain. @logic is used for trials, and left as it was. */
GArray *mines_chain_find (MinesLogic *logic, int *goal);
