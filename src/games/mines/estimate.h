/* Odds for a frontier that is too tangled to count. */
#pragma once

#include "games/mines/frontier.h"

/* Fills in a chance for each group, and returns that of the squares outside. None is 0 or 1. */
double mines_estimate (const MinesFrontier *frontier, int mines_left, double *of_group);
