/* Small drawing helpers that every game's art shares. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From 0xRRGGBB. */
GdkRGBA paint_rgb (guint32 rgb);
GdkRGBA paint_mix (GdkRGBA from, GdkRGBA to, double amount);
GdkRGBA paint_fade (GdkRGBA color, double alpha);

void paint_set_color (cairo_t *cr, GdkRGBA color);

/* From the top of the unit square to its bottom. */
void paint_set_gradient (cairo_t *cr, GdkRGBA top, GdkRGBA bottom);

/* Rounds the ends and the corners of the lines that follow. */
void paint_set_round_pen (cairo_t *cr);

/* Both use up the current path. */
void paint_fill (cairo_t *cr, GdkRGBA color);
void paint_stroke (cairo_t *cr, GdkRGBA color, double width);

/* Add to the current path. */
void paint_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                              double radius);
void paint_circle (cairo_t *cr, double x, double y, double radius);

/* Bold text in the interface font and the current colour, with its ink centred on @x and @y.
 * @size is the font's, made smaller if the text would be wider than @max_width. */
void paint_text (cairo_t *cr, const char *text, double x, double y, double size, double max_width);

/* In radians from the right. */
double paint_get_angle (Direction direction);

/* These take @bounds in pixels. */
void paint_append_plate (GtkSnapshot *snapshot, graphene_rect_t bounds, double radius,
                         GdkRGBA color);
void paint_append_border (GtkSnapshot *snapshot, graphene_rect_t bounds, double radius, float width,
                          GdkRGBA color);

/* Both slow toward the end. The second goes too far before it settles, the more for a greater
 * @overshoot. */
double paint_ease_out (double progress);
double paint_ease_back (double progress, double overshoot);

G_END_DECLS
