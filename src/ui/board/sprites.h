/* Pictures of one cell, each drawn once in the screen's own pixels and then only copied. */
#pragma once

#include "ui/board/raster.h"

/* Stands for everything that a cell's picture depends on. Each look is drawn once a size. */
typedef guint32 RecessLook;

#define RECESS_LOOK_NOTHING 0

typedef struct BoardSprites BoardSprites;

/* Fills the unit square. */
typedef void (*BoardSpriteFunc) (gpointer owner, cairo_t *cr, RecessLook look, int size);

BoardSprites *board_sprites_new (BoardSpriteFunc draw, gpointer owner);
void board_sprites_free (BoardSprites *sprites);
void board_sprites_clear (BoardSprites *sprites);

/* A change of size clears them. */
void board_sprites_set_size (BoardSprites *sprites, int size);

/* Whether it is drawn already. */
bool board_sprites_has (const BoardSprites *sprites, RecessLook look);

/* Copies a sprite, with its top left corner at whole pixels. */
void board_sprites_paint (BoardSprites *sprites, cairo_t *cr, RecessLook look, int x, int y);

/* A sprite at the origin. The node lasts until the next call. */
GskRenderNode *board_sprites_get_node (BoardSprites *sprites, const Raster *raster,
                                       RecessLook look);
