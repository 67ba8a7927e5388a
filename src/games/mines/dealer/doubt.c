/* The dealer knows one layout that fits, so it need not count the others. It only asks of each
 * unknown spot whether some layout differs there.
 *
 * To find one, the spot is flipped, from mine to safe or the other way. That upsets the numbers
 * around it, and each of those can be put right only by flipping one of its own neighbors, and so
 * on, until all numbers and the mine count are right again or every way has failed. */
#include "games/mines/dealer/doubt.h"

/* A layout that differs in more spots than this is not looked for; the search gives up. */
#define MAX_FLIPS 64

typedef struct {
  bool decided;  /* flipped, or kept as it is, in this branch */
  bool doubtful; /* some layout differs here */
  gint8 excess;  /* how many more mines the flips have put around it */
} Doubt;

typedef struct {
  const MinesTrial *trial;
  Doubt *doubts; /* by spot */
  int *unknown;  /* those that no number sees come first, since flipping one upsets nothing */
  int flips[MAX_FLIPS];
  int n_flips;
  int excess; /* of the mine count */
  gint64 budget;
} Search;

static bool put_right (Search *search);

static void
add_mines (Search *search, int spot, int change)
{
  search->excess += change;
  for (int k = 0; k < 8; k++) {
    Doubt *doubt = &search->doubts[spot + search->trial->around[k]];

    doubt->excess = (gint8) (doubt->excess + change);
  }
}

/* Whether a layout fits with the flips so far and this one. */
static bool
try_flip (Search *search, int spot) /* NOLINT(misc-no-recursion): MAX_FLIPS deep at most */
{
  const int change = search->trial->spots[spot].mine ? -1 : 1;
  bool fits;

  search->budget = search->n_flips < MAX_FLIPS ? search->budget - search->n_flips - 1 : 0;
  if (search->budget <= 0)
    return false;

  search->flips[search->n_flips++] = spot;
  add_mines (search, spot, change);
  fits = put_right (search);
  add_mines (search, spot, -change);
  search->n_flips--;
  search->doubts[spot].doubtful |= fits;
  return fits;
}

/* Tries each of @spots that is not yet decided and would lessen @excess. One that has failed is
 * kept as it is while the later ones are tried. */
static bool
try_each (Search *search, const int *spots, int n_spots, int excess) /* NOLINT(misc-no-recursion) */
{
  int *tried = g_newa (int, n_spots);
  int n_tried = 0;
  bool fits = false;

  for (int i = 0; i < n_spots && !fits; i++) {
    if (search->doubts[spots[i]].decided || search->trial->spots[spots[i]].mine != (excess > 0))
      continue;
    search->doubts[spots[i]].decided = true;
    tried[n_tried++] = spots[i];
    fits = try_flip (search, spots[i]);
  }
  while (n_tried > 0)
    search->doubts[tried[--n_tried]].decided = false;
  return fits;
}

static int
list_remedies (const Search *search, int clue, int remedies[8])
{
  const MinesTrial *trial = search->trial;
  int n_remedies = 0;

  for (int k = 0; k < 8; k++) {
    const int spot = clue + trial->around[k];

    if (trial->spots[spot].kind == TRIAL_UNKNOWN && !search->doubts[spot].decided &&
        trial->spots[spot].mine == (search->doubts[clue].excess > 0))
      remedies[n_remedies++] = spot;
  }
  return n_remedies;
}

/* Begins with the upset number that has the fewest remedies, and leaves the count for last. */
static bool
put_right (Search *search) /* NOLINT(misc-no-recursion) */
{
  const MinesTrial *trial = search->trial;
  int remedies[8];
  int fewest = G_MAXINT;
  int worst = -1;

  for (int i = 0; i < 8 * search->n_flips; i++) {
    const int clue = search->flips[i / 8] + trial->around[i % 8];

    if (search->doubts[clue].excess == 0 || trial->spots[clue].kind != TRIAL_OPEN)
      continue;

    const int n_remedies = list_remedies (search, clue, remedies);

    if (n_remedies < abs (search->doubts[clue].excess))
      return false;
    if (n_remedies < fewest) {
      fewest = n_remedies;
      worst = clue;
    }
  }

  if (worst >= 0)
    return try_each (search, remedies, list_remedies (search, worst, remedies),
                     search->doubts[worst].excess);
  return search->excess == 0 ||
         try_each (search, search->unknown, trial->n_unknown, search->excess);
}

/* Returns how many at the front of the list are in doubt with no search: where the unseen spots
 * are not all alike, any mine among them could trade places with any safe one. */
static int
list_unknown (Search *search)
{
  const MinesTrial *trial = search->trial;
  int n_unseen = 0;
  int n_mines = 0;
  int last = trial->n_unknown;

  for (int spot = 0; spot < trial->n_spots; spot++) {
    if (trial->spots[spot].kind != TRIAL_UNKNOWN)
      continue;
    if (mines_trial_touches (trial, spot, TRIAL_OPEN)) {
      search->unknown[--last] = spot;
    } else {
      search->unknown[n_unseen++] = spot;
      n_mines += trial->spots[spot].mine;
    }
  }
  return n_mines > 0 && n_mines < n_unseen ? n_unseen : 0;
}

bool
mines_doubt_settle (MinesTrial *trial, gint64 *budget)
{
  const int n_unknown = trial->n_unknown;
  g_autofree Doubt *doubts = g_new0 (Doubt, trial->n_spots);
  g_autofree int *unknown = g_new0 (int, n_unknown);
  Search search = { trial, doubts, unknown, .budget = *budget - trial->n_spots / 8 };
  const int first = list_unknown (&search);
  bool found_safe = false;

  /* A spot that is proved stays decided, which shortens the later searches. */
  for (int i = first; i < n_unknown; i++) {
    Doubt *doubt = &doubts[unknown[i]];

    doubt->decided = true;
    doubt->decided = !doubt->doubtful && !try_flip (&search, unknown[i]);
  }

  *budget = search.budget;
  for (int i = first; i < n_unknown && search.budget > 0; i++) {
    if (doubts[unknown[i]].doubtful)
      continue;
    found_safe |= !trial->spots[unknown[i]].mine;
    mines_trial_learn (trial, unknown[i]);
  }
  return found_safe;
}
