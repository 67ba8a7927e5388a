#include "ui/games/fifteen/fifteen-art.h"

#include <math.h>

#define CORNER 0.13
#define INK 0x241f31

/* A tile is a face, and under it a lip that gives it thickness. Both are whole pixels. */
typedef struct {
  double inset;
  double lip;
  double side;
} Shape;

static Shape
get_shape (const FifteenArt *art)
{
  double inset = fmax (1, round (art->size * (art->picture != NULL ? 0.012 : 0.03))) / art->size;
  double lip = art->picture != NULL ? 0 : fmax (1, round (art->size * 0.05)) / art->size;

  return (Shape){ inset, lip, 1 - 2 * inset };
}

static void
trace_tile (const FifteenArt *art, cairo_t *cr, bool face_only)
{
  Shape shape = get_shape (art);

  paint_rounded_rectangle (cr, shape.inset, shape.inset, shape.side,
                           shape.side - (face_only ? shape.lip : 0),
                           art->picture != NULL ? CORNER / 2 : CORNER);
}

int
fifteen_art_get_hue (const FifteenArt *art, int tile)
{
  Cell home = cell_from_index (tile - 1, art->width);
  int band = home.y;

  if (art->coloring == FIFTEEN_COLOR_BY_FRINGE)
    band = MIN (home.x, home.y);
  else if (art->coloring == FIFTEEN_COLOR_BY_METHOD && home.y >= art->height - 2)
    band = art->height - 2 + MIN (home.x, art->width - 2);
  return band % FIFTEEN_N_HUES;
}

static GdkRGBA
get_color (const FifteenArt *art, int hue)
{
  GdkRGBA color =
    paint_rgb (art->coloring == FIFTEEN_COLOR_PLAIN ? art->colors->plain : art->colors->hues[hue]);

  if (art->palette->high_contrast)
    return paint_mix (color, paint_rgb (0xffffff), 0.45);
  return art->palette->dark ? paint_mix (color, paint_rgb (0x302a38), 0.06) : color;
}

/* Every tile of a board has digits of one size. */
static double
get_font_size (const FifteenArt *art)
{
  int last = art->width * art->height - 1;

  if (last < 100)
    return art->size < 48 ? 0.5 : 0.42;
  return last < 1000 ? 0.38 : 0.32;
}

static void
draw_number (cairo_t *cr, int tile, double x, double y, double size, double max_width)
{
  char text[12];

  g_snprintf (text, sizeof text, "%d", tile);
  paint_text (cr, text, x, y, size, max_width);
}

