/* Hot-air balloons over farmland. */
#include "ui/games/fifteen/fifteen-painting.h"

#include <math.h>

#define N_GORES 7

/* @girth is from -1 to 1: the seam from the crown to the mouth, that far round. */
static void
trace_envelope (cairo_t *cr, double girth)
{
  cairo_move_to (cr, 0, -1);
  cairo_curve_to (cr, 0.58 * girth, -1, girth, -0.58, girth, -0.05);
  cairo_curve_to (cr, girth, 0.5, 0.45 * girth, 0.85, 0.22 * girth, 1.25);
  cairo_line_to (cr, -0.22, 1.25);
  cairo_curve_to (cr, -0.45, 0.85, -1, 0.5, -1, -0.05);
  cairo_curve_to (cr, -1, -0.58, -0.58, -1, 0, -1);
}

static void
paint_balloon (cairo_t *cr, double x, double y, double size, const guint32 colors[3])
{
  painting_place (cr, x, y, size);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, 0.2 * side, 1.25);
    cairo_line_to (cr, 0.12 * side, 1.52);
  }
  painting_stroke (cr, 0x5c3a21, 1, 0.025);
  paint_rounded_rectangle (cr, -0.15, 1.5, 0.3, 0.24, 0.05);
  painting_fill (cr, 0xb5793f, 1);
  paint_rounded_rectangle (cr, -0.17, 1.48, 0.34, 0.06, 0.03);
  painting_fill (cr, 0x5c3a21, 1);

  for (int gore = 0; gore < N_GORES; gore++) {
    trace_envelope (cr, cos (G_PI * gore / N_GORES));
    painting_fill (cr, colors[MIN (gore, N_GORES - 1 - gore) % 3], 1);
  }

  trace_envelope (cr, 1);
  cairo_clip (cr);
  cairo_rectangle (cr, -1, 1.12, 2, 0.2);
  painting_fill (cr, 0x3d3846, 0.75);
  cairo_rectangle (cr, -1, -1, 2, 2.3);
  cairo_arc_negative (cr, 0.25, -0.25, 1.05, 2 * G_PI, 0);
  painting_fill (cr, 0x241f31, 0.14);
  painting_ellipse (cr, 0.42, -0.5, 0.14, 0.22);
  painting_fill (cr, 0xffffff, 0.3);
  cairo_restore (cr);
}

static void
paint_tree (cairo_t *cr, double x, double y, double size)
{
  painting_place (cr, x, y, size);
  cairo_rectangle (cr, -0.1, -0.8, 0.2, 1);
  painting_fill (cr, 0x5c3a21, 1);
  painting_ellipse (cr, 0, -1.2, 0.68, 0.85);
  painting_fill (cr, 0x1f7a4d, 1);
  painting_ellipse (cr, 0.16, -1.36, 0.42, 0.56);
  painting_fill (cr, 0x35a060, 1);
  cairo_restore (cr);
}

static void
paint_house (cairo_t *cr, double x, double y, double size)
{
  painting_place (cr, x, y, size);
  cairo_rectangle (cr, -0.8, -0.9, 1.6, 1.1);
  cairo_rectangle (cr, 0.35, -1.7, 0.22, 0.6);
  painting_fill (cr, 0xfff6e5, 1);
  cairo_move_to (cr, -1, -0.85);
  cairo_line_to (cr, 0, -1.65);
  cairo_line_to (cr, 1, -0.85);
  painting_fill (cr, 0xd6403a, 1);
  cairo_rectangle (cr, -0.5, -0.5, 0.35, 0.7);
  cairo_rectangle (cr, 0.15, -0.55, 0.38, 0.35);
  painting_fill (cr, 0x2f5d8c, 1);
  cairo_restore (cr);
}

