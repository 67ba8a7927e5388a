/* The grid's picture, kept as square chunks of cells. A chunk's node is made again only when one of
 * its looks has changed, so the renderer repaints that much and no more. */
#pragma once

#include "ui/board/geometry.h"
#include "ui/board/sprites.h"

typedef struct BoardChunks BoardChunks;

typedef RecessLook (*BoardLookFunc) (gpointer owner, Cell cell);

/* They suit @geometry until its grid, its turning or its cell size changes. */
BoardChunks *board_chunks_new (const BoardGeometry *geometry, const Raster *raster,
                               BoardSprites *sprites, BoardLookFunc get_look, gpointer owner);
void board_chunks_free (BoardChunks *chunks);

/* Appends those that are in view, in the screen's pixels, and lets go of the others. False when
 * some were left for the next frame. */
bool board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot,
                          const BoardGeometry *geometry);
