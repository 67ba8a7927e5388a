/* The dealer's hard step: all that the numbers and the mine count prove together. */
#pragma once

#include "games/mines/dealer/trial.h"

/* Learns every unknown spot that is the same in all layouts that fit. False when none of those is
 * safe, or when @budget runs out. */
bool mines_doubt_settle (MinesTrial *trial, gint64 *budget);
