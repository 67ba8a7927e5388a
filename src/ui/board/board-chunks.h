/* The grid's picture, kept as square chunks of cells. A chunk's node is made again only when one of
 * its looks has changed, so the renderer repaints that much and no more. */
#pragma once

#include "ui/board/board-geometry.h"
#include "ui/board/board-sprites.h"
#include "ui/board/board.h"

typedef struct BoardChunks BoardChunks;

BoardChunks *board_chunks_new (const BoardGeometry *geometry);
void board_chunks_free (BoardChunks *chunks);

/* Whether they were made for a grid of this shape and size. */
bool board_chunks_suit (const BoardChunks *chunks, const BoardGeometry *geometry);

/* Appends those that are in view, and lets go of the others. False when some were left for the
 * next frame. */
bool board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot, RecessBoard *board,
                          const BoardGeometry *geometry, BoardSprites *sprites);
