/* The simplest reason why a square is safe. */
#pragma once

#include "games/mines/coach.h"
#include "games/mines/survey.h"

/* The next step toward a safe square, which @survey must have. If that rests on a mine that has
 * no flag yet, the step is the one that finds this mine. */
Hint *mines_prove_next_step (const MinesState *state, const MinesSurvey *survey);

/* The last step toward @goal, or toward any safe square for CELL_NONE. The hint has the reason of
 * the hardest step on the way. */
Hint *mines_prove_safe (const MinesState *state, const MinesSurvey *survey, Cell goal);
