/* Boards as pictures, and slow, plain solvers that share no code with the game's own. */
#pragma once

#include "games/mines/mines.h"
#include "support/support.h"

Round *round_from_text (const char *board_text);
MinesState *view_from_text (const char *board_text);
const MinesState *state_of (const Round *round);

/* A dealt layout with nothing open. */
MinesState *deal_board (const char *options, guint64 seed);

/* Rows joined by '/': '.' covered, 'F' flag, '?' question mark, 'X' exploded, or the number. */
void assert_shows (const Round *round, const char *rows);

/* A small board, part of the way through a game of random safe clicks. */
Round *play_at_random (int width, int height, int n_mines, guint64 seed);

/* Every layout that fits what is open, as an array of guint64 with a bit a square. */
GArray *list_layouts (const MinesState *state);

/* Whether sets of up to @max_numbers numbers (1 or 2), and the mine count, clear a layout. */
bool clears_by_logic (const MinesState *state, int max_numbers);
