/* Judges moves by what could be known when they were made. */
#pragma once

#include "core/course.h"
#include "games/mines/coach.h"

/* What a mistake costs is the percentage points of needless risk, and this if it lost the game. */
#define MINES_FATAL_COST 100

/* A guess within so many percentage points of the safest is as good. */
#define MINES_GUESS_MARGIN 3

Hint *mines_verdict (Round *round, const Work *work);
GPtrArray *mines_review (Round *round, const Work *work);
GArray *mines_find_mistakes (Round *round, const Work *work);
