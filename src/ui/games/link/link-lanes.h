/* What is shown in the lane round the board. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

/* The shift rule, by its name and by arrows. */
void link_lanes_snapshot_rule (RecessBoard *board, GtkSnapshot *snapshot);

/* A meter that is full when @left is 1. */
void link_lanes_snapshot_combo (RecessBoard *board, GtkSnapshot *snapshot, int combo, double left);

G_END_DECLS
