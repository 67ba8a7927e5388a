#include "cli/reports/reporters.h"
#include "core/error.h"
#include "games/mines/deal.h"
#include "games/mines/layout.h"
#include "games/mines/survey.h"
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
    if (difficulty == MINES_DIFFICULTY_MEDIUM)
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
    { "size=9x9 mines=10 difficulty=evil",
      "On this board, this difficulty needs a mine count from 17 to 24" },
    { "size=5x30 difficulty=harder", "This difficulty cannot be dealt on a board of this size" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    Options options;

    g_assert_false (options_parse (&mines_game, cases[i][0], &options, &error));
    g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static void
test_hard_steps_agree_with_brute_force (void)
{
  const char *deals[] = { "size=8x8 mines=14 difficulty=evil",
                          "size=9x9 mines=10 difficulty=harder", "size=8x8 mines=13 deal=opening" };

  for (int seed = 0; seed < 90; seed++) {
    g_autoptr (MinesState) state = deal_board (deals[seed % 3], seed);
    const int n_steps = mines_count_hard_steps (state, mines_get_start (state));
    const bool is_fair = mines_can_be_cleared (state, mines_get_start (state));

    g_assert_cmpint (count_hard_steps_plainly (state), ==, is_fair ? n_steps : -1);
    g_assert_true (is_fair || seed % 3 == 2);
    g_assert_cmpint (n_steps, >=, 2 - seed % 3);
  }
}

/* The digests hold these deals in place, as test-released.c does the earlier ones. */
static void
test_hard_and_evil_have_their_steps (void)
{
  const struct {
    const char *options;
    int n_steps;
    int n_seeds;
    const char *digest;
  } levels[] = {
    { "size=30x16 mines=99 difficulty=harder", 3, 30, "eeb7b2a869a9" },
    { "size=30x16 mines=172 difficulty=harder start=0,0", 3, 10, "846da934f9b4" },
    { "size=6x6 mines=4 difficulty=harder start=1,4", 1, 30, "74c57bf5b28d" },
    { "size=16x16 difficulty=evil start=15,3", 4, 10, "4d03b5be1442" },
    { "difficulty=evil", 10, 5, "3eb47d6d1975" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autoptr (GString) layouts = g_string_new (NULL);

    for (int seed = 0; seed < levels[i].n_seeds; seed++) {
      g_autoptr (MinesState) state = deal_board (levels[i].options, seed);
      g_autofree bool *layout = mines_layout_of (state);
      g_autofree char *hex = mines_layout_to_hex (layout, mines_count_squares (state));

      g_assert_true (mines_can_be_cleared (state, mines_get_start (state)));
      g_assert_cmpint (mines_count_hard_steps (state, mines_get_start (state)), >=,
                       levels[i].n_steps);
      g_assert_cmpint (mines_square_at (state, mines_get_start (state)).number, ==, 0);
      g_string_append (layouts, hex);
    }

    g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, layouts->str, -1);

    g_assert_true (g_str_has_prefix (digest, levels[i].digest));
  }
}

static void
test_the_first_hard_keeps_its_own_table (void)
{
  const Options stored = options_from_literal (&mines_game, "size=30x16 mines=99 difficulty=hard");
  Options typed = stored;

  g_assert_cmpint (stored.values[MINES_OPTION_DIFFICULTY], ==, MINES_DIFFICULTY_MEDIUM);
  g_assert_true (options_set (&typed, "difficulty", "hard", NULL));
  g_assert_cmpint (mines_deal_count_hard_steps (&typed), ==, 3);
  g_assert_false (options_same_level (&stored, &typed));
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
  g_test_add_func ("/mines/deal/hard-steps-agree-with-brute-force",
                   test_hard_steps_agree_with_brute_force);
  g_test_add_func ("/mines/deal/hard-and-evil-have-their-steps",
                   test_hard_and_evil_have_their_steps);
  g_test_add_func ("/mines/deal/the-first-hard-keeps-its-own-table",
                   test_the_first_hard_keeps_its_own_table);
  return g_test_run ();
}
