/* The parts of a game page's header that depend on the game. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* Presets, the custom form, the campaign and the daily deal. */
GMenuModel *game_menus_create_levels (const Game *game);

/* The main menu, with the board's own items. */
GMenuModel *game_menus_create_main (RecessBoard *board);

/* A button for each game, with that of @current lit. */
void game_menus_fill_switcher (GtkBox *box, const Game *current);

/* Every game has a symbolic icon of this name. */
char *game_menus_get_icon_name (const Game *game);

G_END_DECLS
