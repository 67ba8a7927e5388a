/* The pilot of an open field. Every step of its routes keeps the invariant of lanes.h. */
#pragma once

#include "games/snake/lanes.h"

/* Fills @route, which is empty, with Directions that end on @food. */
void lane_pilot_plan (const SnakeTrail *start, int food, GByteArray *route);
