/* The player's progress beside a rival's, which is all that a race shows of the rival. */
#pragma once

#include "play/match.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_RACE_BARS (recess_race_bars_get_type ())

G_DECLARE_FINAL_TYPE (RecessRaceBars, recess_race_bars, RECESS, RACE_BARS, AdwBin)

/* It is visible while @match is a race. */
void recess_race_bars_set_match (RecessRaceBars *self, RecessMatch *match);

G_END_DECLS
