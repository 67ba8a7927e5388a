/* A random board that needs no guess seldom needs a hard step. So one mine at a time is moved, and
 * the move is kept if the board can still be cleared, with no fewer hard steps.
 *
 * A hard step needs the whole board to be stuck. That is likeliest where there is little to go on,
 * which is just after the start and after other hard steps, so most moves are made there. */
#include "games/mines/dealer/harden.h"

#include "games/mines/dealer/doubt.h"

/* The work that the hard steps of one play may take. Past it, a board is too tangled for people. */
#define DOUBT_BUDGET 10000

/* After so many moves with no gain, a fresh layout is the better bet. */
#define PATIENCE 2500

/* A pass is a point where there is little to go on: the start, or a hard step. This many squares
 * after one still count as near it. */
#define PASS_LENGTH 12

typedef struct {
  int n_steps;
  int passes[MINES_MAX_HARD_STEPS + 1]; /* how much was learnt at the start, and at each step */
} Rating;

/* False when the board needs a guess. */
static bool
rate (MinesTrial *trial, Rating *rating, gint64 *budget)
{
  gint64 allowance = DOUBT_BUDGET;
  bool fair = true;

  *rating = (Rating){ 0 };
  mines_trial_restart (trial);
  while (fair && !mines_trial_play (trial, true)) {
    if (rating->n_steps < MINES_MAX_HARD_STEPS)
      rating->passes[++rating->n_steps] = trial->n_learnt;
    fair = mines_doubt_settle (trial, &allowance);
  }
  *budget -= 3 * trial->n_learnt + trial->n_spots / 4 + 4 * (DOUBT_BUDGET - allowance);
  return fair;
}

static bool
can_change (const MinesTrial *trial, int spot)
{
  return trial->spots[spot].kind != TRIAL_BORDER &&
         !mines_trial_are_near (trial, spot, trial->start);
}

/* Picks a spot near a pass, or now and then anywhere, which spreads the hard steps out. */
static int
pick_spot (const MinesTrial *trial, const Rating *rating, const GArray *order, Random *random)
{
  const int pass = random_below (random, rating->n_steps + 2);
  const int turn = pass <= rating->n_steps
                     ? rating->passes[pass] + random_below (random, PASS_LENGTH)
                     : random_below (random, (int) order->len);
  const int spot = g_array_index (order, int, MIN (turn, (int) order->len - 1));
  const int offset = trial->nearby[random_below (random, G_N_ELEMENTS (trial->nearby))];

  return MAX (spot + offset, 0);
}

static void
swap (MinesTrial *trial, int a, int b)
{
  mines_trial_set_mine (trial, a, !trial->spots[a].mine);
  mines_trial_set_mine (trial, b, !trial->spots[b].mine);
}

static void
keep_order (GArray *order, const MinesTrial *trial)
{
  g_array_set_size (order, 0);
  g_array_append_vals (order, trial->learnt, trial->n_learnt);
}

bool
mines_harden (MinesTrial *trial, int n_steps, Random *random, gint64 *budget)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  int n_idle = 0;
  Rating best;
  Rating rating;

  rate (trial, &best, budget);
  keep_order (order, trial);

  for (; best.n_steps < n_steps && n_idle<PATIENCE && * budget> 0; *budget -= 8) {
    const int a = pick_spot (trial, &best, order, random);
    const int b = random_below (random, trial->n_spots);

    if (trial->spots[a].mine == trial->spots[b].mine || !can_change (trial, a) ||
        !can_change (trial, b))
      continue;

    swap (trial, a, b);
    n_idle++;
    if (!rate (trial, &rating, budget) || rating.n_steps < best.n_steps) {
      swap (trial, a, b);
      continue;
    }
    n_idle = rating.n_steps > best.n_steps ? 0 : n_idle;
    best = rating;
    keep_order (order, trial);
  }
  return best.n_steps >= n_steps;
}
