/* Which covered squares a hint tints, and how. */
#pragma once

#include "core/coach.h"
#include "ui/games/mines/mines-art.h"

G_BEGIN_DECLS

/* A MinesTint for each square, to be freed with g_free(). NULL when @hint is. */
guint8 *mines_tints_new (const MinesState *state, const Hint *hint);

G_END_DECLS
