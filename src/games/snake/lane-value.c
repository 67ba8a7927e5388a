/* A weighted sum of how far the next food may be, and of how tidily the body lies. The weights
 * change as the board fills. They are a least-squares fit, by temporal differences with λ = 0.4, to
 * the steps that followed each meal in 10,000 of the pilot's own games on 12 × 10 and 10 × 10.
 *
 * A cell's life is the number of steps until the tail leaves it. */
#include "games/snake/lane-value.h"

/* For a board that is empty, a quarter full, and so on. */
#define N_STAGES 5

/* On a large field, packing looks around less often than at each choice. */
#define MAX_LOOKS 128

/* Distances are means over the free cells. */
typedef enum {
  TRAIT_NEAR_DISTANCE, /* to the free cells in reach */
  TRAIT_FAR_DISTANCE,  /* to the others, after packing until they are */
  TRAIT_FAR_SHARE,     /* how many those are, in tenths */
  TRAIT_NEAR_ARRIVAL,  /* the same distances for a head that could wait */
  TRAIT_FAR_ARRIVAL,
  TRAIT_LATE_BODY,       /* how long after the tail that head gets to the body's cells */
  TRAIT_RIM,             /* sides of the body on the rim, by life */
  TRAIT_OUTLINE,         /* its sides on free cells */
  TRAIT_LASTING_OUTLINE, /* the same, by life */
  TRAIT_SEAMS,           /* its sides on itself, by the difference in life */
  TRAIT_OFF_CENTRE,      /* the square of how far out the head is */
} Trait;

#define N_TRAITS (TRAIT_OFF_CENTRE + 1)

static const double weights[N_TRAITS][N_STAGES] = {
  [TRAIT_NEAR_DISTANCE] = { 0.15, 0.73, 1.02, 1.12, 1.47 },
  [TRAIT_FAR_DISTANCE] = { 0.31, 1.10, 0.82, 1.66, 2.61 },
  [TRAIT_FAR_SHARE] = { 0.18, 0.14, 1.52, -0.84, -0.57 },
  [TRAIT_NEAR_ARRIVAL] = { 1.25, 0.10, -0.34, -0.04, 0.03 },
  [TRAIT_FAR_ARRIVAL] = { 0.54, -0.25, -0.67, -0.08, 0.05 },
  [TRAIT_LATE_BODY] = { -0.25, 0.11, 0.47, -0.03, 0.01 },
  [TRAIT_RIM] = { 0.31, -0.28, -0.12, -0.18, 0.05 },
  [TRAIT_OUTLINE] = { 0.18, -0.09, 0.03, 0.32, -0.23 },
  [TRAIT_LASTING_OUTLINE] = { 0.03, 0.11, 0.73, 0.36, -0.14 },
  [TRAIT_SEAMS] = { 0.66, -0.27, 1.06, 1.22, -0.57 },
  [TRAIT_OFF_CENTRE] = { -0.18, -0.72, -1.09, -0.03, -0.10 },
};

static int
get_life (const SnakeTrail *trail, int time)
{
  return MAX (0, time - snake_trail_get_oldest (trail, 0, false) + 1);
}

/* The first step, from @earliest on, at which the body no longer forbids an exit. */
static int
wait_for_exit (const SnakeTrail *trail, const LaneCell *lane, const LaneExit *exit, int earliest)
{
  const int step = MAX (earliest, get_life (trail, trail->times[exit->to]));

  if (lane->twin == LANES_NO_CELL || get_life (trail, trail->times[lane->twin]) > step)
    return step;
  return MAX (step, get_life (trail, snake_trail_get_post_time (trail, exit->post)));
}

/* When a head that could stand and wait would reach each cell, and at most the number of cells. */
static int *
find_arrivals (LaneSearch *search, const SnakeTrail *trail)
{
  const int n_cells = trail->lanes->n_cells;
  g_autofree int *ring = g_new (int, n_cells);
  g_autofree bool *is_queued = g_new0 (bool, n_cells);
  int *arrivals = g_new (int, n_cells);
  int n_queued = 1;

  for (int i = 0; i < n_cells; i++)
    arrivals[i] = n_cells;
  arrivals[trail->head] = 0;
  ring[0] = trail->head;

  for (int i = 0; i < n_queued; i++) {
    const int cell = ring[i % n_cells];
    const LaneCell *lane = &trail->lanes->cells[cell];

    is_queued[cell] = false;
    for (int e = 0; e < lane->n_exits; e++) {
      const int to = lane->exits[e].to;
      const int step = wait_for_exit (trail, lane, &lane->exits[e], arrivals[cell] + 1);

      if (step < arrivals[to] && !is_queued[to]) {
        is_queued[to] = true;
        ring[n_queued++ % n_cells] = to;
      }
      arrivals[to] = MIN (arrivals[to], step);
    }
  }
  search->work += n_queued;
  return arrivals;
}

