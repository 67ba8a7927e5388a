/* The widget of Mines. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_MINES_BOARD (recess_mines_board_get_type ())

G_DECLARE_FINAL_TYPE (RecessMinesBoard, recess_mines_board, RECESS, MINES_BOARD, RecessBoard)

G_END_DECLS
