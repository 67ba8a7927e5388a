/* What the tests and benchmarks of every game share. */
#pragma once

#include "core/coach.h"
#include "core/random.h"

/* Plays spelled moves, "o3,4 f0,0", 100 ms apart, and asserts that each is accepted. */
void play_moves (Round *round, const char *moves);

/* Asserts that two states have the same board, status, metrics and cell descriptions. */
void assert_same_state (const GameState *a, const GameState *b);

/* Picks a move that is likely to be legal. */
typedef Move (*PickMove) (const GameState *state, Random *random);

/* Plays seeded random games, and asserts that undo then redo, save then load, a replay and the
 * game code each give the same state. */
void assert_round_properties (const Game *game, const char *options, PickMove pick, int n_games);

/* A path under $RECESS_REFERENCE_DATA. NULL when that is unset; a test then skips. */
char *reference_path (const char *relative);

/* CPU time used by this process. */
double cpu_seconds (void);

/* Sorts an array of double and returns the value at @fraction of the way through it. */
double percentile (GArray *values, double fraction);
