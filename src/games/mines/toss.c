/* One mine in two adjacent squares, or two on a diagonal of a 2×2 block, can be told from its
 * mirror image only by a few squares around it. If those all hold mines, the player will have to
 * toss a coin. Tossing it now costs nothing more, and may show a useful number. */
#include "games/mines/toss.h"

#define MAX_UNKNOWN_WITNESSES 2

typedef struct {
  int size;
  Cell squares[4]; /* mines in the first half, or else in the second */
  int n_witnesses;
  Cell witnesses[6];
} Shape;

static const Shape shapes[] = {
  { 2,
    { { 0, 0 }, { 1, 0 } },
    6,
    { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 2, -1 }, { 2, 0 }, { 2, 1 } } },
  { 2,
    { { 0, 0 }, { 0, 1 } },
    6,
    { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 2 }, { 0, 2 }, { 1, 2 } } },
  { 4,
    { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 1 } },
    4,
    { { -1, -1 }, { 2, -1 }, { -1, 2 }, { 2, 2 } } },
};

/* The unknown spots of a shape at one place: its squares, and then its witnesses. */
typedef struct {
  int spots[4 + MAX_UNKNOWN_WITNESSES];
  int length;
} Toss;

static bool
place_shape (const MinesLogic *logic, const MinesOdds *odds, const Shape *shape, int corner,
             Toss *toss)
{
  bool on_frontier = false;

  toss->length = 0;
  for (int i = 0; i < shape->size; i++) {
    int spot = corner + shape->squares[i].y * logic->stride + shape->squares[i].x;

    if (logic->spots[spot].kind != SPOT_UNKNOWN)
      return false;
    on_frontier = on_frontier || odds->frontier->index_of[spot] >= 0;
    toss->spots[toss->length++] = spot;
  }

  for (int i = 0; i < shape->n_witnesses && on_frontier; i++) {
    int spot = corner + shape->witnesses[i].y * logic->stride + shape->witnesses[i].x;
    SpotKind kind = logic->spots[spot].kind;

    if (kind == SPOT_MINE || kind == SPOT_BORDER)
      continue;
    if (kind != SPOT_UNKNOWN || toss->length == shape->size + MAX_UNKNOWN_WITNESSES)
      return false;
    toss->spots[toss->length++] = spot;
  }
  return on_frontier;
}

/* The layouts in which the toss comes up one given way. */
static MinesWeight
count_one_way (MinesLogic *logic, MinesOdds *scratch, const Shape *shape, const Toss *toss)
{
  MinesWeight n_layouts = 0;

  for (int i = 0; i < toss->length; i++)
    mines_logic_suppose (logic, toss->spots[i], i < shape->size / 2 ? SPOT_SAFE : SPOT_MINE, 0);
  if (mines_logic_is_plausible (logic) && mines_odds_count (scratch, logic) == MINES_COUNT_EXACT)
    n_layouts = scratch->n_layouts;
  for (int i = 0; i < toss->length; i++)
    mines_logic_retract (logic, toss->spots[i], 0);
  return n_layouts;
}

int
mines_toss_weigh (MinesLogic *logic, const MinesOdds *odds, MinesOdds *scratch, double *stakes)
{
  for (int corner = 0; corner < logic->n_spots; corner++) {
    if (logic->spots[corner].kind != SPOT_UNKNOWN)
      continue;

    for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++) {
      Toss toss;

      if (!place_shape (logic, odds, shape, corner, &toss))
        continue;

      double share = (double) (count_one_way (logic, scratch, shape, &toss) / odds->n_layouts);

      for (int i = 0; i < toss.length; i++) {
        int spot = toss.spots[i];

        if (i < shape->size && share > mines_odds_at (odds, logic, spot) * (1 - 1e-9))
          return spot;
        stakes[spot] = MAX (stakes[spot], share);
      }
    }
  }
  return -1;
}
