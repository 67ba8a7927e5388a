/* The tiles that are not yet home fill a rectangle at the bottom right. Its top row or its left
 * column is finished and locked, and the rectangle shrinks, until two by two cells are left.
 *
 * A line's last tile cannot be brought in alone, so the last two go in together. That happens in
 * the line's nook: its last two cells and the four behind them. */

#include "games/fifteen/constructive.h"

#include "games/fifteen/walker.h"

#define NOOK_CELLS 6
#define NOOK_STATES (NOOK_CELLS * NOOK_CELLS * NOOK_CELLS)

typedef struct {
  Cell origin;
  int length;
  bool is_column;
} Line;

/* The cells of a nook, as they lie for a row. */
enum {
  FIRST_HOME,
  SECOND_HOME,
  BEHIND_FIRST,
  BEHIND_SECOND,
};

/* Where the pair and the gap are in a nook; -1 for outside it. */
typedef struct {
  int first;
  int second;
  int gap;
} Nook;

static Cell
line_cell (const Line *line, int along, int behind)
{
  if (line->is_column)
    return (Cell){ line->origin.x + behind, line->origin.y + along };
  return (Cell){ line->origin.x + along, line->origin.y + behind };
}

static Cell
nook_cell (const Line *line, int spot)
{
  return line_cell (line, line->length - 2 + spot % 2, spot / 2);
}

static int
nook_spot (const Line *line, Cell cell)
{
  for (int spot = 0; spot < NOOK_CELLS; spot++) {
    if (cell_equal (nook_cell (line, spot), cell))
      return spot;
  }
  return -1;
}

static int
tile_for (const FifteenPosition *position, Cell home)
{
  return cell_to_index (home, position->width) + 1;
}

static Nook
look_at_nook (const FifteenPosition *position, const Line *line)
{
  int first = tile_for (position, nook_cell (line, FIRST_HOME));
  int second = tile_for (position, nook_cell (line, SECOND_HOME));

  return (Nook){ nook_spot (line, fifteen_find_tile (position, first)),
                 nook_spot (line, fifteen_find_tile (position, second)),
                 nook_spot (line, position->gap) };
}

static int
nook_key (Nook nook)
{
  return (nook.first * NOOK_CELLS + nook.second) * NOOK_CELLS + nook.gap;
}

/* Moves the gap to @spot, if that is beside it. */
static bool
nook_slide (Nook *nook, int spot)
{
  if (cell_distance (cell_from_index (spot, 2), cell_from_index (nook->gap, 2)) != 1)
    return false;

  if (nook->first == spot)
    nook->first = nook->gap;
  if (nook->second == spot)
    nook->second = nook->gap;
  nook->gap = spot;
  return true;
}

/* Searches back from the finished nook, then follows the trail from where the pair is now. */
static void
finish_nook (FifteenWalker *walker, const Line *line, Nook nook)
{
  Nook queue[NOOK_STATES];
  bool seen[NOOK_STATES] = { false };
  int next_gap[NOOK_STATES] = { 0 };
  int n_queued = 0;

  for (int gap = BEHIND_FIRST; gap < NOOK_CELLS; gap++) {
    queue[n_queued] = (Nook){ FIRST_HOME, SECOND_HOME, gap };
    seen[nook_key (queue[n_queued++])] = true;
  }

  for (int i = 0; i < n_queued; i++) {
    for (int spot = 0; spot < NOOK_CELLS; spot++) {
      Nook before = queue[i];

      if (nook_slide (&before, spot) && !seen[nook_key (before)]) {
        seen[nook_key (before)] = true;
        next_gap[nook_key (before)] = queue[i].gap;
        queue[n_queued++] = before;
      }
    }
  }

  while (nook.first != FIRST_HOME || nook.second != SECOND_HOME) {
    nook_slide (&nook, next_gap[nook_key (nook)]);
    fifteen_walker_slide (walker, nook_cell (line, nook.gap));
  }
}

/* Brings the gap to a pair that is in the nook, without moving either, and finishes the line. */
static void
turn_pair (FifteenWalker *walker, const Line *line, Nook nook)
{
  Cell cells[NOOK_CELLS];

  for (int spot = 0; spot < NOOK_CELLS; spot++) {
    cells[spot] = nook_cell (line, spot);
    fifteen_walker_lock (walker, cells[spot], spot == nook.first || spot == nook.second);
  }
  fifteen_walker_lead_gap (walker, cells, NOOK_CELLS);
  for (int spot = 0; spot < NOOK_CELLS; spot++)
    fifteen_walker_lock (walker, cells[spot], false);

  nook.gap = nook_spot (line, walker->position->gap);
  finish_nook (walker, line, nook);
}

static void
carry (FifteenWalker *walker, int tile, Cell goal)
{
  Cell cell = fifteen_find_tile (walker->position, tile);

  while (!cell_equal (cell, goal))
    cell = fifteen_walker_nudge (walker, cell, goal);
}

