/* First give every cell a successor of its own, which is a bipartite matching. That covers the
 * board with loops. Two loops that run side by side become one when both cross over there. When
 * loops are left that no other runs beside, a successor is changed at random and joining goes on.
 */
#include "games/snake/cycle.h"

#include "core/random.h"

#define NO_CELL (-1)
#define N_CORNERS 4

/* Shakes in a row that may join nothing. Mending a cycle works soon or hardly ever. */
#define PATIENCE_AFRESH 100
#define PATIENCE_MENDING 3

typedef struct {
  int neighbours[N_DIRECTIONS];
  int predecessor;
  int loop;      /* a cell of the same loop, as in union-find */
  int came_from; /* in a search for a successor */
  int seen_in;   /* the number of that search */
  Direction came_by;
  bool is_open; /* its successor may be chosen: it is free, or the head */
} Node;

typedef struct {
  int n_cells;
  int head;
  Node *nodes;
  guint8 *ways;
  int *queue;
  int n_searches;
  Random random;
} Cover;

static int
successor (const Cover *cover, int cell)
{
  return cover->nodes[cell].neighbours[cover->ways[cell]];
}

static void
link_cell (Cover *cover, int cell, Direction way)
{
  cover->ways[cell] = way;
  cover->nodes[successor (cover, cell)].predecessor = cell;
}

static int
colour_sign (const SnakeState *snake, int index)
{
  Cell cell = cell_from_index (index, snake->base.options.width);

  return (cell.x + cell.y) % 2 == 0 ? 1 : -1;
}

/* A cycle alternates between the two colours of a chessboard. */
static bool
needs_spare (const SnakeState *snake)
{
  int excess = 0;

  for (int i = 0; i < snake_count_cells (snake); i++)
    excess += snake_tile_is_floor (snake->tiles[i]) ? colour_sign (snake, i) : 0;
  return excess != 0 && !snake->base.options.values[SNAKE_OPTION_WRAP];
}

static Cell
get_corner_cell (const Options *options, int corner, int inset_x, int inset_y)
{
  return (Cell){ corner % 2 == 0 ? inset_x : options->width - 1 - inset_x,
                 corner / 2 == 0 ? inset_y : options->height - 1 - inset_y };
}

static bool
corner_has_wall (const SnakeState *snake, int corner)
{
  for (int i = 0; i < 4; i++)
    if (!snake_tile_is_floor (
          snake_get_tile (snake, get_corner_cell (&snake->base.options, corner, i % 2, i / 2))))
      return true;
  return false;
}

/* A free corner, or the cell diagonally inside one, or NO_CELL. The cycle has to turn through the
 * other of the two, so they can be swapped when food falls on the spare. */
static int
choose_spare (const SnakeState *snake, const guint8 *like, Random *random)
{
  const Options *options = &snake->base.options;
  int first = random_below (random, N_CORNERS);
  int spare = NO_CELL;

  for (int i = 0; i < 2 * N_CORNERS; i++) {
    int corner = (first + i) % N_CORNERS;
    int inset = i / N_CORNERS;
    int cell = cell_to_index (get_corner_cell (options, corner, inset, inset), options->width);

    if (snake->tiles[cell] == SNAKE_TILE_FREE && !corner_has_wall (snake, corner) &&
        (spare == NO_CELL || (like != NULL && like[cell] == CYCLE_OFF)))
      spare = cell;
  }
  return spare;
}

static void
lay_nodes (Cover *cover, const SnakeState *snake, int spare)
{
  int width = snake->base.options.width;

  for (int i = 0; i < cover->n_cells; i++) {
    Node *node = &cover->nodes[i];

    node->predecessor = NO_CELL;
    node->is_open = i == cover->head || (!snake_tile_is_body (snake->tiles[i]) &&
                                         snake_tile_is_floor (snake->tiles[i]) && i != spare);
    cover->ways[i] = CYCLE_OFF;
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      Cell next = snake_next_cell (snake, cell_from_index (i, width), way);
      bool usable =
        snake_tile_is_floor (snake_get_tile (snake, next)) && cell_to_index (next, width) != spare;

      node->neighbours[way] = usable ? cell_to_index (next, width) : NO_CELL;
    }
  }

  for (int i = 0; i < cover->n_cells; i++)
    if (snake_tile_is_body (snake->tiles[i]) && i != cover->head)
      link_cell (cover, i, snake->tiles[i]);
}

