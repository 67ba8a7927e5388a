/* All that a board has and a still picture lacks: the keyboard, the mouse, touch and the voice.
 * It hands their input to the game's class, moves the cursor, and says what happens. */
#pragma once

#include "ui/board/board.h"
#include "ui/board/viewport.h"

G_BEGIN_DECLS

typedef struct BoardInteraction BoardInteraction;

/* @board owns it, and @viewport is that board's. */
BoardInteraction *board_interaction_new (RecessBoard *board, RecessViewport *viewport,
                                         const Game *game);
void board_interaction_free (BoardInteraction *self);

/* For the court's signals, as RecessBoardClass describes them. */
void board_interaction_reset (BoardInteraction *self);
void board_interaction_moved (BoardInteraction *self, const RecessMoved *moved);
void board_interaction_ended (BoardInteraction *self);
void board_interaction_changed (BoardInteraction *self);

/* Brings the cursor back onto a grid that has shrunk. */
void board_interaction_resized (BoardInteraction *self);

/* As the board's functions of the same names. */
Cell board_interaction_get_cursor (BoardInteraction *self);
void board_interaction_set_cursor (BoardInteraction *self, Cell cell);
void board_interaction_announce (BoardInteraction *self, const char *text);
void board_interaction_set_keys (BoardInteraction *self, GtkWidget *scope, KeySet keys);

/* Whether the cursor is to be drawn. */
bool board_interaction_shows_cursor (BoardInteraction *self);

/* As the widget's functions of the same names. */
bool board_interaction_focus (BoardInteraction *self);
bool board_interaction_grab_focus (BoardInteraction *self);

G_END_DECLS
