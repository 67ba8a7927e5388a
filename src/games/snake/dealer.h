/* Generator 1: where a run starts. It uses no solver, and reads only the data in pinned/. */
#pragma once

#include "games/snake/rules.h"

/* The least field with room for the pair of portals that the switch adds. */
#define SNAKE_PORTALS_MIN_WIDTH 8
#define SNAKE_PORTALS_MIN_HEIGHT 6

GameState *snake_deal (const Options *options);

/* Puts a snake of two cells near the usual start. False when there is no room for one. */
bool snake_hatch (SnakeState *snake);
