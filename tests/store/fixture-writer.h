/* Plays a little of everything that can be stored. */
#pragma once

#include "store/player.h"

/* The day on which the daily deals are played. */
GDateTime *fixture_get_day (void);

/* Leaves the app running. */
void fixture_write (Player *player);
