/* Fifteen's sentences. All are translated, and owned by the caller. */
#pragma once

#include "core/coach.h"

char *fifteen_describe_level (const Options *options);
char *fifteen_describe_options (const Options *options);
char *fifteen_describe_cell (const GameState *state, Cell cell);
char *fifteen_describe_ending (const GameState *state);
char *fifteen_describe_move (const GameState *state, const Move *move, const GArray *events);
char *fifteen_explain (const Hint *hint);
