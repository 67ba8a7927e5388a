/* Positions as text: our own board text, and the one-line forms of other programs. */
#pragma once

#include "core/game.h"

BoardText *fifteen_write_board (const GameState *state);

/* Takes positions that cannot be solved too; fifteen_find_flaw() explains those. */
GameState *fifteen_read_board (const BoardText *text, const Options *options, GError **error);

/* With "goal=gap-first" in its header, a board is to be put in the order 0, 1, 2… It is read turned
 * by half a turn and renumbered, which makes that our own goal. */
bool fifteen_text_is_gap_first (const BoardText *text);

bool fifteen_find_flaw (const GameState *state, Flaw *flaw);

/* A position a line: "5 3 8/0 2 4/1 7 6", "4x4:13,5,4,…", or all the numbers of a square. */
bool fifteen_import (const Document *document, GPtrArray *rounds, GError **error);
