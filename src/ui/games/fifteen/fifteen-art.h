/* The tiles, their tray and the marks on them. All but the tray fill the unit square. */
#pragma once

#include "ui/board/paint.h"
#include "ui/board/palette.h"
#include "ui/games/fifteen/fifteen-sets.h"

G_BEGIN_DECLS

/* The tray's width around the tiles, in cells. */
#define FIFTEEN_MARGIN 0.14

/* In the order of the schema's values. */
typedef enum {
  FIFTEEN_COLOR_BY_METHOD, /* by row, but the last two rows by column, as they are solved */
  FIFTEEN_COLOR_BY_ROW,
  FIFTEEN_COLOR_BY_FRINGE, /* a row and the column under its first tile, like an L */
  FIFTEEN_COLOR_PLAIN,
} FifteenColoring;

typedef struct {
  const RecessPalette *palette;
  int size;  /* of a cell, in pixels */
  int width; /* of the board, in cells */
  int height;
  const FifteenColors *colors;
  FifteenColoring coloring;
  cairo_surface_t *picture; /* or NULL */
  bool shows_numbers;
} FifteenArt;

/* A plain tile is a blank, of which there are only a few hues, and a number over it. */
int fifteen_art_get_hue (const FifteenArt *art, int tile);
void fifteen_art_draw_blank (const FifteenArt *art, cairo_t *cr, int hue);
void fifteen_art_draw_number (const FifteenArt *art, cairo_t *cr, int tile, bool is_home);

void fifteen_art_draw_picture_tile (const FifteenArt *art, cairo_t *cr, int tile, bool is_home);

/* A tile's part of the picture, with no edge, so that neighbours join. */
void fifteen_art_draw_piece (const FifteenArt *art, cairo_t *cr, int tile);

/* These go over a tile. */
void fifteen_art_draw_glow (const FifteenArt *art, cairo_t *cr);
void fifteen_art_draw_arrow (const FifteenArt *art, cairo_t *cr, Direction direction);
void fifteen_art_draw_refusal (const FifteenArt *art, cairo_t *cr);

/* This lies in the gap, and points the way that a hint's tile goes. */
void fifteen_art_draw_signpost (cairo_t *cr, Direction direction);

/* The solved board in its tray, for a preview. */
void fifteen_art_draw_sample (const FifteenArt *art, cairo_t *cr);

/* Both rectangles are in pixels. */
void fifteen_art_append_tray (const FifteenArt *art, GtkSnapshot *snapshot, graphene_rect_t tray,
                              graphene_rect_t well);

G_END_DECLS
