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

  /* The course's */
  LINK_REASON_LOOK_AT_TILE,
  LINK_REASON_LOOK_AT_TWINS,
  LINK_REASON_LOOK_AHEAD,
  LINK_REASON_ONE_TURN,
  LINK_REASON_TWO_TURNS,
  LINK_REASON_OUTSIDE,
  LINK_REASON_AVOIDS_LOSS,
  LINK_REASON_STRANDS,
  LINK_REASON_SHIFT_STRANDS,
  LINK_REASON_NEEDLESS_SHUFFLE,
} LinkReason;

extern const Coach link_coach;

/* Follows @word from @start where that leads through @board, and searches otherwise. */
LinkOutlook link_coach_find_line (const LinkBoard *board, const LinkBoard *start, const char *word,
                                  gint64 budget, const Work *work, GArray *line);

/* The same, with the line that the deal left. */
LinkOutlook link_coach_find_state_line (const GameState *state, gint64 budget, const Work *work,
                                        GArray *line);

/* Marks both tiles with @role, and the route between them. */
Hint *link_coach_point_at_pair (LinkReason reason, const LinkBoard *board, LinkPair pair,
                                MarkRole role);

/* The hint for what a search found. Its plan is the whole line. */
Hint *link_coach_make_hint (const LinkBoard *board, LinkOutlook outlook, const GArray *line);
