/* The Journey as the player sees it: its chapters, and the names of its stages. */
#pragma once

#include "core/game.h"

extern const Campaign link_journey;

/* Free play, and then every stage. */
const Choice *link_journey_list_stages (void);
