/* What a replay says of its round, at the round's cursor. */
#pragma once

#include "core/round.h"

/* What the scoreboard showed, but for a running clock, which the timeline has. */
char *figures_describe_status (const Round *round);

/* The figures for experts, as they stood at @time. Empty for a game that has none. */
char *figures_describe_expert (const Round *round, gint64 time);

/* The cursor at which the player waited longest before moving, and for how many milliseconds. It is
 * -1 where there was no wait, or where the game moves by itself. */
int figures_find_hesitation (const Round *round, gint64 *length);
