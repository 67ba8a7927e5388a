/* Paints Link's looks on the unit square. */
#pragma once

#include "ui/board/board.h"

G_BEGIN_DECLS

typedef enum {
  LINK_TILE_PLAIN,
  LINK_TILE_HOVERED,
  LINK_TILE_SELECTED,
  LINK_TILE_LIT,     /* has the face that the player asked to see */
  LINK_TILE_DIMMED,  /* has another */
  LINK_TILE_CLEARED, /* only its picture, on a board that has been won */
} LinkTileStyle;

/* @content is a cell's; the style matters only for a face. */
RecessLook link_art_get_look (int content, LinkTileStyle style);

/* A chevron, for the lane beside a board whose tiles shift. */
RecessLook link_art_get_arrow_look (Direction direction);

void link_art_draw (cairo_t *cr, RecessLook look, int size, const RecessPalette *palette);

G_END_DECLS
