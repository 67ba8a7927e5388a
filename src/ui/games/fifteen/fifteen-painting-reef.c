/* Fish over a coral reef. */
#include "ui/games/fifteen/fifteen-painting.h"

#include <math.h>

#define CORAL_FORKS 4

typedef struct {
  guint32 body;
  guint32 fins;
  guint32 stripes;
  double depth; /* of the body, for a length of 2 */
} Species;

static void
paint_water (cairo_t *cr)
{
  static const guint32 water[] = { 0x5fdde0, 0x1e9fd0, 0x1766b0, 0x173f85 };

  painting_wash (cr, 0, 100, water, G_N_ELEMENTS (water));
  for (int ray = 0; ray < 6; ray++) {
    cairo_move_to (cr, 20, -50);
    cairo_line_to (cr, 34 * ray - 30, 100);
    cairo_line_to (cr, 34 * ray - 17, 100);
  }
  painting_fill (cr, 0xffffff, 0.07);

  for (int wave = 0; wave < 2; wave++) {
    cairo_move_to (cr, 0, 0);
    for (int x = 0; x <= 100; x++)
      cairo_line_to (cr, x, 2.5 + 2.5 * wave + sin (x / (2.6 + wave) + wave));
    cairo_line_to (cr, 100, 0);
    painting_fill (cr, 0xffffff, 0.22);
  }
}

static void
trace_body (cairo_t *cr, double depth)
{
  cairo_move_to (cr, 1, 0.03);
  cairo_curve_to (cr, 0.8, -depth, -0.4, -depth, -0.95, 0);
  cairo_curve_to (cr, -0.4, depth, 0.8, depth, 1, 0.03);
}

static void
paint_fish (cairo_t *cr, double x, double y, double size, const Species *species)
{
  painting_place (cr, x, y, size);
  cairo_move_to (cr, -0.75, 0);
  cairo_curve_to (cr, -1.1, -0.3, -1.3, -0.55, -1.45, -0.45);
  cairo_curve_to (cr, -1.3, -0.15, -1.3, 0.15, -1.45, 0.45);
  cairo_curve_to (cr, -1.3, 0.55, -1.1, 0.3, -0.75, 0);
  painting_fill (cr, species->fins, 1);
  painting_ellipse (cr, -0.05, -0.6 * species->depth, 0.5, 0.32);
  painting_ellipse (cr, -0.15, 0.62 * species->depth, 0.26, 0.26);
  painting_fill (cr, species->fins, 1);

  trace_body (cr, species->depth);
  cairo_clip_preserve (cr);
  painting_fill (cr, species->body, 1);
  for (int stripe = 0; stripe < 3; stripe++) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, 1.7 - 0.5 * stripe, 0, 1.35, 0.75 * G_PI, 1.25 * G_PI);
  }
  painting_stroke (cr, species->stripes, 1, 0.18);
  painting_ellipse (cr, 0, species->depth, 1.2, 0.7 * species->depth);
  painting_fill (cr, 0x10244f, 0.12);

  paint_circle (cr, 0.68, -0.1, 0.11);
  painting_fill (cr, 0xffffff, 1);
  paint_circle (cr, 0.7, -0.1, 0.065);
  painting_fill (cr, 0x10244f, 1);
  cairo_arc (cr, 0.92, 0.02, 0.15, 0.35 * G_PI, 0.8 * G_PI);
  painting_stroke (cr, 0x10244f, 0.7, 0.03);
  cairo_restore (cr);
}

static void
paint_jellyfish (cairo_t *cr, double x, double y, double size)
{
  painting_place (cr, x, y, size);
  for (int arm = -2; arm <= 2; arm++) {
    cairo_new_sub_path (cr);
    for (int i = 0; i <= 24 - 3 * ABS (arm); i++)
      cairo_line_to (cr, 0.32 * arm + 0.1 * sin (0.55 * i + arm), 0.09 * i);
  }
  painting_stroke (cr, 0xffd1ec, 0.85, 0.1);
  cairo_arc (cr, 0, 0, 1, G_PI, 2 * G_PI);
  for (int frill = -2; frill <= 2; frill++)
    paint_circle (cr, 0.4 * frill, 0, 0.21);
  painting_fill (cr, 0xf79ad3, 1);
  painting_ellipse (cr, -0.35, -0.55, 0.24, 0.15);
  painting_fill (cr, 0xffffff, 0.6);
  cairo_restore (cr);
}

static void
paint_weed (cairo_t *cr, double x, double height, guint32 rgb)
{
  for (int i = 0; i <= 80; i++) {
    double along = i <= 40 ? i / 40.0 : (80 - i) / 40.0;
    double girth = (i <= 40 ? 1.7 : -1.7) * sqrt (1 - along);

    cairo_line_to (cr, x + 1.8 * sin (along * height / 4 + x) + girth, 96 - along * height);
  }
  painting_fill (cr, rgb, 1);
}

