/* Few dense layouts need no guess, so throwing the others away would take for ever. Instead, the
 * board is played. Where play is stuck, mines are moved to or from the frontier, one at a time,
 * until it can go on.
 *
 * A moved mine changes numbers that earlier steps relied on, so that pass proves nothing. The
 * board is played again from its start until a whole pass needs no repair. */
#include "games/mines/dealer/repair.h"

#define MAX_PASSES 100
#define N_PROBES 24

typedef struct {
  MinesTrial *trial;
  Random *random;
  gint64 budget;
  int *choices;
} Repair;

/* Where a mine may be moved to or from, best first. */
typedef enum {
  PLACE_UNSEEN,  /* no open number changes */
  PLACE_UNKNOWN, /* numbers at the frontier change */
  PLACE_SOLVED,  /* the next pass may get stuck there */
  N_PLACES,
} Place;

static bool
is_place (const MinesTrial *trial, int spot, Place place, bool mine, int avoid)
{
  const TrialKind kind = trial->spots[spot].kind;

  if (kind == TRIAL_BORDER || trial->spots[spot].mine != mine ||
      (kind == TRIAL_UNKNOWN) == (place == PLACE_SOLVED))
    return false;
  if (place == PLACE_UNSEEN)
    return !mines_trial_touches (trial, spot, TRIAL_OPEN);
  return !mines_trial_are_near (trial, spot, avoid) &&
         !mines_trial_are_near (trial, spot, trial->start);
}

/* A random spot that has, or has not, a @mine; or -1. */
static int
pick_place (Repair *repair, bool mine, int avoid)
{
  const int n_spots = repair->trial->n_spots;

  for (int i = 0; i < N_PROBES; i++) {
    const int spot = random_below (repair->random, n_spots);

    if (is_place (repair->trial, spot, PLACE_UNSEEN, mine, avoid))
      return spot;
  }

  for (Place place = 0; place < N_PLACES; place++) {
    int n_choices = 0;

    repair->budget -= n_spots / 4;
    for (int spot = 0; spot < n_spots; spot++)
      if (is_place (repair->trial, spot, place, mine, avoid))
        repair->choices[n_choices++] = spot;
    if (n_choices > 0)
      return repair->choices[random_below (repair->random, n_choices)];
  }
  return -1;
}

/* Gives @spot a @mine, or takes its mine away, keeping the count.
 *
 * Repairs tend to heap mines up, which makes for big openings and a dull board. So of two places,
 * a mine is taken from the more crowded, or put in the less. */
static bool
exchange (Repair *repair, int spot, bool mine, int avoid)
{
  int other = pick_place (repair, mine, avoid);

  if (other < 0)
    return false;

  const int rival = pick_place (repair, mine, avoid);

  if ((repair->trial->spots[rival].number > repair->trial->spots[other].number) == mine)
    other = rival;
  mines_trial_set_mine (repair->trial, other, !mine);
  mines_trial_set_mine (repair->trial, spot, mine);
  return true;
}

/* Moves one mine to or from the squares around a clue, at odds that keep the density even. */
static bool
nudge_clue (Repair *repair, int clue)
{
  const MinesTrial *trial = repair->trial;
  const bool fill = random_below (repair->random, trial->n_unknown) < trial->mines_left;
  int choices[8];
  int n_choices = 0;

  for (int k = 0; k < 8; k++) {
    const int spot = clue + trial->around[k];

    if (trial->spots[spot].kind == TRIAL_UNKNOWN && trial->spots[spot].mine != fill)
      choices[n_choices++] = spot;
  }
  return exchange (repair, choices[random_below (repair->random, n_choices)], fill, clue);
}

/* No number sees the rest of the board, so a mine is taken out of the wall around it. */
static bool
breach_wall (Repair *repair)
{
  const MinesTrial *trial = repair->trial;
  int n_choices = 0;

  for (int spot = 0; spot < trial->n_spots; spot++)
    if (trial->spots[spot].kind == TRIAL_MINE && trial->spots[spot].unknown != 0 &&
        mines_trial_touches (trial, spot, TRIAL_OPEN))
      repair->choices[n_choices++] = spot;
  if (n_choices == 0)
    return false;

  const int spot = repair->choices[random_below (repair->random, n_choices)];

  return exchange (repair, spot, false, spot);
}

static bool
unstick (Repair *repair)
{
  const MinesTrial *trial = repair->trial;
  int n_choices = 0;

  repair->budget -= trial->n_spots / 8;
  for (int spot = 0; spot < trial->n_spots; spot++)
    if (trial_spot_is_clue (&trial->spots[spot]))
      repair->choices[n_choices++] = spot;
  if (n_choices == 0)
    return breach_wall (repair);
  return nudge_clue (repair, repair->choices[random_below (repair->random, n_choices)]);
}

/* The number of repairs that the pass made, or -1 when it could not go on. */
static int
play_pass (Repair *repair, bool pairs)
{
  int n_repairs = 0;

  repair->budget -= 4 * (gint64) repair->trial->n_spots;
  mines_trial_restart (repair->trial);
  for (; !mines_trial_play (repair->trial, pairs); n_repairs++)
    if (repair->budget <= 0 || n_repairs > repair->trial->n_spots || !unstick (repair))
      return -1;
  return n_repairs;
}

bool
mines_repair (MinesTrial *trial, bool pairs, Random *random, gint64 *budget)
{
  g_autofree int *choices = g_new (int, trial->n_spots);
  Repair repair = { trial, random, *budget, choices };
  int n_repairs = 1;

  for (int pass = 0; pass < MAX_PASSES && n_repairs > 0; pass++)
    n_repairs = play_pass (&repair, pairs);

  *budget = repair.budget;
  return n_repairs == 0;
}
