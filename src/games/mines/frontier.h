/* The unknown squares next to numbers, arranged for counting. */
#pragma once

#include "games/mines/deduce.h"

/* Squares that the same clues see. Only how many mines they hold matters. */
typedef struct {
  int spots[8];
  int size;
  int clues[8];
  int n_clues;
  bool ordered;
} MinesGroup;

typedef struct {
  int spot;
  int need;
  int size;
  int room; /* its squares that an ordering or a count has not yet passed */
  int groups[8];
  int n_groups;
} MinesClue;

typedef struct {
  MinesClue *clues;
  int n_clues;
  MinesGroup *groups;
  int n_groups;
  int n_outside; /* unknown squares that no clue sees */
  int *index_of; /* by spot: its clue or its group, or -1 */

  /* The groups, part by part. Parts share no clue. Within one, few clues are half done at once. */
  int *order;
  int *part_starts; /* into @order, with one more for the end */
  int n_parts;
  int *pending;
} MinesFrontier;

/* It can be built again and again, for boards of @logic's size. */
MinesFrontier *mines_frontier_new (const MinesLogic *logic);
void mines_frontier_build (MinesFrontier *frontier, const MinesLogic *logic);
void mines_frontier_free (MinesFrontier *frontier);
