/* The level that the player last chose for each game, in the application's settings. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* The game's usual level until one has been chosen. */
Options last_level_recall (GSettings *settings, const Game *game);
void last_level_remember (GSettings *settings, const Options *level);