/* Furrows fan out from a point on the horizon. */
static void
paint_field (cairo_t *cr, PaintingHill hill, guint32 ground, guint32 crop, double far_x)
{
  cairo_save (cr);
  painting_trace_hill (cr, hill);
  cairo_clip_preserve (cr);
  painting_fill (cr, ground, 1);
  for (int furrow = -24; furrow <= 24; furrow++) {
    cairo_move_to (cr, far_x, hill.level - 24);
    cairo_line_to (cr, far_x + 14 * furrow, hill.level + 30);
    cairo_line_to (cr, far_x + 14 * furrow + 6, hill.level + 30);
  }
  painting_fill (cr, crop, 1);
  cairo_restore (cr);
}

static void
paint_land (cairo_t *cr, Random *random)
{
  static const guint32 petals[] = { 0xffffff, 0xe8404f, 0xf8e45c };
  PaintingHill far = { 72, 3, 0.4 };
  PaintingHill middle = { 79, 3.5, 2.9 };
  PaintingHill meadow = { 92, 2.5, 1.2 };

  painting_trace_hill (cr, (PaintingHill){ 66, 3.5, 3.6 });
  painting_fill (cr, 0x8fc4c9, 1);
  paint_field (cr, far, 0x8fd07a, 0x7cc36b, 90);
  for (int i = 0; i < 7; i++) {
    double x = random_between (random, 48, 100);

    paint_tree (cr, x, painting_hill_at (far, x) + 1, random_between (random, 1.6, 2.4));
  }

  paint_field (cr, middle, 0xf6d35c, 0xeab83f, 10);
  paint_house (cr, 33, painting_hill_at (middle, 33) + 1, 5);
  paint_tree (cr, 22, painting_hill_at (middle, 22) + 1, 4.4);
  paint_field (cr, (PaintingHill){ 88, 5, 0.2 }, 0xb48ae0, 0x9568cf, 75);

  painting_trace_hill (cr, meadow);
  painting_fill (cr, 0x3fa45b, 1);
  paint_tree (cr, 91, painting_hill_at (meadow, 91) + 1, 7);
  paint_tree (cr, 7, painting_hill_at (meadow, 7) + 1, 5.5);
  for (int i = 0; i < 70; i++) {
    double x = random_between (random, 0, 100);

    paint_circle (cr, x, painting_hill_at (meadow, x) + random_between (random, 1.2, 10), 0.5);
    painting_fill (cr, petals[i % 3], 1);
  }
}

void
fifteen_paint_balloons (cairo_t *cr, Random *random)
{
  static const guint32 sky[] = { 0x2f86de, 0x7cc4f5, 0xe3f4f7 };

  painting_wash (cr, 0, 75, sky, G_N_ELEMENTS (sky));
  for (int ring = 3; ring >= 0; ring--) {
    paint_circle (cr, 89, 10, 6.5 + 4.5 * ring);
    painting_fill (cr, 0xfff0a0, ring == 0 ? 1 : 0.18);
  }
  painting_cloud (cr, 10, 13, 12, 0xffffff);
  painting_cloud (cr, 63, 21, -9, 0xffffff);
  painting_cloud (cr, 93, 55, 11, 0xffffff);
  painting_cloud (cr, 20, 58, -10, 0xffffff);
  painting_bird (cr, 58, 7, 2.2, 0x1d3f6e);
  painting_bird (cr, 64, 10, 1.6, 0x1d3f6e);
  paint_land (cr, random);

  paint_balloon (cr, 58, 57, 4.5, (const guint32[]){ 0xff7800, 0xfff6e5, 0xff7800 });
  paint_balloon (cr, 10, 39, 7, (const guint32[]){ 0x26a269, 0xf8e45c, 0x26a269 });
  paint_balloon (cr, 77, 39, 11.5, (const guint32[]){ 0x813d9c, 0xf78fb8, 0xfff6e5 });
  paint_balloon (cr, 38, 27, 19, (const guint32[]){ 0xe0313b, 0xff9a3c, 0xffe066 });
}
