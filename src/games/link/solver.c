/* A depth-first search in random order. A bad early move can hide its harm under a vast tree, so
 * the search starts again and again with a small allowance, which now and then doubles. Positions
 * that were searched to the end are remembered as dead across restarts; so each run goes on
 * from what the others learnt, and a lost board is proved lost when the root joins them. */
#include "games/link/solver.h"

#include "core/random.h"
#include "games/link/pairs.h"
#include "games/link/shift.h"

#include <string.h>

#define FIRST_RUN 400 /* the positions that the shortest run may visit */
#define MAX_TABLE_BITS 18
#define POSITION_COST 16 /* what a position takes from the budget, on top of its tiles */

typedef struct {
  guint64 *dead; /* hashes, placed by their low bits; a newer one replaces an older */
  guint64 mask;  /* those bits */
  GArray *moves; /* of LinkPair: those of every position on the way down */
  GArray *line;
  Random random;
  gint64 run; /* the positions left until the next restart */
  gint64 budget;
  int tile_cost;
  const Work *work;
} Solver;

static guint64
hash_board (const LinkBoard *board)
{
  guint64 hash = 1;

  for (int y = 0; y < board->height; y++) {
    for (int x = 0; x < board->width; x += 8) {
      guint64 word;

      memcpy (&word, &board->cells[y][x], sizeof word);
      hash = (hash ^ GUINT64_FROM_LE (word)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 32;
    }
  }
  return hash;
}

static bool
are_disjoint (LinkPair a, LinkPair b)
{
  return !link_pair_holds (a, b.first) && !link_pair_holds (a, b.second);
}

/* Whether @pairs[index] is the last of its face, or can go together with the last. */
static bool
finishes_face (const LinkBoard *board, const LinkCensus *census, const LinkPair *pairs, int n_pairs,
               int index)
{
  int face = link_board_get (board, pairs[index].first);

  for (int i = 0; i < n_pairs && census->of[face] == 4; i++)
    if (link_board_get (board, pairs[i].first) == face && are_disjoint (pairs[i], pairs[index]))
      return true;
  return census->of[face] == 2;
}

static void
swap_pairs (LinkPair *a, LinkPair *b)
{
  LinkPair kept = *a;

  *a = *b;
  *b = kept;
}

/* Returns how many of the moves, from the first, need trying. A pair that finishes its face
 * strands no twin, so those come first. Where nothing shifts it can do no harm at all, since an
 * empty cell blocks no route, and then it is the only move tried. */
static int
order_moves (const LinkBoard *board, LinkPair *pairs, int n_pairs, Random *random)
{
  LinkCensus census = link_board_count (board);
  int n_finishing = 0;

  for (int i = 1; i < n_pairs; i++)
    swap_pairs (&pairs[i], &pairs[random_below (random, i + 1)]);

  for (int i = 0; i < n_pairs; i++)
    if (finishes_face (board, &census, pairs, n_pairs, i))
      swap_pairs (&pairs[i], &pairs[n_finishing++]);

  return board->shift == LINK_SHIFT_NONE && n_finishing > 0 ? 1 : n_pairs;
}

static bool
must_give_up (const Solver *solver)
{
  return solver->budget <= 0 || work_is_cancelled (solver->work);
}

/* Each level takes a pair, so the depth is at most half of LINK_MAX_CELLS. */
static LinkOutlook
search (Solver *solver, const LinkBoard *board) // NOLINT(misc-no-recursion)
{
  guint64 hash = hash_board (board);
  guint base = solver->moves->len;
  int n_moves;

  if (board->n_tiles == 0)
    return LINK_WINNABLE;
  if (solver->dead[hash & solver->mask] == hash)
    return LINK_LOST;
  if (solver->run-- <= 0 || must_give_up (solver))
    return LINK_UNDECIDED;

  solver->budget -= POSITION_COST + board->n_tiles * solver->tile_cost;
  n_moves = link_pairs_find (board, solver->moves);
  if (n_moves > 1)
    n_moves =
      order_moves (board, &g_array_index (solver->moves, LinkPair, base), n_moves, &solver->random);

  for (int i = 0; i < n_moves; i++) {
    LinkPair pair = g_array_index (solver->moves, LinkPair, base + i);
    LinkBoard next = *board;
    LinkOutlook outlook;

    link_shift_remove (&next, pair, NULL);
    outlook = search (solver, &next);
    if (outlook == LINK_WINNABLE)
      g_array_prepend_val (solver->line, pair);
    if (outlook != LINK_LOST)
      return outlook;
  }

  g_array_set_size (solver->moves, base);
  solver->dead[hash & solver->mask] = hash;
  return LINK_LOST;
}

/* Finding the pairs of a tile takes longer the more twins it has: 1 for the usual four of a face.
 */
static int
estimate_tile_cost (const LinkBoard *board)
{
  LinkCensus census = link_board_count (board);
  int most = 0;

  for (int face = 1; face <= LINK_N_FACES; face++)
    most = MAX (most, census.of[face]);
  return 1 + most / 8;
}

LinkOutlook
link_solve (const LinkBoard *board, gint64 budget, const Work *work, GArray *line)
{
  gsize table_size = (gsize) 1 << MIN (board->n_tiles, MAX_TABLE_BITS);
  g_autofree guint64 *dead = g_new0 (guint64, table_size);
  g_autoptr (GArray) moves = link_pairs_new ();
  LinkOutlook outlook = link_board_find_odd_face (board) == LINK_EMPTY ? LINK_UNDECIDED : LINK_LOST;
  Solver solver = {
    .dead = dead,
    .mask = table_size - 1,
    .moves = moves,
    .line = line,
    .random = random_new (0, 0),
    .budget = budget,
    .tile_cost = estimate_tile_cost (board),
    .work = work,
  };

  g_array_set_size (line, 0);
  for (guint64 restart = 1; outlook == LINK_UNDECIDED && !must_give_up (&solver); restart++) {
    g_array_set_size (moves, 0);
    solver.run = (gint64) FIRST_RUN << (__builtin_ctzll (restart) / 2);
    outlook = search (&solver, board);
  }
  return outlook;
}
