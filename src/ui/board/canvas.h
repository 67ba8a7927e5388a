/* Keeps a board's pictures, each drawn with Cairo once and in the screen's own pixels, and puts
 * them into frames. */
#pragma once

#include "ui/board/chunks.h"
#include "ui/board/palette.h"
#include "ui/board/viewport.h"

G_BEGIN_DECLS

typedef struct BoardCanvas BoardCanvas;

/* A game's art, as RecessBoardClass describes it. */
typedef struct {
  BoardLookFunc get_look;
  BoardSpriteFunc draw_look;
  void (*draw_backdrop) (gpointer owner, cairo_t *cr, double width, double height);
  gpointer owner;
} BoardArt;

BoardCanvas *board_canvas_new (RecessViewport *viewport, BoardArt art);
void board_canvas_free (BoardCanvas *canvas);

const RecessPalette *board_canvas_get_palette (const BoardCanvas *canvas);

/* True when that is a change. */
bool board_canvas_set_palette (BoardCanvas *canvas, const RecessPalette *palette);
void board_canvas_forget_pictures (BoardCanvas *canvas);

/* Comes before the rest of each frame. */
void board_canvas_begin_frame (BoardCanvas *canvas);

/* @area is in points. */
void board_canvas_append_backdrop (BoardCanvas *canvas, GtkSnapshot *snapshot,
                                   graphene_rect_t area);

/* False when some cells were left for the next frame. */
bool board_canvas_append_cells (BoardCanvas *canvas, GtkSnapshot *snapshot);
void board_canvas_append_look (BoardCanvas *canvas, GtkSnapshot *snapshot, RecessLook look,
                               BoardPoint middle, double scale);

/* @role is a MarkRole or MARK_CURSOR. */
void board_canvas_append_mark (BoardCanvas *canvas, GtkSnapshot *snapshot, Cell cell, guint32 role);

/* Copies a look into one that is being drawn. */
void board_canvas_paint_look (BoardCanvas *canvas, cairo_t *cr, RecessLook look);

/* A layer draws in the widget's pixels, within @bounds. Ending it destroys @cr. */
cairo_t *board_canvas_begin_layer (BoardCanvas *canvas, graphene_rect_t bounds);
void board_canvas_end_layer (BoardCanvas *canvas, GtkSnapshot *snapshot, cairo_t *cr);

G_END_DECLS
