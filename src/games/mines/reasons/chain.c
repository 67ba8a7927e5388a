/* The clues nearest to the goal are taken until they prove it. Then each in turn, farthest first,
 * is left out if the others still do. No clue of what remains can be spared. */
#include "games/mines/reasons/chain.h"

#include "games/mines/odds.h"

#define MAX_GOALS 12

/* In nodes counted. Past it, a chain is still a proof but may have clues to spare. */
#define CHAIN_BUDGET 2000000

typedef struct {
  MinesLogic *logic;
  MinesOdds *odds;
  GArray *clues; /* every clue's spot; one that is left out has the kind SPOT_SAFE meanwhile */
  int goal;
  gint64 budget;
} Search;

static int
distance_to_goal (const Search *search, int spot)
{
  Cell a = mines_logic_cell (search->logic, spot);
  Cell b = mines_logic_cell (search->logic, search->goal);

  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer search)
{
  return distance_to_goal (search, *(const int *) a) - distance_to_goal (search, *(const int *) b);
}

static Spot *
clue_at (const Search *search, guint index)
{
  return &search->logic->spots[g_array_index (search->clues, int, index)];
}

static void
take_nearest (const Search *search, guint count)
{
  for (guint i = 0; i < search->clues->len; i++)
    clue_at (search, i)->kind = i < count ? SPOT_OPEN : SPOT_SAFE;
}

static bool
is_certain (double chance)
{
  return chance == 0 || chance == 1;
}

static bool
proves_goal (Search *search)
{
  MinesCount count = mines_odds_count_freely (search->odds, search->logic);

  search->budget -= search->odds->sweep->n_nodes + search->logic->n_spots / 16;
  return count == MINES_COUNT_EXACT &&
         is_certain (mines_odds_at (search->odds, search->logic, search->goal));
}

static GArray *
find_for_goal (Search *search)
{
  GArray *chain = g_array_new (FALSE, FALSE, sizeof (int));
  guint count = 2;

  g_array_sort_with_data (search->clues, compare_distances, search);
  do {
    count = MIN (2 * count, search->clues->len);
    take_nearest (search, count);
  } while (count < search->clues->len && !proves_goal (search));

  for (guint i = count; i-- > 0;) {
    clue_at (search, i)->kind = SPOT_SAFE;
    if (search->budget > 0 && proves_goal (search))
      continue;
    clue_at (search, i)->kind = SPOT_OPEN;
    g_array_append_val (chain, g_array_index (search->clues, int, i));
  }
  take_nearest (search, search->clues->len);
  return chain;
}

GArray *
mines_chain_find (MinesLogic *logic, int *goal)
{
  g_autoptr (MinesOdds) odds = mines_odds_new (logic);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));
  Search search = { logic, odds, clues, -1, CHAIN_BUDGET };
  GArray *best = NULL;
  int goals[MAX_GOALS];
  int n_goals = 0;

  if (mines_odds_count_freely (odds, logic) != MINES_COUNT_EXACT)
    return NULL;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    if (spot_is_clue (&logic->spots[spot]))
      g_array_append_val (clues, spot);
    if (logic->spots[spot].kind != SPOT_UNKNOWN || n_goals == MAX_GOALS)
      continue;

    const double chance = mines_odds_at (odds, logic, spot);

    if (*goal < 0 ? chance == 0 : *goal == spot && is_certain (chance))
      goals[n_goals++] = spot;
  }

  for (int i = 0; i < n_goals && search.budget > 0; i++) {
    search.goal = goals[i];

    g_autoptr (GArray) chain = find_for_goal (&search);

    if (best != NULL && best->len <= chain->len)
      continue;
    g_clear_pointer (&best, g_array_unref);
    best = g_steal_pointer (&chain);
    *goal = goals[i];
  }
  return best;
}
