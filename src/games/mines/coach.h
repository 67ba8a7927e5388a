/* Hints, the verdict on a lost game, and the review of a replay. */
#pragma once

#include "core/coach.h"
#include "games/mines/mines.h"

/* Where a hint has numbers, they are percentages. */
typedef enum {
  /* The steps of a proof; see reasons/remark.h. */
  MINES_REASON_WHERE,
  MINES_REASON_SINGLE_SAFE,
  MINES_REASON_SINGLE_MINES,
  MINES_REASON_PAIR_SAFE,
  MINES_REASON_PAIR_MINES,
  MINES_REASON_LINK,    /* one link of a chain */
  MINES_REASON_SUPPOSE, /* these five tell a supposition */
  MINES_REASON_WOULD_BE_SAFE,
  MINES_REASON_WOULD_BE_MINES,
  MINES_REASON_TOO_MANY,
  MINES_REASON_TOO_FEW,
  MINES_REASON_CHAIN, /* all of one that cannot be told in steps */
  MINES_REASON_SPENT, /* some numbers need every mine that is left */
  MINES_REASON_COUNT, /* any other use of the mine count */

  MINES_REASON_FIRST_MOVE,
  MINES_REASON_GUESS,    /* the chance of being safe */
  MINES_REASON_ESTIMATE, /* likewise */
  MINES_REASON_WRONG_FLAG,
  MINES_REASON_KNOWN_SAFE,   /* for a plan that is played, not explained */
  MINES_REASON_NOTHING_LEFT, /* a view of a game that is won */

  /* Verdicts: the chance of a mine, and the lowest that any square had. */
  MINES_REASON_SLIP,
  MINES_REASON_MISLED, /* by a wrong flag */
  MINES_REASON_NEEDLESS_GUESS,
  MINES_REASON_FORCED_GUESS,
  MINES_REASON_UNJUDGED_GUESS,

  /* In drills. */
  MINES_REASON_UNPROVED, /* the chance of a mine */
  MINES_REASON_RISKIER,  /* as for a verdict */
  MINES_REASON_CHORD,
  MINES_REASON_WEIGH,
} MinesReason;

extern const Coach mines_coach;

/* A hint whose moves open @cell, after taking off any flag. */
Hint *mines_hint_to_open (const MinesState *state, MinesReason reason, Cell cell);
