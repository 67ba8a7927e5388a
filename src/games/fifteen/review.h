/* Looking back on a game. */
#pragma once

#include "core/course.h"

#define FIFTEEN_MAX_FINDINGS 3

/* Compares a win on a small board with the best possible. */
Hint *fifteen_verdict (Round *round, const Work *work);

/* Both give the sections that took far more moves than the method needs. */
GArray *fifteen_find_mistakes (Round *round, const Work *work);
GPtrArray *fifteen_review (Round *round, const Work *work);
