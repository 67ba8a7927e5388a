/* Counting goes forward and then back through the sweep's graph. Forward, each node gets the
 * number of ways to reach it with each number of mines. Backward, it gets the number of ways to
 * finish the whole board from there, which is where the other parts, the squares outside the
 * frontier and the mine count come in. The layouts that use an edge are the product of the two. */
#include "games/mines/odds.h"

#include "games/mines/estimate.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* The budget for joining parts, in weights. */
#define MAX_JOINED 1000000

static const int binomials[9][9] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

/* Views of MinesOdds.weights. */
typedef struct {
  MinesWeight *forward;
  MinesWeight *backward;
  MinesWeight *mines; /* by group: its mines, and its safe squares, summed over all layouts */
  MinesWeight *safe;
  MinesWeight *joined; /* for no parts, one part, two…: their fillings together, by mines */
  MinesWeight *rest;   /* ways to finish after some parts, by the mines that those hold */
  int span;            /* how many mine counts the whole frontier allows */
  int fewest;
} Tally;

MinesOdds *
mines_odds_new (const MinesLogic *logic)
{
  MinesOdds *odds = g_new0 (MinesOdds, 1);

  odds->frontier = mines_frontier_new (logic);
  odds->sweep = mines_sweep_new (logic);
  odds->of_group = g_new (double, logic->n_spots);
  return odds;
}

void
mines_odds_free (MinesOdds *odds)
{
  mines_frontier_free (odds->frontier);
  mines_sweep_free (odds->sweep);
  g_free (odds->of_group);
  g_free (odds->weights);
  g_free (odds);
}

static int
span_of (const MinesNode *node)
{
  return node->most - node->fewest + 1;
}

static const MinesNode *
end_of_part (const MinesOdds *odds, int part)
{
  return &odds->sweep->nodes[odds->sweep->parts[part].last_node];
}

static bool
prepare_tally (MinesOdds *odds, Tally *tally)
{
  size_t n_weights = odds->sweep->n_weights;
  size_t n_groups = odds->frontier->n_groups;
  size_t n_joined = 1;

  *tally = (Tally){ .span = 1 };
  for (int part = 0; part < odds->frontier->n_parts; part++) {
    tally->fewest += end_of_part (odds, part)->fewest;
    tally->span += span_of (end_of_part (odds, part)) - 1;
    n_joined += tally->span;
  }
  if (n_joined > MAX_JOINED)
    return false;

  size_t needed = 2 * n_weights + 2 * n_groups + n_joined + tally->span;

  if (needed > odds->capacity) {
    g_free (odds->weights);
    odds->capacity = needed + 1024;
    odds->weights = g_new (MinesWeight, odds->capacity);
  }
  memset (odds->weights, 0, sizeof (MinesWeight) * needed);
  tally->forward = odds->weights;
  tally->backward = tally->forward + n_weights;
  tally->mines = tally->backward + n_weights;
  tally->safe = tally->mines + n_groups;
  tally->rest = tally->safe + n_groups;
  tally->joined = tally->rest + tally->span;
  return true;
}

/* Where an edge puts the weight for the fewest mines of the node that it leaves. */
static int
landing_of (const MinesSweep *sweep, const MinesEdge *edge)
{
  const MinesNode *to = &sweep->nodes[edge->to];

  return to->weights + sweep->nodes[edge->from].fewest + edge->mines - to->fewest;
}

static void
count_forward (const MinesOdds *odds, const Tally *tally)
{
  const MinesSweep *sweep = odds->sweep;

  for (int part = 0; part < odds->frontier->n_parts; part++)
    tally->forward[sweep->nodes[sweep->parts[part].first_node].weights] = 1;

  for (int i = 0; i < sweep->n_edges; i++) {
    const MinesEdge *edge = &sweep->edges[i];
    const MinesNode *from = &sweep->nodes[edge->from];
    MinesWeight *to = &tally->forward[landing_of (sweep, edge)];
    MinesWeight ways = binomials[odds->frontier->groups[edge->group].size][edge->mines];

    for (int k = 0; k < span_of (from); k++)
      to[k] += ways * tally->forward[from->weights + k];
  }
}

static void
count_backward (const MinesOdds *odds, const Tally *tally)
{
  const MinesSweep *sweep = odds->sweep;

  for (int i = sweep->n_edges - 1; i >= 0; i--) {
    const MinesEdge *edge = &sweep->edges[i];
    const MinesNode *from = &sweep->nodes[edge->from];
    const MinesWeight *to = &tally->backward[landing_of (sweep, edge)];
    int size = odds->frontier->groups[edge->group].size;
    MinesWeight ways = binomials[size][edge->mines];
    MinesWeight layouts = 0;

    for (int k = 0; k < span_of (from); k++) {
      MinesWeight onward = ways * to[k];

      tally->backward[from->weights + k] += onward;
      layouts += onward * tally->forward[from->weights + k];
    }
    tally->mines[edge->group] += layouts * edge->mines;
    tally->safe[edge->group] += layouts * (size - edge->mines);
  }
}

/* Returns the fillings of the whole frontier. */
static const MinesWeight *
join_parts (const MinesOdds *odds, const Tally *tally)
{
  MinesWeight *before = tally->joined;
  int span = 1;

  before[0] = 1;
  for (int part = 0; part < odds->frontier->n_parts; part++) {
    const MinesNode *end = end_of_part (odds, part);
    MinesWeight *after = before + span;

    for (int i = 0; i < span; i++)
      for (int k = 0; k < span_of (end); k++)
        after[i + k] += before[i] * tally->forward[end->weights + k];
    before = after;
    span += span_of (end) - 1;
  }
  return before;
}

