/* Few dense layouts need no guess, so throwing the others away would take for ever. Instead, a
 * solver plays the board. Where it is stuck, mines are moved to or from the frontier, one at a
 * time, until it can play on.
 *
 * A moved mine changes numbers that earlier steps relied on, so that pass proves nothing. The
 * board is played again from its start until a whole pass needs no repair. */
#include "games/mines/repair.h"

#include "games/mines/deduce.h"
#include "games/mines/layout.h"

#define MAX_PASSES 100
#define N_PROBES 24

typedef struct {
  MinesLogic *logic;
  Random *random;
  gint64 *budget;
  MinesDifficulty difficulty;
  Cell start;
  int n_mines;
  bool *mine; /* these three are by spot */
  guint8 *number;
  int *choices;
  bool used_pair;
} Dealer;

/* Where a mine may be moved to or from, best first. */
typedef enum {
  PLACE_UNSEEN,  /* no open number changes */
  PLACE_UNKNOWN, /* numbers at the frontier change */
  PLACE_SOLVED,  /* the next pass may get stuck there */
  N_PLACES,
} Place;

static void
set_mine (Dealer *dealer, int spot, bool mine)
{
  MinesLogic *logic = dealer->logic;
  int change = mine ? 1 : -1;
  bool unknown = logic->spots[spot].kind == SPOT_UNKNOWN;

  dealer->mine[spot] = mine;
  for (int k = 0; k < 8; k++) {
    int neighbor = spot + logic->around[k];

    dealer->number[neighbor] += change;
    /* In solved ground, the solver just takes our word for the change. */
    if (!unknown)
      logic->spots[neighbor].need = (gint8) (logic->spots[neighbor].need - change);
    if (logic->spots[neighbor].kind == SPOT_OPEN)
      mines_logic_renumber (logic, neighbor, change);
  }
  if (unknown)
    return;

  logic->mines_left -= change;
  if (mine) {
    logic->spots[spot].kind = SPOT_MINE;
    logic->spots[spot].need = (gint8) (logic->spots[spot].need - dealer->number[spot]);
  } else {
    mines_logic_open (logic, spot, dealer->number[spot]);
  }
}

static bool
touches (const MinesLogic *logic, int spot, SpotKind kind)
{
  for (int k = 0; k < 8; k++)
    if (logic->spots[spot + logic->around[k]].kind == kind)
      return true;
  return false;
}

static bool
is_near (const MinesLogic *logic, int spot, Cell cell)
{
  return cell_touches (mines_logic_cell (logic, spot), cell);
}

static bool
is_place (const Dealer *dealer, int spot, Place place, bool mine, Cell avoid)
{
  const MinesLogic *logic = dealer->logic;
  SpotKind kind = logic->spots[spot].kind;

  if (kind == SPOT_BORDER || dealer->mine[spot] != mine ||
      (kind == SPOT_UNKNOWN) == (place == PLACE_SOLVED))
    return false;
  if (place == PLACE_UNSEEN)
    return !touches (logic, spot, SPOT_OPEN);
  return !is_near (logic, spot, avoid) && !is_near (logic, spot, dealer->start);
}

/* A random spot that has, or has not, a @mine; or -1. */
static int
pick_place (Dealer *dealer, bool mine, Cell avoid)
{
  int n_spots = dealer->logic->n_spots;

  for (int i = 0; i < N_PROBES; i++) {
    int spot = random_below (dealer->random, n_spots);

    if (is_place (dealer, spot, PLACE_UNSEEN, mine, avoid))
      return spot;
  }

  for (Place place = 0; place < N_PLACES; place++) {
    int n_choices = 0;

    *dealer->budget -= n_spots / 4;
    for (int spot = 0; spot < n_spots; spot++)
      if (is_place (dealer, spot, place, mine, avoid))
        dealer->choices[n_choices++] = spot;
    if (n_choices > 0)
      return dealer->choices[random_below (dealer->random, n_choices)];
  }
  return -1;
}

/* Gives @spot a @mine, or takes its mine away, keeping the count.
 *
 * Repairs tend to heap mines up, which makes for big openings and a dull board. So of two places,
 * a mine is taken from the more crowded, or put in the less. */
static bool
exchange (Dealer *dealer, int spot, bool mine, Cell avoid)
{
  int other = pick_place (dealer, mine, avoid);

  if (other < 0)
    return false;

  int rival = pick_place (dealer, mine, avoid);

  if ((dealer->number[rival] > dealer->number[other]) == mine)
    other = rival;
  set_mine (dealer, other, !mine);
  set_mine (dealer, spot, mine);
  return true;
}

