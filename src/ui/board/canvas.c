#include "ui/board/canvas.h"

#include "ui/board/marks.h"

#include <math.h>

#define TILE_PIXELS 128

struct BoardCanvas {
  RecessViewport *viewport;
  BoardArt art;
  RecessPalette palette;

  /* What the pictures were drawn for. */
  BoardGeometry geometry;
  Raster raster;

  BoardSprites *looks;
  BoardSprites *marks;
  BoardChunks *chunks;
  GskRenderNode *backdrop; /* at the origin, in the screen's pixels */
};

static void
draw_mark (gpointer data, cairo_t *cr, guint32 role, int size)
{
  const BoardCanvas *canvas = data;

  marks_draw (cr, role, size / canvas->raster.scale, &canvas->palette);
}

BoardCanvas *
board_canvas_new (RecessViewport *viewport, BoardArt art)
{
  BoardCanvas *canvas = g_new0 (BoardCanvas, 1);

  canvas->viewport = g_object_ref (viewport);
  canvas->art = art;
  canvas->looks = board_sprites_new (art.draw_look, art.owner);
  canvas->marks = board_sprites_new (draw_mark, canvas);
  return canvas;
}

void
board_canvas_free (BoardCanvas *canvas)
{
  board_canvas_forget_pictures (canvas);
  board_sprites_free (canvas->looks);
  board_sprites_free (canvas->marks);
  g_object_unref (canvas->viewport);
  g_free (canvas);
}

const RecessPalette *
board_canvas_get_palette (const BoardCanvas *canvas)
{
  return &canvas->palette;
}

bool
board_canvas_set_palette (BoardCanvas *canvas, const RecessPalette *palette)
{
  if (palette_equal (palette, &canvas->palette))
    return false;

  canvas->palette = *palette;
  board_canvas_forget_pictures (canvas);
  return true;
}

void
board_canvas_forget_pictures (BoardCanvas *canvas)
{
  g_clear_pointer (&canvas->chunks, board_chunks_free);
  g_clear_pointer (&canvas->backdrop, gsk_render_node_unref);
  board_sprites_clear (canvas->looks);
  board_sprites_clear (canvas->marks);
}

static bool
have_same_cells (const BoardGeometry *a, const BoardGeometry *b)
{
  return a->columns == b->columns && a->rows == b->rows && a->cell_size == b->cell_size &&
         a->turned == b->turned;
}

void
board_canvas_begin_frame (BoardCanvas *canvas)
{
  const BoardGeometry *geometry = recess_viewport_get_geometry (canvas->viewport);
  const Raster *raster = recess_viewport_get_raster (canvas->viewport);

  if (!have_same_cells (geometry, &canvas->geometry) || raster->scale != canvas->raster.scale ||
      raster->wants_textures != canvas->raster.wants_textures)
    board_canvas_forget_pictures (canvas);

  canvas->geometry = *geometry;
  canvas->raster = *raster;
  board_sprites_set_size (canvas->looks, geometry->cell_size);
  board_sprites_set_size (canvas->marks, geometry->cell_size);
}

/* Until gtk_snapshot_restore(), the snapshot is in the screen's pixels, from @corner. */
static void
use_screen_pixels (const BoardCanvas *canvas, GtkSnapshot *snapshot, BoardPoint corner,
                   double magnification)
{
  const Raster *raster = &canvas->raster;
  float factor = (float) (magnification / raster->scale);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (raster->phase.x + corner.x / raster->scale,
                                                raster->phase.y + corner.y / raster->scale));
  gtk_snapshot_scale (snapshot, factor, factor);
}

/* The Cairo renderer would repaint one large node across the bounding box of all of a frame's
 * changes, which can be most of the window. It skips small nodes that no change touches. */
static GskRenderNode *
cut_into_tiles (const Raster *raster, cairo_surface_t *picture, int width, int height)
{
  g_autoptr (GPtrArray) nodes =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  for (int y = 0; y < height; y += TILE_PIXELS) {
    for (int x = 0; x < width; x += TILE_PIXELS) {
      int across = MIN (TILE_PIXELS, width - x);
      int down = MIN (TILE_PIXELS, height - y);
      cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, across, down);
      cairo_t *cr = cairo_create (tile);

      cairo_set_source_surface (cr, picture, -x, -y);
      cairo_paint (cr);
      cairo_destroy (cr);
      g_ptr_array_add (nodes,
                       raster_create_node (raster, tile, GRAPHENE_RECT_INIT (x, y, across, down)));
      cairo_surface_destroy (tile);
    }
  }
  return gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);
}