/* Packs until each of the @n_far cells has come within reach, and adds up how far they were. */
static double
sum_far_distances (LaneSearch *search, const SnakeTrail *start, bool *is_far, int n_far)
{
  const int n_cells = start->lanes->n_cells;
  g_autoptr (SnakeTrail) trail = snake_trail_copy (start);
  int next_look = 0;
  double sum = 0;

  for (int step = 1; step <= n_cells && n_far > 0; step++) {
    const bool chose = lane_pack_step (trail, LANES_NO_CELL, false, NULL);

    if (is_far[trail->head]) {
      is_far[trail->head] = false;
      n_far--;
      sum += step;
    }
    if (!chose || step < next_look)
      continue;

    next_look = step + n_cells / MAX_LOOKS;
    lane_search_run (search, trail, LANES_NO_CELL);
    for (int i = 0; i < search->n_seen; i++) {
      if (is_far[search->queue[i]]) {
        is_far[search->queue[i]] = false;
        n_far--;
        sum += step + search->labels[search->queue[i]].depth;
      }
    }
  }
  return sum + (double) n_far * n_cells;
}

static void
measure_distances (LaneSearch *search, const SnakeTrail *trail, double traits[N_TRAITS])
{
  const int n_cells = trail->lanes->n_cells;
  const double share = 1.0 / (n_cells - trail->length);
  g_autofree int *arrivals = find_arrivals (search, trail);
  g_autofree bool *is_far = g_new0 (bool, n_cells);
  int n_far = 0;

  lane_search_run (search, trail, LANES_NO_CELL);
  for (int i = 0; i < n_cells; i++) {
    const int life = get_life (trail, trail->times[i]);

    if (life > 0) {
      traits[TRAIT_LATE_BODY] += (double) MAX (0, arrivals[i] - life) / trail->length;
    } else if (search->labels[i].depth != LANE_UNSEEN) {
      traits[TRAIT_NEAR_DISTANCE] += share * search->labels[i].depth;
      traits[TRAIT_NEAR_ARRIVAL] += share * arrivals[i];
    } else {
      is_far[i] = true;
      n_far++;
      traits[TRAIT_FAR_ARRIVAL] += share * arrivals[i];
    }
  }
  traits[TRAIT_FAR_SHARE] = 10 * share * n_far;
  traits[TRAIT_FAR_DISTANCE] = share * sum_far_distances (search, trail, is_far, n_far);
}

static void
measure_shape (const SnakeTrail *trail, double traits[N_TRAITS])
{
  const Lanes *lanes = trail->lanes;
  const Cell head = cell_from_index (trail->head, lanes->width);
  const int height = lanes->n_cells / lanes->width;
  const double x = (head.x + 0.5) / lanes->width - 0.5;
  const double y = (head.y + 0.5) / height - 0.5;
  const double share = 1.0 / trail->length;

  traits[TRAIT_OFF_CENTRE] = 10 * (x * x + y * y);
  for (int i = 0; i < lanes->n_cells; i++) {
    const int life = get_life (trail, trail->times[i]);

    for (int side = 0; side < N_DIRECTIONS && life > 0; side++) {
      const int neighbour = lanes->cells[i].neighbours[side];
      const int other = neighbour != LANES_NO_CELL ? get_life (trail, trail->times[neighbour]) : 0;

      if (neighbour == LANES_NO_CELL) {
        traits[TRAIT_RIM] += share * life;
      } else if (other == 0) {
        traits[TRAIT_OUTLINE]++;
        traits[TRAIT_LASTING_OUTLINE] += share * life;
      } else if (other < life - 1) {
        traits[TRAIT_SEAMS] += share * (life - other);
      }
    }
  }
}

double
lane_value_estimate (LaneSearch *search, const SnakeTrail *trail)
{
  const int n_cells = trail->lanes->n_cells;
  const double fullness = (double) trail->length * (N_STAGES - 1) / n_cells;
  const int stage = (int) fullness;
  double traits[N_TRAITS] = { 0 };
  double value = 0;

  if (trail->length == n_cells)
    return 0;

  measure_distances (search, trail, traits);
  measure_shape (trail, traits);
  search->work += n_cells;

  for (int i = 0; i < N_TRAITS; i++)
    value += traits[i] *
             (weights[i][stage] + (weights[i][stage + 1] - weights[i][stage]) * (fullness - stage));
  return value;
}