/* Undoes join_parts() from its result back, telling each part what its mine counts are worth. */
static void
weigh_parts (const MinesOdds *odds, const Tally *tally, const MinesWeight *joined)
{
  int span = tally->span;

  for (int part = odds->frontier->n_parts - 1; part >= 0; part--) {
    const MinesNode *end = end_of_part (odds, part);

    span -= span_of (end) - 1;
    joined -= span;
    for (int i = 0; i < span; i++) {
      MinesWeight rest = 0;

      for (int k = 0; k < span_of (end); k++) {
        tally->backward[end->weights + k] += joined[i] * tally->rest[i + k];
        rest += tally->forward[end->weights + k] * tally->rest[i + k];
      }
      tally->rest[i] = rest;
    }
  }
}

static MinesWeight
choose (int n, int k)
{
  MinesWeight ways = 1;

  for (int i = 0; i < MIN (k, n - k); i++)
    ways *= (MinesWeight) (n - i) / (i + 1);
  return ways;
}

/* The mines that the frontier leaves over lie anywhere outside it. */
static void
weigh_outside (const Tally *tally, int n_outside, int most_left)
{
  MinesWeight ways = 0;

  for (int i = MAX (0, most_left - n_outside); i < tally->span && i <= most_left; i++) {
    int left = most_left - i;

    ways = ways > 0 ? ways * (left + 1) / (n_outside - left) : choose (n_outside, left);
    tally->rest[i] = ways;
  }
}

/* Exactly 0 or 1 only for a certainty, and never by rounding. */
static double
to_chance (MinesWeight mines, MinesWeight safe)
{
  if (mines == 0 || safe == 0)
    return mines > 0;

  double chance = (double) (mines / (mines + safe));

  return CLAMP (chance, DBL_MIN, 1 - DBL_EPSILON);
}

static MinesCount
count (MinesOdds *odds, const MinesLogic *logic, bool freely)
{
  MinesWeight outside_mines = 0;
  MinesWeight outside_safe = 0;
  Tally tally;

  odds->exact = false;
  odds->n_layouts = 0;
  mines_frontier_build (odds->frontier, logic);

  MinesCount result = mines_sweep_build (odds->sweep, odds->frontier);

  if (result != MINES_COUNT_EXACT)
    return result;
  if (!prepare_tally (odds, &tally))
    return MINES_COUNT_TOO_HARD;
  count_forward (odds, &tally);

  const MinesWeight *joined = join_parts (odds, &tally);
  int n_outside = odds->frontier->n_outside;
  int most_left = logic->mines_left - tally.fewest;

  weigh_outside (&tally, n_outside, most_left);
  for (int i = 0; i < tally.span; i++) {
    if (freely)
      tally.rest[i] = 1;
    odds->n_layouts += joined[i] * tally.rest[i];
    outside_mines += joined[i] * tally.rest[i] * (most_left - i);
    outside_safe += joined[i] * tally.rest[i] * (n_outside - most_left + i);
  }
  if (odds->n_layouts == 0)
    return MINES_COUNT_IMPOSSIBLE;
  if (!isfinite (odds->n_layouts * logic->n_spots)) /* overflows on some processors */
    return MINES_COUNT_TOO_HARD;

  weigh_parts (odds, &tally, joined);
  count_backward (odds, &tally);
  odds->outside = freely ? 0.5 : to_chance (outside_mines, outside_safe);
  for (int i = 0; i < odds->frontier->n_groups; i++)
    odds->of_group[i] = to_chance (tally.mines[i], tally.safe[i]);
  odds->exact = true;
  return MINES_COUNT_EXACT;
}

MinesCount
mines_odds_count (MinesOdds *odds, const MinesLogic *logic)
{
  return count (odds, logic, false);
}

MinesCount
mines_odds_count_freely (MinesOdds *odds, const MinesLogic *logic)
{
  return count (odds, logic, true);
}

static bool
settle_certainties (const MinesOdds *odds, MinesLogic *logic)
{
  int n_unknown = logic->n_unknown;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    if (logic->spots[spot].kind != SPOT_UNKNOWN)
      continue;

    double chance = mines_odds_at (odds, logic, spot);

    if (chance == 0 || chance == 1)
      mines_logic_settle (logic, spot, chance == 0 ? SPOT_SAFE : SPOT_MINE);
  }
  return logic->n_unknown < n_unknown;
}

bool
mines_odds_solve (MinesOdds *odds, MinesLogic *logic)
{
  mines_logic_deduce (logic);
  if (!mines_logic_is_plausible (logic))
    return false;

  MinesCount result = mines_odds_count (odds, logic);

  /* Counting again changes no odds, but takes the settled squares out of the frontier. */
  if (result == MINES_COUNT_EXACT && settle_certainties (odds, logic))
    result = mines_odds_count (odds, logic);
  if (result == MINES_COUNT_TOO_HARD) {
    odds->n_layouts = 0;
    odds->outside = mines_estimate (odds->frontier, logic->mines_left, odds->of_group);
  }
  return result != MINES_COUNT_IMPOSSIBLE;
}

int
mines_odds_to_percent (double chance)
{
  int percent = (int) lround (100 * chance);

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}
