/* Generator 1. Codes and the later boards of a series depend on it, so it never changes, and it
 * uses no solver. A better dealer would be a new generator beside this one. */
#pragma once

#include "games/fifteen/position.h"

/* Uniform over the positions that can be solved, but for the solved one. @board counts the boards
 * of a series from 0. */
FifteenPosition *fifteen_deal_position (int width, int height, guint64 seed, int board);
