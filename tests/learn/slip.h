/* Makes a mistake in Mines, for a tutor to notice. */
#pragma once

#include "store/player.h"

const Game *get_mines (void);

/* Opens a square that hides a mine, which it finds by trying on a copy. */
Move find_fatal_move (const GameState *state);

/* Loses on the second move, and waits for the tutor's review. */
void lose_a_game (Player *player);
