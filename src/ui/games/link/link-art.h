/* Paints Link's tiles and its table. Tiles are pale and tables are deep in every style, so a set of
 * faces needs only one drawing, and whatever lies on the table is light. */
#pragma once

#include "games/link/rules.h"
#include "ui/board/board.h"
#include "ui/games/link/link-themes.h"

G_BEGIN_DECLS

/* The lane round the board, and the radius of the table's corners, in cells. */
#define LINK_LANE 0.6
#define LINK_TABLE_CORNER 0.4

#define LINK_GOLD 0xffd84a
#define LINK_INK 0x241f31

typedef enum {
  LINK_TILE_PLAIN,
  LINK_TILE_HOVERED,
  LINK_TILE_SELECTED,
  LINK_TILE_LIT,    /* has the face that the player asked to see */
  LINK_TILE_DIMMED, /* has another, or the board is stuck */
} LinkTileStyle;

static inline const LinkBoard *
link_board_of (RecessBoard *board)
{
  return &link_state (recess_board_get_state (board))->board;
}

/* @content is a cell's; the style matters only for a face. */
RecessLook link_art_get_look (int content, LinkTileStyle style);

/* A chevron that points in @direction on the screen. */
RecessLook link_art_get_arrow_look (Direction direction);
RecessLook link_art_get_spark_look (void);

/* Both fill the unit square, which is @size pixels. */
void link_art_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size,
                         const LinkTheme *faces);
void link_art_draw_tile (cairo_t *cr, const LinkTheme *faces, int face, int size,
                         const RecessPalette *palette);

/* Fills @width by @height, and rounds the corners by @radius. */
void link_art_draw_table (cairo_t *cr, const LinkTheme *table, double width, double height,
                          double radius, const RecessPalette *palette);

/* In the widget's pixels. */
graphene_rect_t link_art_locate_table (RecessBoard *board);

/* Bold text, which is cut short past @max_width, and drawn in the middle of @box. */
PangoLayout *link_art_create_label (RecessBoard *board, const char *text, double pixels,
                                    double max_width);
void link_art_append_label (GtkSnapshot *snapshot, PangoLayout *label, graphene_rect_t box,
                            GdkRGBA color);

G_END_DECLS
