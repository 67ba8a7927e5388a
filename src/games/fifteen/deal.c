#include "games/fifteen/deal.h"

#include "core/random.h"

static FifteenPosition *
shuffle (int width, int height, Random *random)
{
  int n_cells = width * height;
  g_autofree int *tiles = g_new (int, n_cells);
  FifteenPosition *position;

  for (int i = 0; i < n_cells; i++)
    tiles[i] = i;
  random_shuffle (random, tiles, n_cells);
  position = fifteen_position_new_from_tiles (width, height, tiles);

  /* Swapping two tiles flips the parity, so this maps the unsolvable half of all shuffles
   * one-to-one onto the solvable half, and the deal stays uniform. */
  if (!fifteen_is_solvable (position))
    fifteen_swap_tiles (position, 1, 2);
  return position;
}

FifteenPosition *
fifteen_deal_position (int width, int height, guint64 seed, int board)
{
  Random random = random_new (seed, (guint64) board);

  for (;;) {
    g_autoptr (FifteenPosition) position = shuffle (width, height, &random);

    if (fifteen_count_misplaced (position) > 0)
      return g_steal_pointer (&position);
  }
}
