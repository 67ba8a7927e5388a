/* Beam search: breadth first, but keeping only the cheapest few thousand positions at each depth.
 *
 * A position's cost is its tiles' distances from home and its conflicts, plus the squares of those
 * distances. The squares make far tiles travel first, while the board is still in disorder and
 * carrying them disturbs nothing. */

#include "games/fifteen/beam.h"

#include "core/random.h"
#include "games/fifteen/conflicts.h"

#include <string.h>

#define MAX_CELLS (FIFTEEN_BEAM_MAX_SIDE * FIFTEEN_BEAM_MAX_SIDE)

#define COST_OF_DISTANCE 10
#define COST_OF_SQUARE 3
#define COST_OF_CONFLICT 30

/* The cells in all the positions of one depth. */
#define CELLS_IN_BEAM 150000

/* It stops after this many depths with no new best. */
#define PATIENCE 40

#define SEEN_BITS 20
#define COST_RANGE 1024

typedef struct {
  guint64 hash;
  int cost;
  int link; /* the parent's index times N_DIRECTIONS, plus the move from it */
} Node;

typedef struct {
  Node *nodes;
  guint8 *gaps;
  guint8 *boards;
  int n_nodes;
} Layer;

typedef struct {
  int width;
  int height;
  int n_cells;
  int breadth;

  int costs[MAX_CELLS][MAX_CELLS];     /* by tile and cell */
  int movers[MAX_CELLS][N_DIRECTIONS]; /* by the gap's cell; -1 for none */
  Cell homes[MAX_CELLS + 1];           /* by tile */
  guint64 keys[MAX_CELLS];

  /* Part of each hash, at a place that the rest chooses. A clash only loses one position. */
  guint32 seen[1 << SEEN_BITS];

  Layer layer;
  Layer next;
  Node *children;
  int n_children;
  GArray *links; /* of every node that was kept, with room for a full layer at each depth */
} Beam;

static inline int
conflicts_in_line (const Beam *beam, const guint8 *board, bool is_column, int line)
{
  guint8 homes[FIFTEEN_BEAM_MAX_SIDE];
  int n_tiles = 0;

  for (int i = 0; i < (is_column ? beam->height : beam->width); i++) {
    Cell home = beam->homes[board[is_column ? i * beam->width + line : line * beam->width + i]];

    homes[n_tiles] = (guint8) (is_column ? home.y : home.x);
    n_tiles += (is_column ? home.x : home.y) == line;
  }
  return fifteen_count_conflicts (homes, n_tiles);
}

/* Only a tile that enters or leaves its home line changes any conflict. */
static inline int
change_in_conflicts (const Beam *beam, guint8 *board, int from, int gap)
{
  guint8 tile = board[from];
  Cell home = beam->homes[tile];
  Cell a = beam->homes[from + 1];
  Cell b = beam->homes[gap + 1];
  bool sideways = a.y == b.y;
  int line = sideways ? home.x : home.y;
  int change;

  if (sideways ? line != a.x && line != b.x : line != a.y && line != b.y)
    return 0;

  change = -conflicts_in_line (beam, board, sideways, line);
  board[gap] = tile;
  board[from] = FIFTEEN_GAP;
  change += conflicts_in_line (beam, board, sideways, line);
  board[gap] = FIFTEEN_GAP;
  board[from] = tile;
  return change;
}

static void
add_children (Beam *beam, int index)
{
  const Node *parent = &beam->layer.nodes[index];
  guint8 *board = &beam->layer.boards[index * beam->n_cells];
  int gap = beam->layer.gaps[index];

  for (int direction = 0; direction < N_DIRECTIONS; direction++) {
    int from = beam->movers[gap][direction];
    Node child = { .link = index * N_DIRECTIONS + direction };
    guint32 *seen;

    if (from < 0)
      continue;

    child.hash = parent->hash + (beam->keys[gap] - beam->keys[from]) * beam->keys[board[from]];
    seen = &beam->seen[child.hash >> (64 - SEEN_BITS)];
    if (*seen == (guint32) child.hash)
      continue;
    *seen = (guint32) child.hash;

    child.cost = parent->cost + beam->costs[board[from]][gap] - beam->costs[board[from]][from] +
                 COST_OF_CONFLICT * change_in_conflicts (beam, board, from, gap);
    beam->children[beam->n_children++] = child;
  }
}

static void
keep_child (Beam *beam, const Node *child)
{
  int parent = child->link / N_DIRECTIONS;
  int gap = beam->layer.gaps[parent];
  int from = beam->movers[gap][child->link % N_DIRECTIONS];
  int index = beam->next.n_nodes++;
  guint8 *board = &beam->next.boards[index * beam->n_cells];

  memcpy (board, &beam->layer.boards[parent * beam->n_cells], (gsize) beam->n_cells);
  board[gap] = board[from];
  board[from] = FIFTEEN_GAP;
  beam->next.gaps[index] = (guint8) from;
  beam->next.nodes[index] = *child;
  g_array_index (beam->links, int, (int) beam->links->len - beam->breadth + index) = child->link;
}

