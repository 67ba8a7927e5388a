/* Hints, the verdict on a lost game, and the review of a replay. */
#pragma once

#include "core/coach.h"
#include "games/mines/mines.h"

/* Each says what a hint's numbers hold. */
typedef enum {
  MINES_REASON_FIRST_MOVE,
  MINES_REASON_SINGLE_SAFE, /* the number */
  MINES_REASON_SINGLE_MINES,
  MINES_REASON_PAIR_SAFE, /* the number that needs more mines, and the other */
  MINES_REASON_PAIR_MINES,
  MINES_REASON_CHAIN,
  MINES_REASON_COUNT,
  MINES_REASON_GUESS,    /* the percentage chance of being safe */
  MINES_REASON_ESTIMATE, /* likewise */
  MINES_REASON_WRONG_FLAG,
  MINES_REASON_KNOWN_SAFE, /* for a plan that is played, not explained */

  MINES_REASON_SLIP,
  MINES_REASON_NEEDLESS_GUESS, /* the percentage chance of a mine */
  MINES_REASON_FORCED_GUESS,   /* likewise */
  MINES_REASON_UNJUDGED_GUESS,
} MinesReason;

extern const Coach mines_coach;

Hint *mines_verdict (Round *round, const Work *work);
GPtrArray *mines_review (Round *round, const Work *work);
