/* The Link board. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_LINK_BOARD (recess_link_board_get_type ())

G_DECLARE_FINAL_TYPE (RecessLinkBoard, recess_link_board, RECESS, LINK_BOARD, RecessBoard)

G_END_DECLS
