/* The page on which a game is played. */
#pragma once

#include "play/shelf.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_GAME_PAGE (recess_game_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessGamePage, recess_game_page, RECESS, GAME_PAGE, GtkBox)

RecessGamePage *recess_game_page_new (RecessShelf *shelf, GSettings *settings);

RecessShelf *recess_game_page_get_shelf (RecessGamePage *self);
RecessBoard *recess_game_page_get_board (RecessGamePage *self);

/* The window offers these as its own while this page is in front and under no dialog. */
GActionGroup *recess_game_page_get_actions (RecessGamePage *self);

/* A passing message. It stands in the panel, where it covers nothing. */
void recess_game_page_toast (RecessGamePage *self, const char *text);

G_END_DECLS
