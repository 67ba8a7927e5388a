/* The buttons under a game: those for playing it or, once it has ended, those for going on. */
#pragma once

#include "play/shelf.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_CONTROL_BAR (recess_control_bar_get_type ())

/* Properties:
 *   offers-practice  the Practice button stands here, as the result card has no room for it */
G_DECLARE_FINAL_TYPE (RecessControlBar, recess_control_bar, RECESS, CONTROL_BAR, GtkBox)

/* Call it once. @board adds its game's own controls. */
void recess_control_bar_follow (RecessControlBar *self, RecessShelf *shelf, RecessBoard *board);

/* Does what the main button does after an ending, such as Play Again or Next Stage. */
void recess_control_bar_go_on (RecessControlBar *self);

G_END_DECLS
