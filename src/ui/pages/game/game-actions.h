/* What can be done to the game in front. The window offers these as "win.undo" and so on. */
#pragma once

#include "ui/pages/game/game-page.h"

G_BEGIN_DECLS

/* Fills the page's group with actions that follow its match, and are enabled only while they would
 * do something. */
void game_actions_add (RecessGamePage *page, GSettings *settings);

G_END_DECLS
