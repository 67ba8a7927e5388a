/* The page on which a game is played. */
#pragma once

#include "ui/board/board.h"
#include "ui/pages/game/session.h"

G_BEGIN_DECLS

#define RECESS_TYPE_GAME_PAGE (recess_game_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessGamePage, recess_game_page, RECESS, GAME_PAGE, GtkBox)

RecessGamePage *recess_game_page_new (const Game *game, RecessStore *store, GSettings *settings);

RecessSession *recess_game_page_get_session (RecessGamePage *self);
RecessController *recess_game_page_get_controller (RecessGamePage *self);
RecessBoard *recess_game_page_get_board (RecessGamePage *self);

void recess_game_page_toast (RecessGamePage *self, const char *text);

/* The player's attention went elsewhere. Pauses, unless the game is only being watched. */
void recess_game_page_look_away (RecessGamePage *self);

G_END_DECLS
