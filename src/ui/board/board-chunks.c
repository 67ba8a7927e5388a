#include "ui/board/board-chunks.h"

#include <math.h>

/* Smaller chunks make a move cheaper, and larger ones make a whole redraw cheaper. */
#define CHUNK_PIXELS 256
#define MAX_CHUNK_CELLS 16

/* Where every cell has a look of its own, a new deal or a jump across a huge board needs more new
 * sprites than a frame has time for. The view then fills over several frames. */
#define HUGE_BOARD_CELLS 1000
#define NEW_SPRITES_A_FRAME 64

typedef struct {
  cairo_surface_t *picture; /* both NULL where the chunk is empty or out of view */
  GskRenderNode *node;
} Chunk;

struct BoardChunks {
  int columns, rows;
  int cell_size;
  bool turned;
  int span; /* cells along a chunk's side */
  int across, down;
  Chunk *all;
  RecessLook *looks; /* that the chunks show, by the screen's rows */

  /* For a chunk with no node. The renderer compares two frames node by node, and would repaint
   * all that come after a missing one. */
  GskRenderNode *placeholder;
};

BoardChunks *
board_chunks_new (const BoardGeometry *geometry)
{
  BoardChunks *chunks = g_new (BoardChunks, 1);
  int span = CLAMP (CHUNK_PIXELS / geometry->cell_size, 1, MAX_CHUNK_CELLS);

  *chunks = (BoardChunks){
    .columns = geometry->columns,
    .rows = geometry->rows,
    .cell_size = geometry->cell_size,
    .turned = geometry->turned,
    .span = span,
    .across = (geometry->columns + span - 1) / span,
    .down = (geometry->rows + span - 1) / span,
    .placeholder = gsk_cairo_node_new (graphene_rect_zero ()),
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

bool
board_chunks_suit (const BoardChunks *chunks, const BoardGeometry *geometry)
{
  return chunks->columns == geometry->columns && chunks->rows == geometry->rows &&
         chunks->cell_size == geometry->cell_size && chunks->turned == geometry->turned;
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
  for (int y = area.y; chunk->picture != NULL && y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      *get_kept_look (chunks, x, y) = RECESS_LOOK_NOTHING;
  }
  chunk_clear (chunk);
}

/* A copy, since the renderer may still hold the picture of the frame before. */
static cairo_t *
begin_repaint (const Chunk *chunk, GdkRectangle area, const BoardSprites *sprites)
{
  cairo_t *cr = board_sprites_create_canvas (sprites, area.width, area.height);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  if (chunk->picture != NULL) {
    cairo_set_source_surface (cr, chunk->picture, 0, 0);
    cairo_paint (cr);
  }
  return cr;
}

static void
repaint_cell (cairo_t *cr, BoardSprites *sprites, RecessLook look, int x, int y, int size)
{
  if (look != RECESS_LOOK_NOTHING) {
    board_sprites_paint (sprites, cr, look, x, y);
  } else {
    cairo_set_source_rgba (cr, 0, 0, 0, 0);
    cairo_rectangle (cr, x, y, size, size);
    cairo_fill (cr);
  }
}

typedef struct {
  RecessBoard *board;
  const BoardGeometry *geometry;
  BoardSprites *sprites;
  int n_sprites_left; /* that may still be drawn */
  bool is_complete;
} Frame;

/* In the screen's cells. */
static RecessLook
choose_look (Frame *frame, Cell cell, RecessLook kept)
{
  const RecessLook look =
    RECESS_BOARD_GET_CLASS (frame->board)
      ->get_look (frame->board, board_geometry_turn_cell (frame->geometry, cell));

  if (look == kept || look == RECESS_LOOK_NOTHING || board_sprites_has (frame->sprites, look) ||
      frame->n_sprites_left-- > 0)
    return look;

  frame->is_complete = false;
  return RECESS_LOOK_NOTHING;
}

/* Repaints the cells of @shown whose looks have changed. The rest wait until they come into view,
 * which spreads the drawing of new sprites over the frames of a scroll. The sprites go into one
 * picture, because a renderer pays for each copy that a node makes, each time that it repaints. */
static void
update_chunk (BoardChunks *chunks, Chunk *chunk, GdkRectangle area, GdkRectangle shown,
              Frame *frame)
{
  const int size = chunks->cell_size;
  cairo_t *cr = NULL;

  for (int y = shown.y; y < shown.y + shown.height; y++) {
    for (int x = shown.x; x < shown.x + shown.width; x++) {
      RecessLook *kept = get_kept_look (chunks, x, y);
      const RecessLook look = choose_look (frame, (Cell){ x, y }, *kept);

      if (look == *kept)
        continue;
      if (cr == NULL)
        cr = begin_repaint (chunk, area, frame->sprites);
      repaint_cell (cr, frame->sprites, look, (x - area.x) * size, (y - area.y) * size, size);
      *kept = look;
    }
  }
  if (cr == NULL)
    return;

  chunk_clear (chunk);
  if (!is_empty (chunks, area)) {
    chunk->picture = cairo_surface_reference (cairo_get_target (cr));
    chunk->node = board_sprites_create_node (
      chunk->picture,
      GRAPHENE_RECT_INIT (area.x * size, area.y * size, area.width * size, area.height * size));
  }
  cairo_destroy (cr);
}

bool
board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot, RecessBoard *board,
                     const BoardGeometry *geometry, BoardSprites *sprites)
{
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  GdkRectangle view = get_view (geometry, origin);
  const bool is_huge = chunks->columns * chunks->rows > HUGE_BOARD_CELLS;
  Frame frame = { board, geometry, sprites, is_huge ? NEW_SPRITES_A_FRAME : G_MAXINT, true };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (origin.x, origin.y));

  for (int i = 0; i < chunks->across * chunks->down; i++) {
    Chunk *chunk = &chunks->all[i];
    GdkRectangle area = get_area (chunks, i);
    GdkRectangle shown;

    if (gdk_rectangle_intersect (&area, &view, &shown))
      update_chunk (chunks, chunk, area, shown, &frame);
    else
      forget_chunk (chunks, chunk, area);

    gtk_snapshot_append_node (snapshot, chunk->node != NULL ? chunk->node : chunks->placeholder);
  }

  gtk_snapshot_restore (snapshot);
  return frame.is_complete;
}
