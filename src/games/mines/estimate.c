/* Squares are treated as independent. Each clue in turn scales the odds of its squares until they
 * add up to what it needs, and the mine count does the same for all of them. This settles on the
 * most even spread of chances that is right for every clue on average. */
#include "games/mines/estimate.h"

#define N_ROUNDS 60
#define LEAST_CHANCE 0.005

static double
scale_odds (double chance, double factor)
{
  double scaled = chance * factor / (chance * factor + 1 - chance);

  return CLAMP (scaled, LEAST_CHANCE, 1 - LEAST_CHANCE);
}

/* What to scale the odds of @size squares by, to bring their @expected mines toward @need. */
static double
find_factor (double expected, int need, int size)
{
  double wanted = CLAMP (need, LEAST_CHANCE, size - LEAST_CHANCE);

  return wanted / (size - wanted) * (size - expected) / expected;
}

static void
fit_clue (const MinesFrontier *frontier, const MinesClue *clue, double *of_group)
{
  double expected = 0;

  for (int i = 0; i < clue->n_groups; i++)
    expected += of_group[clue->groups[i]] * frontier->groups[clue->groups[i]].size;

  double factor = find_factor (expected, clue->need, clue->size);

  for (int i = 0; i < clue->n_groups; i++)
    of_group[clue->groups[i]] = scale_odds (of_group[clue->groups[i]], factor);
}

static double
fit_mine_count (const MinesFrontier *frontier, int mines_left, double *of_group, double outside)
{
  double expected = outside * frontier->n_outside;
  int size = frontier->n_outside;

  for (int i = 0; i < frontier->n_groups; i++) {
    expected += of_group[i] * frontier->groups[i].size;
    size += frontier->groups[i].size;
  }

  double factor = find_factor (expected, mines_left, size);

  for (int i = 0; i < frontier->n_groups; i++)
    of_group[i] = scale_odds (of_group[i], factor);
  return scale_odds (outside, factor);
}

double
mines_estimate (const MinesFrontier *frontier, int mines_left, double *of_group)
{
  double outside = 0.5;

  for (int i = 0; i < frontier->n_groups; i++)
    of_group[i] = outside;

  for (int round = 0; round < N_ROUNDS; round++) {
    outside = fit_mine_count (frontier, mines_left, of_group, outside);
    for (int i = 0; i < frontier->n_clues; i++)
      fit_clue (frontier, &frontier->clues[i], of_group);
  }
  return outside;
}
