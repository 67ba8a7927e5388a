#include "ui/boards/board-chunks.h"

/* Smaller chunks make a move cheaper, and larger ones make a whole redraw cheaper. */
#define CHUNK_PIXELS 256
#define MAX_CHUNK_CELLS 16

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

/* True when one of them differs from before. */
static bool
read_looks (BoardChunks *chunks, GdkRectangle area, RecessBoard *board,
            const BoardGeometry *geometry)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  bool changed = false;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      RecessLook *kept = &chunks->looks[y * chunks->columns + x];
      RecessLook look =
        klass->get_look (board, board_geometry_turn_cell (geometry, (Cell){ x, y }));

      changed = changed || look != *kept;
      *kept = look;
    }
  }
  return changed;
}

static GskRenderNode *
create_node (const BoardChunks *chunks, GdkRectangle area, const graphene_rect_t *bounds,
             BoardSprites *sprites)
{
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      RecessLook look = chunks->looks[y * chunks->columns + x];

      if (look == RECESS_LOOK_NOTHING)
        continue;
      if (node == NULL) {
        node = gsk_cairo_node_new (bounds);
        cr = gsk_cairo_node_get_draw_context (node);
      }
      board_sprites_paint (sprites, cr, look, x * chunks->cell_size, y * chunks->cell_size);
    }
  }
  g_clear_pointer (&cr, cairo_destroy);
  return node;
}

void
board_chunks_append (BoardChunks *chunks, GtkSnapshot *snapshot, RecessBoard *board,
                     const BoardGeometry *geometry, BoardSprites *sprites)
{
  BoardPoint origin = board_geometry_to_pixel (geometry, (BoardPoint){ 0, 0 });
  graphene_rect_t view =
    GRAPHENE_RECT_INIT (-origin.x, -origin.y, geometry->room_width, geometry->room_height);
  int size = chunks->cell_size;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (origin.x, origin.y));

  for (int i = 0; i < chunks->across * chunks->down; i++) {
    GdkRectangle area = get_area (chunks, i);
    graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (area.x * size, area.y * size, area.width * size, area.height * size);
    bool in_view = graphene_rect_intersection (&bounds, &view, NULL);

    if (!in_view || read_looks (chunks, area, board, geometry))
      g_clear_pointer (&chunks->nodes[i], gsk_render_node_unref);
    if (in_view && chunks->nodes[i] == NULL)
      chunks->nodes[i] = create_node (chunks, area, &bounds, sprites);
    if (chunks->nodes[i] != NULL)
      gtk_snapshot_append_node (snapshot, chunks->nodes[i]);
  }

  gtk_snapshot_restore (snapshot);
}
