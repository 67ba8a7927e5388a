#include "ui/games/link/link-art.h"

#include "ui/board/paint.h"
#include "ui/board/svg.h"

#include <math.h>

#define CONTENT_BITS 6U
#define SPARK (LINK_WALL + 1)
#define FIRST_ARROW (SPARK + 1)
#define CORNER 0.16
#define DIMMED_SHADE 0.62
#define LIT_COLOR 0xe040c8 /* stands out on every table */
#define TABLE_ASPECT 1.5

#define HIGH_CONTRAST_CSS ".tint { opacity: 0 !important } .outline { stroke: #000 !important }"

/* A slab seen from a little above its front edge. Its lengths are whole pixels. */
typedef struct {
  double pixel;
  double gap;
  double lip;
  double side;
} Slab;

RecessLook
link_art_get_look (int content, LinkTileStyle style)
{
  return 1 + ((link_is_face (content) ? (guint) style : 0) << CONTENT_BITS | (guint) content);
}

RecessLook
link_art_get_arrow_look (Direction direction)
{
  return 1 + FIRST_ARROW + direction;
}

RecessLook
link_art_get_spark_look (void)
{
  return 1 + SPARK;
}

static Slab
measure_slab (int size)
{
  Slab slab = { .pixel = 1.0 / size };

  slab.gap = MAX (1, round (size * 0.028)) * slab.pixel;
  slab.lip = MAX (1, round (size * 0.055)) * slab.pixel;
  slab.side = 1 - 2 * slab.gap;
  return slab;
}

static void
trace_slab (cairo_t *cr, const Slab *slab, double inset)
{
  paint_rounded_rectangle (cr, slab->gap + inset, slab->gap + inset, slab->side - 2 * inset,
                           slab->side - 2 * inset, CORNER - inset);
}

/* Colours the tile as light of that colour would, which keeps its picture clear. */
static void
wash (cairo_t *cr, const Slab *slab, GdkRGBA color)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  trace_slab (cr, slab, 0);
  paint_fill (cr, color);
  cairo_restore (cr);
}

static void
draw_rim (cairo_t *cr, const Slab *slab, GdkRGBA color, double width)
{
  trace_slab (cr, slab, width / 2);
  paint_stroke (cr, color, width);
}

void
link_art_draw_tile (cairo_t *cr, const LinkTheme *faces, int face, int size,
                    const RecessPalette *palette)
{
  g_autofree char *id = g_strdup_printf ("face-%d", face);
  Slab slab = measure_slab (size);
  double top = slab.side - slab.lip;

  paint_rounded_rectangle (cr, slab.gap, 2 * slab.gap, slab.side, slab.side, CORNER);
  paint_fill (cr, paint_fade (paint_rgb (0x000000), 0.3));
  trace_slab (cr, &slab, 0);
  paint_fill (cr, paint_rgb (palette->high_contrast ? 0x9a9996 : 0xd2c4a8));

  cairo_save (cr);
  paint_rounded_rectangle (cr, slab.gap, slab.gap, slab.side, top, CORNER);
  cairo_clip (cr);
  paint_set_color (cr, paint_rgb (palette->high_contrast ? 0xffffff : 0xfffdf7));
  cairo_paint (cr);
  svg_draw (cr, faces->file, id, palette->high_contrast ? HIGH_CONTRAST_CSS : NULL,
            GRAPHENE_RECT_INIT (slab.gap, slab.gap - slab.lip / 2, slab.side, slab.side));
  cairo_restore (cr);

  /* Lamplight, so that a full board does not dazzle in a dark room. */
  if (palette->dark && !palette->high_contrast)
    wash (cr, &slab, paint_rgb (0xd2cfcc));
}

/* Drawn over a copy of the plain tile, since a whole board of them may be needed in one frame. */
static void
draw_styled_tile (RecessBoard *board, cairo_t *cr, int face, LinkTileStyle style, int size)
{
  Slab slab = measure_slab (size);

  recess_board_paint_look (board, cr, link_art_get_look (face, LINK_TILE_PLAIN));
  if (style == LINK_TILE_HOVERED) {
    wash (cr, &slab, paint_fade (paint_rgb (LINK_GOLD), 0.2));
    draw_rim (cr, &slab, paint_rgb (LINK_GOLD), slab.gap);
  } else if (style == LINK_TILE_SELECTED) {
    wash (cr, &slab, paint_fade (paint_rgb (LINK_GOLD), 0.6));
    draw_rim (cr, &slab, paint_rgb (LINK_INK), slab.lip + 2 * slab.pixel + slab.gap / 2);
    draw_rim (cr, &slab, paint_rgb (0xffb014), slab.lip + slab.pixel);
  } else if (style == LINK_TILE_LIT) {
    wash (cr, &slab, paint_fade (paint_rgb (LIT_COLOR), 0.1));
    draw_rim (cr, &slab, paint_rgb (LIT_COLOR), slab.lip + slab.pixel);
  } else {
    trace_slab (cr, &slab, 0);
    paint_fill (cr, paint_fade (paint_rgb (0x343844), DIMMED_SHADE));
  }
}

