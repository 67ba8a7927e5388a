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

/* How many covered squares with no flag such sets prove, from what is open and with no count. */
int count_proved_plainly (const MinesState *state, int max_numbers);

/* By square, the chance of a mine. Unless @with_count, only 0 and 1 mean anything. */
double *find_chances (const MinesState *state, bool with_count);

/* The hard steps that clear a layout, or -1 if it needs a guess. */
int count_hard_steps_plainly (const MinesState *state);
