/* What moves on the board: faces that arrive in a wave, and the blast of a mine. */
#pragma once

#include "games/mines/mines.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

typedef struct MinesEffects MinesEffects;

/* For the position that @board now shows, with nothing moving. @board owns it. */
MinesEffects *mines_effects_new (RecessBoard *board);
void mines_effects_free (MinesEffects *self);

/* For a move that was accepted, and had events. */
void mines_effects_start (MinesEffects *self, const RecessMoved *moved);

/* How far the present face of a square has arrived, from 0 to 1. */
double mines_effects_get_arrival (const MinesEffects *self, int index);

void mines_effects_snapshot (const MinesEffects *self, GtkSnapshot *snapshot);

G_END_DECLS
