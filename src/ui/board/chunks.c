#include "ui/board/chunks.h"

#include <math.h>

/* Smaller chunks make a move cheaper, and larger ones make a whole redraw cheaper. */
#define CHUNK_PIXELS 256
#define MAX_CHUNK_CELLS 16

/* A GPU draws a texture that it already has almost for free, so with one a chunk is just a list of
 * its cells' sprites. With cells of fewer pixels than this, too many are in view for that. */
#define MIN_SEPARATE_SIZE 32

/* Where every cell has a look of its own, a new deal or a jump across a huge board needs more new
 * sprites than a frame has time for. The view then fills over several frames. */
#define HUGE_BOARD_CELLS 1000
#define NEW_SPRITES_A_FRAME 64

typedef struct {
  GskRenderNode *node;      /* NULL where the chunk is empty or out of view */
  cairo_surface_t *picture; /* what the node shows, unless the cells are separate */
} Chunk;

struct BoardChunks {
  Raster raster;
  BoardSprites *sprites;
  BoardLookFunc get_look;
  gpointer owner;

  int columns, rows;
  int cell_size;
  bool has_separate_cells;
  int span; /* cells along a chunk's side */
  int across, down;
  Chunk *all;
  RecessLook *looks; /* what each cell shows now, row by row on the screen */

  /* For a chunk with no node. The renderer compares two frames node by node, and would repaint
   * all that come after a missing one. */
  GskRenderNode *placeholder;

  /* Of the frame being drawn. */
  int n_sprites_left;
  bool is_complete;
};

BoardChunks *
board_chunks_new (const BoardGeometry *geometry, const Raster *raster, BoardSprites *sprites,
                  BoardLookFunc get_look, gpointer owner)
{
  BoardChunks *chunks = g_new (BoardChunks, 1);
  int span = CLAMP (CHUNK_PIXELS / geometry->cell_size, 1, MAX_CHUNK_CELLS);

  *chunks = (BoardChunks){
    .raster = *raster,
    .sprites = sprites,
    .get_look = get_look,
    .owner = owner,
    .columns = geometry->columns,
    .rows = geometry->rows,
    .cell_size = geometry->cell_size,
    .has_separate_cells =
      span == 1 || (raster->wants_textures && geometry->cell_size >= MIN_SEPARATE_SIZE),
    .span = span,
    .across = (geometry->columns + span - 1) / span,
    .down = (geometry->rows + span - 1) / span,
    .placeholder = gsk_color_node_new (&(GdkRGBA){ 0 }, graphene_rect_zero ()),
  };
  chunks->all = g_new0 (Chunk, (gsize) chunks->across * chunks->down);
  chunks->looks = g_new0 (RecessLook, (gsize) chunks->columns * chunks->rows);
  return chunks;
}

static void
chunk_clear (Chunk *chunk)
{
  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  g_clear_pointer (&chunk->picture, cairo_surface_destroy);
}

void
board_chunks_free (BoardChunks *chunks)
{
  for (int i = 0; i < chunks->across * chunks->down; i++)
    chunk_clear (&chunks->all[i]);
  gsk_render_node_unref (chunks->placeholder);
  g_free (chunks->all);
  g_free (chunks->looks);
  g_free (chunks);
}

/* In the screen's cells. */
static GdkRectangle
get_area (const BoardChunks *chunks, int index)
{
  int x = index % chunks->across * chunks->span;
  int y = index / chunks->across * chunks->span;

  return (GdkRectangle){ x, y, MIN (chunks->span, chunks->columns - x),
                         MIN (chunks->span, chunks->rows - y) };
}

/* The screen's cells that are in the room, wholly or in part. */
static GdkRectangle
get_view (const BoardGeometry *geometry, BoardPoint origin)
{
  int left = (int) floor (-origin.x / geometry->cell_size);
  int top = (int) floor (-origin.y / geometry->cell_size);
  int right = (int) ceil ((geometry->room_width - origin.x) / geometry->cell_size);
  int bottom = (int) ceil ((geometry->room_height - origin.y) / geometry->cell_size);

  return (GdkRectangle){ left, top, right - left, bottom - top };
}

static RecessLook *
get_kept_look (const BoardChunks *chunks, int x, int y)
{
  return &chunks->looks[y * chunks->columns + x];
}

static bool
is_empty (const BoardChunks *chunks, GdkRectangle area)
{
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      if (*get_kept_look (chunks, x, y) != RECESS_LOOK_NOTHING)
        return false;
    }
  }
  return true;
}

static void
forget_chunk (BoardChunks *chunks, Chunk *chunk, GdkRectangle area)
{
  for (int y = area.y; chunk->node != NULL && y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      *get_kept_look (chunks, x, y) = RECESS_LOOK_NOTHING;
  }
  chunk_clear (chunk);
}