/* Most bodies that cannot be completed cut the free cells in two, which is quick to see. */
static bool
is_connected (Cover *cover)
{
  int n_queued = 1;
  int n_open = 0;

  cover->queue[0] = cover->head;
  cover->nodes[cover->head].seen_in = ++cover->n_searches;
  for (int i = 0; i < n_queued; i++) {
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      int next = cover->nodes[cover->queue[i]].neighbours[way];

      if (next != NO_CELL && cover->nodes[next].is_open &&
          cover->nodes[next].seen_in != cover->n_searches) {
        cover->nodes[next].seen_in = cover->n_searches;
        cover->queue[n_queued++] = next;
      }
    }
  }

  for (int i = 0; i < cover->n_cells; i++)
    n_open += cover->nodes[i].is_open;
  return n_queued == n_open;
}

/* Without a cycle to start from, each 2×2 block starts as a loop. */
static void
guess_ways (Cover *cover, const guint8 *like, int width)
{
  static const Direction around[2][2] = { { DIRECTION_RIGHT, DIRECTION_DOWN },
                                          { DIRECTION_UP, DIRECTION_LEFT } };

  for (int i = 0; i < cover->n_cells; i++) {
    Direction way = like != NULL ? like[i] : around[i / width % 2][i % width % 2];
    int next = way != CYCLE_OFF ? cover->nodes[i].neighbours[way] : NO_CELL;

    if (cover->nodes[i].is_open && next != NO_CELL && cover->nodes[next].predecessor == NO_CELL)
      link_cell (cover, i, way);
  }
}

/* Finds @start a successor, other than by @banned, passing those of other cells along. */
static bool
augment (Cover *cover, int start, int banned)
{
  int turn = random_below (&cover->random, N_DIRECTIONS);
  int n_queued = 1;

  cover->queue[0] = start;
  cover->nodes[start].seen_in = ++cover->n_searches;

  for (int i = 0; i < n_queued; i++) {
    for (int k = 0; k < N_DIRECTIONS; k++) {
      int cell = cover->queue[i];
      Direction way = (k + turn) % N_DIRECTIONS;
      int next = cover->nodes[cell].neighbours[way];
      Node *owner;

      if (next == NO_CELL || (cell == start && (int) way == banned))
        continue;

      if (cover->nodes[next].predecessor == NO_CELL) {
        link_cell (cover, cell, way);
        for (; cell != start; cell = cover->nodes[cell].came_from)
          link_cell (cover, cover->nodes[cell].came_from, cover->nodes[cell].came_by);
        return true;
      }

      owner = &cover->nodes[cover->nodes[next].predecessor];
      if (owner->is_open && owner->seen_in != cover->n_searches) {
        owner->seen_in = cover->n_searches;
        owner->came_from = cell;
        owner->came_by = way;
        cover->queue[n_queued++] = cover->nodes[next].predecessor;
      }
    }
  }
  return false;
}

static int
find_loop (Cover *cover, int cell)
{
  Node *nodes = cover->nodes;

  while (nodes[cell].loop != cell) {
    nodes[cell].loop = nodes[nodes[cell].loop].loop;
    cell = nodes[cell].loop;
  }
  return cell;
}

static int
count_loops (Cover *cover)
{
  int n_loops = 0;

  for (int i = 0; i < cover->n_cells; i++)
    cover->nodes[i].loop = NO_CELL;

  for (int i = 0; i < cover->n_cells; i++) {
    if (cover->ways[i] == CYCLE_OFF || cover->nodes[i].loop != NO_CELL)
      continue;
    n_loops++;
    for (int cell = i; cover->nodes[cell].loop == NO_CELL; cell = successor (cover, cell))
      cover->nodes[cell].loop = i;
  }
  return n_loops;
}

static void
reverse_loop (Cover *cover, int start)
{
  Direction way = cover->ways[start];
  int cell = start;

  do {
    Direction back = direction_opposite (way);

    cell = cover->nodes[cell].neighbours[way];
    way = cover->ways[cell];
    link_cell (cover, cell, back);
  } while (cell != start);
}

