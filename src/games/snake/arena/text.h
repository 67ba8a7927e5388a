/* The arena as board text. It is that of solo Snake, but each head is the number of its seat. */
#pragma once

#include "games/snake/arena/rules.h"

#define ARENA_ALPHABET "UDLR.#*O123456"

BoardText *arena_write_board (const GameState *state);

/* A board from elsewhere is one bout, of a person in its first seat against normal rivals. */
GameState *arena_read_board (const BoardText *text, const Options *options, GError **error);

/* Only the walls and the portals of @text, which must be paired. */
ArenaState *arena_read_field (const BoardText *text, const Options *options, GError **error);
