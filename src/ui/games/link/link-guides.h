/* Shows a board's shift rule in the lane around it. */
#pragma once

#include "ui/games/link/link-board.h"

G_BEGIN_DECLS

void link_guides_snapshot (RecessBoard *board, GtkSnapshot *snapshot);

G_END_DECLS
