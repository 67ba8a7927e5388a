/* A board as a page shows it: in its scrolled window, under the pause cover and the count-in. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_BOARD_FRAME (recess_board_frame_get_type ())

G_DECLARE_FINAL_TYPE (RecessBoardFrame, recess_board_frame, RECESS, BOARD_FRAME, AdwBin)

/* With the widget for the court's game. @advisor may be NULL. The focus goes to the board. */
GtkWidget *recess_board_frame_new (RecessCourt *court, RecessAdvisor *advisor);

RecessBoard *recess_board_frame_get_board (RecessBoardFrame *self);

G_END_DECLS