/* Counting the children of each cost finds the cut without sorting them. */
static void
keep_cheapest (Beam *beam)
{
  int counts[COST_RANGE] = { 0 };
  int lowest = G_MAXINT;
  int room = beam->breadth;
  int cut = 0;

  for (int i = 0; i < beam->n_children; i++)
    lowest = MIN (lowest, beam->children[i].cost);
  for (int i = 0; i < beam->n_children; i++)
    counts[MIN (beam->children[i].cost - lowest, COST_RANGE - 1)]++;
  while (cut < COST_RANGE - 1 && counts[cut] < room)
    room -= counts[cut++];

  for (int i = 0; i < beam->n_children; i++) {
    int excess = MIN (beam->children[i].cost - lowest, COST_RANGE - 1);

    if (excess < cut || (excess == cut && room-- > 0))
      keep_child (beam, &beam->children[i]);
  }
}

static void
deepen (Beam *beam)
{
  Layer spent = beam->layer;

  beam->n_children = beam->next.n_nodes = 0;
  g_array_set_size (beam->links, beam->links->len + (guint) beam->breadth);
  for (int i = 0; i < beam->layer.n_nodes; i++)
    add_children (beam, i);
  keep_cheapest (beam);
  beam->layer = beam->next;
  beam->next = spent;
}

static void
measure_board (Beam *beam)
{
  Random random = random_new (0, 0);

  beam->homes[FIFTEEN_GAP] = CELL_NONE;
  for (int i = 0; i < beam->n_cells; i++) {
    Cell cell = cell_from_index (i, beam->width);

    beam->homes[i + 1] = cell;
    beam->keys[i] = random_next (&random);

    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      Cell from = cell_step (cell, direction_opposite (direction));

      beam->movers[i][direction] =
        cell_is_inside (from, beam->width, beam->height) ? cell_to_index (from, beam->width) : -1;
    }

    for (int tile = 1; tile < beam->n_cells; tile++) {
      int across = ABS ((tile - 1) % beam->width - cell.x);
      int down = ABS ((tile - 1) / beam->width - cell.y);

      beam->costs[tile][i] =
        COST_OF_DISTANCE * (across + down) + COST_OF_SQUARE * (across * across + down * down);
    }
  }
}

static void
plant_root (Beam *beam, const FifteenPosition *position)
{
  guint8 *board = beam->layer.boards;
  Node root = { 0 };

  for (int i = 0; i < beam->n_cells; i++) {
    board[i] = (guint8) position->tiles[i];
    root.cost += beam->costs[board[i]][i];
  }
  for (int x = 0; x < beam->width; x++)
    root.cost += COST_OF_CONFLICT * conflicts_in_line (beam, board, true, x);
  for (int y = 0; y < beam->height; y++)
    root.cost += COST_OF_CONFLICT * conflicts_in_line (beam, board, false, y);

  beam->layer.nodes[0] = root;
  beam->layer.gaps[0] = (guint8) cell_to_index (position->gap, beam->width);
  beam->layer.n_nodes = 1;
}

static Layer
layer_new (int breadth)
{
  return (Layer){ g_new (Node, breadth), g_new (guint8, breadth), g_new (guint8, CELLS_IN_BEAM) };
}

static void
layer_clear (Layer *layer)
{
  g_free (layer->nodes);
  g_free (layer->gaps);
  g_free (layer->boards);
}

static Beam *
beam_new (const FifteenPosition *position)
{
  Beam *beam = g_new0 (Beam, 1);

  beam->width = position->width;
  beam->height = position->height;
  beam->n_cells = fifteen_count_cells (position);
  beam->breadth = CELLS_IN_BEAM / beam->n_cells;
  beam->layer = layer_new (beam->breadth);
  beam->next = layer_new (beam->breadth);
  beam->children = g_new (Node, N_DIRECTIONS * beam->breadth);
  beam->links = g_array_new (FALSE, FALSE, sizeof (int));
  measure_board (beam);
  plant_root (beam, position);
  return beam;
}

static void
beam_free (Beam *beam)
{
  layer_clear (&beam->layer);
  layer_clear (&beam->next);
  g_free (beam->children);
  g_array_unref (beam->links);
  g_free (beam);
}

/* Follows the links back from a node, then plays the moves forward. */
static void
play_to (const Beam *beam, int depth, int index, FifteenPosition *position, GByteArray *path)
{
  guint start = path->len;

  g_byte_array_set_size (path, start + (guint) depth);
  while (depth-- > 0) {
    int link = g_array_index (beam->links, int, depth * beam->breadth + index);

    path->data[start + depth] = (guint8) (link % N_DIRECTIONS);
    index = link / N_DIRECTIONS;
  }
  for (guint i = start; i < path->len; i++)
    fifteen_slide (position, path->data[i]);
}

void
fifteen_beam_search (FifteenPosition *position, const Work *work, GByteArray *path)
{
  Beam *beam = beam_new (position);
  int best_cost = beam->layer.nodes[0].cost;
  int best_depth = 0;
  int best_index = 0;

  for (int depth = 1; best_cost > 0 && depth <= best_depth + PATIENCE && !work_is_cancelled (work);
       depth++) {
    deepen (beam);
    for (int i = 0; i < beam->layer.n_nodes; i++) {
      if (beam->layer.nodes[i].cost < best_cost) {
        best_cost = beam->layer.nodes[i].cost;
        best_depth = depth;
        best_index = i;
      }
    }
  }

  play_to (beam, best_depth, best_index, position, path);
  beam_free (beam);
}
