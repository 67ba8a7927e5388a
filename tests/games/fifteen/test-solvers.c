#include "games/fifteen/constructive.h"
#include "games/fifteen/helpers.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/patterns.h"
#include "games/fifteen/solver.h"

/* A position of up to 16 cells as a hexadecimal digit a cell, and its distance from the goal. */
typedef struct {
  guint64 tiles;
  int gap;
  int distance;
} Reached;

/* Breadth-first search that shares no code with the solvers. Returns an array of Reached. */
static GArray *
search_breadth_first (int width, int height, int max_distance)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (Reached));
  Reached goal = { .gap = width * height - 1 };

  for (int cell = 0; cell < goal.gap; cell++)
    goal.tiles |= (guint64) (cell + 1) << (4 * cell);
  g_array_append_val (queue, goal);
  g_hash_table_add (seen, g_memdup2 (&goal.tiles, sizeof goal.tiles));

  for (guint i = 0; i < queue->len; i++) {
    Reached here = g_array_index (queue, Reached, i);

    for (int cell = 0; cell < width * height && here.distance < max_distance; cell++) {
      guint64 tile = here.tiles >> (4 * cell) & 15;
      Reached next = { here.tiles - (tile << (4 * cell)) + (tile << (4 * here.gap)), cell,
                       here.distance + 1 };

      if (ABS (cell / width - here.gap / width) + ABS (cell % width - here.gap % width) == 1 &&
          g_hash_table_add (seen, g_memdup2 (&next.tiles, sizeof next.tiles)))
        g_array_append_val (queue, next);
    }
  }
  return queue;
}

static GameState *
state_from_reached (int width, int height, const Reached *reached)
{
  Options options = options_new (&fifteen_game);
  int tiles[16];

  options.width = width;
  options.height = height;
  for (int cell = 0; cell < width * height; cell++)
    tiles[cell] = (int) (reached->tiles >> (4 * cell) & 15);
  return fifteen_state_new (&options, fifteen_position_new_from_tiles (width, height, tiles));
}

static int
count_shortest (const GameState *state, const Work *work)
{
  FifteenLimits limits = { FIFTEEN_NO_LIMIT, FIFTEEN_NO_LIMIT, work };
  g_autoptr (GByteArray) path = fifteen_find_shortest (fifteen_get_position (state), &limits);

  assert_solves (state, path);
  return (int) path->len;
}

static void
check_distances (int width, int height, const GArray *all, guint stride, const Work *work)
{
  for (guint i = (all->len - 1) % stride; i < all->len; i += stride) {
    const Reached *reached = &g_array_index (all, Reached, i);
    g_autoptr (GameState) state = state_from_reached (width, height, reached);

    g_assert_true (fifteen_is_solvable (fifteen_get_position (state)));
    g_assert_cmpint (count_shortest (state, work), ==, reached->distance);
  }
}

static void
test_every_3x3_distance (void)
{
  g_autoptr (GArray) all = search_breadth_first (3, 3, G_MAXINT);

  g_assert_cmpuint (all->len, ==, 181440);
  check_distances (3, 3, all, 1, work_with_tables ());
  check_distances (3, 3, all, 101, NULL);
}

static void
test_every_2x4_distance (void)
{
  g_autoptr (GArray) all = search_breadth_first (2, 4, G_MAXINT);

  g_assert_cmpuint (all->len, ==, 20160);
  check_distances (2, 4, all, 1, work_with_tables ());
  check_distances (2, 4, all, 23, NULL);
}

static void
test_4x4_distances_near_the_goal (void)
{
  g_autoptr (GArray) all = search_breadth_first (4, 4, 14);

  check_distances (4, 4, all, 41, work_with_tables ());
}

