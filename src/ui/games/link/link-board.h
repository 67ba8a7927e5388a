/* The Link board. */
#pragma once

#include "games/link/rules.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_LINK_BOARD (recess_link_board_get_type ())

G_DECLARE_FINAL_TYPE (RecessLinkBoard, recess_link_board, RECESS, LINK_BOARD, RecessBoard)

/* The lane round the board, in cells. */
#define LINK_BOARD_MARGIN 0.6

static inline const LinkBoard *
link_board_of (RecessBoard *board)
{
  return &link_state (recess_board_get_state (board))->board;
}

G_END_DECLS
