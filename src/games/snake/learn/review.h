/* Where a lost run went wrong: the last moment at which it could be saved. */
#pragma once

#include "games/snake/learn/drills.h"

/* For the coach and the course. Each is NULL or empty unless the round ends in a crash. */
Hint *snake_give_verdict (Round *round, const Work *work);
GPtrArray *snake_review (Round *round, const Work *work);
GArray *snake_find_mistakes (Round *round, const Work *work);
