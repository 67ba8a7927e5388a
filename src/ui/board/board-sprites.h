/* Pictures of one cell, each drawn once at the screen's exact resolution and then only copied. */
#pragma once

#include <gtk/gtk.h>

typedef struct BoardSprites BoardSprites;

/* Fills the unit square. */
typedef void (*BoardSpriteFunc) (gpointer owner, cairo_t *cr, guint32 key, int size);

BoardSprites *board_sprites_new (BoardSpriteFunc draw, gpointer owner);
void board_sprites_free (BoardSprites *sprites);
void board_sprites_clear (BoardSprites *sprites);

/* True when that is a change, which clears the cache. */
gboolean board_sprites_set_size (BoardSprites *sprites, int size, int scale);

/* Whether it is drawn already. */
gboolean board_sprites_has (const BoardSprites *sprites, guint32 key);

/* A clear picture with room for that many sprites, in their pixels. */
cairo_t *board_sprites_create_canvas (const BoardSprites *sprites, int columns, int rows);
GskRenderNode *board_sprites_create_node (cairo_surface_t *picture, graphene_rect_t bounds);

/* Copies a sprite, with its top left corner at whole pixels. */
void board_sprites_paint (BoardSprites *sprites, cairo_t *cr, guint32 key, int x, int y);

/* Puts a sprite at the snapshot's origin. */
void board_sprites_append (BoardSprites *sprites, GtkSnapshot *snapshot, guint32 key);
