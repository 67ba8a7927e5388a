#include "games/mines/dealer/trial.h"

enum {
  ALONE,
  IN_PAIRS,
};

/* The cells of a square of @side around 0,0, in reading order and without the middle one. So two
 * that lie opposite each other have indices that add up to the last. */
static Cell
get_offset (int index, int side)
{
  const Cell cell = cell_from_index (index + (index >= side * side / 2), side);

  return (Cell){ cell.x - side / 2, cell.y - side / 2 };
}

static int
locate (const MinesTrial *trial, Cell cell)
{
  return (cell.y + 2) * (trial->width + 2) + cell.x + 1;
}

MinesTrial *
mines_trial_new (int width, int height, const bool *layout, Cell start)
{
  MinesTrial *trial = g_new (MinesTrial, 1);
  /* Two rows above and below, because pairs reach that far. Sideways, they wrap onto a border. */
  const int n_spots = (width + 2) * (height + 4) + 2;

  *trial = (MinesTrial){
    .width = width,
    .height = height,
    .n_spots = n_spots,
    .spots = g_new0 (TrialSpot, n_spots),
    .learnt = g_new (int, n_spots),
    .waiting = { g_new (int, n_spots), g_new (int, n_spots) },
  };
  trial->start = locate (trial, start);

  for (int k = 0; k < 8; k++)
    trial->around[k] = cell_to_index (get_offset (k, 3), width + 2);
  for (int i = 0; i < 24; i++) {
    trial->nearby[i] = cell_to_index (get_offset (i, 5), width + 2);
    for (int k = 0; k < 8; k++)
      trial->overlaps[i] |= cell_touches (get_offset (k, 3), get_offset (i, 5)) << k;
  }

  for (int i = 0; i < width * height; i++) {
    const int spot = locate (trial, cell_from_index (i, width));

    trial->spots[spot].kind = TRIAL_UNKNOWN;
    if (layout[i])
      mines_trial_set_mine (trial, spot, true);
    trial->n_mines += layout[i];
  }
  return trial;
}

void
mines_trial_free (MinesTrial *trial)
{
  g_free (trial->spots);
  g_free (trial->learnt);
  g_free (trial->waiting[ALONE]);
  g_free (trial->waiting[IN_PAIRS]);
  g_free (trial);
}

void
mines_trial_get_layout (const MinesTrial *trial, bool *layout)
{
  for (int i = 0; i < trial->width * trial->height; i++)
    layout[i] = trial->spots[locate (trial, cell_from_index (i, trial->width))].mine;
}

static inline void
look_again (MinesTrial *trial, int index)
{
  TrialSpot *spot = &trial->spots[index];

  if (!trial_spot_is_clue (spot))
    return;
  for (int way = ALONE; way <= IN_PAIRS; way++) {
    if (!spot->waits[way])
      trial->waiting[way][trial->n_waiting[way]++] = index;
    spot->waits[way] = true;
  }
}

void
mines_trial_learn (MinesTrial *trial, int spot)
{
  const bool mine = trial->spots[spot].mine;

  trial->spots[spot].kind = mine ? TRIAL_MINE : TRIAL_OPEN;
  trial->learnt[trial->n_learnt++] = spot;
  trial->n_unknown--;
  trial->mines_left -= mine;
  for (int k = 0; k < 8; k++) {
    TrialSpot *neighbor = &trial->spots[spot + trial->around[k]];

    neighbor->unknown &= ~(0x80U >> k);
    neighbor->need -= mine;
    look_again (trial, spot + trial->around[k]);
  }
  look_again (trial, spot);
}

void
mines_trial_restart (MinesTrial *trial)
{
  for (int y = 0; y < trial->height; y++) {
    TrialSpot *row = &trial->spots[locate (trial, (Cell){ 0, y })];
    const guint beyond = (y == 0 ? 0x07U : 0) | (y == trial->height - 1 ? 0xe0U : 0);

    for (int x = 0; x < trial->width; x++) {
      row[x].kind = TRIAL_UNKNOWN;
      row[x].unknown = ~(beyond | (x == 0 ? 0x29U : 0) | (x == trial->width - 1 ? 0x94U : 0));
      row[x].need = row[x].number;
      row[x].waits[ALONE] = row[x].waits[IN_PAIRS] = false;
    }
  }
  trial->n_unknown = trial->width * trial->height;
  trial->mines_left = trial->n_mines;
  trial->n_pairs = trial->n_learnt = trial->n_waiting[ALONE] = trial->n_waiting[IN_PAIRS] = 0;
  mines_trial_learn (trial, trial->start);
}

