/* A sailing boat on a mountain lake, between pines. */
#include "ui/games/fifteen/fifteen-painting.h"

#include <math.h>

#define SHORE 62
#define SUN_X 56
#define SUN_Y 42

static void
paint_sky (cairo_t *cr, Random *random)
{
  static const guint32 sky[] = { 0x2b2468, 0x7b3f98, 0xe8618c, 0xffa552, 0xffd98a };

  painting_wash (cr, 0, SHORE + 1, sky, G_N_ELEMENTS (sky));
  for (int i = 0; i < 60; i++) {
    double x = random_between (random, 0, 100);
    double y = random_between (random, 0, 24);

    paint_circle (cr, x, y, random_between (random, 0.12, 0.38));
    painting_fill (cr, 0xffffff, 1 - y / 26);
  }

  for (int ray = 0; ray < 14; ray++) {
    cairo_move_to (cr, SUN_X, SUN_Y);
    cairo_arc (cr, SUN_X, SUN_Y, 90, ray * G_PI / 7, (ray + 0.5) * G_PI / 7);
  }
  painting_fill (cr, 0xffe9b0, 0.07);
  for (int ring = 3; ring >= 0; ring--) {
    paint_circle (cr, SUN_X, SUN_Y, 10 + 5.5 * ring);
    painting_fill (cr, 0xfff3c4, ring == 0 ? 1 : 0.14);
  }

  cairo_arc (cr, 14, 12, 5, 0.2 * G_PI, 1.45 * G_PI);
  cairo_curve_to (cr, 10, 11, 13, 16.5, 18, 14.9);
  painting_fill (cr, 0xfff3c4, 1);

  painting_cloud (cr, 84, 19, 11, 0xf29ab2);
  painting_cloud (cr, 27, 29, 9, 0xffc2a8);
  painting_bird (cr, 40, 16, 2.6, 0x2b1d4f);
  painting_bird (cr, 46, 20, 1.9, 0x2b1d4f);
  painting_bird (cr, 61, 11, 2.2, 0x2b1d4f);
}

static void
paint_mountain (cairo_t *cr, double x, double height, guint32 rgb)
{
  painting_place (cr, x, SHORE, height);
  cairo_move_to (cr, -1.15, 0);
  cairo_line_to (cr, 0, -1);
  cairo_line_to (cr, 1.15, 0);
  cairo_clip_preserve (cr);
  painting_fill (cr, rgb, 1);

  cairo_move_to (cr, -0.4, -1);
  for (int i = 0; i <= 6; i++)
    cairo_line_to (cr, -0.36 + 0.12 * i, i % 2 == 0 ? -0.68 : -0.77);
  cairo_line_to (cr, 0.4, -1);
  painting_fill (cr, 0xffe3e0, height > 20 ? 1 : 0);

  /* The side away from the sun. */
  cairo_scale (cr, x < SUN_X ? -1 : 1, 1);
  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, -0.08, -0.62);
  cairo_line_to (cr, 0.1, -0.4);
  cairo_line_to (cr, -0.05, 0);
  cairo_line_to (cr, 1.2, 0);
  cairo_line_to (cr, 1.2, -1);
  painting_fill (cr, 0x2b1d4f, 0.28);
  cairo_restore (cr);
}

static void
paint_lake (cairo_t *cr, Random *random)
{
  static const guint32 water[] = { 0xf7a072, 0xb4579a, 0x3f4b9e, 0x1f3a70 };

  painting_wash (cr, SHORE, 100, water, G_N_ELEMENTS (water));
  for (int i = 0; i < 70; i++) {
    double y = random_between (random, SHORE + 1, 100);

    cairo_move_to (cr, random_between (random, -5, 100), y);
    cairo_rel_line_to (cr, (y - 50) / 6, 0);
    painting_stroke (cr, 0xffffff, 0.16, 0.4);
  }
  for (int i = 0; i < 12; i++) {
    double reach = 10 - 0.65 * i + random_between (random, -2, 1);

    cairo_move_to (cr, SUN_X - reach + i % 3 - 1, SHORE + 1.5 + 2.3 * i);
    cairo_rel_line_to (cr, 2 * reach, 0);
    painting_stroke (cr, 0xffeab0, 0.9 - 0.05 * i, 0.9);
  }
}

