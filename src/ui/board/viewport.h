/* The part of a board that shows: its cell size, turning, zoom and pan.
 *
 * The geometry is in the screen's own pixels, so that at any scale each cell is a whole number of
 * them. Everything else here is in the widget's pixels. */
#pragma once

#include "ui/board/geometry.h"
#include "ui/board/raster.h"

G_BEGIN_DECLS

#define RECESS_TYPE_VIEWPORT (recess_viewport_get_type ())

/* Signals:
 *   changed ()  the cells lie elsewhere */
G_DECLARE_FINAL_TYPE (RecessViewport, recess_viewport, RECESS, VIEWPORT, GObject)

RecessViewport *recess_viewport_new (void);

/* Lays the board out. The zoom and the pan are kept, unless the grid is of another size. */
void recess_viewport_fit (RecessViewport *self, const BoardShape *shape, int width, int height,
                          const Raster *raster);

const BoardGeometry *recess_viewport_get_geometry (RecessViewport *self);
const Raster *recess_viewport_get_raster (RecessViewport *self);
double recess_viewport_get_cell_size (RecessViewport *self);

/* Between the rules' points and the widget's pixels. */
graphene_rect_t recess_viewport_locate (RecessViewport *self, graphene_rect_t area);
BoardPoint recess_viewport_get_point (RecessViewport *self, BoardPoint pixel);
Cell recess_viewport_get_cell (RecessViewport *self, BoardPoint pixel);

/* Panning */

GtkAdjustment *recess_viewport_get_adjustment (RecessViewport *self, GtkOrientation orientation);
void recess_viewport_set_adjustment (RecessViewport *self, GtkOrientation orientation,
                                     GtkAdjustment *adjustment);

bool recess_viewport_overflows (RecessViewport *self);

/* Whether it is still moving after a flick. */
bool recess_viewport_is_coasting (RecessViewport *self);
void recess_viewport_reveal (RecessViewport *self, Cell cell);

/* Zooming. A zoom of 1 is the size that fits. */

double recess_viewport_get_zoom (RecessViewport *self);

/* Zooms, and pans so that @point lies under @pixel. */
void recess_viewport_pin (RecessViewport *self, double zoom, BoardPoint point, BoardPoint pixel);
void recess_viewport_zoom_by (RecessViewport *self, double steps, BoardPoint pixel);
void recess_viewport_reset_zoom (RecessViewport *self);

G_END_DECLS
