/* The smallest game that uses every part of the table, for testing the shared machinery alone.
 *
 * Add up to the goal. 'a' adds one, and 'r' adds what prepare() rolls. 't' is the beat and
 * 'x' is the time limit, which loses. '!' is an aside. */
#pragma once

#include "core/coach.h"

enum {
  TALLY_GOAL,
  TALLY_BEAT,
  TALLY_LIMIT,
  TALLY_HINTS,
  TALLY_COLOR,
  TALLY_LOUD,
  TALLY_START
};

#define TALLY_ROLL 3

extern const Game tally_game;
extern const Game *const tally_games[];

Round *tally_deal (const char *options);
int tally_get_total (const GameState *state);
