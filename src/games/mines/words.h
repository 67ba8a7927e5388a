/* Whole translated sentences. The caller owns each. */
#pragma once

#include "games/mines/mines.h"

char *mines_describe_level (const Options *options);
char *mines_describe_options (const Options *options);
char *mines_describe_cell (const GameState *base, Cell cell);
char *mines_describe_ending (const GameState *base);
char *mines_describe_move (const GameState *base, const Move *move, const GArray *events);
