/* The strip above the board: a game's numbers during play, and its result at the end. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SCOREBOARD (recess_scoreboard_get_type ())

G_DECLARE_FINAL_TYPE (RecessScoreboard, recess_scoreboard, RECESS, SCOREBOARD, AdwBin)

void recess_scoreboard_show_status (RecessScoreboard *self, const Round *round, bool with_clock);
void recess_scoreboard_show_result (RecessScoreboard *self, const Round *round, Placing placing);

/* All that is shown of a result, for screen readers. */
char *recess_scoreboard_describe_result (RecessScoreboard *self);

G_END_DECLS
