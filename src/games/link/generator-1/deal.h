/* Builds boards that can be won, for new games and for shuffles.
 *
 * Released codes depend on every random number that this folder draws, so nothing in it may change
 * what it gives. It uses only the rules, never the solver; a better dealer is a generator-2. */
#pragma once

#include "core/random.h"
#include "games/link/board.h"

/* Game codes hold these by position. */
typedef enum {
  LINK_EASY,
  LINK_NORMAL,
  LINK_HARD,
  LINK_N_DIFFICULTIES,
} LinkDifficulty;

/* Puts @n_faces different faces, in numbers as equal as they can be, on an even number of tiles. */
void link_deal_choose_faces (LinkBoard *board, int n_faces, Random *random);

/* Rearranges the faces so that @line, an array of LinkPair, clears the board. Tiles go to other
 * cells only if their own seem to allow no win. False when no cells do, with nothing changed. */
bool link_deal_arrange (LinkBoard *board, LinkDifficulty difficulty, Random *random, GArray *line);
