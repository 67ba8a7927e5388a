#include "games/fifteen/solver.h"

#include "games/fifteen/beam.h"
#include "games/fifteen/constructive.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/patterns.h"

/* In positions. The first is for a small board; the second catches a large one that is close to
 * the goal. */
#define SMALL_BUDGET 20000000
#define LARGE_BUDGET 750000

/* Solving afresh is limited by length, not by a budget: the position after a shortest move is
 * then certain to be within reach too. */
#define REACH_WITH_TABLES 68
#define REACH_WITHOUT_TABLES 24
#define MAX_CELLS_ALWAYS_IN_REACH 12

static GByteArray *
find_within_budget (const FifteenPosition *position, const Work *work)
{
  FifteenLimits limits = { FIFTEEN_NO_LIMIT,
                           fifteen_is_small (position) ? SMALL_BUDGET : LARGE_BUDGET, work };

  return fifteen_find_shortest (position, &limits);
}

/* Finishes lines until at most @side cells are left each way, and keeps only those. */
static void
shrink (FifteenPosition **position, int side, GByteArray *path)
{
  g_autoptr (FifteenPosition) whole = *position;

  fifteen_construct (whole, side, path);
  *position =
    fifteen_position_get_corner (whole, MIN (whole->width, side), MIN (whole->height, side));
}

/* Wherever the beam gets stuck, one more line is finished by construction, and the beam starts
 * again on what is left. So it always ends. */
static GByteArray *
plan (const FifteenPosition *position, const Work *work)
{
  g_autoptr (FifteenPosition) rest = fifteen_position_copy (position);
  GByteArray *path = g_byte_array_new ();

  shrink (&rest, FIFTEEN_BEAM_MAX_SIDE, path);
  while (fifteen_count_misplaced (rest) > 0 && MAX (rest->width, rest->height) > 2) {
    fifteen_beam_search (rest, work, path);
    shrink (&rest, MAX (rest->width, rest->height) - 1, path);
  }
  fifteen_construct (rest, 0, path);
  return path;
}

/* Where two plans meet, a move may only take back the one before it. */
static void
drop_reversals (GByteArray *path)
{
  guint length = 0;

  for (guint i = 0; i < path->len; i++) {
    if (length > 0 && path->data[length - 1] == direction_opposite (path->data[i]))
      length--;
    else
      path->data[length++] = path->data[i];
  }
  g_byte_array_set_size (path, length);
}

GByteArray *
fifteen_solve (const FifteenPosition *position, const Work *work, bool *optimal)
{
  g_autoptr (GByteArray) path = find_within_budget (position, work);

  *optimal = path != NULL;
  if (path == NULL && !work_is_cancelled (work)) {
    path = plan (position, work);
    drop_reversals (path);
  }
  return work_is_cancelled (work) ? NULL : g_steal_pointer (&path);
}

static GByteArray *
find_within_reach (const FifteenPosition *position, const Work *work)
{
  FifteenLimits limits = { REACH_WITHOUT_TABLES, FIFTEEN_NO_LIMIT, work };

  if (fifteen_patterns_apply (position, work))
    limits.max_length = REACH_WITH_TABLES;
  else if (fifteen_count_cells (position) <= MAX_CELLS_ALWAYS_IN_REACH)
    limits.max_length = FIFTEEN_NO_LIMIT;
  return fifteen_find_shortest (position, &limits);
}

/* Tries a shortest solution, then one for the last corner, then a step of the method. None leads to
 * a position that needs a later one of the three, so following them never goes in circles. */
GByteArray *
fifteen_solve_afresh (const FifteenPosition *position, const Work *work, bool *optimal)
{
  g_autoptr (FifteenPosition) corner =
    fifteen_position_get_corner (position, MIN (position->width, FIFTEEN_SMALL_SIDE),
                                 MIN (position->height, FIFTEEN_SMALL_SIDE));
  GByteArray *path = find_within_reach (position, work);

  *optimal = path != NULL;
  if (path == NULL && corner != NULL && !fifteen_is_small (position))
    path = find_within_reach (corner, work);
  if (path == NULL && !work_is_cancelled (work)) {
    path = g_byte_array_new ();
    fifteen_construct_step (position, FIFTEEN_ORDER_SHORT, path);
  }
  return path;
}
