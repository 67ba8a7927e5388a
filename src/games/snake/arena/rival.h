/* The computer's snakes. Each decides from the field alone, the same way every time. */
#pragma once

#include "games/snake/arena/rules.h"

/* The next step of a living snake, at the strength of its seat. It is never a reversal. */
Direction arena_rival_decide (const ArenaState *arena, int seat);
