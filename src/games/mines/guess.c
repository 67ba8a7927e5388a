/* The safest square is often not the best: it may show a number that leaves the player guessing
 * again. So each of the safer squares is tried with every number that it could show, and is
 * scored by the chance of surviving both it and the best move after it. */
#include "games/mines/guess.h"

#include "games/mines/endgame.h"
#include "games/mines/toss.h"

#include <stdlib.h>

/* A square is tried only if it is at least this share as safe as the safest useful one. */
#define SAFETY_CUTOFF 0.88
#define MAX_CANDIDATES 40
#define MAX_OUTSIDE_CANDIDATES 8

/* Looking ahead repeats the count a few hundred times, so it is left out where one is slow. */
#define MAX_LOOKAHEAD_WEIGHTS 20000

#define RUNNER_UP_SHARE 0.2 /* a second good move is worth something too */
#define PROGRESS_BONUS 0.03 /* and so is a certain one, beyond being safe */
#define TOSS_BONUS 0.9

typedef struct {
  int spot;
  double safety;
  double bonus;
  double rank; /* higher is tried first */
} Candidate;

typedef struct {
  double best;
  double second;
} Outlook;

/* Whether a square's number is known in advance, because the unknown squares around it, with or
 * without itself, are just those of some clue. This misses the rarer ways of being so. */
static bool
tells_nothing (const MinesLogic *logic, int index)
{
  const Spot *spot = &logic->spots[index];
  const guint32 itself = 1U << 9;

  if (spot->n_unknown == 0)
    return true;
  for (int dy = -2; dy <= 2 && spot->n_unknown <= 4; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      const Spot *clue = &logic->spots[MAX (index + dy * logic->stride + dx, 0)];
      guint64 seen = (guint64) clue->unknown << (18 + dy * 8 + dx);

      if (clue->kind == SPOT_OPEN &&
          (seen | (guint64) itself << 18) == (guint64) (spot->unknown | itself) << 18)
        return true;
    }
  }
  return false;
}

static bool
has_doubtful_neighbor (const MinesLogic *logic, const MinesOdds *odds, int spot)
{
  for (int k = 0; k < 8; k++) {
    double chance = mines_odds_at (odds, logic, spot + logic->around[k]);

    if (chance > 0 && chance < 1)
      return true;
  }
  return false;
}

static void
offer (Outlook *outlook, double safety)
{
  outlook->second = MAX (outlook->second, MIN (safety, outlook->best));
  outlook->best = MAX (outlook->best, safety);
}

/* The safety of the two best moves that could tell something. */
static Outlook
look_around (const MinesLogic *logic, const MinesOdds *odds)
{
  const MinesFrontier *frontier = odds->frontier;
  Outlook outlook = { 0, 0 };
  double any = 0;

  for (int i = 0; i < MIN (frontier->n_outside, 2); i++)
    offer (&outlook, 1 - odds->outside);

  for (int i = 0; i < frontier->n_groups; i++) {
    const MinesGroup *group = &frontier->groups[i];
    double safety = 1 - odds->of_group[i];

    any = MAX (any, safety);
    for (int k = 0; k < group->size && safety > outlook.second; k++)
      if (has_doubtful_neighbor (logic, odds, group->spots[k]) &&
          !tells_nothing (logic, group->spots[k]))
        offer (&outlook, safety);
  }

  if (outlook.best == 0)
    outlook.best = any > 0 ? any : 1;
  if (outlook.second == 0)
    outlook.second = outlook.best;
  return outlook;
}

/* 0 for a square that can tell nothing, and as soon as it is clear that it cannot beat @to_beat. */
static double
score (MinesLogic *logic, const MinesOdds *odds, MinesOdds *scratch, const Candidate *candidate,
       double to_beat)
{
  const Spot spot = logic->spots[candidate->spot];
  double untried = candidate->safety;
  double survival = 0;
  double progress = 0;
  int n_numbers = 0;

  for (int need = 0; need <= spot.n_unknown && untried > 1e-9; need++) {
    if ((survival + untried) * (1 + PROGRESS_BONUS * (progress + untried)) * candidate->bonus <=
        to_beat)
      return 0;

    mines_logic_suppose (logic, candidate->spot, SPOT_OPEN, need - spot.need);
    if (mines_odds_count (scratch, logic) == MINES_COUNT_EXACT) {
      double chance = (double) (scratch->n_layouts / odds->n_layouts);
      Outlook next = look_around (logic, scratch);

      survival += chance * (next.best + RUNNER_UP_SHARE * (next.second - next.best));
      progress += next.best == 1 ? chance : 0;
      untried -= chance;
      n_numbers++;
    }
    mines_logic_retract (logic, candidate->spot, need - spot.need);
  }
  return n_numbers > 1 ? survival * (1 + PROGRESS_BONUS * progress) * candidate->bonus : 0;
}

