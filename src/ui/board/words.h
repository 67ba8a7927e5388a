/* What a board says to a screen reader. Each line is a phrase of its own. */
#pragma once

#include "core/coach.h"

/* With @is_paused, it tells nothing of what the cell holds. */
char *board_words_for_cell (const GameState *state, Cell cell, bool is_paused);
char *board_words_for_row (const GameState *state, int row, int width);

/* @turned says whether the board lies on its side, since north is up on the screen. */
char *board_words_for_neighbors (const GameState *state, Cell middle, Cell size, bool turned);
char *board_words_for_hint (const GameState *state, const Hint *hint);

/* @hint and @notice may be NULL. */
char *board_words_for_status (const Round *round, const Hint *hint, const char *notice);
