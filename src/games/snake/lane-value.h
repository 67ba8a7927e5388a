/* What a position on the lanes will cost in later steps. */
#pragma once

#include "games/snake/lane-search.h"

/* For a snake that has just eaten. Only the difference between snakes of one length means anything.
 */
double lane_value_estimate (LaneSearch *search, const SnakeTrail *trail);
