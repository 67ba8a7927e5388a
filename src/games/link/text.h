/* Link as board text. */
#pragma once

#include "core/game.h"
#include "games/link/board.h"

/* Takes any tiles, even ones that cannot all be paired. */
bool link_text_read_board (const BoardText *text, LinkBoard *board, GError **error);

/* The winning line that the header offers, or "". */
const char *link_text_get_line (const BoardText *text);

BoardText *link_text_write_state (const GameState *state);
GameState *link_text_read_state (const BoardText *text, const Options *options, GError **error);
