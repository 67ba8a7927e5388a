/* The sliding puzzle's widget. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_FIFTEEN_BOARD (recess_fifteen_board_get_type ())

G_DECLARE_FINAL_TYPE (RecessFifteenBoard, recess_fifteen_board, RECESS, FIFTEEN_BOARD, RecessBoard)

G_END_DECLS
