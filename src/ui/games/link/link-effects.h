/* What moves on the board after a move. The state has changed already: these only catch up. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

typedef struct LinkEffects LinkEffects;

/* @board owns the effects. */
LinkEffects *link_effects_new (RecessBoard *board);
void link_effects_free (LinkEffects *effects);

/* Drops every effect, after the state jumped. */
void link_effects_reset (LinkEffects *effects);

/* For a move that was accepted. */
void link_effects_start (LinkEffects *effects, const GArray *events);

/* Whether the tile of @cell is still on its way there, and so drawn by the effects. */
bool link_effects_is_gliding (const LinkEffects *effects, Cell cell);

void link_effects_snapshot (LinkEffects *effects, GtkSnapshot *snapshot, Cell selected);

G_END_DECLS
