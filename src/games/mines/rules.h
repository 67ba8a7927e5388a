/* What each move does. */
#pragma once

#include "games/mines/mines.h"

/* A covered board whose mines are not yet laid. */
MinesState *mines_state_new (const Options *options, int n_mines);
GameState *mines_state_copy (const GameState *state);

bool mines_apply (GameState *base, const Move *move, gint64 time, GArray *events);

/* The same layout, covered again. NULL before the mines are laid. */
GameState *mines_restart (const GameState *base);

int mines_count_flags_around (const MinesState *state, Cell cell);

/* True for a number with as many flags around it, and something left to open. */
bool mines_can_chord (const MinesState *state, Cell cell);

/* True once there are as many flags as mines. */
bool mines_can_finish (const MinesState *state);

/* Adds the index of each square that a legal @move opens by itself, before any flood. */
void mines_list_targets (const MinesState *state, const Move *move, GArray *indices);
