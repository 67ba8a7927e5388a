/* The list of board widgets. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* The class of the game's widget, which is kept for good. */
const RecessBoardClass *recess_board_class_for_game (const Game *game);

/* The widget for the controller's game. It scrolls, so it belongs in a GtkScrolledWindow. */
RecessBoard *recess_board_new (RecessController *controller);

/* A still picture that fits whatever room it is given. */
GtkWidget *recess_board_new_for_scene (const Game *game, const RecessScene *scene);

G_END_DECLS
