#include "ui/games/mines/mines-shapes.h"

#include <math.h>

/* A square this many pixels wide has room for a percent sign. */
#define ROOMY_SIZE 40

void
mines_shape_scale (cairo_t *cr, double scale)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -0.5, -0.5);
}

static void
stroke_round (cairo_t *cr, GdkRGBA color, double width)
{
  paint_set_round_pen (cr);
  paint_stroke (cr, color, width);
}

static void
fill_circle (cairo_t *cr, GdkRGBA color, double x, double y, double radius)
{
  paint_circle (cr, x, y, radius);
  paint_fill (cr, color);
}

void
mines_shape_flag (cairo_t *cr, GdkRGBA cloth, GdkRGBA pole)
{
  cairo_move_to (cr, 0.37, 0.22);
  cairo_curve_to (cr, 0.50, 0.21, 0.58, 0.35, 0.75, 0.36);
  cairo_curve_to (cr, 0.62, 0.48, 0.50, 0.46, 0.37, 0.54);
  cairo_close_path (cr);
  paint_set_color (cr, cloth);
  cairo_fill_preserve (cr);
  stroke_round (cr, cloth, 0.04);

  cairo_move_to (cr, 0.35, 0.21);
  cairo_line_to (cr, 0.35, 0.75);
  cairo_move_to (cr, 0.26, 0.76);
  cairo_line_to (cr, 0.48, 0.76);
  stroke_round (cr, pole, 0.07);
}

void
mines_shape_mine (cairo_t *cr, GdkRGBA body, GdkRGBA shine)
{
  for (int spike = 0; spike < 8; spike++) {
    double reach = spike % 2 == 0 ? 0.3 : 0.275;

    cairo_move_to (cr, 0.5, 0.5);
    cairo_rel_line_to (cr, reach * cos (spike * G_PI_4), reach * sin (spike * G_PI_4));
  }
  stroke_round (cr, body, 0.08);
  fill_circle (cr, body, 0.5, 0.5, 0.225);
  fill_circle (cr, paint_fade (shine, 0.16), 0.47, 0.47, 0.155);
  fill_circle (cr, shine, 0.43, 0.43, 0.052);
}

void
mines_shape_burst (cairo_t *cr, GdkRGBA color)
{
  for (int corner = 0; corner < 20; corner++) {
    double reach = corner % 2 == 1 ? 0.28 : corner % 4 == 0 ? 0.45 : 0.39;
    double angle = 0.3 + corner * G_PI / 10;

    cairo_line_to (cr, 0.5 + reach * cos (angle), 0.5 + reach * sin (angle));
  }
  paint_fill (cr, color);
}

void
mines_shape_cross (cairo_t *cr, GdkRGBA color)
{
  cairo_move_to (cr, 0.25, 0.25);
  cairo_line_to (cr, 0.75, 0.75);
  cairo_move_to (cr, 0.75, 0.25);
  cairo_line_to (cr, 0.25, 0.75);
  stroke_round (cr, color, 0.09);
}

void
mines_shape_start (cairo_t *cr, GdkRGBA color)
{
  paint_circle (cr, 0.5, 0.5, 0.24);
  stroke_round (cr, color, 0.07);
  fill_circle (cr, color, 0.5, 0.5, 0.1);
}

void
mines_shape_flower (cairo_t *cr, GdkRGBA petals, GdkRGBA heart)
{
  for (int petal = 0; petal < 5; petal++) {
    double angle = petal * 2 * G_PI / 5;

    paint_circle (cr, 0.5 + 0.175 * sin (angle), 0.51 - 0.175 * cos (angle), 0.118);
  }
  paint_fill (cr, petals);
  fill_circle (cr, heart, 0.5, 0.51, 0.1);
}

void
mines_shape_tick (cairo_t *cr, GdkRGBA disc, GdkRGBA stroke)
{
  fill_circle (cr, disc, 0.72, 0.7, 0.18);
  cairo_move_to (cr, 0.635, 0.705);
  cairo_line_to (cr, 0.7, 0.77);
  cairo_line_to (cr, 0.805, 0.635);
  stroke_round (cr, stroke, 0.055);
}

GdkRGBA
mines_shape_tint (GdkRGBA color, MinesTint tint, const RecessPalette *palette)
{
  if (tint == TINT_SAFE)
    return paint_rgb (palette->dark ? 0x1f8a55 : 0x9af2b4);
  if (tint == TINT_MINE)
    return paint_rgb (palette->dark ? 0xa5303a : 0xffb0a5);
  if (tint == TINT_MARKED)
    return paint_rgb (palette->dark ? 0x4d2a63 : 0xe6c4f5);
  if (tint == TINT_SHADED)
    return paint_rgb (palette->dark ? 0x55525e : 0x4a4756);
  return color;
}

/* All are light enough for dark digits. 0% and 100% are certain, so they have stronger colours. */
GdkRGBA
mines_shape_get_heat (int percent)
{
  if (percent == 0)
    return paint_rgb (0x57e389);
  if (percent == 100)
    return paint_rgb (0xf66151);
  if (percent < 25)
    return paint_mix (paint_rgb (0xb5f0d8), paint_rgb (0xa9cbf7), percent / 25.0);
  return paint_mix (paint_rgb (0xfdeca0), paint_rgb (0xff9262), (percent - 25) / 75.0);
}

void
mines_shape_odds (cairo_t *cr, MinesLook look, int size)
{
  bool roomy = size >= ROOMY_SIZE;
  g_autofree char *text =
    g_strdup_printf ("%s%d%s", look.face == FACE_ESTIMATE ? "~" : "", look.value, roomy ? "%" : "");

  paint_set_color (cr, paint_rgb (0x241f31));
  paint_text (cr, text, 0.5, 0.5, roomy ? 0.28 : 0.42, 0.76);
}
