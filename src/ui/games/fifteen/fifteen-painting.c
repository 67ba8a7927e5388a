#include "ui/games/fifteen/fifteen-painting.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PIXELS 1400

const FifteenPainting fifteen_paintings[] = {
  /* Translators: this and the next two are the titles of pictures. */
  { "sunset", N_ ("Sunset"), fifteen_paint_sunset },
  { "balloons", N_ ("Balloons"), fifteen_paint_balloons },
  { "reef", N_ ("Coral Reef"), fifteen_paint_reef },
  { NULL },
};

cairo_surface_t *
fifteen_painting_render (const char *id)
{
  const FifteenPainting *painting = fifteen_paintings;
  Random random = random_new (1, 0);
  cairo_surface_t *surface;
  cairo_t *cr;

  while (painting->id != NULL && !g_str_equal (painting->id, id))
    painting++;
  if (painting->id == NULL)
    return NULL;

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, PIXELS, PIXELS);
  cr = cairo_create (surface);
  cairo_scale (cr, PIXELS / 100.0, PIXELS / 100.0);
  paint_set_round_pen (cr);
  painting->paint (cr, &random);
  cairo_destroy (cr);
  return surface;
}

void
painting_fill (cairo_t *cr, guint32 rgb, double alpha)
{
  paint_fill (cr, paint_fade (paint_rgb (rgb), alpha));
}

void
painting_stroke (cairo_t *cr, guint32 rgb, double alpha, double width)
{
  paint_stroke (cr, paint_fade (paint_rgb (rgb), alpha), width);
}

void
painting_wash (cairo_t *cr, double top, double bottom, const guint32 *colors, int n_colors)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, top, 0, bottom);

  for (int i = 0; i < n_colors; i++) {
    GdkRGBA color = paint_rgb (colors[i]);

    cairo_pattern_add_color_stop_rgb (gradient, i / (n_colors - 1.0), color.red, color.green,
                                      color.blue);
  }
  cairo_set_source (cr, gradient);
  cairo_rectangle (cr, 0, top, 100, bottom - top);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

void
painting_place (cairo_t *cr, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, fabs (size));
}

void
painting_ellipse (cairo_t *cr, double x, double y, double across, double down)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, across, down);
  paint_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

double
painting_hill_at (PaintingHill hill, double x)
{
  return hill.level + hill.swell * (sin (x / 17 + hill.phase) + 0.3 * sin (x / 7 + 3 * hill.phase));
}

void
painting_trace_hill (cairo_t *cr, PaintingHill hill)
{
  cairo_move_to (cr, 0, 100);
  for (int x = 0; x <= 100; x++)
    cairo_line_to (cr, x, painting_hill_at (hill, x));
  cairo_line_to (cr, 100, 100);
  cairo_close_path (cr);
}

void
painting_cloud (cairo_t *cr, double x, double y, double size, guint32 rgb)
{
  painting_place (cr, x, y, size);
  paint_rounded_rectangle (cr, -1, -0.18, 2, 0.4, 0.2);
  paint_circle (cr, -0.48, -0.14, 0.3);
  paint_circle (cr, 0, -0.26, 0.44);
  paint_circle (cr, 0.5, -0.1, 0.28);
  painting_fill (cr, rgb, 0.92);
  cairo_restore (cr);
}

void
painting_bird (cairo_t *cr, double x, double y, double size, guint32 rgb)
{
  painting_place (cr, x, y, size);
  cairo_move_to (cr, -1, -0.2);
  cairo_curve_to (cr, -0.6, -0.6, -0.2, -0.4, 0, 0);
  cairo_curve_to (cr, 0.2, -0.5, 0.6, -0.7, 1, -0.4);
  painting_stroke (cr, rgb, 1, 0.2);
  cairo_restore (cr);
}
