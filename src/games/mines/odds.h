/* The chance of a mine on each square, when every layout that fits is as likely as any other. */
#pragma once

#include "games/mines/sweep.h"

/* Holds the 2^10000 layouts of the largest board without any scaling. */
typedef long double MinesWeight;

typedef struct {
  MinesFrontier *frontier;
  MinesWeight n_layouts; /* 0 for an estimate */
  bool exact;
  double *of_group;
  double outside;

  MinesSweep *sweep;
  MinesWeight *weights;
  size_t capacity;
} MinesOdds;

/* It can count again and again, for boards of @logic's size. */
MinesOdds *mines_odds_new (const MinesLogic *logic);
void mines_odds_free (MinesOdds *odds);

MinesCount mines_odds_count (MinesOdds *odds, const MinesLogic *logic);

/* The same as if the number of mines were not known. Only 0 and 1 mean anything then. */
MinesCount mines_odds_count_freely (MinesOdds *odds, const MinesLogic *logic);

/* Settles all that is certain in @logic, and leaves the odds of the rest: exact if the budget
 * allows, or else estimated. False when no layout fits. */
bool mines_odds_solve (MinesOdds *odds, MinesLogic *logic);

/* Exactly 0 or 1 only where that is certain. */
static inline double
mines_odds_at (const MinesOdds *odds, const MinesLogic *logic, int spot)
{
  if (logic->spots[spot].kind != SPOT_UNKNOWN)
    return logic->spots[spot].kind == SPOT_MINE;

  int group = odds->frontier->index_of[spot];

  return group >= 0 ? odds->of_group[group] : odds->outside;
}

/* From 0 to 100, and either of those only for a certainty. */
int mines_odds_to_percent (double chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesOdds, mines_odds_free)
