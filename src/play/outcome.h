/* Files a match that has ended, and reads back from the store what it came to. */
#pragma once

#include "play/match.h"
#include "store/store.h"

typedef struct {
  const char *id; /* of its result and its replay */
  Standing standing;
  Placing placing;
  int stars;      /* that it earned on a stage, or STARS_NONE */
  int next_stage; /* that it opens the way to, or 0 */
  bool has_best;
  gint64 best; /* the level's best before this result */
  bool meets_daily_goal;
  RaceResult race;
  RaceTally tally; /* against its rival, this race included */
} Outcome;

/* Filing the same ending again changes nothing, and gives the same outcome. */
Outcome *outcome_file (RecessMatch *match, RecessStore *store);
void outcome_free (Outcome *outcome);
