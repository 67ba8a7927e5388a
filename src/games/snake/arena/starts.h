/* Generator 1 of the arena: where the snakes start a bout. */
#pragma once

#include "games/snake/arena/rules.h"

/* Clears the floor, and lays out each snake with a food before it. False when the walls leave no
 * room for that, which does not depend on the bout. */
bool arena_lay_out (ArenaState *arena);