static GskRenderNode *
draw_backdrop (const BoardCanvas *canvas, int width, int height)
{
  double scale = canvas->raster.scale;
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  cairo_scale (cr, scale, scale);
  canvas->art.draw_backdrop (canvas->art.owner, cr, width / scale, height / scale);
  cairo_destroy (cr);

  GskRenderNode *node =
    canvas->raster.wants_textures
      ? raster_create_node (&canvas->raster, picture, GRAPHENE_RECT_INIT (0, 0, width, height))
      : cut_into_tiles (&canvas->raster, picture, width, height);

  cairo_surface_destroy (picture);
  return node;
}

/* A board that overflows scrolls over a backdrop that stands still. */
void
board_canvas_append_backdrop (BoardCanvas *canvas, GtkSnapshot *snapshot, graphene_rect_t area)
{
  const BoardGeometry *geometry = &canvas->geometry;
  BoardPoint start =
    board_geometry_to_pixel (geometry, (BoardPoint){ area.origin.x, area.origin.y });
  BoardPoint end = board_geometry_to_pixel (
    geometry, (BoardPoint){ area.origin.x + area.size.width, area.origin.y + area.size.height });
  BoardPoint corner = { MAX (0, round (start.x)), MAX (0, round (start.y)) };
  int width = (int) MIN (round (end.x) - round (start.x), geometry->room_width);
  int height = (int) MIN (round (end.y) - round (start.y), geometry->room_height);
  graphene_rect_t drawn = { 0 };

  if (width <= 0 || height <= 0)
    return;

  if (canvas->backdrop != NULL)
    gsk_render_node_get_bounds (canvas->backdrop, &drawn);
  if ((int) drawn.size.width != width || (int) drawn.size.height != height) {
    g_clear_pointer (&canvas->backdrop, gsk_render_node_unref);
    canvas->backdrop = draw_backdrop (canvas, width, height);
  }

  use_screen_pixels (canvas, snapshot, corner, 1);
  gtk_snapshot_append_node (snapshot, canvas->backdrop);
  gtk_snapshot_restore (snapshot);
}

bool
board_canvas_append_cells (BoardCanvas *canvas, GtkSnapshot *snapshot)
{
  if (canvas->chunks == NULL)
    canvas->chunks = board_chunks_new (&canvas->geometry, &canvas->raster, canvas->looks,
                                       canvas->art.get_look, canvas->art.owner);

  use_screen_pixels (canvas, snapshot, (BoardPoint){ 0, 0 }, 1);

  bool is_complete = board_chunks_append (canvas->chunks, snapshot, &canvas->geometry);

  gtk_snapshot_restore (snapshot);
  return is_complete;
}

static void
append_sprite (BoardCanvas *canvas, GtkSnapshot *snapshot, BoardSprites *sprites, guint32 key,
               BoardPoint middle, double scale)
{
  const BoardGeometry *geometry = &canvas->geometry;
  BoardPoint pixel = board_geometry_to_pixel (geometry, middle);
  double half = geometry->cell_size * scale / 2;
  BoardPoint corner = { pixel.x - half, pixel.y - half };

  if (pixel.x + half < 0 || pixel.y + half < 0 || corner.x > geometry->room_width ||
      corner.y > geometry->room_height)
    return;

  /* On whole pixels, a sprite of its own size is a plain copy: sharp and cheap. */
  if (scale == 1)
    corner = (BoardPoint){ round (corner.x), round (corner.y) };

  use_screen_pixels (canvas, snapshot, corner, scale);
  gtk_snapshot_append_node (snapshot, board_sprites_get_node (sprites, &canvas->raster, key));
  gtk_snapshot_restore (snapshot);
}

void
board_canvas_append_look (BoardCanvas *canvas, GtkSnapshot *snapshot, RecessLook look,
                          BoardPoint middle, double scale)
{
  append_sprite (canvas, snapshot, canvas->looks, look, middle, scale);
}

void
board_canvas_append_mark (BoardCanvas *canvas, GtkSnapshot *snapshot, Cell cell, guint32 role)
{
  append_sprite (canvas, snapshot, canvas->marks, role, (BoardPoint){ cell.x + 0.5, cell.y + 0.5 },
                 1);
}

void
board_canvas_paint_look (BoardCanvas *canvas, cairo_t *cr, RecessLook look)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  board_sprites_paint (canvas->looks, cr, look, 0, 0);
  cairo_restore (cr);
}

cairo_t *
board_canvas_begin_layer (BoardCanvas *canvas, graphene_rect_t bounds)
{
  double scale = canvas->raster.scale;
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, canvas->geometry.room_width / scale,
                                             canvas->geometry.room_height / scale);

  graphene_rect_intersection (&bounds, &room, &bounds);
  return raster_begin (&canvas->raster, bounds);
}

void
board_canvas_end_layer (BoardCanvas *canvas, GtkSnapshot *snapshot, cairo_t *cr)
{
  GskRenderNode *node = raster_finish (&canvas->raster, cr);

  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}
