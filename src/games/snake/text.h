/* Snake as board text: "." is free, "#" a wall, "*" food, "O" a portal and "@" the head. Each
 * other cell of the snake is U, D, L or R, and points toward the head. */
#pragma once

#include "games/snake/rules.h"

/* By tile, and then the head. */
#define SNAKE_ALPHABET "UDLR.#*$O@"

BoardText *snake_write_board (const GameState *state);

/* A board that shows no snake or no food is given them. */
GameState *snake_read_board (const BoardText *text, const Options *options, GError **error);

/* Fails unless there are two, or none. */
bool snake_read_portals (const BoardText *text, Cell portals[2], GError **error);

/* Cells that walls seal off from the snake, where food could fall out of reach. */
bool snake_find_flaw (const GameState *state, Flaw *flaw);
