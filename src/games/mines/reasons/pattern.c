#include "games/mines/reasons/pattern.h"

/* Whether @spot is a number along a wall, which needs that many mines in its three squares. */
static bool
faces_wall (const MinesLogic *logic, int spot, int need)
{
  const Spot *clue = &logic->spots[spot];

  return spot_is_clue (clue) && clue->need == need && clue->n_unknown <= 3;
}

/* A 1-2 may go on past its 2. */
static MinesTopic
extend_1_2 (const MinesLogic *logic, int two, int one, bool *is_reduced)
{
  const int third = 2 * two - one;
  const int fourth = 3 * two - 2 * one;
  int shared[8];

  if (!faces_wall (logic, one, 1) || !spot_is_clue (&logic->spots[third]) ||
      mines_logic_list_shared (logic, two, third, shared) != 2)
    return MINES_TOPIC_1_2;

  if (faces_wall (logic, third, 1)) {
    *is_reduced |= logic->spots[third].number != 1;
    return MINES_TOPIC_1_2_1;
  }
  if (faces_wall (logic, third, 2) && faces_wall (logic, fourth, 1) &&
      mines_logic_list_shared (logic, third, fourth, shared) == 2) {
    *is_reduced |= logic->spots[third].number != 2 || logic->spots[fourth].number != 1;
    return MINES_TOPIC_1_2_2_1;
  }
  return MINES_TOPIC_1_2;
}

static int
measure (const MinesLogic *logic, int a, int b)
{
  return cell_distance (mines_logic_cell (logic, a), mines_logic_cell (logic, b));
}

MinesPattern
mines_pattern_of_pair (const MinesLogic *logic, const MinesDeduction *deduction)
{
  const int *numbers = deduction->numbers;
  const Spot *greater = &logic->spots[numbers[0]];
  const Spot *lesser = &logic->spots[numbers[1]];
  const bool are_beside = measure (logic, numbers[0], numbers[1]) == 1;
  bool is_reduced = greater->number + lesser->number > greater->need + lesser->need;
  MinesTopic shape = deduction->n_mines == 0 ? MINES_TOPIC_1_1 : MINES_TOPIC_1_2;
  int shared[8];
  const int n_shared = mines_logic_list_shared (logic, numbers[0], numbers[1], shared);
  bool is_named = are_beside && n_shared == 2 && lesser->need == 1 && greater->need <= 2;

  if (n_shared == 3 && are_beside)
    return (MinesPattern){ MINES_TOPIC_TRIANGLE, MINES_TOPIC_TRIANGLE, true };
  if (n_shared == 2 && are_beside && measure (logic, shared[0], shared[1]) > 1)
    return (MinesPattern){ MINES_TOPIC_HOLE, MINES_TOPIC_HOLE, true };

  if (is_named && shape == MINES_TOPIC_1_2)
    shape = extend_1_2 (logic, numbers[0], numbers[1], &is_reduced);
  return (MinesPattern){ is_reduced ? MINES_TOPIC_REDUCTION : shape, shape, is_named };
}
