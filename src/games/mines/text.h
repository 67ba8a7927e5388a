/* Board text, and the checks that every board from elsewhere goes through. */
#pragma once

#include "games/mines/mines.h"

BoardText *mines_write_board (const GameState *base);
GameState *mines_read_board (const BoardText *text, const Options *options, GError **error);

/* What a player sees. Its mines are not laid, and its flags count as covered. */
MinesState *mines_read_view (const BoardText *text, GError **error);

/* Says that a view was given where a layout is needed. @text may be NULL. */
bool mines_fail_hidden (const BoardText *text, GError **error);

/* The errors of these two do not name the file. */
bool mines_check_size (int width, int height, GError **error);

/* A covered board. For a @start of CELL_NONE, the best one is found. */
MinesState *mines_state_from_layout (int width, int height, const bool *layout, Cell start,
                                     GError **error);
