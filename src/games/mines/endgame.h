/* Perfect play, once few enough layouts are left to try every way of telling them apart. */
#pragma once

#include "games/mines/odds.h"

/* The spot that wins in the most layouts, with that number in @n_wins. It is -1 when there are
 * too many layouts for the budget, or when no square can tell anything. */
int mines_endgame_search (const MinesLogic *logic, const MinesOdds *odds, int *n_wins);
