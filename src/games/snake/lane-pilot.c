/* The shortest route often leaves the snake badly placed, so the plan is improved from its start to
 * its end. At each choice along it, every outcome of the next few choices is finished by a short
 * route. The plan becomes the one with the least sum of its length and of what its end will cost.
 */
#include "games/snake/lane-pilot.h"

#include "games/snake/lane-value.h"

/* The choices that are tried together. A larger field has longer routes, and can afford fewer. */
#define SMALL_FIELD 150
#define MEDIUM_FIELD 300
#define SMALL_DEPTH 4
#define MEDIUM_DEPTH 2

/* The steps by which a route may be longer than the shortest. */
#define SLACK 12

/* In cells visited: a few milliseconds. */
#define BUDGET 200000

typedef struct {
  int food;
  LaneSearch *search;
  GByteArray *candidate;
  GHashTable *rated; /* of GBytes, since many outcomes finish as the same route */
  int longest;       /* that is worth rating */

  GByteArray *best;
  double least;
} Planner;

/* Packs up to and through the next choice. So that this cannot go round in circles for ever, a
 * long route pretends that the tail stays put: the snake then sweeps the whole cycle. */
static void
pack (SnakeTrail *trail, int food, GByteArray *route)
{
  for (bool chose = false; !chose && trail->head != food;) {
    bool grows =
      (int) route->len > trail->lanes->n_cells && trail->length < trail->lanes->cycle_length;

    chose = lane_pack_step (trail, food, grows, route);
    trail->length += grows;
  }
}

static void
rate_candidate (Planner *planner, const SnakeTrail *fed)
{
  const GByteArray *candidate = planner->candidate;
  double cost;

  planner->longest = MIN (planner->longest, (int) candidate->len + SLACK);
  if (!g_hash_table_add (planner->rated, g_bytes_new (candidate->data, candidate->len)))
    return;

  cost = candidate->len + lane_value_estimate (planner->search, fed);
  if (cost < planner->least) {
    planner->least = cost;
    g_byte_array_set_size (planner->best, 0);
    g_byte_array_append (planner->best, candidate->data, candidate->len);
  }
}

/* Goes on from the candidate, which has led to @start, and leaves it as it was. */
static void
finish (Planner *planner, const SnakeTrail *start)
{
  g_autoptr (SnakeTrail) trail = snake_trail_copy (start);
  GByteArray *candidate = planner->candidate;
  const guint n_steps = candidate->len;
  bool found;

  while (!(found = lane_search_run (planner->search, trail, planner->food)) &&
         (int) candidate->len <= planner->longest)
    pack (trail, planner->food, candidate);

  if (found) {
    lane_search_follow (planner->search, trail, planner->food, candidate);
    trail->length = start->length + 1;
    if ((int) candidate->len <= planner->longest)
      rate_candidate (planner, trail);
  }
  g_byte_array_set_size (candidate, n_steps);
}

static bool
may_take (const Planner *planner, const SnakeTrail *trail, const LaneExit *exit)
{
  return snake_trail_may_take (trail, exit, exit->to == planner->food);
}

static bool
has_choice (const Planner *planner, const SnakeTrail *trail)
{
  const LaneCell *lane = &trail->lanes->cells[trail->head];

  return lane->n_exits == 2 && may_take (planner, trail, &lane->exits[0]) &&
         may_take (planner, trail, &lane->exits[1]);
}

static void
step (Planner *planner, SnakeTrail *trail, guint8 direction)
{
  g_byte_array_append (planner->candidate, &direction, 1);
  snake_trail_advance (trail, trail->lanes->cells[trail->head].neighbours[direction]);
}

static bool
goes_on (const Planner *planner, const SnakeTrail *trail)
{
  return trail->head != planner->food && (int) planner->candidate->len <= planner->longest;
}

/* Tries every outcome of the next @depth choices, of which the first is at the head. */
static void
branch (Planner *planner, const SnakeTrail *start, int depth)
{
  const guint n_steps = planner->candidate->len;

  for (int e = 0; e < 2 && planner->search->work < BUDGET; e++) {
    g_autoptr (SnakeTrail) trail = snake_trail_copy (start);

    step (planner, trail, start->lanes->cells[start->head].exits[e].direction);
    while (depth > 1 && goes_on (planner, trail) && !has_choice (planner, trail))
      lane_pack_step (trail, planner->food, false, planner->candidate);

    if (depth > 1 && goes_on (planner, trail))
      branch (planner, trail, depth - 1);
    else
      finish (planner, trail);
    g_byte_array_set_size (planner->candidate, n_steps);
  }
}

void
lane_pilot_plan (const SnakeTrail *start, int food, GByteArray *route)
{
  const int n_cells = start->lanes->n_cells;
  const int depth = n_cells <= SMALL_FIELD    ? SMALL_DEPTH
                    : n_cells <= MEDIUM_FIELD ? MEDIUM_DEPTH
                                              : 1;
  g_autoptr (LaneSearch) search = lane_search_new (start->lanes);
  g_autoptr (GByteArray) candidate = g_byte_array_new ();
  g_autoptr (GHashTable) rated =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (SnakeTrail) trail = snake_trail_copy (start);
  Planner planner = { food, search, candidate, rated, G_MAXINT, route, G_MAXDOUBLE };

  finish (&planner, trail);
  while (trail->head != food && search->work < BUDGET) {
    if (has_choice (&planner, trail))
      branch (&planner, trail, depth);
    step (&planner, trail, route->data[candidate->len]);
  }
}
