/* Pictures from SVG files in the app's resources. A file is read when it is first drawn, and then
 * kept. Drawing is slow, so do it for a look, a backdrop or a preview, and never for each frame. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SVG_ART_PATH "/recess/art/"

/* Stretches a picture over @box, and draws nothing outside it.
 *
 * @file is relative to SVG_ART_PATH, as in "link/animals.svg". With a NULL @id the picture is the
 * whole page. Otherwise it is that element, framed by its bounding box, so give each group a
 * <rect fill="none"> that holds all of it.
 *
 * @css is optional, and recolours the file: "svg { color: #fff }" sets its currentColor. The
 * file is kept once for each style sheet, so use only a few. */
void svg_draw (cairo_t *cr, const char *file, const char *id, const char *css, graphene_rect_t box);

G_END_DECLS