/* Far from the goal, the search without tables is the second opinion. */
static void
test_tables_agree_with_plain_search (void)
{
  Random random = random_new (1, 0);

  for (int i = 0; i < 30; i++) {
    Options options = options_new (&fifteen_game);
    FifteenPosition *position = fifteen_position_new (4, 4);
    g_autoptr (GameState) state = NULL;

    for (int step = 0; step < 200; step++)
      fifteen_slide (position, (Direction) random_below (&random, N_DIRECTIONS));
    state = fifteen_state_new (&options, position);
    g_assert_cmpint (count_shortest (state, work_with_tables ()), ==, count_shortest (state, NULL));
  }
}

static void
check_known_positions (const char *name, guint stride)
{
  g_autoptr (GArray) positions = read_known_positions (name);

  if (positions == NULL) {
    g_test_skip ("RECESS_REFERENCE_DATA is not set");
    return;
  }
  for (guint i = 0; i < positions->len; i += stride) {
    const KnownPosition *known = &g_array_index (positions, KnownPosition, i);

    g_assert_cmpint (count_shortest (known->state, work_with_tables ()), ==, known->optimal);
  }
}

static void
test_published_lengths (void)
{
  check_known_positions ("hardest31_3x3.tsv", 1);
  check_known_positions ("korf100.tsv", 4);
}

static void
test_wrong_tables_are_not_used (void)
{
  g_autoptr (GameState) state = state_from_rows ("5 1 2 3/9 6 7 4/13 10 11 8/0 14 15 12");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (work_with_tables ()->tables, 0, 1000);
  g_autoptr (GBytes) blank = g_bytes_new_take (g_malloc0 (PATTERN_FILE_SIZE), PATTERN_FILE_SIZE);

  g_assert_true (fifteen_patterns_apply (fifteen_get_position (state), work_with_tables ()));
  g_assert_false (fifteen_patterns_apply (fifteen_get_position (state), &(Work){ blank }));
  g_assert_cmpint (count_shortest (state, &(Work){ cut }), ==, 9);
}

static void
test_a_search_keeps_to_its_limits (void)
{
  g_autoptr (GameState) state = deal_seed (4, 4, 1);
  const Work *works[] = { NULL, work_with_tables () };

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++) {
    FifteenLimits poor = { FIFTEEN_NO_LIMIT, 10, works[i] };
    FifteenLimits tight = { 30, FIFTEEN_NO_LIMIT, works[i] };

    g_assert_null (fifteen_find_shortest (fifteen_get_position (state), &poor));
    g_assert_cmpint (poor.budget, ==, 0);
    g_assert_null (fifteen_find_shortest (fifteen_get_position (state), &tight));
    g_assert_cmpint (tight.budget, >, 0);
  }
}

static void
test_cancelled_work_has_no_answer (void)
{
  Work work = { work_with_tables ()->tables, .cancelled = true };
  bool optimal;

  for (int side = 4; side <= 16; side *= 2) {
    g_autoptr (GameState) state = deal_seed (side, side, 1);

    g_assert_null (fifteen_solve (fifteen_get_position (state), &work, &optimal));
  }
}

static void
test_construction_solves_every_shape (void)
{
  for (int width = 2; width <= 9; width++) {
    for (int height = 2; height <= 9; height++) {
      for (guint64 seed = 0; seed < 20; seed++) {
        g_autoptr (GameState) state = deal_seed (width, height, seed);
        g_autoptr (FifteenPosition) position = fifteen_position_copy (fifteen_get_position (state));
        g_autoptr (GByteArray) path = g_byte_array_new ();

        fifteen_construct (position, 0, path);
        assert_solves (state, path);
      }
    }
  }
}

static void
test_large_boards_are_solved_but_not_called_optimal (void)
{
  static const Cell sizes[] = { { 5, 5 }, { 2, 30 }, { 14, 13 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GameState) state = deal_seed (sizes[i].x, sizes[i].y, i);
    bool optimal;
    g_autoptr (GByteArray) path =
      fifteen_solve (fifteen_get_position (state), work_with_tables (), &optimal);

    assert_solves (state, path);
    g_assert_false (optimal);
  }
}