/* Squares outside the frontier are all as safe. The promising ones add few new unknowns, as in a
 * corner or beside the frontier, and are likely to see no mine. */
static double
rank_outside (const MinesLogic *logic, const MinesOdds *odds, int spot)
{
  double chance_of_zero = 1;
  int n_new = 0;

  if (logic->spots[spot].n_unknown == 0)
    return -9;
  for (int k = 0; k < 8; k++) {
    int neighbor = spot + logic->around[k];

    if (logic->spots[neighbor].kind != SPOT_UNKNOWN)
      continue;
    chance_of_zero *= 1 - mines_odds_at (odds, logic, neighbor);
    n_new += odds->frontier->index_of[neighbor] < 0;
  }
  return chance_of_zero - n_new;
}

/* Keeps the best @limit in @list, in order; an earlier one wins a tie. */
static void
insert_candidate (Candidate *list, int *length, int limit, Candidate candidate)
{
  int at = *length;

  for (; at > 0 && list[at - 1].rank < candidate.rank - 1e-12; at--)
    if (at < limit)
      list[at] = list[at - 1];
  if (at < limit)
    list[at] = candidate;
  *length = MIN (*length + 1, limit);
}

static int
list_candidates (const MinesLogic *logic, const MinesOdds *odds, const double *stakes,
                 Candidate *list)
{
  Candidate outside[MAX_OUTSIDE_CANDIDATES];
  int n_outside = 0;
  int length = 0;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    if (logic->spots[spot].kind != SPOT_UNKNOWN)
      continue;

    double safety = 1 - mines_odds_at (odds, logic, spot);
    Candidate candidate = { spot, safety, 1 + TOSS_BONUS * stakes[spot] / safety, 0 };

    if (odds->frontier->index_of[spot] >= 0 || stakes[spot] > 0) {
      candidate.rank = safety * candidate.bonus;
      insert_candidate (list, &length, MAX_CANDIDATES, candidate);
    } else {
      candidate.rank = rank_outside (logic, odds, spot);
      insert_candidate (outside, &n_outside, MAX_OUTSIDE_CANDIDATES, candidate);
    }
  }

  for (int i = 0; i < n_outside; i++) {
    outside[i].rank = outside[i].safety;
    insert_candidate (list, &length, MAX_CANDIDATES, outside[i]);
  }
  return length;
}

int
mines_guess (MinesLogic *logic, const MinesOdds *odds, const Work *work)
{
  bool look_ahead = odds->exact && odds->sweep->n_weights <= MAX_LOOKAHEAD_WEIGHTS;
  g_autoptr (MinesOdds) scratch = mines_odds_new (logic);
  g_autofree double *stakes = g_new0 (double, logic->n_spots);
  Candidate candidates[MAX_CANDIDATES] = { 0 };
  int n_wins;
  int best = mines_endgame_search (logic, odds, &n_wins);

  if (best < 0 && look_ahead)
    best = mines_toss_weigh (logic, odds, scratch, stakes);
  if (best >= 0)
    return best;

  int n_candidates = list_candidates (logic, odds, stakes, candidates);
  double best_score = 0;
  double cutoff = 0;

  best = candidates[0].spot;
  for (int i = 0; look_ahead && i < n_candidates && candidates[i].rank >= cutoff; i++) {
    double value = score (logic, odds, scratch, &candidates[i], best_score);

    if (work_is_cancelled (work))
      break;
    if (value <= best_score + 1e-12)
      continue;
    if (best_score == 0)
      cutoff = SAFETY_CUTOFF * candidates[i].rank;
    best_score = value;
    best = candidates[i].spot;
  }
  return best;
}
