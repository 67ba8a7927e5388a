/* Lies over a replay's board, and shows where the player's pointer went and what it clicked. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_TRAIL_VIEW (recess_trail_view_get_type ())

G_DECLARE_FINAL_TYPE (RecessTrailView, recess_trail_view, RECESS, TRAIL_VIEW, GtkWidget)

/* It must be given the same room as @board. */
GtkWidget *recess_trail_view_new (RecessBoard *board);

/* Call it whenever the replay's clock has moved. */
void recess_trail_view_update (RecessTrailView *self);

G_END_DECLS
