#include "ui/board/viewport.h"

#include <math.h>

#define ZOOM_STEP 1.25
#define COASTING_TIME (100 * G_TIME_SPAN_MILLISECOND)

struct _RecessViewport {
  GObject parent_instance;

  BoardShape shape; /* in the screen's pixels */
  BoardGeometry geometry;
  Raster raster;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  gint64 scrolled_at;
  bool is_configuring;
};

G_DEFINE_FINAL_TYPE (RecessViewport, recess_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static void
recess_viewport_dispose (GObject *object)
{
  recess_viewport_set_adjustment (RECESS_VIEWPORT (object), GTK_ORIENTATION_HORIZONTAL, NULL);
  recess_viewport_set_adjustment (RECESS_VIEWPORT (object), GTK_ORIENTATION_VERTICAL, NULL);

  G_OBJECT_CLASS (recess_viewport_parent_class)->dispose (object);
}

static void
recess_viewport_class_init (RecessViewportClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_viewport_dispose;

  changed_signal = g_signal_new ("changed", RECESS_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
recess_viewport_init (RecessViewport *self)
{
  self->raster.scale = 1;
  self->geometry.cell_size = 1;
}

RecessViewport *
recess_viewport_new (void)
{
  return g_object_new (RECESS_TYPE_VIEWPORT, NULL);
}

static BoardPoint
to_screen (RecessViewport *self, BoardPoint pixel)
{
  const Raster *raster = &self->raster;

  return (BoardPoint){ (pixel.x - raster->phase.x) * raster->scale,
                       (pixel.y - raster->phase.y) * raster->scale };
}

static void
configure (RecessViewport *self, GtkOrientation orientation, int scroll, int content, int room)
{
  double scale = self->raster.scale;

  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_configure (self->adjustments[orientation], scroll / scale, 0, content / scale,
                              recess_viewport_get_cell_size (self), room * 0.9 / scale,
                              room / scale);
}

static void
publish (RecessViewport *self)
{
  const BoardGeometry *geometry = &self->geometry;

  self->is_configuring = true;
  configure (self, GTK_ORIENTATION_HORIZONTAL, geometry->scroll_x, geometry->content_width,
             geometry->room_width);
  configure (self, GTK_ORIENTATION_VERTICAL, geometry->scroll_y, geometry->content_height,
             geometry->room_height);
  self->is_configuring = false;
  g_signal_emit (self, changed_signal, 0);
}

static void
lay_out (RecessViewport *self, int room_width, int room_height)
{
  BoardGeometry before = self->geometry;

  self->geometry = board_geometry_fit (&self->shape, room_width, room_height);
  board_geometry_scroll_to (&self->geometry, before.scroll_x, before.scroll_y);
}

void
recess_viewport_fit (RecessViewport *self, const BoardShape *shape, int width, int height,
                     const Raster *raster)
{
  bool keeps_zoom = shape->width == self->shape.width && shape->height == self->shape.height;
  double zoom = keeps_zoom ? self->shape.zoom : 1;

  self->raster = *raster;
  self->shape = board_shape_scale (shape, raster->scale);
  self->shape.zoom = zoom;
  lay_out (self, (int) (width * raster->scale), (int) (height * raster->scale));
  publish (self);
}

const BoardGeometry *
recess_viewport_get_geometry (RecessViewport *self)
{
  return &self->geometry;
}

const Raster *
recess_viewport_get_raster (RecessViewport *self)
{
  return &self->raster;
}

double
recess_viewport_get_cell_size (RecessViewport *self)
{
  return self->geometry.cell_size / self->raster.scale;
}

graphene_rect_t
recess_viewport_locate (RecessViewport *self, graphene_rect_t area)
{
  const Raster *raster = &self->raster;
  BoardPoint start = { area.origin.x, area.origin.y };
  BoardPoint end = { start.x + area.size.width, start.y + area.size.height };

  start = board_geometry_to_pixel (&self->geometry, start);
  end = board_geometry_to_pixel (&self->geometry, end);
  return GRAPHENE_RECT_INIT (raster->phase.x + start.x / raster->scale,
                             raster->phase.y + start.y / raster->scale,
                             (end.x - start.x) / raster->scale, (end.y - start.y) / raster->scale);
}

BoardPoint
recess_viewport_get_point (RecessViewport *self, BoardPoint pixel)
{
  return board_geometry_to_point (&self->geometry, to_screen (self, pixel));
}

Cell
recess_viewport_get_cell (RecessViewport *self, BoardPoint pixel)
{
  return board_geometry_cell_at (&self->geometry, to_screen (self, pixel));
}

static void
on_scrolled (RecessViewport *self, GtkAdjustment *adjustment)
{
  BoardGeometry *geometry = &self->geometry;
  double value = gtk_adjustment_get_value (adjustment) * self->raster.scale;

  if (self->is_configuring)
    return;

  self->scrolled_at = g_get_monotonic_time ();
  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    board_geometry_scroll_to (geometry, value, geometry->scroll_y);
  else
    board_geometry_scroll_to (geometry, geometry->scroll_x, value);
  g_signal_emit (self, changed_signal, 0);
}

GtkAdjustment *
recess_viewport_get_adjustment (RecessViewport *self, GtkOrientation orientation)
{
  return self->adjustments[orientation];
}

void
recess_viewport_set_adjustment (RecessViewport *self, GtkOrientation orientation,
                                GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];

  if (*slot == adjustment)
    return;

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);
  if (adjustment == NULL)
    return;

  *slot = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
}

bool
recess_viewport_overflows (RecessViewport *self)
{
  return board_geometry_overflows (&self->geometry);
}

bool
recess_viewport_is_coasting (RecessViewport *self)
{
  return g_get_monotonic_time () - self->scrolled_at < COASTING_TIME;
}

void
recess_viewport_reveal (RecessViewport *self, Cell cell)
{
  if (!recess_viewport_overflows (self))
    return;

  board_geometry_reveal (&self->geometry, cell);
  publish (self);
}

double
recess_viewport_get_zoom (RecessViewport *self)
{
  return self->shape.zoom;
}

void
recess_viewport_pin (RecessViewport *self, double zoom, BoardPoint point, BoardPoint pixel)
{
  self->shape.zoom = board_geometry_limit_zoom (&self->geometry, zoom);
  lay_out (self, self->geometry.room_width, self->geometry.room_height);
  board_geometry_pin (&self->geometry, point, to_screen (self, pixel));
  publish (self);
}

void
recess_viewport_zoom_by (RecessViewport *self, double steps, BoardPoint pixel)
{
  recess_viewport_pin (self, self->shape.zoom * pow (ZOOM_STEP, steps),
                       recess_viewport_get_point (self, pixel), pixel);
}

void
recess_viewport_reset_zoom (RecessViewport *self)
{
  self->shape.zoom = 1;
  lay_out (self, self->geometry.room_width, self->geometry.room_height);
  publish (self);
}
