/* Paints the layers of a face. */
#pragma once

#include "ui/board/board.h"
#include "ui/games/link/link-faces.h"

G_BEGIN_DECLS

/* On the unit square. */
void link_picture_draw (cairo_t *cr, const LinkFace *face, const RecessPalette *palette);

G_END_DECLS
