/* Two games whose results a test can dictate. Race is won, ranks by time and by moves, and has
 * two stages. Chase ranks by its moves as points, won or lost.
 *
 * Their moves are m (a move), s (a star), W (win) and L (lose). */
#pragma once

#include "core/coach.h"

extern const Game race_game;
extern const Game chase_game;
extern const Game *const toy_games[];

typedef struct {
  const Game *game;    /* Race by default */
  const char *options; /* none by default */
  const char *id;      /* a new one by default */
  Origin origin;
  gint64 time;
  int moves;
  int stars;
  bool lost;
  bool unfinished;
  bool assisted;
} Script;

Round *toy_play (Script script);

/* Plays the script's moves on a round that has been dealt already. */
void toy_finish (Round *round, Script script);
