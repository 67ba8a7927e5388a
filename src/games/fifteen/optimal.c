/* Tries every solution of one length, then of the next, giving up a line of play as soon as a
 * lower bound shows that it cannot finish in time. Up to 4×4, pattern tables give that bound.
 * Any other board has the tiles' distances from home, plus the conflicts within each row and
 * column. */

#include "games/fifteen/optimal.h"

#include "games/fifteen/conflicts.h"
#include "games/fifteen/patterns.h"

/* A position here costs about as much time as this many with the tables. */
#define COST_OF_A_POSITION 3

/* One move of the line of play. */
typedef struct {
  Direction direction;
  int bound; /* before the move */
} Frame;

typedef struct {
  FifteenPosition *position;
  Cell *homes; /* by tile */
  FifteenLimits *limits;
} Search;

static int
conflicts_in_line (const Search *search, bool is_column, int line)
{
  const FifteenPosition *position = search->position;
  guint8 homes[FIFTEEN_MAX_SIDE];
  int n_tiles = 0;

  for (int i = 0; i < (is_column ? position->height : position->width); i++) {
    Cell cell = is_column ? (Cell){ line, i } : (Cell){ i, line };
    Cell home = search->homes[fifteen_tile_at (position, cell)];

    if ((is_column ? home.x : home.y) == line)
      homes[n_tiles++] = (guint8) (is_column ? home.y : home.x);
  }
  return fifteen_count_conflicts (homes, n_tiles);
}

static int
measure_bound (const Search *search)
{
  const FifteenPosition *position = search->position;
  int bound = 0;

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    if (position->tiles[i] != FIFTEEN_GAP)
      bound +=
        cell_distance (cell_from_index (i, position->width), search->homes[position->tiles[i]]);
  }
  for (int x = 0; x < position->width; x++)
    bound += 2 * conflicts_in_line (search, true, x);
  for (int y = 0; y < position->height; y++)
    bound += 2 * conflicts_in_line (search, false, y);
  return bound;
}

/* Makes a move that is possible, and returns how it changes the bound. */
static int
slide (Search *search, Direction direction)
{
  FifteenPosition *position = search->position;
  Cell from = fifteen_mover (position, direction);
  Cell to = position->gap;
  Cell home = search->homes[fifteen_tile_at (position, from)];
  bool sideways = from.y == to.y;
  int line = sideways ? home.x : home.y;
  bool crosses = sideways ? line == from.x || line == to.x : line == from.y || line == to.y;
  int change = cell_distance (to, home) - cell_distance (from, home);

  if (crosses)
    change -= 2 * conflicts_in_line (search, sideways, line);
  fifteen_slide (position, direction);
  if (crosses)
    change += 2 * conflicts_in_line (search, sideways, line);
  return change;
}

static bool
is_worth_trying (const FifteenPosition *position, const Frame *frames, int depth)
{
  Direction direction = frames[depth].direction;

  return cell_is_inside (fifteen_mover (position, direction), position->width, position->height) &&
         (depth == 0 || direction != direction_opposite (frames[depth - 1].direction));
}

/* Depth first. The stack is explicit, because a large board's would be too deep for a thread. */
static bool
try_length (Search *search, Frame *frames, int length)
{
  int depth = 0;

  frames[0].direction = 0;
  while (depth < length) {
    Frame *frame = &frames[depth];
    int bound;

    if (frame->direction == N_DIRECTIONS) {
      if (depth == 0)
        return false;
      frame = &frames[--depth];
    } else if (!is_worth_trying (search->position, frames, depth)) {
      frame->direction++;
      continue;
    } else if ((bound = frame->bound + slide (search, frame->direction)) < length - depth) {
      if (!fifteen_limits_spend (search->limits, COST_OF_A_POSITION))
        return false;
      frames[++depth] = (Frame){ 0, bound };
      continue;
    }
    fifteen_slide (search->position, direction_opposite (frame->direction++));
  }
  return true;
}

static GByteArray *
deepen (Search *search)
{
  int bound = measure_bound (search);

  /* The bound is odd or even as every solution is. */
  for (int length = bound; length <= search->limits->max_length && search->limits->budget > 0;
       length += 2) {
    g_autofree Frame *frames = g_new0 (Frame, length + 1);

    frames[0].bound = bound;
    if (try_length (search, frames, length)) {
      GByteArray *path = g_byte_array_new ();

      for (int i = 0; i < length; i++)
        fifteen_path_add (path, frames[i].direction);
      return path;
    }
  }
  return NULL;
}

GByteArray *
fifteen_find_shortest (const FifteenPosition *position, FifteenLimits *limits)
{
  g_autoptr (FifteenPosition) copy = NULL;
  g_autofree Cell *homes = NULL;

  if (fifteen_patterns_apply (position, limits->work))
    return fifteen_patterns_search (position, limits);

  copy = fifteen_position_copy (position);
  homes = g_new (Cell, fifteen_count_cells (position));
  homes[FIFTEEN_GAP] = CELL_NONE;
  for (int tile = 1; tile < fifteen_count_cells (position); tile++)
    homes[tile] = fifteen_home_of (position, tile);
  return deepen (&(Search){ copy, homes, limits });
}
