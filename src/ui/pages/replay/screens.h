/* The board of a replay or, after a race, both boards: side by side where the room is wide, and one
 * above the other where it is tall. */
#pragma once

#include "play/match.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_SCREENS (recess_screens_get_type ())

G_DECLARE_FINAL_TYPE (RecessScreens, recess_screens, RECESS, SCREENS, GtkWidget)

RecessScreens *recess_screens_new (RecessMatch *match);

/* The first court's. */
RecessBoard *recess_screens_get_board (RecessScreens *self);

/* Call it whenever the replay's clock has moved. */
void recess_screens_update (RecessScreens *self);

G_END_DECLS
