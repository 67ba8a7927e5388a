/* Shortest solutions, by iterative deepening. */
#pragma once

#include "core/game.h"
#include "games/fifteen/position.h"

#define FIFTEEN_NO_LIMIT G_MAXINT64

typedef struct {
  gint64 max_length;
  gint64 budget; /* the positions that may still be visited; a search counts it down */
  const Work *work;
} FifteenLimits;

/* NULL when there is none within the limits. The budget is then 0 unless the search has proved
 * that every solution is longer than allowed. */
GByteArray *fifteen_find_shortest (const FifteenPosition *position, FifteenLimits *limits);

/* Counts positions. False once the search must stop. */
static inline bool
fifteen_limits_spend (FifteenLimits *limits, int n_positions)
{
  limits->budget = work_is_cancelled (limits->work) ? 0 : MAX (limits->budget - n_positions, 0);
  return limits->budget > 0;
}
