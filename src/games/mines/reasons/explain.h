/* Hints and verdicts in words. */
#pragma once

#include "games/mines/coach.h"

/* Whole translated sentences, which the caller owns. */
char *mines_explain (const Hint *hint);
