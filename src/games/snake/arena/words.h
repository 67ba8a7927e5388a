/* The arena in whole translated sentences. The caller owns each, but for a seat's name. */
#pragma once

#include "games/snake/arena/rules.h"

/* The colour of its snake: "Green". */
const char *arena_get_seat_name (int seat);

char *arena_describe_level (const Options *options);
char *arena_describe_cell (const GameState *state, Cell cell);
char *arena_describe_ending (const GameState *state);
char *arena_describe_move (const GameState *state, const Move *move, const GArray *events);

/* The crashes since @first_step and, once the bout is over, who won it. NULL for no news. */
char *arena_describe_news (const ArenaState *arena, int first_step);
