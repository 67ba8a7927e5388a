/* Fifteen's sentences. All are translated, and owned by the caller. */
#pragma once

#include "core/course.h"

char *fifteen_describe_level (const Options *options);
char *fifteen_describe_options (const Options *options);
int fifteen_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS]);
char *fifteen_describe_cell (const GameState *state, Cell cell);
char *fifteen_describe_ending (const GameState *state);
char *fifteen_describe_move (const GameState *state, const Move *move, const GArray *events);
char *fifteen_explain (const Hint *hint);
char *fifteen_describe_mistake (const Mistake *mistake);

/* Takes two sentences, and puts one after the other. */
char *fifteen_join (char *first, char *second);
