/* A lower bound that needs no tables. Tiles that are in their home line but in the wrong order
 * cannot pass each other, so some must step out and back: two more moves each. */
#pragma once

#include "games/fifteen/position.h"

/* How many of a line's tiles must step out. @homes says where along the line each belongs, in the
 * order that they lie, and is overwritten. */
static inline int
fifteen_count_conflicts (guint8 *homes, int n_tiles)
{
  int longest = 0;

  /* The most that can stay are a longest rising sequence. */
  for (int i = 0; i < n_tiles; i++) {
    int place = 0;

    while (place < longest && homes[place] < homes[i])
      place++;
    homes[place] = homes[i];
    longest += place == longest;
  }
  return n_tiles - longest;
}
