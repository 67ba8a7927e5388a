#include "games/mines/reasons/spend.h"

/* Nobody adds up more than this by eye. */
#define MAX_MINES 16
#define BUDGET 20000

typedef struct {
  const MinesLogic *logic;
  GArray *clues; /* that may be used */
  GArray *chosen;
  int budget;
} Search;

static bool
is_apart (const Search *search, int clue)
{
  int shared[8];

  for (guint i = 0; i < search->chosen->len; i++)
    if (mines_logic_list_shared (search->logic, clue, g_array_index (search->chosen, int, i),
                                 shared) > 0)
      return false;
  return true;
}

/* NOLINTBEGIN(misc-no-recursion): MAX_MINES deep at most */
static bool
choose (Search *search, guint first, int mines_left, int squares_left)
{
  if (mines_left <= 0)
    return mines_left == 0 && squares_left > 0;

  for (guint i = first; i < search->clues->len && search->budget-- > 0; i++) {
    const int clue = g_array_index (search->clues, int, i);
    const Spot *spot = &search->logic->spots[clue];

    if (!is_apart (search, clue))
      continue;
    g_array_append_val (search->chosen, clue);
    if (choose (search, i + 1, mines_left - spot->need, squares_left - spot->n_unknown))
      return true;
    g_array_set_size (search->chosen, search->chosen->len - 1);
  }
  return false;
}
/* NOLINTEND(misc-no-recursion) */

GArray *
mines_spend_all_mines (const MinesLogic *logic, int goal)
{
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (int));
  Search search = { logic, clues, chosen, BUDGET };

  for (int spot = 0; spot < logic->n_spots; spot++)
    if (spot_is_clue (&logic->spots[spot]) && logic->spots[spot].need > 0 &&
        (goal < 0 ||
         !cell_touches (mines_logic_cell (logic, spot), mines_logic_cell (logic, goal))))
      g_array_append_val (clues, spot);

  if (logic->mines_left > MAX_MINES || !choose (&search, 0, logic->mines_left, logic->n_unknown))
    return NULL;
  return g_steal_pointer (&chosen);
}