static void
paint_boat (cairo_t *cr, double x, double y, double size)
{
  painting_place (cr, x, y, size);
  painting_ellipse (cr, 0, 0.17, 0.55, 0.05);
  painting_fill (cr, 0x2b1d4f, 0.35);

  cairo_move_to (cr, 0.02, -1.1);
  cairo_curve_to (cr, 0.3, -0.8, 0.5, -0.4, 0.5, -0.08);
  cairo_line_to (cr, 0.02, -0.08);
  painting_fill (cr, 0xfff6e5, 1);
  cairo_move_to (cr, -0.03, -0.92);
  cairo_line_to (cr, -0.45, -0.08);
  cairo_line_to (cr, -0.03, -0.08);
  painting_fill (cr, 0xe8404f, 1);

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0, -1.16);
  painting_stroke (cr, 0x2b1d4f, 1, 0.03);
  cairo_move_to (cr, -0.56, -0.02);
  cairo_curve_to (cr, -0.4, 0.24, 0.4, 0.24, 0.56, -0.02);
  painting_fill (cr, 0x2b1d4f, 1);
  cairo_restore (cr);
}

static void
paint_pine (cairo_t *cr, double x, double y, double height, guint32 rgb)
{
  painting_place (cr, x, y, height);
  cairo_rectangle (cr, -0.02, -0.2, 0.04, 0.26);
  for (int tier = 0; tier < 5; tier++) {
    double reach = 0.09 + 0.04 * tier;

    cairo_move_to (cr, 0, -1 + 0.13 * tier);
    cairo_line_to (cr, reach, -0.76 + 0.16 * tier);
    cairo_line_to (cr, -reach, -0.76 + 0.16 * tier);
  }
  painting_fill (cr, rgb, 1);
  cairo_restore (cr);
}

static void
paint_shore (cairo_t *cr, Random *random)
{
  PaintingHill bank = { 95, 4, 4.9 };

  paint_pine (cr, 15, 94, 30, 0x1f3554);
  paint_pine (cr, 83, 95, 24, 0x1f3554);
  paint_pine (cr, 5, 93, 46, 0x14203c);
  paint_pine (cr, 94, 94, 36, 0x14203c);
  painting_trace_hill (cr, bank);
  painting_fill (cr, 0x14203c, 1);

  for (int i = 0; i < 26; i++) {
    double x = random_between (random, 16, 82);
    double y = painting_hill_at (bank, x) - random_between (random, 2, 7);
    double lean = random_between (random, -1.5, 1.5);

    cairo_move_to (cr, x, 100);
    cairo_curve_to (cr, x, y + 4, x, y + 2, x + lean, y);
    painting_stroke (cr, 0x14203c, 1, 0.35);
    paint_circle (cr, x + lean, y, 0.55);
    painting_fill (cr, i % 3 == 0 ? 0xffd98a : 0x14203c, 1);
  }
}

void
fifteen_paint_sunset (cairo_t *cr, Random *random)
{
  paint_sky (cr, random);
  paint_mountain (cr, 38, 22, 0xb85c9c);
  paint_mountain (cr, 62, 12, 0xcf6a98);
  paint_mountain (cr, 85, 31, 0x7d4596);
  paint_mountain (cr, 14, 28, 0x6b3d90);
  for (int i = 0; i < 60; i++) {
    double x = random_between (random, 0, 100);

    paint_pine (cr, x, SHORE + 0.5, 1 + fabs (x - SUN_X) * random_between (random, 0.07, 0.15),
                0x3d2a6b);
  }
  paint_lake (cr, random);
  paint_boat (cr, 35, 80, 17);
  paint_boat (cr, 73, 69, 7);
  paint_shore (cr, random);
}