static FifteenStepKind
choose_pair_step (Nook nook, FifteenOrder order)
{
  bool parked = nook.first == SECOND_HOME;
  bool turning = nook.first == FIRST_HOME && nook.gap == SECOND_HOME;
  bool trapped =
    nook.second == FIRST_HOME || (nook.gap == FIRST_HOME && nook.second == BEHIND_FIRST);
  bool together = nook.first >= 0 && nook.second >= 0 && (parked || nook.gap >= 0);

  if ((parked || turning) && nook.second == BEHIND_SECOND)
    return FIFTEEN_STEP_TURN;
  if (order == FIFTEEN_ORDER_SHORT ? together : parked && trapped)
    return FIFTEEN_STEP_UNTANGLE;
  return parked ? FIFTEEN_STEP_JOIN : FIFTEEN_STEP_PARK;
}

static FifteenStep
advance_pair (FifteenWalker *walker, const Line *line, FifteenOrder order)
{
  Nook nook = look_at_nook (walker->position, line);
  Cell corner = nook_cell (line, SECOND_HOME);
  FifteenStep step = {
    .kind = choose_pair_step (nook, order),
    .tile = tile_for (walker->position, nook_cell (line, FIRST_HOME)),
    .partner = tile_for (walker->position, corner),
    .goal = nook_cell (line, FIRST_HOME),
    .in_column = line->is_column,
  };

  if (step.kind == FIFTEEN_STEP_PARK) {
    step.goal = corner;
    carry (walker, step.tile, step.goal);
  } else if (step.kind == FIFTEEN_STEP_JOIN) {
    step.goal = nook_cell (line, BEHIND_SECOND);
    fifteen_walker_lock (walker, corner, true);
    carry (walker, step.partner, step.goal);
    fifteen_walker_lock (walker, corner, false);
  } else {
    turn_pair (walker, line, nook);
  }
  return step;
}

/* Takes a step toward finishing @line and returns true, or locks it because it is finished. */
static bool
advance_line (FifteenWalker *walker, const Line *line, FifteenOrder order, FifteenStep *step)
{
  const FifteenPosition *position = walker->position;

  for (int along = 0; along < line->length - 2; along++) {
    Cell home = line_cell (line, along, 0);

    if (!fifteen_is_home (position, home)) {
      *step =
        (FifteenStep){ FIFTEEN_STEP_PLACE, tile_for (position, home), 0, home, line->is_column };
      carry (walker, step->tile, home);
      return true;
    }
    fifteen_walker_lock (walker, home, true);
  }

  if (!fifteen_is_home (position, nook_cell (line, FIRST_HOME)) ||
      !fifteen_is_home (position, nook_cell (line, SECOND_HOME))) {
    *step = advance_pair (walker, line, order);
    return true;
  }

  fifteen_walker_lock (walker, nook_cell (line, FIRST_HOME), true);
  fifteen_walker_lock (walker, nook_cell (line, SECOND_HOME), true);
  return false;
}

/* Works through the lines until at most @side cells are left each way. With @first_step, it
 * stops after one step and returns true. */
static bool
peel (FifteenWalker *walker, FifteenOrder order, int side, FifteenStep *first_step)
{
  int width = walker->position->width;
  int height = walker->position->height;

  while (width > side || height > side) {
    bool is_column = fifteen_order_takes_column (order, width, height);
    Cell origin = { walker->position->width - width, walker->position->height - height };
    Line line = { origin, is_column ? height : width, is_column };
    FifteenStep step;

    while (advance_line (walker, &line, order, &step)) {
      if (first_step != NULL) {
        *first_step = step;
        return true;
      }
    }
    width -= is_column;
    height -= !is_column;
  }
  return false;
}

/* The last four cells have twelve positions, in a ring. This goes the shorter way round it. */
static FifteenStep
circle (FifteenWalker *walker)
{
  const FifteenPosition *position = walker->position;
  int right = position->width - 1;
  int bottom = position->height - 1;
  Cell ring[] = {
    { right, bottom }, { right - 1, bottom }, { right - 1, bottom - 1 }, { right, bottom - 1 }
  };
  guint start = walker->path->len;
  int spot = 0;

  while (!cell_equal (ring[spot], position->gap))
    spot++;

  /* Six moves one way either finish, or show that the other way is shorter. */
  for (int moves = 0; moves < 6 && fifteen_count_misplaced (position) > 0; moves++)
    fifteen_walker_slide (walker, ring[spot = (spot + 1) % 4]);
  if (fifteen_count_misplaced (position) > 0) {
    for (int moves = 0; moves < 6; moves++)
      fifteen_walker_slide (walker, ring[spot = (spot + 3) % 4]);
    g_byte_array_set_size (walker->path, start);
    for (int moves = 0; moves < 6 && fifteen_count_misplaced (position) > 0; moves++)
      fifteen_walker_slide (walker, ring[spot = (spot + 3) % 4]);
  }
  return (FifteenStep){ FIFTEEN_STEP_CIRCLE, tile_for (position, ring[2]), 0, ring[2], false };
}

FifteenStep
fifteen_construct_step (const FifteenPosition *position, FifteenOrder order, GByteArray *path)
{
  g_autoptr (FifteenPosition) copy = fifteen_position_copy (position);
  g_auto (FifteenWalker) walker = fifteen_walker_new (copy, path);
  FifteenStep step;

  return peel (&walker, order, 2, &step) ? step : circle (&walker);
}

void
fifteen_construct (FifteenPosition *position, int side, GByteArray *path)
{
  g_auto (FifteenWalker) walker = fifteen_walker_new (position, path);

  peel (&walker, FIFTEEN_ORDER_SHORT, MAX (side, 2), NULL);
  if (side < 2)
    circle (&walker);
}
