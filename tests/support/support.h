/* What the tests and benchmarks of every game share. */
#pragma once

#include "cli/reports/reporters.h"
#include "core/coach.h"
#include "core/random.h"

Options options_with_seed (const Game *game, const char *options, guint64 seed);

/* -1 where the metric does not apply. */
gint64 get_metric (const Round *round, int metric);

/* Plays spelled moves, "o3,4 f0,0", 100 ms apart, and asserts that each is accepted. */
void play_moves (Round *round, const char *moves);

/* Asserts that two states have the same board, status, metrics and cell descriptions. */
void assert_same_state (const GameState *a, const GameState *b);

void assert_explains (const Coach *coach, const Hint *hint, const char *expected);

/* Asserts what the command line's solve and hint say, as JSON with ' for its quotes. */
void assert_reports (const BoardText *board, Answer answer, const char *solved, const char *hinted);

/* Picks a move that is likely to be legal. */
typedef Move (*PickMove) (const GameState *state, Random *random);

/* Plays seeded random games, and asserts that undo then redo, save then load, a replay and the
 * game code each give the same state. */
void assert_round_properties (const Game *game, const char *options, PickMove pick, int n_games);

/* A path under $RECESS_REFERENCE_DATA. NULL when that is unset; a test then skips. */
char *reference_path (const char *relative);

/* CPU time used by this process, and by the calling thread alone. */
double cpu_seconds (void);
double thread_cpu_seconds (void);

/* Sorts an array of double and returns the value at @fraction of the way through it. */
double percentile (GArray *values, double fraction);
