/* Board text that Recess itself wrote, where every line is a header or a row. */
#pragma once

#include "core/board-text.h"
#include "formats/document.h"

/* Reads a header and its rows, and no further. */
BoardText *board_text_read (const Game *game, Lines *lines, const char *source, GError **error);

/* For text that is part of the program: one board, with or without a header. */
BoardText *board_text_from_literal (const Game *game, const char *text);
GameState *game_state_from_literal (const Game *game, const char *board_text);
