/* Decides whether a board can still be cleared without a shuffle. */
#pragma once

#include "core/game.h"
#include "games/link/board.h"

/* Budgets count the tiles looked at. A hint's lasts about a second. */
#define LINK_BUDGET_HINT ((gint64) 36000000)
#define LINK_BUDGET_ENDLESS G_MAXINT64

typedef enum {
  LINK_WINNABLE,
  LINK_LOST,
  LINK_UNDECIDED, /* the budget ran out, or the work was cancelled */
} LinkOutlook;

/* Fills @line, an array of LinkPair, for a winnable board. A larger budget only goes on where a
 * smaller one stopped, so it finds whatever that one does. */
LinkOutlook link_solve (const LinkBoard *board, gint64 budget, const Work *work, GArray *line);
