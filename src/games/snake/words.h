/* Snake in whole translated sentences. The caller owns each. */
#pragma once

#include "core/coach.h"
#include "games/snake/rules.h"

char *snake_describe_level (const Options *options);
char *snake_describe_options (const Options *options);
char *snake_describe_cell (const GameState *state, Cell cell);
char *snake_describe_ending (const GameState *state);
char *snake_describe_move (const GameState *state, const Move *move, const GArray *events);
char *snake_explain (const Hint *hint);

/* The maze's name or the size, and the name of what lies on a cell. */
char *snake_describe_field (const Options *options);
char *snake_describe_tile (int tile);

/* Where the food is, what lies ahead and which turns are blocked: enough to play by ear. */
char *snake_describe_outlook (const SnakeState *snake);

/* What a stage asks for, or NULL in free play. */
char *snake_describe_goal (const Options *options);
