#include "ui/boards/board-chunks.h"

#include <math.h>

/* Smaller chunks make a move cheaper, and larger ones make a whole redraw cheaper. */
#define CHUNK_PIXELS 256
#define MAX_CHUNK_CELLS 16

/* Where every cell has a look of its own, a jump across a huge board needs more new sprites than a
 * frame has time for. The view then fills over several frames. */
#define HUGE_BOARD_CELLS 1000
#define NEW_SPRITES_A_FRAME 48

struct BoardChunks {
  int columns, rows;
  int cell_size;
  bool turned;
  int span; /* cells along a chunk's side */
  int across, down;
  GskRenderNode **nodes; /* NULL where a chunk is empty or out of view */
  RecessLook *looks;     /* that the nodes show, by the screen's rows */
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
  };
  chunks->nodes = g_new0 (GskRenderNode *, (gsize) chunks->across * chunks->down);
  chunks->looks = g_new0 (RecessLook, (gsize) chunks->columns * chunks->rows);
  return chunks;
}

void
board_chunks_free (BoardChunks *chunks)
{
  for (int i = 0; i < chunks->across * chunks->down; i++)
    g_clear_pointer (&chunks->nodes[i], gsk_render_node_unref);
  g_free (chunks->nodes);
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

/* True when one of them differs from before. A cell has no look until it comes into view, which
 * spreads the drawing of new sprites over the frames of a scroll. */
static bool
read_looks (BoardChunks *chunks, GdkRectangle area, GdkRectangle view, RecessBoard *board,
            const BoardGeometry *geometry)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  bool changed = false;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      RecessLook *kept = &chunks->looks[y * chunks->columns + x];
      RecessLook look = RECESS_LOOK_NOTHING;

      if (cell_is_inside ((Cell){ x - view.x, y - view.y }, view.width, view.height))
        look = klass->get_look (board, board_geometry_turn_cell (geometry, (Cell){ x, y }));
      changed = changed || look != *kept;
      *kept = look;
    }
  }
  return changed;
}

/* NULL when every cell is empty. The sprites are put together first, because a renderer pays for
 * each copy that a node makes, each time that it repaints the node. */
static GskRenderNode *
create_node (const BoardChunks *chunks, GdkRectangle area, BoardSprites *sprites)
{
  int size = chunks->cell_size;
  cairo_t *cr = NULL;

  for (int y = 0; y < area.height; y++) {
    for (int x = 0; x < area.width; x++) {
      RecessLook look = chunks->looks[(area.y + y) * chunks->columns + area.x + x];

      if (look == RECESS_LOOK_NOTHING)
        continue;
      if (cr == NULL)
        cr = board_sprites_create_canvas (sprites, area.width, area.height);
      board_sprites_paint (sprites, cr, look, x * size, y * size);
    }
  }
  if (cr == NULL)
    return NULL;

  GskRenderNode *node = board_sprites_create_node (
    cairo_get_target (cr),
    GRAPHENE_RECT_INIT (area.x * size, area.y * size, area.width * size, area.height * size));

  cairo_destroy (cr);
  return node;
}

bool
board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot, RecessBoard *board,
                     const BoardGeometry *geometry, BoardSprites *sprites)
{
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  GdkRectangle view = get_view (geometry, origin);
  const bool is_huge = chunks->columns * chunks->rows > HUGE_BOARD_CELLS;
  const guint n_drawn = board_sprites_count_drawn (sprites);
  bool is_complete = true;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (origin.x, origin.y));

  for (int i = 0; i < chunks->across * chunks->down; i++) {
    GdkRectangle area = get_area (chunks, i);

    if (is_huge && chunks->nodes[i] == NULL &&
        board_sprites_count_drawn (sprites) - n_drawn >= NEW_SPRITES_A_FRAME) {
      is_complete = false;
      continue;
    }

    if (read_looks (chunks, area, view, board, geometry)) {
      g_clear_pointer (&chunks->nodes[i], gsk_render_node_unref);
      chunks->nodes[i] = create_node (chunks, area, sprites);
    }
    if (chunks->nodes[i] != NULL)
      gtk_snapshot_append_node (snapshot, chunks->nodes[i]);
  }

  gtk_snapshot_restore (snapshot);
  return is_complete;
}
