/* The counters of the game in play, the time that is left, and the best to beat. */
#pragma once

#include "play/shelf.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SCOREBOARD (recess_scoreboard_get_type ())

/* Properties:
 *   show-clock
 *   beside      it stands in the narrow panel beside a board */
G_DECLARE_FINAL_TYPE (RecessScoreboard, recess_scoreboard, RECESS, SCOREBOARD, GtkBox)

void recess_scoreboard_set_shelf (RecessScoreboard *self, RecessShelf *shelf);

G_END_DECLS
