/* What Fifteen's tests and its benchmark share. */
#pragma once

#include "games/fifteen/rules.h"
#include "support/support.h"

/* Rows are separated by slashes: "1 2/3 0". */
GameState *state_from_rows (const char *rows);
void assert_rows (const GameState *state, const char *rows);

GameState *deal_seed (int width, int height, guint64 seed);

/* With the pattern tables that the build made. */
const Work *work_with_tables (void);

/* Plays @path through the rules, and asserts that it wins with its last move. */
void assert_solves (const GameState *start, const GByteArray *path);

typedef struct {
  GameState *state;
  int optimal;
} KnownPosition;

/* An array of KnownPosition from a file of the reference data, or NULL when there is none. */
GArray *read_known_positions (const char *name);
