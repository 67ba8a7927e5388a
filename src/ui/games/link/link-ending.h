/* How the table looks once the board is cleared, and while it is stuck. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

typedef struct LinkEnding LinkEnding;

/* @board owns the ending. */
LinkEnding *link_ending_new (RecessBoard *board);
void link_ending_free (LinkEnding *ending);

/* Animates the ending, if the move just played has brought one. */
void link_ending_start (LinkEnding *ending);

void link_ending_snapshot (LinkEnding *ending, GtkSnapshot *snapshot);

G_END_DECLS
