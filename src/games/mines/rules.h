/* What each move does. Released records depend on it, so a new rule is a new kind of move. */
#pragma once

#include "games/mines/mines.h"

/* A covered board whose mines are not yet laid. */
MinesState *mines_state_new (const Options *options, int n_mines);

/* The layout of a laid board, with nothing open. */
MinesState *mines_state_new_covered (const MinesState *state);
GameState *mines_state_copy (const GameState *state);

bool mines_apply (GameState *base, const Move *move, gint64 time, GArray *events);

/* The same layout, covered again. NULL before the mines are laid. */
GameState *mines_restart (const GameState *base);

int mines_count_flags_around (const MinesState *state, Cell cell);

/* True for a number with as many flags around it, and something left to open. */
bool mines_can_chord (const MinesState *state, Cell cell);

/* True for a number with just as many covered squares around it, some of them with no flag. */
bool mines_can_flag_around (const MinesState *state, Cell cell);

/* True while the layout of a deal still depends on where the first click is. */
bool mines_can_choose_start (const MinesState *state);

/* True once there are as many flags as mines. */
bool mines_can_finish (const MinesState *state);

/* Adds the index of each square that a legal @move opens by itself, before any flood. */
void mines_list_targets (const MinesState *state, const Move *move, GArray *indices);