void
mines_trial_set_mine (MinesTrial *trial, int spot, bool mine)
{
  const int change = mine ? 1 : -1;
  const bool solved = trial->spots[spot].kind != TRIAL_UNKNOWN;

  trial->spots[spot].mine = mine;
  for (int k = 0; k < 8; k++) {
    trial->spots[spot + trial->around[k]].number += change;
    trial->spots[spot + trial->around[k]].need += solved ? 0 : change;
    look_again (trial, spot + trial->around[k]);
  }
  if (solved) {
    trial->spots[spot].kind = mine ? TRIAL_MINE : TRIAL_OPEN;
    trial->mines_left -= change;
    look_again (trial, spot);
  }
}

static inline int
count_neighbors (guint bits)
{
  static const guint8 in_four[16] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };

  return in_four[bits % 16] + in_four[bits / 16];
}

static void
learn_neighbors (MinesTrial *trial, int spot, guint bits)
{
  for (int k = 0; k < 8; k++)
    if ((bits >> k & 1) != 0)
      mines_trial_learn (trial, spot + trial->around[k]);
}

static void
use_single_numbers (MinesTrial *trial)
{
  while (trial->n_waiting[ALONE] > 0) {
    const int index = trial->waiting[ALONE][--trial->n_waiting[ALONE]];
    TrialSpot *spot = &trial->spots[index];

    spot->waits[ALONE] = false;
    if (trial_spot_is_clue (spot) &&
        (spot->need == 0 || spot->need == count_neighbors (spot->unknown)))
      learn_neighbors (trial, index, spot->unknown);
  }
}

/* Two numbers may share some unknown squares. If one needs as many more mines than the other as it
 * has squares of its own, those are all mines, and the other's own squares are all safe. */
static bool
use_partner (MinesTrial *trial, int index)
{
  const TrialSpot *spot = &trial->spots[index];

  for (int i = 0; i < 24; i++) {
    const int other = MAX (index + trial->nearby[i], 0);
    const TrialSpot *partner = &trial->spots[other];

    if (partner->kind != TRIAL_OPEN || (spot->unknown & trial->overlaps[i]) == 0)
      continue;

    const guint own = spot->unknown & ~trial->overlaps[i];
    const guint theirs = partner->unknown & ~trial->overlaps[23 - i];
    const int lead = spot->need - partner->need;

    if ((own | theirs) != 0 &&
        (lead == count_neighbors (own) || -lead == count_neighbors (theirs))) {
      learn_neighbors (trial, index, own);
      learn_neighbors (trial, other, theirs);
      return true;
    }
  }
  return false;
}

/* A number stays in the queue until no pair with it proves anything more. */
static bool
use_pair (MinesTrial *trial)
{
  for (; trial->n_waiting[IN_PAIRS] > 0; trial->n_waiting[IN_PAIRS]--) {
    const int index = trial->waiting[IN_PAIRS][trial->n_waiting[IN_PAIRS] - 1];

    if (trial_spot_is_clue (&trial->spots[index]) && use_partner (trial, index))
      return true;
    trial->spots[index].waits[IN_PAIRS] = false;
  }
  return false;
}

bool
mines_trial_play (MinesTrial *trial, bool pairs)
{
  for (;; trial->n_pairs++) {
    use_single_numbers (trial);
    if (trial->mines_left == trial->n_unknown || (pairs && trial->mines_left == 0))
      return true;
    if (!pairs || !use_pair (trial))
      return false;
  }
}

bool
mines_trial_touches (const MinesTrial *trial, int spot, TrialKind kind)
{
  for (int k = 0; k < 8; k++)
    if (trial->spots[spot + trial->around[k]].kind == kind)
      return true;
  return false;
}

bool
mines_trial_are_near (const MinesTrial *trial, int a, int b)
{
  return cell_touches (cell_from_index (a, trial->width + 2),
                       cell_from_index (b, trial->width + 2));
}
