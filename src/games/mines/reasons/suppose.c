#include "games/mines/reasons/suppose.h"

/* Nobody follows a supposition over more squares than this. */
#define MAX_SUPPOSED 48

typedef struct {
  MinesLogic *logic;
  GArray *steps;
  int spots[MAX_SUPPOSED + 8];
  int causes[MAX_SUPPOSED + 8]; /* the step that gave each, or -1 */
  int n_spots;
} Supposition;

static void
add_spots (Supposition *supposition, const int *spots, int n_spots, SpotKind kind)
{
  for (int i = 0; i < n_spots; i++) {
    mines_logic_suppose (supposition->logic, spots[i], kind, 0);
    supposition->causes[supposition->n_spots] = (int) supposition->steps->len - 1;
    supposition->spots[supposition->n_spots++] = spots[i];
  }
}

/* The first number around the supposed spots that has too many mines or too little room, or -1. */
static int
find_failure (const Supposition *supposition)
{
  const MinesLogic *logic = supposition->logic;

  for (int i = 0; i < 8 * supposition->n_spots; i++) {
    const int clue = supposition->spots[i / 8] + logic->around[i % 8];
    const Spot *spot = &logic->spots[clue];

    if (spot->kind == SPOT_OPEN && (spot->need < 0 || spot->need > spot->n_unknown))
      return clue;
  }
  return -1;
}

/* Nearest the supposition first, which keeps the chain short. */
static bool
take_step (Supposition *supposition)
{
  MinesDeduction step;

  for (int i = 0; i < 8 * supposition->n_spots && supposition->n_spots <= MAX_SUPPOSED; i++) {
    const int clue = supposition->spots[i / 8] + supposition->logic->around[i % 8];

    if (!mines_logic_use_number (supposition->logic, clue, &step))
      continue;
    g_array_append_val (supposition->steps, step);
    add_spots (supposition, step.safe, step.n_safe, SPOT_SAFE);
    add_spots (supposition, step.mines, step.n_mines, SPOT_MINE);
    return true;
  }
  return false;
}

/* Drops the steps that the last one does not rest on. */
static void
prune (const Supposition *supposition)
{
  const MinesLogic *logic = supposition->logic;
  GArray *steps = supposition->steps;
  g_autofree bool *needed = g_new0 (bool, steps->len);

  needed[steps->len - 1] = true;
  for (int index = (int) steps->len - 1; index >= 0; index--) {
    const Cell number =
      mines_logic_cell (logic, g_array_index (steps, MinesDeduction, index).numbers[0]);

    for (int i = 1; needed[index] && i < supposition->n_spots; i++)
      if (supposition->causes[i] < index &&
          cell_touches (number, mines_logic_cell (logic, supposition->spots[i])))
        needed[supposition->causes[i]] = true;
    if (!needed[index])
      g_array_remove_index (steps, index);
  }
}

GArray *
mines_suppose (MinesLogic *logic, int spot, SpotKind kind, bool *has_too_many)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (MinesDeduction));
  Supposition supposition = { logic, steps };
  int failed;

  add_spots (&supposition, &spot, 1, kind);
  do
    failed = find_failure (&supposition);
  while (failed < 0 && take_step (&supposition));

  if (failed >= 0) {
    const MinesDeduction end = { .numbers = { failed }, .n_numbers = 1 };

    *has_too_many = logic->spots[failed].need < 0;
    g_array_append_val (steps, end);
    prune (&supposition);
  }
  for (int i = supposition.n_spots - 1; i >= 0; i--)
    mines_logic_retract (logic, supposition.spots[i], 0);
  return failed >= 0 ? g_steal_pointer (&steps) : NULL;
}