static void
paint_branch (cairo_t *cr, Random *random, double length, int forks, guint32 rgb)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 0, -length);
  painting_stroke (cr, rgb, 1, 1 + 0.4 * forks);

  for (int side = -1; side <= 1 && forks > 0; side += 2) {
    painting_place (cr, 0, -length, 1);
    cairo_rotate (cr, side * random_between (random, 0.3, 0.65));
    paint_branch (cr, random, length * random_between (random, 0.7, 0.95), forks - 1, rgb);
    cairo_restore (cr);
  }
}

static void
paint_coral (cairo_t *cr, Random *random, double x, double size, guint32 rgb)
{
  painting_place (cr, x, 93, size);
  paint_branch (cr, random, 7, CORAL_FORKS, rgb);
  cairo_restore (cr);
}

static void
paint_starfish (cairo_t *cr, double x, double y, double size)
{
  painting_place (cr, x, y, size);
  for (int point = 0; point < 10; point++) {
    double reach = point % 2 == 0 ? 1 : 0.38;

    cairo_line_to (cr, reach * sin (point * G_PI / 5 + 0.3), -reach * cos (point * G_PI / 5 + 0.3));
  }
  cairo_close_path (cr);
  paint_set_color (cr, paint_rgb (0xe8404f));
  cairo_fill_preserve (cr);
  painting_stroke (cr, 0xe8404f, 1, 0.25);
  for (int arm = 0; arm < 5; arm++)
    paint_circle (cr, 0.5 * sin (arm * G_PI / 2.5 + 0.3), -0.5 * cos (arm * G_PI / 2.5 + 0.3),
                  0.07);
  painting_fill (cr, 0xffe3c4, 1);
  cairo_restore (cr);
}

static void
paint_seabed (cairo_t *cr, Random *random)
{
  PaintingHill sand = { 90, 2, 2 };

  painting_trace_hill (cr, (PaintingHill){ 78, 5, 4 });
  painting_fill (cr, 0x163a7a, 0.7);
  paint_weed (cr, 4, 52, 0x1c9a6c);
  paint_weed (cr, 10, 38, 0x4cc97c);
  paint_weed (cr, 57, 22, 0x4cc97c);
  paint_weed (cr, 96, 44, 0x1c9a6c);
  paint_coral (cr, random, 44, 0.6, 0xffc04d);
  paint_coral (cr, random, 25, 0.95, 0xff7a8a);
  paint_coral (cr, random, 80, 1, 0xc88af0);

  painting_trace_hill (cr, sand);
  painting_fill (cr, 0xf3d9a0, 1);
  for (int i = 0; i < 50; i++) {
    double x = random_between (random, 0, 100);
    double y = painting_hill_at (sand, x) + random_between (random, 1.5, 12);
    double size = random_between (random, 0.3, i < 8 ? 2.4 : 0.7);

    painting_ellipse (cr, x, y, size, 0.6 * size);
    painting_fill (cr, i < 8 ? 0x9a8fa8 : 0xd4b06e, 1);
  }
  paint_starfish (cr, 64, 94, 4.2);
}

void
fifteen_paint_reef (cairo_t *cr, Random *random)
{
  static const Species clown = { 0xff8324, 0xe05a10, 0xffffff, 0.72 };
  static const Species butterfly = { 0xffe04d, 0xffb42e, 0x2b2a55, 1.05 };
  static const Species wrasse = { 0x6ee7b7, 0xf78fb8, 0x2bb3a0, 0.55 };
  static const Species fry = { 0x14559c, 0x14559c, 0x1b66b0, 0.5 };

  paint_water (cr);
  paint_seabed (cr, random);
  for (int i = 0; i < 14; i++)
    paint_fish (cr, 38 + 2.3 * i, 15 + 6 * sin (2.4 * i) * sin (0.22 * i + 0.15), -1.7, &fry);
  paint_jellyfish (cr, 86, 17, 7.5);
  paint_fish (cr, 17, 22, 8.5, &wrasse);
  paint_fish (cr, 44, 45, 17, &clown);
  paint_fish (cr, 77, 54, -9.5, &butterfly);
  paint_fish (cr, 57, 68, 4.5, &clown);

  for (int i = 0; i < 18; i++) {
    double x = (i % 2 == 0 ? 66 : 12) + random_between (random, -4, 4);
    double y = (i % 2 == 0 ? 42 : 60) - 1.4 * i;
    double radius = random_between (random, 0.5, 1.5);

    paint_circle (cr, x, y, radius);
    painting_stroke (cr, 0xffffff, 0.65, 0.25);
  }
}
