#include "ui/board/raster.h"

#include "ui/board/compat-board.h"

#include <math.h>

/* In pixels. Keeps rounding errors from adding a row to a picture. */
#define TOLERANCE 0.01

/* Broadway draws in a browser, and fails on a node that many cells share. */
static bool
uses_gpu (GskRenderer *renderer)
{
  return renderer != NULL && !GSK_IS_CAIRO_RENDERER (renderer) &&
         !g_str_equal (G_OBJECT_TYPE_NAME (renderer), "GskBroadwayRenderer");
}

Raster
raster_for_widget (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  graphene_point_t origin;
  double x;
  double y;

  if (surface == NULL ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return (Raster){ .scale = 1 };

  double scale = compat_surface_get_scale (surface);

  gtk_native_get_surface_transform (native, &x, &y);
  x = round (x + origin.x) * scale;
  y = round (y + origin.y) * scale;
  return (Raster){
    .scale = scale,
    .phase = GRAPHENE_POINT_INIT ((round (x) - x) / scale, (round (y) - y) / scale),
    .wants_textures = uses_gpu (gtk_native_get_renderer (native)),
  };
}

bool
raster_equal (const Raster *a, const Raster *b)
{
  return a->scale == b->scale && graphene_point_equal (&a->phase, &b->phase) &&
         a->wants_textures == b->wants_textures;
}

static GskRenderNode *
create_texture_node (cairo_surface_t *picture, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (picture);
  gsize stride = cairo_image_surface_get_stride (picture);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (picture), height * stride, (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (picture));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
    cairo_image_surface_get_width (picture), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
create_cairo_node (cairo_surface_t *picture, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_translate (cr, bounds->origin.x, bounds->origin.y);
  cairo_scale (cr, (double) bounds->size.width / cairo_image_surface_get_width (picture),
               (double) bounds->size.height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

GskRenderNode *
raster_create_node (const Raster *raster, cairo_surface_t *picture, graphene_rect_t bounds)
{
  cairo_surface_flush (picture);
  return raster->wants_textures ? create_texture_node (picture, &bounds)
                                : create_cairo_node (picture, &bounds);
}

static const cairo_user_data_key_t bounds_key;

cairo_t *
raster_begin (const Raster *raster, graphene_rect_t bounds)
{
  double scale = raster->scale;
  double x = (bounds.origin.x - raster->phase.x) * scale;
  double y = (bounds.origin.y - raster->phase.y) * scale;
  double left = floor (x + TOLERANCE);
  double top = floor (y + TOLERANCE);
  int width = MAX (1, (int) ceil (x + bounds.size.width * scale - left - TOLERANCE));
  int height = MAX (1, (int) ceil (y + bounds.size.height * scale - top - TOLERANCE));
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  cairo_surface_destroy (picture);
  graphene_rect_init (&bounds, raster->phase.x + left / scale, raster->phase.y + top / scale,
                      width / scale, height / scale);
  cairo_set_user_data (cr, &bounds_key, g_memdup2 (&bounds, sizeof bounds), g_free);
  cairo_translate (cr, -left, -top);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -raster->phase.x, -raster->phase.y);
  return cr;
}

GskRenderNode *
raster_finish (const Raster *raster, cairo_t *cr)
{
  const graphene_rect_t *bounds = cairo_get_user_data (cr, &bounds_key);
  GskRenderNode *node = raster_create_node (raster, cairo_get_target (cr), *bounds);

  cairo_destroy (cr);
  return node;
}
