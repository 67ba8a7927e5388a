/* The list of board widgets. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* The class of the game's widget, which is kept for good. */
const RecessBoardClass *recess_board_class_for_game (const Game *game);

/* The widget for the court's game. @advisor may be NULL. Pages show it through a frame. */
RecessBoard *recess_board_new (RecessCourt *court, RecessAdvisor *advisor);

/* Still pictures, which fit whatever room they are given. They copy what they show. A round brings
 * its own art, such as a Fifteen's photo. */
GtkWidget *recess_board_new_for_round (const Round *round);
GtkWidget *recess_board_new_for_scene (const Game *game, const RecessScene *scene);

G_END_DECLS
