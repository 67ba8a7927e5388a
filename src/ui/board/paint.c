#include "ui/board/paint.h"

/* Text is laid out at this size and then scaled, since callers draw in a unit square. */
#define LAYOUT_SIZE 100.0

GdkRGBA
paint_rgb (guint32 rgb)
{
  return (GdkRGBA){ (float) ((rgb >> 16U) & 0xffU) / 255, (float) ((rgb >> 8U) & 0xffU) / 255,
                    (float) (rgb & 0xffU) / 255, 1 };
}

static float
blend (float from, float to, double amount)
{
  return (float) (from + (to - from) * amount);
}

GdkRGBA
paint_mix (GdkRGBA from, GdkRGBA to, double amount)
{
  return (GdkRGBA){ blend (from.red, to.red, amount), blend (from.green, to.green, amount),
                    blend (from.blue, to.blue, amount), blend (from.alpha, to.alpha, amount) };
}

GdkRGBA
paint_fade (GdkRGBA color, double alpha)
{
  color.alpha *= (float) alpha;
  return color;
}

void
paint_set_color (cairo_t *cr, GdkRGBA color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

void
paint_set_gradient (cairo_t *cr, GdkRGBA top, GdkRGBA bottom)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, 0, 1);

  cairo_pattern_add_color_stop_rgba (gradient, 0, top.red, top.green, top.blue, top.alpha);
  cairo_pattern_add_color_stop_rgba (gradient, 1, bottom.red, bottom.green, bottom.blue,
                                     bottom.alpha);
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
paint_set_round_pen (cairo_t *cr)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
paint_fill (cairo_t *cr, GdkRGBA color)
{
  paint_set_color (cr, color);
  cairo_fill (cr);
}

void
paint_stroke (cairo_t *cr, GdkRGBA color, double width)
{
  paint_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
paint_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                         double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

void
paint_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

/* Unhinted, so that the outlines scale to any size. */
static PangoLayout *
create_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  return layout;
}

static PangoLayout *
get_layout (void)
{
  static PangoLayout *layout;
  GtkSettings *settings = gtk_settings_get_default ();
  g_autofree char *font_name = NULL;

  if (layout == NULL)
    layout = create_layout ();
  if (settings != NULL)
    g_object_get (settings, "gtk-font-name", &font_name, NULL);

  PangoFontDescription *font =
    pango_font_description_from_string (font_name != NULL ? font_name : "Sans");

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  return layout;
}

void
paint_text (cairo_t *cr, const char *text, double x, double y, double size, double max_width)
{
  PangoLayout *layout = get_layout ();
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  if (ink.width <= 0 || size <= 0 || max_width <= 0)
    return;

  double scale = MIN (size / LAYOUT_SIZE, max_width / pango_units_to_double (ink.width));

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_new_path (cr);
  cairo_move_to (cr, -pango_units_to_double (ink.x + ink.width / 2),
                 -pango_units_to_double (ink.y + ink.height / 2));
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  cairo_restore (cr);
}

double
paint_get_angle (Direction direction)
{
  static const double angles[N_DIRECTIONS] = { -G_PI_2, G_PI_2, G_PI, 0 };

  return angles[direction];
}

void
paint_append_plate (GtkSnapshot *snapshot, graphene_rect_t bounds, double radius, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, (float) radius);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
}

void
paint_append_border (GtkSnapshot *snapshot, graphene_rect_t bounds, double radius, float width,
                     GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, (float) radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

double
paint_ease_out (double progress)
{
  double rest = 1 - CLAMP (progress, 0, 1);

  return 1 - rest * rest * rest;
}

double
paint_ease_back (double progress, double overshoot)
{
  double rest = 1 - progress;

  return 1 - rest * rest * ((overshoot + 1) * rest - overshoot);
}
