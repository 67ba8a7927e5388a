#include "games/snake/lanes.h"

#define LONG_AGO (G_MININT / 2)

typedef struct {
  int width;
  int height;
  int columns; /* of blocks */
  int rows;
  bool clockwise;
} Field;

static bool
is_in_blocks (const Field *field, Cell cell)
{
  return cell_is_inside (cell, 2 * field->columns, 2 * field->rows);
}

/* A spare cell belongs with its neighbour in the blocks. */
static Cell
clamp_to_blocks (const Field *field, Cell cell)
{
  return (Cell){ MIN (cell.x, 2 * field->columns - 1), MIN (cell.y, 2 * field->rows - 1) };
}

static int
block_post (const Field *field, Cell cell)
{
  cell = clamp_to_blocks (field, cell);
  return 1 + cell.y / 2 * field->columns + cell.x / 2;
}

static int
corner_post (const Field *field, Cell cell)
{
  Cell corner = { (cell.x + 1) / 2, (cell.y + 1) / 2 };

  if (corner.x % field->columns == 0 || corner.y % field->rows == 0)
    return LANES_RIM;
  return 1 + (field->rows + corner.y) * field->columns + corner.x;
}

static Direction
row_direction (const Field *field, Cell cell)
{
  bool even = clamp_to_blocks (field, cell).y % 2 == 0;

  return even == field->clockwise ? DIRECTION_RIGHT : DIRECTION_LEFT;
}

static Direction
column_direction (const Field *field, Cell cell)
{
  bool even = clamp_to_blocks (field, cell).x % 2 == 0;

  return even == field->clockwise ? DIRECTION_UP : DIRECTION_DOWN;
}

static void
add_exit (LaneCell *lane, Direction direction)
{
  if (lane->neighbours[direction] != LANES_NO_CELL)
    lane->exits[lane->n_exits++] = (LaneExit){ lane->neighbours[direction], direction };
}

/* Fills in what an exit needs when there is a choice of two. */
static void
describe_exit (const Field *field, Cell from, Direction other, LaneExit *exit)
{
  Cell to = cell_step (from, exit->direction);
  Cell beyond = cell_step (to, exit->direction);
  bool same_block = block_post (field, from) == block_post (field, to);

  exit->post = same_block ? corner_post (field, to) : block_post (field, to);
  if (exit->post != LANES_RIM) {
    exit->others[0] = cell_to_index (beyond, field->width);
    exit->others[1] = cell_to_index (cell_step (beyond, other), field->width);
  }
}

/* A detour runs one cell along the edge and comes back. Where it could also run on into the spare
 * corner, that is the fork. */
static void
add_spare_exits (const Field *field, Cell cell, LaneCell *lane)
{
  Direction ways[] = { row_direction (field, cell), column_direction (field, cell) };
  Cell spare_corner = { 2 * field->columns, 2 * field->rows };
  bool comes_back = is_in_blocks (field, cell_step (cell, ways[0])) ||
                    is_in_blocks (field, cell_step (cell, ways[1]));

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    Cell next = cell_step (cell, ways[i]);

    if (!comes_back || is_in_blocks (field, next) || cell_equal (next, spare_corner))
      add_exit (lane, ways[i]);
  }
}

static bool
starts_detour (const Field *field, Cell cell, Direction direction)
{
  Cell next = cell_step (cell, direction);

  return cell_is_inside (next, field->width, field->height) && !is_in_blocks (field, next);
}

static void
add_block_exits (const Field *field, Cell cell, LaneCell *lane)
{
  Direction across = row_direction (field, cell);
  Direction along = column_direction (field, cell);

  if (!starts_detour (field, cell, along))
    add_exit (lane, across);
  if (!starts_detour (field, cell, across))
    add_exit (lane, along);

  if (lane->n_exits == 2) {
    lane->twin = cell_to_index (cell_step (cell_step (cell, across), along), field->width);
    describe_exit (field, cell, along, &lane->exits[0]);
    describe_exit (field, cell, across, &lane->exits[1]);
  }
}

Lanes *
lanes_new (int width, int height, bool clockwise)
{
  Field field = { width, height, width / 2, height / 2, clockwise };
  int n_cells = width * height;
  Lanes *lanes = g_malloc0 (sizeof (Lanes) + (gsize) n_cells * sizeof (LaneCell));

  lanes->width = width;
  lanes->n_cells = n_cells;
  lanes->n_posts = 1 + 2 * field.columns * field.rows;
  lanes->cycle_length = n_cells - n_cells % 2;

  for (int i = 0; i < n_cells; i++) {
    Cell cell = cell_from_index (i, width);
    LaneCell *lane = &lanes->cells[i];

    lane->twin = LANES_NO_CELL;
    lane->block_post = block_post (&field, cell);
    lane->corner_post = corner_post (&field, cell);
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      Cell next = cell_step (cell, way);

      lane->neighbours[way] =
        cell_is_inside (next, width, height) ? cell_to_index (next, width) : LANES_NO_CELL;
    }
    if (is_in_blocks (&field, cell))
      add_block_exits (&field, cell, lane);
    else
      add_spare_exits (&field, cell, lane);
  }
  return lanes;
}

gsize
lanes_get_size (const Lanes *lanes)
{
  return sizeof (Lanes) + (gsize) lanes->n_cells * sizeof (LaneCell);
}

static gsize
snake_trail_size (const Lanes *lanes)
{
  return sizeof (SnakeTrail) + (gsize) (lanes->n_cells + lanes->n_posts) * sizeof (int);
}

static const LaneExit *
find_exit (const LaneCell *lane, int direction)
{
  for (int i = 0; i < lane->n_exits; i++)
    if ((int) lane->exits[i].direction == direction)
      return &lane->exits[i];
  return NULL;
}

/* Grows a trail from the snake's tail to its head, checking each step as a meal. */
SnakeTrail *
snake_trail_new (const Lanes *lanes, const SnakeState *snake)
{
  g_autoptr (SnakeTrail) trail = g_malloc (snake_trail_size (lanes));

  *trail = (SnakeTrail){ .lanes = lanes, .length = 1 };
  for (int i = 0; i < lanes->n_cells + lanes->n_posts; i++)
    trail->times[i] = LONG_AGO;

  snake_trail_advance (trail, cell_to_index (snake->tail, snake->base.options.width));
  for (; trail->length < snake->length; trail->length++) {
    const LaneExit *exit = find_exit (&lanes->cells[trail->head], snake->tiles[trail->head]);

    if (exit == NULL || !snake_trail_may_take (trail, exit, true))
      return NULL;
    snake_trail_advance (trail, exit->to);
  }
  return g_steal_pointer (&trail);
}

SnakeTrail *
snake_trail_copy (const SnakeTrail *trail)
{
  return g_memdup2 (trail, snake_trail_size (trail->lanes));
}

bool
snake_trail_may_take (const SnakeTrail *trail, const LaneExit *exit, bool eats)
{
  int oldest = snake_trail_get_oldest (trail, 1, eats);
  int twin = trail->lanes->cells[trail->head].twin;

  return trail->times[exit->to] < oldest &&
         (twin == LANES_NO_CELL || trail->times[twin] >= oldest ||
          snake_trail_get_post_time (trail, exit->post) < oldest);
}

void
snake_trail_advance (SnakeTrail *trail, int cell)
{
  const LaneCell *lane = &trail->lanes->cells[cell];
  int *post_times = trail->times + trail->lanes->n_cells;

  trail->head = cell;
  trail->now++;
  trail->times[cell] = trail->now;
  post_times[lane->block_post] = trail->now;
  post_times[lane->corner_post] = trail->now;
}