void
fifteen_art_draw_blank (const FifteenArt *art, cairo_t *cr, int hue)
{
  GdkRGBA color = get_color (art, hue);
  GdkRGBA white = paint_rgb (0xffffff);
  GdkRGBA shade = paint_mix (color, paint_rgb (0x3a1f2e), 0.38);

  trace_tile (art, cr, false);
  paint_fill (cr, shade);

  trace_tile (art, cr, true);
  paint_set_gradient (cr, paint_mix (color, white, 0.22), color);
  cairo_fill_preserve (cr);

  cairo_save (cr);
  cairo_clip_preserve (cr);
  paint_set_gradient (cr, paint_fade (white, 0.65), paint_fade (white, 0.05));
  cairo_set_line_width (cr, fmax (2.0 / art->size, 0.03));
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
fifteen_art_draw_number (const FifteenArt *art, cairo_t *cr, int tile, bool is_home)
{
  GdkRGBA color = get_color (art, fifteen_art_get_hue (art, tile));
  GdkRGBA ink =
    art->palette->high_contrast ? paint_rgb (0) : paint_mix (paint_rgb (INK), color, 0.08);
  double middle = 0.5 - get_shape (art).lip / 2;

  if (!art->shows_numbers)
    return;

  paint_set_color (cr, ink);
  draw_number (cr, tile, 0.5, middle, get_font_size (art), 0.8);
  if (is_home) {
    paint_circle (cr, 0.5, middle + 0.31, fmax (1.5 / art->size, 0.032));
    paint_fill (cr, paint_fade (ink, art->palette->high_contrast ? 1 : 0.5));
  }
}

/* The picture covers the board, and what does not fit is cut off evenly. */
static void
set_piece (const FifteenArt *art, cairo_t *cr, int tile)
{
  Cell home = cell_from_index (tile - 1, art->width);
  double width = cairo_image_surface_get_width (art->picture);
  double height = cairo_image_surface_get_height (art->picture);
  double side = fmin (width / art->width, height / art->height);
  cairo_matrix_t matrix = { side,
                            0,
                            0,
                            side,
                            width / 2 + (home.x - art->width / 2.0) * side,
                            height / 2 + (home.y - art->height / 2.0) * side };

  cairo_set_source_surface (cr, art->picture, 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (cr), &matrix);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
}

static void
draw_badge (const FifteenArt *art, cairo_t *cr, int tile, bool is_home)
{
  int n_digits = 1 + (tile > 9) + (tile > 99) + (tile > 999);
  double font = fmin (fmax (0.17, 11.0 / art->size), get_font_size (art));
  double height = 1.45 * font;
  double width = fmin (fmax (height, (0.62 * n_digits + 0.55) * font), 0.88);

  paint_rounded_rectangle (cr, 0.06, 0.06, width, height, height / 2);
  paint_fill (
    cr, paint_fade (paint_rgb (is_home ? 0xffffff : INK), art->palette->high_contrast ? 1 : 0.8));
  paint_set_color (cr, paint_rgb (is_home ? INK : 0xffffff));
  draw_number (cr, tile, 0.06 + width / 2, 0.06 + height / 2, font, 0.9 * width);
}

void
fifteen_art_draw_picture_tile (const FifteenArt *art, cairo_t *cr, int tile, bool is_home)
{
  double strength = art->palette->high_contrast ? 1 : 0.45;

  trace_tile (art, cr, false);
  cairo_clip_preserve (cr);
  set_piece (art, cr, tile);
  cairo_paint (cr);

  /* A light edge keeps a dark piece from looking like the gap. */
  paint_set_gradient (cr, paint_fade (paint_rgb (0xffffff), strength),
                      paint_fade (paint_rgb (0xffffff), strength / 2));
  cairo_set_line_width (cr, fmax (2.0 / art->size, 0.022));
  cairo_stroke (cr);

  if (art->shows_numbers)
    draw_badge (art, cr, tile, is_home);
}

void
fifteen_art_draw_piece (const FifteenArt *art, cairo_t *cr, int tile)
{
  set_piece (art, cr, tile);
  cairo_paint (cr);
}

void
fifteen_art_draw_glow (const FifteenArt *art, cairo_t *cr)
{
  trace_tile (art, cr, true);
  cairo_clip_preserve (cr);
  paint_set_color (cr, paint_fade (paint_rgb (0xffffff), 0.14));
  cairo_fill_preserve (cr);
  paint_stroke (cr, paint_fade (paint_rgb (0xffffff), 0.9), fmax (4.0 / art->size, 0.07));
}

/* Strokes the path in @color, on a rim that sets it off from any picture. */
static void
stroke_with_rim (const FifteenArt *art, cairo_t *cr, double width, guint32 color, guint32 rim)
{
  paint_set_round_pen (cr);
  paint_set_color (cr, paint_fade (paint_rgb (rim), 0.6));
  cairo_set_line_width (cr, width + 2.0 / art->size);
  cairo_stroke_preserve (cr);
  paint_stroke (cr, paint_rgb (color), width);
}

static void
turn_toward (cairo_t *cr, double middle, Direction direction)
{
  cairo_translate (cr, 0.5, middle);
  cairo_rotate (cr, paint_get_angle (direction));
}

void
fifteen_art_draw_signpost (cairo_t *cr, Direction direction)
{
  turn_toward (cr, 0.5, direction);
  cairo_move_to (cr, -0.28, 0);
  cairo_line_to (cr, 0.14, 0);
  cairo_move_to (cr, -0.02, -0.16);
  cairo_line_to (cr, 0.14, 0);
  cairo_line_to (cr, -0.02, 0.16);
  paint_set_round_pen (cr);
  paint_stroke (cr, paint_rgb (0x8ff0a4), 0.075);
}

void
fifteen_art_draw_arrow (const FifteenArt *art, cairo_t *cr, Direction direction)
{
  turn_toward (cr, 0.5 - get_shape (art).lip / 2, direction);
  cairo_move_to (cr, 0.325, -0.07);
  cairo_line_to (cr, 0.385, 0);
  cairo_line_to (cr, 0.325, 0.07);
  stroke_with_rim (art, cr, fmax (1.5 / art->size, 0.032), INK, 0xffffff);
}

/* A cross says it too, for those who do not see red. */
void
fifteen_art_draw_refusal (const FifteenArt *art, cairo_t *cr)
{
  trace_tile (art, cr, false);
  paint_fill (cr, paint_fade (paint_rgb (0xe01b24), 0.72));

  cairo_move_to (cr, 0.73, 0.14);
  cairo_rel_line_to (cr, 0.12, 0.12);
  cairo_move_to (cr, 0.85, 0.14);
  cairo_rel_line_to (cr, -0.12, 0.12);
  stroke_with_rim (art, cr, fmax (1.5 / art->size, 0.04), 0xffffff, 0xa51d2d);
}

typedef struct {
  GdkRGBA side;
  GdkRGBA rim;
  GdkRGBA well;
} TrayColors;

static TrayColors
get_tray_colors (const FifteenArt *art)
{
  GdkRGBA black = paint_rgb (0);
  GdkRGBA rim = paint_mix (paint_rgb (art->colors->tray), black, art->palette->dark ? 0.22 : 0);

  if (art->palette->high_contrast)
    return (TrayColors){ paint_rgb (0x77767b), paint_rgb (0x77767b), black };
  return (TrayColors){ paint_mix (rim, black, 0.35), rim,
                       paint_mix (rim, black, art->palette->dark ? 0.66 : 0.5) };
}

void
fifteen_art_draw_sample (const FifteenArt *art, cairo_t *cr)
{
  TrayColors colors = get_tray_colors (art);
  double cell = 1 / (art->width + 2 * FIFTEEN_MARGIN);

  cairo_scale (cr, cell, cell);
  paint_rounded_rectangle (cr, 0, 0, 1 / cell, 1 / cell, CORNER + FIFTEEN_MARGIN);
  paint_fill (cr, colors.rim);
  cairo_translate (cr, FIFTEEN_MARGIN, FIFTEEN_MARGIN);
  paint_rounded_rectangle (cr, 0, 0, art->width, art->height, CORNER);
  paint_fill (cr, colors.well);

  for (int tile = 1; tile < art->width * art->height; tile++) {
    Cell home = cell_from_index (tile - 1, art->width);

    cairo_save (cr);
    cairo_translate (cr, home.x, home.y);
    fifteen_art_draw_blank (art, cr, fifteen_art_get_hue (art, tile));
    fifteen_art_draw_number (art, cr, tile, false);
    cairo_restore (cr);
  }
}

void
fifteen_art_append_tray (const FifteenArt *art, GtkSnapshot *snapshot, graphene_rect_t tray,
                         graphene_rect_t well)
{
  TrayColors colors = get_tray_colors (art);
  double radius = art->size * (art->picture != NULL ? CORNER / 2 : CORNER) * 1.35;
  double frame = well.origin.x - tray.origin.x;
  graphene_rect_t face = tray;

  face.size.height -= (float) round (frame / 3);
  paint_append_plate (snapshot, tray, radius + frame, colors.side);
  paint_append_plate (snapshot, face, radius + frame, colors.rim);
  paint_append_plate (snapshot, well, radius, colors.well);
}