static void
draw_wall (cairo_t *cr, int size, const RecessPalette *palette)
{
  /* The x, y and width of each brick, in sixths and thirds of the wall. */
  static const int bricks[][3] = { { 0, 0, 3 }, { 3, 0, 3 }, { 0, 1, 1 }, { 1, 1, 4 },
                                   { 5, 1, 1 }, { 0, 2, 3 }, { 3, 2, 3 } };
  Slab slab = measure_slab (size);
  GdkRGBA brick = paint_rgb (palette->dark ? 0x6b6460 : 0x9a9088);
  GdkRGBA mortar =
    palette->high_contrast ? paint_rgb (0x000000) : paint_mix (brick, paint_rgb (0x1d1a20), 0.45);
  double inner = slab.side - slab.gap;

  paint_rounded_rectangle (cr, slab.gap, slab.gap, slab.side, slab.side, 0.07);
  paint_fill (cr, mortar);

  for (gsize i = 0; i < G_N_ELEMENTS (bricks); i++) {
    paint_rounded_rectangle (cr, 2 * slab.gap + inner * bricks[i][0] / 6,
                             2 * slab.gap + inner * bricks[i][1] / 3,
                             inner * bricks[i][2] / 6 - slab.gap, inner / 3 - slab.gap, 0.04);
    paint_fill (cr, paint_mix (brick, paint_rgb (0xffffff), 0.07 * (double) (i % 3)));
  }
}

/* A dot, so that rows and columns can still be followed across an empty stretch. */
static void
draw_empty (cairo_t *cr, const RecessPalette *palette)
{
  paint_circle (cr, 0.5, 0.5, 0.04);
  paint_fill (cr, paint_fade (paint_rgb (0xffffff), palette->high_contrast ? 0.8 : 0.26));
}

static void
draw_arrow (cairo_t *cr, Direction direction, const RecessPalette *palette)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, paint_get_angle (direction));
  cairo_move_to (cr, -0.06, -0.15);
  cairo_line_to (cr, 0.07, 0);
  cairo_line_to (cr, -0.06, 0.15);
  paint_set_round_pen (cr);
  paint_stroke (cr, paint_fade (paint_rgb (0xffffff), palette->high_contrast ? 1 : 0.8), 0.065);
}

static void
draw_spark (cairo_t *cr)
{
  cairo_move_to (cr, 0.5, 0);
  cairo_curve_to (cr, 0.56, 0.38, 0.62, 0.44, 1, 0.5);
  cairo_curve_to (cr, 0.62, 0.56, 0.56, 0.62, 0.5, 1);
  cairo_curve_to (cr, 0.44, 0.62, 0.38, 0.56, 0, 0.5);
  cairo_curve_to (cr, 0.38, 0.44, 0.44, 0.38, 0.5, 0);
  paint_fill (cr, paint_rgb (LINK_GOLD));
}

void
link_art_draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size,
                    const LinkTheme *faces)
{
  const RecessPalette *palette = recess_board_get_palette (board);
  int content = (int) ((look - 1) % (1U << CONTENT_BITS));
  LinkTileStyle style = (look - 1) >> CONTENT_BITS;

  if (content == LINK_EMPTY)
    draw_empty (cr, palette);
  else if (content == LINK_WALL)
    draw_wall (cr, size, palette);
  else if (content == SPARK)
    draw_spark (cr);
  else if (content >= FIRST_ARROW)
    draw_arrow (cr, content - FIRST_ARROW, palette);
  else if (style == LINK_TILE_PLAIN)
    link_art_draw_tile (cr, faces, content, size, palette);
  else
    draw_styled_tile (board, cr, content, style, size);
}

void
link_art_draw_table (cairo_t *cr, const LinkTheme *table, double width, double height,
                     double radius, const RecessPalette *palette)
{
  double page_height = MAX (height, width / TABLE_ASPECT);
  double page_width = page_height * TABLE_ASPECT;
  double shade = palette->high_contrast ? 0.72 : palette->dark ? 0.42 : 0;

  cairo_save (cr);
  paint_rounded_rectangle (cr, 0, 0, width, height, radius);
  cairo_clip (cr);
  svg_draw (cr, table->file, NULL, NULL,
            GRAPHENE_RECT_INIT ((width - page_width) / 2, (height - page_height) / 2, page_width,
                                page_height));
  paint_set_color (cr, paint_rgb (0x08080e));
  cairo_paint_with_alpha (cr, shade);

  paint_rounded_rectangle (cr, 0, 0, width, height, radius);
  paint_stroke (cr, paint_fade (palette->text, palette->high_contrast ? 1 : 0.14), 3);
  cairo_restore (cr);
}

graphene_rect_t
link_art_locate_table (RecessBoard *board)
{
  const Options *options = &recess_board_get_state (board)->options;

  return recess_board_locate (board, GRAPHENE_RECT_INIT (-LINK_LANE, -LINK_LANE,
                                                         options->width + 2 * LINK_LANE,
                                                         options->height + 2 * LINK_LANE));
}

PangoLayout *
link_art_create_label (RecessBoard *board, const char *text, double pixels, double max_width)
{
  PangoLayout *label = gtk_widget_create_pango_layout (GTK_WIDGET (board), text);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_layout_set_font_description (label, font);
  pango_layout_set_width (label, (int) max_width * PANGO_SCALE);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  pango_font_description_free (font);
  return label;
}

void
link_art_append_label (GtkSnapshot *snapshot, PangoLayout *label, graphene_rect_t box,
                       GdkRGBA color)
{
  PangoRectangle extents;
  graphene_point_t middle;

  pango_layout_get_pixel_extents (label, NULL, &extents);
  graphene_rect_get_center (&box, &middle);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (round (middle.x - extents.x - extents.width / 2.0),
                                                round (middle.y - extents.height / 2.0)));
  gtk_snapshot_append_layout (snapshot, label, &color);
  gtk_snapshot_restore (snapshot);
}
