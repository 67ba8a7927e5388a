/* Small Cairo helpers that every game's art shares. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* From 0xRRGGBB. */
GdkRGBA paint_rgb (guint32 rgb);
GdkRGBA paint_mix (GdkRGBA from, GdkRGBA to, double amount);
GdkRGBA paint_fade (GdkRGBA color, double alpha);
void paint_set_color (cairo_t *cr, GdkRGBA color);

/* Add to the current path. */
void paint_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                              double radius);
void paint_circle (cairo_t *cr, double x, double y, double radius);

/* Bold text in the interface font and the current colour, with its ink centred on @x and @y.
 * @size is the font's, made smaller if the text would be wider than @max_width. */
void paint_text (cairo_t *cr, const char *text, double x, double y, double size, double max_width);

double paint_ease_out (double progress);

G_END_DECLS
