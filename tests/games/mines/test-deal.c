#include "cli/reports/reporters.h"
#include "core/error.h"
#include "games/mines/deal.h"
#include "games/mines/layout.h"
#include "helpers.h"

#include <string.h>

static void
assert_fair (const MinesState *state, int max_numbers)
{
  g_autofree bool *layout = mines_layout_of (state);
  MinesSquare start = mines_square_at (state, mines_get_start (state));

  g_assert_cmpint (mines_layout_count (layout, mines_count_squares (state)), ==, state->n_mines);
  g_assert_false (start.mine);
  g_assert_cmpint (start.number, ==, 0);
  g_assert_true (clears_by_logic (state, max_numbers));
}

static void
test_expert_needs_no_guess_from_anywhere (void)
{
  const char *deals[] = { "size=30x16 mines=99 start=0,0", "size=30x16 mines=99 start=29,7",
                          "size=30x16 mines=99 start=15,8" };

  for (int seed = 0; seed < 1000; seed++) {
    g_autoptr (MinesState) state = deal_board (deals[seed % 3], seed);

    assert_fair (state, 2);
  }
}

static void
test_promise_is_kept_at_its_edges (void)
{
  const char *levels[] = { "size=6x6", "size=7x6", "size=9x9", "size=6x40", "size=30x16" };
  const char *difficulties[] = { "any", "easy", "hard" };

  for (int seed = 0; seed < 300; seed++) {
    g_autofree char *level = g_strdup_printf ("%s difficulty=%s start=%d,%d", levels[seed % 5],
                                              difficulties[seed % 3], seed % 4, seed % 7 % 6);
    Options options = options_from_literal (&mines_game, level);
    MinesDifficulty difficulty = options.values[MINES_OPTION_DIFFICULTY];
    int fewest;
    int most;

    mines_deal_get_promise (&options, &fewest, &most);
    g_assert_true (options.width != 30 || most >= 170);

    g_autofree char *deal = g_strdup_printf ("%s mines=%d", level, seed % 2 == 0 ? most : fewest);
    g_autoptr (MinesState) state = deal_board (deal, seed);

    assert_fair (state, difficulty == MINES_DIFFICULTY_EASY ? 1 : 2);
    if (difficulty == MINES_DIFFICULTY_HARD)
      g_assert_false (clears_by_logic (state, 1));
  }
}

static void
test_past_the_promise_it_says_so (void)
{
  g_autoptr (MinesState) dense = deal_board ("size=9x9 mines=60", 1);
  g_autofree char *warning = mines_game.describe_options (&dense->base.options);
  Options impossible = options_from_literal (&mines_game, "size=9x9 mines=1 difficulty=hard");
  g_autoptr (GError) error = NULL;

  assert_fair (dense, 2);
  g_assert_nonnull (strstr (warning, "from 1 to 29"));

  g_assert_null (mines_deal_layout (&impossible, 1, (Cell){ 4, 4 }, NULL, &error));
  g_assert_error (error, RECESS_ERROR, RECESS_ERROR_GAVE_UP);
}

static void
test_classic_is_uniform_but_for_its_start (void)
{
  int counts[12] = { 0 };

  for (int seed = 0; seed < 4400; seed++) {
    g_autoptr (MinesState) state = deal_board ("size=4x3 mines=3 deal=classic start=1,1", seed);

    for (int i = 0; i < 12; i++)
      counts[i] += state->squares[i].mine;
  }
  for (int i = 0; i < 12; i++)
    g_assert_cmpfloat_with_epsilon (counts[i], i == 5 ? 0 : 1200, i == 5 ? 0.5 : 120);
}

static void
test_opening_starts_on_a_zero (void)
{
  for (int seed = 0; seed < 50; seed++) {
    g_autoptr (MinesState) state = deal_board ("size=5x5 mines=16 deal=opening start=1,3", seed);

    g_assert_false (mines_square_at (state, (Cell){ 1, 3 }).mine);
    g_assert_cmpint (mines_square_at (state, (Cell){ 1, 3 }).number, ==, 0);
  }
}

static void
test_drawn_counts_cover_their_range (void)
{
  Options options = options_from_literal (&mines_game, "size=10x10 mines=10 max-mines=20");
  guint32 seen = 0;

  for (options.seed = 0; options.seed < 200; options.seed++)
    seen |= 1U << mines_deal_count (&options);
  g_assert_cmphex (seen, ==, 0x1ffc00);
}

static void
test_impossible_options_are_named (void)
{
  const char *cases[][2] = {
    { "size=9x9 mines=73", "This board has room for 72 mines" },
    { "size=9x9 mines=81 deal=classic", "This board has room for 80 mines" },
    { "mines=10 max-mines=9", "“max-mines” must not be less than “mines”" },
    { "deal=classic difficulty=hard", "Only a deal with no guessing has a difficulty" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    Options options;

    g_assert_false (options_parse (&mines_game, cases[i][0], &options, &error));
    g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/deal/expert-needs-no-guess-from-anywhere",
                   test_expert_needs_no_guess_from_anywhere);
  g_test_add_func ("/mines/deal/promise-is-kept-at-its-edges", test_promise_is_kept_at_its_edges);
  g_test_add_func ("/mines/deal/past-the-promise-it-says-so", test_past_the_promise_it_says_so);
  g_test_add_func ("/mines/deal/classic-is-uniform-but-for-its-start",
                   test_classic_is_uniform_but_for_its_start);
  g_test_add_func ("/mines/deal/opening-starts-on-a-zero", test_opening_starts_on_a_zero);
  g_test_add_func ("/mines/deal/drawn-counts-cover-their-range",
                   test_drawn_counts_cover_their_range);
  g_test_add_func ("/mines/deal/impossible-options-are-named", test_impossible_options_are_named);
  return g_test_run ();
}