static void
test_a_large_board_near_the_goal_is_proved (void)
{
  g_autoptr (GameState) state =
    state_from_rows ("6 1 2 3 4/0 7 8 9 5/11 12 13 14 10/16 17 18 19 15/21 22 23 24 20");
  bool optimal;
  g_autoptr (GByteArray) path = fifteen_solve (fifteen_get_position (state), NULL, &optimal);

  assert_solves (state, path);
  g_assert_true (optimal);
  g_assert_cmpuint (path->len, ==, 9);
}

static void
test_solving_afresh_never_loops (void)
{
  static const Cell sizes[] = {
    { 3, 3 }, { 5, 5 }, { 2, 9 }, { 9, 2 }, { 3, 6 }, { 7, 5 }, { 4, 4 }
  };

  for (guint64 seed = 0; seed < 3 * G_N_ELEMENTS (sizes); seed++) {
    Cell size = sizes[seed % G_N_ELEMENTS (sizes)];
    g_autoptr (GameState) state = deal_seed (size.x, size.y, seed);

    while (state->status == STATUS_PLAYING) {
      bool optimal;
      g_autoptr (GByteArray) path = fifteen_solve_afresh (
        fifteen_get_position (state), seed % 2 == 0 ? work_with_tables () : NULL, &optimal);
      Move move = fifteen_move_toward (path->data[0]);

      g_assert_true (game_state_apply (state, &move, 0, NULL));
      g_assert_cmpint (fifteen_state (state)->moves, <, 1000);
    }
  }
}

/* The step alone, so that many more positions pass through each kind of line's end. */
static void
test_the_short_order_needs_no_memory (void)
{
  for (guint64 seed = 0; seed < 500; seed++) {
    g_autoptr (GameState) state = deal_seed (2 + (int) (seed % 5), 2 + (int) (seed / 5 % 5), seed);

    while (state->status == STATUS_PLAYING) {
      g_autoptr (GByteArray) path = g_byte_array_new ();
      Move move;

      fifteen_construct_step (fifteen_get_position (state), FIFTEEN_ORDER_SHORT, path);
      move = fifteen_move_toward (path->data[0]);
      g_assert_true (game_state_apply (state, &move, 0, NULL));
      g_assert_cmpint (fifteen_state (state)->moves, <, 1000);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/solvers/every-3x3-distance", test_every_3x3_distance);
  g_test_add_func ("/fifteen/solvers/every-2x4-distance", test_every_2x4_distance);
  g_test_add_func ("/fifteen/solvers/4x4-distances-near-the-goal",
                   test_4x4_distances_near_the_goal);
  g_test_add_func ("/fifteen/solvers/tables-agree-with-plain-search",
                   test_tables_agree_with_plain_search);
  g_test_add_func ("/fifteen/solvers/published-lengths", test_published_lengths);
  g_test_add_func ("/fifteen/solvers/wrong-tables-are-not-used", test_wrong_tables_are_not_used);
  g_test_add_func ("/fifteen/solvers/a-search-keeps-to-its-limits",
                   test_a_search_keeps_to_its_limits);
  g_test_add_func ("/fifteen/solvers/cancelled-work-has-no-answer",
                   test_cancelled_work_has_no_answer);
  g_test_add_func ("/fifteen/solvers/construction-solves-every-shape",
                   test_construction_solves_every_shape);
  g_test_add_func ("/fifteen/solvers/large-boards-are-solved-but-not-called-optimal",
                   test_large_boards_are_solved_but_not_called_optimal);
  g_test_add_func ("/fifteen/solvers/a-large-board-near-the-goal-is-proved",
                   test_a_large_board_near_the_goal_is_proved);
  g_test_add_func ("/fifteen/solvers/solving-afresh-never-loops", test_solving_afresh_never_loops);
  g_test_add_func ("/fifteen/solvers/the-short-order-needs-no-memory",
                   test_the_short_order_needs_no_memory);
  return g_test_run ();
}
