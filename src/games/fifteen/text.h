/* Positions as board text. */
#pragma once

#include "core/game.h"

BoardText *fifteen_write_board (const GameState *state);

/* Takes positions that cannot be solved too; fifteen_find_flaw() explains those. */
GameState *fifteen_read_board (const BoardText *text, const Options *options, GError **error);

/* With "goal=gap-first" in its header, a board is to be put in the order 0, 1, 2… It is read turned
 * by half a turn and renumbered, which makes that our own goal. */
bool fifteen_text_is_gap_first (const BoardText *text);

/* For the command line, where @state, read from @text, cannot be solved. */
char *fifteen_explain_unsolvable (const BoardText *text, const GameState *state);

bool fifteen_find_flaw (const GameState *state, Flaw *flaw);
