/* Puts a frame together, and keeps the palette that it is drawn in. */
#include "ui/board/board-private.h"
#include "ui/board/raster.h"
#include "ui/compat.h"

#include <math.h>

static BoardCanvas *
get_canvas (RecessBoard *self)
{
  return &board_get_private (self)->canvas;
}

static void
draw_look (gpointer board, cairo_t *cr, guint32 look, int size)
{
  RECESS_BOARD_GET_CLASS (board)->draw_look (board, cr, look, size);
}

void
board_draw_init (RecessBoard *self)
{
  BoardCanvas *canvas = get_canvas (self);

  canvas->looks = board_sprites_new (draw_look, self);
  canvas->marks = board_sprites_new (board_marks_draw, self);
  compat_watch_style (board_draw_restyle, self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

void
board_draw_finalize (RecessBoard *self)
{
  BoardCanvas *canvas = get_canvas (self);

  g_clear_pointer (&canvas->chunks, board_chunks_free);
  g_clear_pointer (&canvas->looks, board_sprites_free);
  g_clear_pointer (&canvas->marks, board_sprites_free);
}

static void
forget_pictures (BoardCanvas *canvas)
{
  g_clear_pointer (&canvas->chunks, board_chunks_free);
  board_sprites_clear (canvas->looks);
  board_sprites_clear (canvas->marks);
}

void
recess_board_forget_looks (RecessBoard *self)
{
  forget_pictures (get_canvas (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
board_draw_restyle (gpointer board)
{
  BoardCanvas *canvas = get_canvas (board);
  RecessPalette palette = palette_for_widget (board);

  if (palette_equal (&palette, &canvas->palette))
    return;

  canvas->palette = palette;
  recess_board_forget_looks (board);
}

const RecessPalette *
recess_board_get_palette (RecessBoard *self)
{
  return &get_canvas (self)->palette;
}

static void
prepare_canvas (RecessBoard *self)
{
  BoardCanvas *canvas = get_canvas (self);
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  bool resized = board_sprites_set_size (canvas->looks, geometry->cell_size, scale);

  board_sprites_set_size (canvas->marks, geometry->cell_size, scale);
  if (canvas->chunks != NULL && (resized || !board_chunks_suit (canvas->chunks, geometry)))
    g_clear_pointer (&canvas->chunks, board_chunks_free);
  if (canvas->chunks == NULL)
    canvas->chunks = board_chunks_new (geometry);
}

static void
append_sprite (RecessBoard *self, GtkSnapshot *snapshot, BoardSprites *sprites, guint32 key,
               BoardPoint middle, double scale)
{
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  BoardPoint pixel = board_geometry_to_pixel (geometry, middle);
  double half = geometry->cell_size * scale / 2;
  double density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  graphene_point_t corner = GRAPHENE_POINT_INIT (pixel.x - half, pixel.y - half);

  if (pixel.x + half < 0 || pixel.y + half < 0 || corner.x > geometry->room_width ||
      corner.y > geometry->room_height)
    return;

  /* On whole pixels, a sprite of its own size is a plain copy: sharp and cheap. */
  if (scale == 1)
    graphene_point_init (&corner, round (corner.x * density) / density,
                         round (corner.y * density) / density);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_scale (snapshot, scale, scale);
  board_sprites_append (sprites, snapshot, key);
  gtk_snapshot_restore (snapshot);
}

void
recess_board_append_look (RecessBoard *self, GtkSnapshot *snapshot, RecessLook look,
                          graphene_point_t middle, double scale, double opacity)
{
  if (look == RECESS_LOOK_NOTHING || opacity <= 0 || scale * recess_board_get_cell_size (self) < 1)
    return;

  if (opacity < 1)
    gtk_snapshot_push_opacity (snapshot, opacity);
  append_sprite (self, snapshot, get_canvas (self)->looks, look, (BoardPoint){ middle.x, middle.y },
                 scale);
  if (opacity < 1)
    gtk_snapshot_pop (snapshot);
}

void
recess_board_paint_look (RecessBoard *self, cairo_t *cr, RecessLook look)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  board_sprites_paint (get_canvas (self)->looks, cr, look, 0, 0);
  cairo_restore (cr);
}

cairo_t *
recess_board_append_cairo (RecessBoard *self, GtkSnapshot *snapshot, graphene_rect_t area)
{
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  double along = geometry->turned ? 0 : geometry->cell_size;
  double across = geometry->cell_size - along;
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, geometry->room_width, geometry->room_height);
  graphene_rect_t located = recess_board_locate (self, area);
  graphene_rect_t bounds;

  graphene_rect_round_extents (&located, &located);
  graphene_rect_intersection (&located, &room, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_transform (cr, &(cairo_matrix_t){ along, across, across, along, origin.x, origin.y });
  return cr;
}

cairo_t *
recess_board_begin_layer (RecessBoard *self, graphene_rect_t area)
{
  const BoardGeometry *geometry = &board_get_private (self)->view.geometry;
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  double along = geometry->turned ? 0 : geometry->cell_size;
  double across = geometry->cell_size - along;
  Raster raster = raster_for_widget (GTK_WIDGET (self));
  cairo_t *cr = raster_begin (&raster, recess_board_locate (self, area));

  cairo_transform (cr, &(cairo_matrix_t){ along, across, across, along, origin.x, origin.y });
  return cr;
}

cairo_t *
recess_board_begin_square (RecessBoard *self, graphene_rect_t bounds)
{
  Raster raster = raster_for_widget (GTK_WIDGET (self));
  cairo_t *cr = raster_begin (&raster, bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  cairo_scale (cr, bounds.size.width, bounds.size.height);
  return cr;
}

void
recess_board_end_layer (RecessBoard *self, GtkSnapshot *snapshot, cairo_t *cr)
{
  Raster raster = raster_for_widget (GTK_WIDGET (self));
  GskRenderNode *node = raster_finish (&raster, cr);

  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

static void
append_mark (RecessBoard *self, GtkSnapshot *snapshot, Cell cell, guint32 role)
{
  append_sprite (self, snapshot, get_canvas (self)->marks, role,
                 (BoardPoint){ cell.x + 0.5, cell.y + 0.5 }, 1);
}

static void
append_marks (RecessBoard *self, GtkSnapshot *snapshot)
{
  const BoardCursor *cursor = &board_get_private (self)->cursor;
  const Hint *hint = recess_board_get_hint (self);

  for (guint i = 0; hint != NULL && i < hint->marks->len; i++) {
    Mark mark = hint_get_mark (hint, i);

    if (mark.role != MARK_ROUTE)
      append_mark (self, snapshot, mark.cell, mark.role);
  }
  if (cursor->is_shown && board_cursor_has_focus (self))
    append_mark (self, snapshot, cursor->cell, MARK_CURSOR);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
append_board (RecessBoard *self, GtkSnapshot *snapshot)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = board_get_private (self);

  prepare_canvas (self);
  if (klass->draw_backdrop != NULL) {
    const Options *options = &recess_board_get_state (self)->options;
    double m = klass->margin;
    graphene_rect_t area = recess_board_locate (
      self, GRAPHENE_RECT_INIT (-m, -m, options->width + 2 * m, options->height + 2 * m));
    cairo_t *cr = recess_board_begin_square (self, area);

    cairo_scale (cr, 1 / area.size.width, 1 / area.size.height);
    klass->draw_backdrop (self, cr, area.size.width, area.size.height);
    recess_board_end_layer (self, snapshot, cr);
  }
  if (klass->snapshot_under != NULL)
    klass->snapshot_under (self, snapshot);

  /* A container of their own, so that the renderer compares chunks with chunks. */
  gtk_snapshot_push_opacity (snapshot, 1);
  if (!board_chunks_append (priv->canvas.chunks, snapshot, self, &priv->view.geometry,
                            priv->canvas.looks))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again, NULL, NULL);
  gtk_snapshot_pop (snapshot);

  if (klass->snapshot_over != NULL)
    klass->snapshot_over (self, snapshot);
  append_marks (self, snapshot);
}

void
board_draw_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessBoard *self = RECESS_BOARD (widget);

  if (!board_is_hidden (self))
    append_board (self, snapshot);
  board_cover_snapshot (self, snapshot);
}
