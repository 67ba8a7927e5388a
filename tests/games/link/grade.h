/* How forgiving a board is, measured by playing it at random. */
#pragma once

#include "core/random.h"
#include "games/link/board.h"

typedef struct {
  int n_wins;
  int n_positions;  /* met on the way, with tiles left */
  int n_open_pairs; /* summed over those */
} LinkGrade;

LinkGrade link_grade (const LinkBoard *board, int n_playouts, Random *random);
