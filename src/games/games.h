/* The list of games. */
#pragma once

#include "core/game.h"

/* In the order of the home page, ending with NULL. */
const Game *const *games_list (void);

/* "mines, fifteen, …", for a message. */
char *games_join_ids (void);
