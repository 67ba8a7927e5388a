/* A position is the set of layouts that still fit. Opening a square loses those with a mine there
 * and splits the rest by the number shown; a set of one layout is won. So the wins of a set are,
 * for its best square, the sum of the wins of the subsets. */
#include "games/mines/endgame.h"

#include "core/random.h"

#include <string.h>

#define MAX_SQUARES 64
#define MAX_LAYOUTS 3000
#define SEARCH_BUDGET 400000 /* in layouts looked at */
#define MEMO_SIZE (1 << 14)

#define SHOWS_MINE 9

typedef struct {
  guint16 shows[MAX_SQUARES]; /* a single bit: that of the square's number, or SHOWS_MINE */
  guint64 key;
} Layout;

typedef struct {
  guint64 key;
  int wins;
} Memo;

typedef struct {
  int spots[MAX_SQUARES];
  guint64 neighbors[MAX_SQUARES];
  int n_squares;
  Layout *layouts;
  int n_layouts;
  guint16 *sets; /* a row of MAX_LAYOUTS for each depth */
  Memo *memo;
  int budget;
  Random random;
} Search;

static void
add_layout (Search *search, guint64 mines)
{
  Layout *layout = &search->layouts[search->n_layouts++];
  guint8 numbers[MAX_SQUARES] = { 0 };

  for (guint64 rest = mines; rest != 0; rest &= rest - 1)
    for (guint64 seen = search->neighbors[__builtin_ctzll (rest)]; seen != 0; seen &= seen - 1)
      numbers[__builtin_ctzll (seen)]++;
  for (int i = 0; i < MAX_SQUARES; i++)
    layout->shows[i] = 1U << ((mines >> i & 1) != 0 ? SHOWS_MINE : numbers[i]);
  layout->key = random_next (&search->random);
}

static bool
neighbors_are_content (const MinesLogic *logic, int spot)
{
  for (int k = 0; k < 8; k++) {
    const Spot *clue = &logic->spots[spot + logic->around[k]];

    if (clue->kind == SPOT_OPEN && (clue->need < 0 || clue->need > clue->n_unknown))
      return false;
  }
  return logic->mines_left >= 0 && logic->mines_left <= logic->n_unknown;
}

static void
list_layouts (Search *search, MinesLogic *logic, int square, guint64 mines)
{
  if (--search->budget < 0 || search->n_layouts == MAX_LAYOUTS)
    return;
  if (square == search->n_squares) {
    add_layout (search, mines);
    return;
  }

  for (guint64 mine = 0; mine <= 1; mine++) {
    mines_logic_suppose (logic, search->spots[square], mine ? SPOT_MINE : SPOT_SAFE, 0);
    if (neighbors_are_content (logic, search->spots[square]))
      list_layouts (search, logic, square + 1, mines | mine << square);
    mines_logic_retract (logic, search->spots[square], 0);
  }
}

/* The frontier comes first and in its order, so that a wrong filling is soon found out. */
static void
list_squares (Search *search, const MinesLogic *logic, const MinesFrontier *frontier)
{
  for (int i = 0; i < frontier->n_groups; i++) {
    const MinesGroup *group = &frontier->groups[frontier->order[i]];

    for (int k = 0; k < group->size; k++)
      search->spots[search->n_squares++] = group->spots[k];
  }
  for (int spot = 0; spot < logic->n_spots; spot++)
    if (logic->spots[spot].kind == SPOT_UNKNOWN && frontier->index_of[spot] < 0)
      search->spots[search->n_squares++] = spot;

  for (int a = 0; a < search->n_squares; a++)
    for (int b = 0; b < search->n_squares; b++)
      for (int k = 0; k < 8; k++)
        if (search->spots[a] + logic->around[k] == search->spots[b])
          search->neighbors[a] |= (guint64) 1 << b;
}

