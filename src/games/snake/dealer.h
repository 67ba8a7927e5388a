/* Generator 1: where a run starts. It uses no solver, and reads only the data in pinned/. */
#pragma once

#include "games/snake/rules.h"

/* Gives @options the size of their maze, and turns @portals on where it needs them. */
bool snake_resolve_field (Options *options, int *portals, GError **error);

/* The walls and the portals, with the solo snake where a maze places it. */
BoardText *snake_draw_field (const Options *options, bool portals);

GameState *snake_deal (const Options *options);

/* Puts a snake of two cells near the usual start. False when there is no room for one. */
bool snake_hatch (SnakeState *snake);
