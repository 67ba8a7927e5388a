/* Hints that begin a proved win, and the way back from a lost board. */
#pragma once

#include "core/coach.h"
#include "games/link/solver.h"

/* The comments say what a hint's first number is. */
typedef enum {
  LINK_REASON_WINS, /* the face */
  LINK_REASON_STUCK,
  LINK_REASON_LOST, /* how many pairs ago a win was last known, or 0; so too for the next */
  LINK_REASON_UNDECIDED,
  LINK_REASON_FATAL_PAIR, /* the face */
} LinkReason;

extern const Coach link_coach;

/* Follows @word from @start where that leads through @board, and searches otherwise. */
LinkOutlook link_coach_find_line (const LinkBoard *board, const LinkBoard *start, const char *word,
                                  gint64 budget, const Work *work, GArray *line);

/* The hint for what that found. Its plan is the whole line. */
Hint *link_coach_make_hint (const LinkBoard *board, LinkOutlook outlook, const GArray *line);