/* Lists the squares that could show more than one number, safest first. */
static int
rank_squares (Search *search, const guint16 *set, int size, int *ranked, guint16 *n_mines)
{
  guint16 shown[MAX_SQUARES] = { 0 };
  guint16 mines[MAX_SQUARES] = { 0 };
  int n_ranked = 0;

  search->budget -= size + 8;
  for (int i = 0; i < size; i++) {
    const guint16 *shows = search->layouts[set[i]].shows;

    for (int square = 0; square < MAX_SQUARES; square++) {
      shown[square] |= shows[square];
      mines[square] += shows[square] >> SHOWS_MINE;
    }
  }

  for (int square = 0; square < search->n_squares; square++) {
    guint numbers = shown[square] & ~(1U << SHOWS_MINE);
    int at = n_ranked;

    if ((numbers & (numbers - 1)) == 0)
      continue;
    for (; at > 0 && mines[ranked[at - 1]] > mines[square]; at--)
      ranked[at] = ranked[at - 1];
    ranked[at] = square;
    n_ranked++;
  }
  memcpy (n_mines, mines, sizeof mines);
  return n_ranked;
}

static int count_wins (Search *search, const guint16 *set, int size, int depth, int *best_square);

/* The wins after opening @square, or anything up to @to_beat once it cannot beat that. */
static int
try_square (Search *search, const guint16 *set, int size, int depth, int square, int to_beat)
{
  guint16 *sorted = &search->sets[(size_t) (depth + 1) * MAX_LAYOUTS];
  int ends[SHOWS_MINE + 2] = { 0 };

  for (int i = 0; i < size; i++)
    ends[__builtin_ctz (search->layouts[set[i]].shows[square]) + 1]++;
  for (int number = 0; number < SHOWS_MINE; number++)
    ends[number + 1] += ends[number];
  for (int i = 0; i < size; i++)
    sorted[ends[__builtin_ctz (search->layouts[set[i]].shows[square])]++] = set[i];

  int hoped = ends[SHOWS_MINE - 1];

  for (int number = 0, start = 0; number < SHOWS_MINE && hoped > to_beat; start = ends[number++]) {
    int length = ends[number] - start;

    if (length > 1)
      hoped -= length - count_wins (search, &sorted[start], length, depth + 1, NULL);
  }
  return hoped;
}

static int
count_wins (Search *search, const guint16 *set, int size, int depth, int *best_square)
{
  guint64 key = 0;

  for (int i = 0; i < size; i++)
    key += search->layouts[set[i]].key;

  Memo *memo = &search->memo[key % MEMO_SIZE];

  if (memo->key == key || search->budget < 0)
    return memo->wins;

  int ranked[MAX_SQUARES];
  guint16 n_mines[MAX_SQUARES];
  int n_ranked = rank_squares (search, set, size, ranked, n_mines);
  int best = n_ranked == 0; /* with nothing to learn, one layout can still be bet on */

  for (int i = 0; i < n_ranked && size - n_mines[ranked[i]] > best; i++) {
    int wins = try_square (search, set, size, depth, ranked[i], best);

    if (wins > best && best_square != NULL)
      *best_square = ranked[i];
    best = MAX (best, wins);
    if (n_mines[ranked[i]] == 0) /* free knowledge is never worse than a guess */
      break;
  }
  *memo = (Memo){ key, best };
  return best;
}

int
mines_endgame_search (const MinesLogic *logic, const MinesOdds *odds, int *n_wins)
{
  if (!odds->exact || odds->n_layouts >= MAX_LAYOUTS || logic->n_unknown > MAX_SQUARES)
    return -1;

  g_autoptr (MinesLogic) scratch = mines_logic_copy (logic);
  g_autofree Layout *layouts = g_new (Layout, MAX_LAYOUTS);
  g_autofree guint16 *sets = g_new (guint16, (size_t) (MAX_SQUARES + 1) * MAX_LAYOUTS);
  g_autofree Memo *memo = g_new0 (Memo, MEMO_SIZE);
  Search search = { .layouts = layouts,
                    .sets = sets,
                    .memo = memo,
                    .budget = SEARCH_BUDGET,
                    .random = random_new (0, 0) };
  int best = -1;

  list_squares (&search, logic, odds->frontier);
  list_layouts (&search, scratch, 0, 0);
  for (int i = 0; i < search.n_layouts; i++)
    sets[i] = i;
  *n_wins = count_wins (&search, sets, search.n_layouts, 0, &best);
  return best >= 0 && search.budget >= 0 ? search.spots[best] : -1;
}
