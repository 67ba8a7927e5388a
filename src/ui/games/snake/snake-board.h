/* Snake's board. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_SNAKE_BOARD (recess_snake_board_get_type ())

G_DECLARE_FINAL_TYPE (RecessSnakeBoard, recess_snake_board, RECESS, SNAKE_BOARD, RecessBoard)

G_END_DECLS