/* Joins the loop of @cell, which is not the snake's, to one that runs along its @side. */
static bool
join_loops (Cover *cover, int cell, Direction side)
{
  Node *nodes = cover->nodes;
  int next = successor (cover, cell);
  int beside_cell = nodes[cell].neighbours[side];
  int beside_next = nodes[next].neighbours[side];

  if (beside_cell == NO_CELL || beside_next == NO_CELL ||
      find_loop (cover, cell) == find_loop (cover, beside_cell))
    return false;

  if (nodes[beside_next].is_open && successor (cover, beside_next) == beside_cell) {
    link_cell (cover, cell, side);
    link_cell (cover, beside_next, direction_opposite (side));
  } else if (nodes[beside_cell].is_open && successor (cover, beside_cell) == beside_next) {
    reverse_loop (cover, cell);
    link_cell (cover, next, side);
    link_cell (cover, beside_cell, direction_opposite (side));
  } else {
    return false;
  }
  nodes[find_loop (cover, cell)].loop = find_loop (cover, beside_cell);
  return true;
}

static bool
is_stray (Cover *cover, int cell)
{
  return cover->nodes[cell].is_open && find_loop (cover, cell) != find_loop (cover, cover->head);
}

/* Returns how many loops are left. */
static int
join_all (Cover *cover)
{
  int n_loops = count_loops (cover);

  for (int before = 0; n_loops > 1 && n_loops != before;) {
    before = n_loops;
    for (int i = 0; i < cover->n_cells; i++)
      for (Direction side = 0; side < N_DIRECTIONS && is_stray (cover, i); side++)
        n_loops -= join_loops (cover, i, side);
  }
  return n_loops;
}

static void
shake (Cover *cover)
{
  int n_stray = 0;
  int cell;

  for (int i = 0; i < cover->n_cells; i++)
    if (is_stray (cover, i))
      cover->queue[n_stray++] = i;

  cell = cover->queue[random_below (&cover->random, n_stray)];
  cover->nodes[successor (cover, cell)].predecessor = NO_CELL;
  if (!augment (cover, cell, cover->ways[cell]))
    link_cell (cover, cell, cover->ways[cell]);
}

static bool
make_one_loop (Cover *cover, int patience)
{
  int fewest = join_all (cover);

  for (int n_idle = 0; fewest > 1 && n_idle < patience; n_idle++) {
    int n_loops;

    shake (cover);
    n_loops = join_all (cover);
    if (n_loops < fewest) {
      fewest = n_loops;
      n_idle = 0;
    }
  }
  return fewest == 1;
}

guint8 *
snake_find_cycle (const SnakeState *snake, const guint8 *like)
{
  int width = snake->base.options.width;
  int n_cells = snake_count_cells (snake);
  g_autofree Node *nodes = g_new0 (Node, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  g_autofree guint8 *ways = g_new (guint8, n_cells);
  Cover cover = { n_cells, cell_to_index (snake->head, width),
                  nodes,   ways,
                  queue,   .random = random_new ((guint64) snake->steps, 0) };

  lay_nodes (&cover, snake,
             needs_spare (snake) ? choose_spare (snake, like, &cover.random) : NO_CELL);
  if (!is_connected (&cover))
    return NULL;

  guess_ways (&cover, like, width);
  for (int i = 0; i < n_cells; i++)
    if (nodes[i].is_open && ways[i] == CYCLE_OFF && !augment (&cover, i, CYCLE_OFF))
      return NULL;

  if (!make_one_loop (&cover, like != NULL ? PATIENCE_MENDING : PATIENCE_AFRESH))
    return NULL;
  return g_steal_pointer (&ways);
}

Direction
snake_follow_cycle (const SnakeState *snake, guint8 *cycle)
{
  int width = snake->base.options.width;
  guint8 *own = &cycle[cell_to_index (snake->head, width)];
  guint8 *next = &cycle[cell_to_index (snake_next_cell (snake, snake->head, *own), width)];
  Cell beside = snake_next_cell (snake, snake->head, *next);

  if (snake_tile_is_edible (snake_get_tile (snake, beside)) &&
      cycle[cell_to_index (beside, width)] == CYCLE_OFF) {
    cycle[cell_to_index (beside, width)] = *own;
    *own = *next;
    *next = CYCLE_OFF;
  }
  return *own;
}