/* Moves one mine to or from the squares around a clue, at odds that keep the density even. */
static bool
nudge_clue (Dealer *dealer, int clue)
{
  const MinesLogic *logic = dealer->logic;
  bool fill = random_below (dealer->random, logic->n_unknown) < logic->mines_left;
  int choices[8];
  int n_choices = 0;

  for (int k = 0; k < 8; k++) {
    int spot = clue + logic->around[k];

    if (logic->spots[spot].kind == SPOT_UNKNOWN && dealer->mine[spot] != fill)
      choices[n_choices++] = spot;
  }
  return exchange (dealer, choices[random_below (dealer->random, n_choices)], fill,
                   mines_logic_cell (logic, clue));
}

/* No number sees the rest of the board, so a mine is taken out of the wall around it. */
static bool
breach_wall (Dealer *dealer)
{
  const MinesLogic *logic = dealer->logic;
  int n_choices = 0;

  for (int spot = 0; spot < logic->n_spots; spot++)
    if (logic->spots[spot].kind == SPOT_MINE && logic->spots[spot].n_unknown > 0 &&
        touches (logic, spot, SPOT_OPEN))
      dealer->choices[n_choices++] = spot;
  if (n_choices == 0)
    return false;

  int spot = dealer->choices[random_below (dealer->random, n_choices)];

  return exchange (dealer, spot, false, mines_logic_cell (logic, spot));
}

static bool
unstick (Dealer *dealer)
{
  const MinesLogic *logic = dealer->logic;
  int n_choices = 0;

  *dealer->budget -= logic->n_spots / 8;
  for (int spot = 0; spot < logic->n_spots; spot++)
    if (spot_is_clue (&logic->spots[spot]))
      dealer->choices[n_choices++] = spot;
  if (n_choices == 0)
    return breach_wall (dealer);
  return nudge_clue (dealer, dealer->choices[random_below (dealer->random, n_choices)]);
}

/* True when every safe square is open, or the mine count says that the rest are safe. */
static bool
play_until_stuck (Dealer *dealer)
{
  MinesLogic *logic = dealer->logic;
  bool easy = dealer->difficulty == MINES_DIFFICULTY_EASY;
  MinesDeduction deduction;

  for (;;) {
    while (logic->safe.length > 0) {
      int spot = logic->safe.spots[--logic->safe.length];

      mines_logic_open (logic, spot, dealer->number[spot]);
    }
    if (!mines_logic_find_single (logic, &deduction)) {
      if (logic->mines_left == logic->n_unknown || (logic->mines_left == 0 && !easy))
        return true;
      if (easy || !mines_logic_find_pair (logic, &deduction))
        return false;
      dealer->used_pair = true;
    }
    mines_logic_apply (logic, &deduction);
  }
}

/* The number of repairs that the pass made, or -1 when it could not go on. */
static int
play_pass (Dealer *dealer)
{
  MinesLogic *logic = dealer->logic;
  int n_repairs = 0;

  *dealer->budget -= 4 * (gint64) logic->n_spots;
  dealer->used_pair = false;
  mines_logic_reset (logic, dealer->n_mines);
  mines_logic_settle (logic, mines_logic_spot (logic, dealer->start), SPOT_SAFE);
  for (; !play_until_stuck (dealer); n_repairs++)
    if (*dealer->budget <= 0 || n_repairs > logic->n_spots || !unstick (dealer))
      return -1;
  return n_repairs;
}

bool
mines_repair (const Options *options, Cell start, bool *layout, Random *random, gint64 *budget)
{
  int n_squares = options->width * options->height;
  int n_mines = mines_layout_count (layout, n_squares);
  g_autoptr (MinesLogic) logic = mines_logic_new (options->width, options->height, n_mines);
  g_autofree bool *mine = g_new0 (bool, logic->n_spots);
  g_autofree guint8 *number = g_new0 (guint8, logic->n_spots);
  g_autofree int *choices = g_new (int, logic->n_spots);
  Dealer dealer = { .logic = logic,
                    .random = random,
                    .difficulty = options->values[MINES_OPTION_DIFFICULTY],
                    .start = start,
                    .n_mines = n_mines,
                    .mine = mine,
                    .number = number,
                    .choices = choices };
  int n_repairs = 1;

  dealer.budget = budget;
  for (int i = 0; i < n_squares; i++)
    if (layout[i])
      set_mine (&dealer, mines_logic_spot (logic, cell_from_index (i, options->width)), true);

  for (int pass = 0; pass < MAX_PASSES && n_repairs > 0; pass++)
    n_repairs = play_pass (&dealer);

  for (int i = 0; i < n_squares; i++)
    layout[i] = mine[mines_logic_spot (logic, cell_from_index (i, options->width))];
  return n_repairs == 0 && (dealer.difficulty != MINES_DIFFICULTY_HARD || dealer.used_pair);
}
