/* Turns Cairo's drawing into render nodes that match the screen pixel for pixel. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* How a widget lies on the screen's pixels. */
typedef struct {
  double scale;           /* device pixels to one of the widget's */
  graphene_point_t phase; /* from the widget's origin to the nearest device pixel's corner */

  /* The GPU renderers keep a texture, but draw a Cairo node again for each frame. The Cairo
   * renderer is the other way round: it copies a whole texture to repaint any part of it. */
  bool wants_textures;
} Raster;

Raster raster_for_widget (GtkWidget *widget);
bool raster_equal (const Raster *a, const Raster *b);

/* Shows @picture, an image surface that must not change afterwards, over @bounds. */
GskRenderNode *raster_create_node (const Raster *raster, cairo_surface_t *picture,
                                   graphene_rect_t bounds);

/* A clear picture that covers @bounds, with a context that draws in the widget's pixels. */
cairo_t *raster_begin (const Raster *raster, graphene_rect_t bounds);

/* Destroys @cr, and returns a node that shows what was drawn. */
GskRenderNode *raster_finish (const Raster *raster, cairo_t *cr);

G_END_DECLS
