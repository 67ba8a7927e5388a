/* Coin tosses: squares whose mines could trade places without any number ever changing. */
#pragma once

#include "games/mines/odds.h"

/* Sets @stakes, by spot, to the share of layouts that have a mine there but would come to a coin
 * toss over it anyway. Returns a spot whose whole risk is of that kind, or -1.
 * @logic and @scratch are used for trials, and @logic is left as it was. */
int mines_toss_weigh (MinesLogic *logic, const MinesOdds *odds, MinesOdds *scratch, double *stakes);
