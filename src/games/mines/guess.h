/* The best square to open when none is certain. */
#pragma once

#include "games/mines/odds.h"

/* @odds are from mines_odds_solve(), which found nothing safe and left something unknown.
 * @logic is used for trials, and left as it was. */
int mines_guess (MinesLogic *logic, const MinesOdds *odds, const Work *work);
