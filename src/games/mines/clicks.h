/* How many clicks a laid board takes. Its units are its openings, and the safe squares that lie on
 * the rim of none. */
#pragma once

#include "games/mines/mines.h"

/* 3BV: the number of units, which is the fewest clicks that clear the board without chording. */
int mines_count_bbbv (const MinesState *state);

/* How many of the units are wholly open. */
int mines_count_solved_bbbv (const MinesState *state);

/* Greedy ZiNi: an estimate of the fewest clicks with flags and chords. */
int mines_count_zini (const MinesState *state);