/* A copy, since the renderer may still hold the picture of the frame before. */
static cairo_t *
begin_repaint (const Chunk *chunk, int width, int height)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  cairo_surface_destroy (picture);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  if (chunk->picture != NULL) {
    cairo_set_source_surface (cr, chunk->picture, 0, 0);
    cairo_paint (cr);
  }
  return cr;
}

static void
repaint_cell (const BoardChunks *chunks, cairo_t *cr, RecessLook look, int x, int y)
{
  int size = chunks->cell_size;

  if (look != RECESS_LOOK_NOTHING) {
    board_sprites_paint (chunks->sprites, cr, look, x * size, y * size);
  } else {
    cairo_set_source_rgba (cr, 0, 0, 0, 0);
    cairo_rectangle (cr, x * size, y * size, size, size);
    cairo_fill (cr);
  }
}

static GskRenderNode *
gather_sprites (const BoardChunks *chunks, GdkRectangle area)
{
  g_autoptr (GPtrArray) cells =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      RecessLook look = *get_kept_look (chunks, x, y);

      if (look == RECESS_LOOK_NOTHING)
        continue;

      g_autoptr (GskTransform) place = gsk_transform_translate (
        gsk_transform_new (), &GRAPHENE_POINT_INIT (x * chunks->cell_size, y * chunks->cell_size));

      g_ptr_array_add (cells,
                       gsk_transform_node_new (
                         board_sprites_get_node (chunks->sprites, &chunks->raster, look), place));
    }
  }
  return gsk_container_node_new ((GskRenderNode **) cells->pdata, cells->len);
}

/* The cell's look, or nothing if it needs a new sprite and this frame has drawn its share. */
static RecessLook
choose_look (BoardChunks *chunks, Cell cell, RecessLook kept)
{
  const RecessLook look = chunks->get_look (chunks->owner, cell);

  if (look == kept || look == RECESS_LOOK_NOTHING || board_sprites_has (chunks->sprites, look) ||
      chunks->n_sprites_left-- > 0)
    return look;

  chunks->is_complete = false;
  return RECESS_LOOK_NOTHING;
}

/* Repaints the cells of @shown whose looks have changed. The rest wait until they come into view,
 * which spreads the drawing of new sprites over the frames of a scroll. */
static void
update_chunk (BoardChunks *chunks, Chunk *chunk, GdkRectangle area, GdkRectangle shown,
              const BoardGeometry *geometry)
{
  const int size = chunks->cell_size;
  bool has_changed = false;
  cairo_t *cr = NULL;

  for (int y = shown.y; y < shown.y + shown.height; y++) {
    for (int x = shown.x; x < shown.x + shown.width; x++) {
      RecessLook *kept = get_kept_look (chunks, x, y);
      const RecessLook look =
        choose_look (chunks, board_geometry_turn_cell (geometry, (Cell){ x, y }), *kept);

      if (look == *kept)
        continue;

      *kept = look;
      has_changed = true;
      if (chunks->has_separate_cells)
        continue;
      if (cr == NULL)
        cr = begin_repaint (chunk, area.width * size, area.height * size);
      repaint_cell (chunks, cr, look, x - area.x, y - area.y);
    }
  }
  if (!has_changed)
    return;

  chunk_clear (chunk);
  if (chunks->has_separate_cells) {
    chunk->node = gather_sprites (chunks, area);
  } else if (!is_empty (chunks, area)) {
    chunk->picture = cairo_surface_reference (cairo_get_target (cr));
    chunk->node = raster_create_node (
      &chunks->raster, chunk->picture,
      GRAPHENE_RECT_INIT (area.x * size, area.y * size, area.width * size, area.height * size));
  }
  g_clear_pointer (&cr, cairo_destroy);
}

bool
board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot, const BoardGeometry *geometry)
{
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  GdkRectangle view = get_view (geometry, origin);
  const int n_chunks = chunks->across * chunks->down;
  const bool is_huge = chunks->columns * chunks->rows > HUGE_BOARD_CELLS;
  g_autofree GskRenderNode **nodes = g_new (GskRenderNode *, n_chunks);

  chunks->n_sprites_left = is_huge ? NEW_SPRITES_A_FRAME : G_MAXINT;
  chunks->is_complete = true;
  for (int i = 0; i < n_chunks; i++) {
    Chunk *chunk = &chunks->all[i];
    GdkRectangle area = get_area (chunks, i);
    GdkRectangle shown;

    if (gdk_rectangle_intersect (&area, &view, &shown))
      update_chunk (chunks, chunk, area, shown, geometry);
    else
      forget_chunk (chunks, chunk, area);
    nodes[i] = chunk->node != NULL ? chunk->node : chunks->placeholder;
  }

  /* A container of their own, so that the renderer compares chunks with chunks. */
  GskRenderNode *grid = gsk_container_node_new (nodes, n_chunks);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (origin.x, origin.y));
  gtk_snapshot_append_node (snapshot, grid);
  gtk_snapshot_restore (snapshot);
  gsk_render_node_unref (grid);
  return chunks->is_complete;
}
