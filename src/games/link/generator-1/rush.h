/* The boards of a Rush. All have one size, so that the table stays still from one to the next. */
#pragma once

#include "games/link/generator-1/deal.h"

#define LINK_RUSH_N_BOARDS 10

typedef struct {
  LinkShift shift;
  LinkDifficulty difficulty;
  int n_faces;
  const char *rows; /* as link_layout_from_rows() reads them */
} LinkRushBoard;

extern const LinkRushBoard link_rush_boards[LINK_RUSH_N_BOARDS];

LinkBoard link_rush_lay_out (int index);

/* On all of its boards together. */
int link_rush_count_pairs (void);
