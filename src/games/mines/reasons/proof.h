/* The simplest reason why a square is safe, or a mine. @survey is of @state, and must have proved
 * what is asked for. */
#pragma once

#include "games/mines/reasons/remark.h"
#include "games/mines/survey.h"

/* The pages of the next step toward a safe square, each with that step's move. If the square rests
 * on a mine that has no flag yet, the step is the one that finds this mine. */
Hint *mines_prove_next_step (const MinesState *state, const MinesSurvey *survey);

/* The same for the simplest step that proves anything, be it only a mine. */
Hint *mines_prove_any_step (const MinesState *state, const MinesSurvey *survey);

/* The same for the next step toward @goal. */
Hint *mines_prove_step_toward (const MinesState *state, const MinesSurvey *survey, Cell goal);

/* The pages of every step toward @goal, or toward any safe square for CELL_NONE, with no moves. */
Hint *mines_prove (const MinesState *state, const MinesSurvey *survey, Cell goal);

/* One page for a safe square, with the move that opens it, for where pages cannot be turned. It
 * has the reason of the hardest step on the way. */
Hint *mines_prove_in_short (const MinesState *state, const MinesSurvey *survey);

/* Puts a lead page before @proof, which it takes. A proof of one page is merged into @lead. */
void mines_proof_attach (Hint *lead, Hint *proof);
