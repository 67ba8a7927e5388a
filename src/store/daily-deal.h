/* The deal of a day, which is the same for everybody, and its goal. */
#pragma once

#include "core/round.h"
#include "store/daily.h"

const Twist *daily_get_twist (const Game *game, Day day);

/* A first try. It marks nothing, and may run on any thread. */
Round *daily_deal (const Game *game, Day day);

/* Whether a first try that has ended has done the day's deal, with no help. */
bool daily_goal_is_met (const Round *round);
