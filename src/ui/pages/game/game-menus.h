/* What a game's header bar offers. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

GMenuModel *game_menus_create_main (RecessBoard *board);

/* A button for each game. */
void game_menus_fill_switcher (GtkBox *box, const Game *current);

G_END_DECLS
