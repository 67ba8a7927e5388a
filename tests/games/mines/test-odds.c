#include "games/mines/endgame.h"
#include "games/mines/guess.h"
#include "games/mines/rules.h"
#include "games/mines/survey.h"
#include "helpers.h"

#include <stdlib.h>

static int
count_with_mine (const GArray *layouts, int index)
{
  int count = 0;

  for (guint i = 0; i < layouts->len; i++)
    count += (int) (g_array_index (layouts, guint64, i) >> index & 1);
  return count;
}

static void
test_odds_match_brute_force (void)
{
  for (int seed = 0; seed < 400; seed++) {
    int width = 3 + seed % 5;
    g_autoptr (Round) round = play_at_random (width, 22 / width, 3 + seed % 4, seed);
    g_autoptr (MinesSurvey) survey = mines_survey_new (state_of (round));
    g_autoptr (GArray) layouts = list_layouts (state_of (round));

    g_assert_true (survey->odds->exact);
    g_assert_cmpfloat_with_epsilon ((double) survey->odds->n_layouts, layouts->len, 1e-6);
    for (int i = 0; i < mines_count_squares (state_of (round)); i++) {
      double expected = (double) count_with_mine (layouts, i) / layouts->len;
      double chance = mines_survey_get_chance (survey, cell_from_index (i, width));

      g_assert_cmpfloat_with_epsilon (chance, expected, 1e-12);
      g_assert_cmpint (chance == 0 || chance == 1, ==, expected == 0 || expected == 1);
    }
  }
}

static void
test_impossible_views_are_found (void)
{
  Random random = random_new (1, 0);
  int n_impossible = 0;

  for (int seed = 0; seed < 400; seed++) {
    g_autoptr (Round) round = play_at_random (5, 4, 5, seed);
    g_autoptr (MinesState) view = (MinesState *) game_state_copy (round_get_state (round));

    view->squares[random_below (&random, 20)].number = random_below (&random, 5);
    view->n_mines += random_below (&random, 4) - 2;

    g_autoptr (MinesSurvey) survey = mines_survey_new (view);
    g_autoptr (GArray) layouts = list_layouts (view);

    g_assert_cmpint (survey == NULL, ==, layouts->len == 0);
    n_impossible += survey == NULL;
  }
  g_assert_cmpint (n_impossible, >, 50);
}

static void
assert_odds_add_up (const MinesState *state, const MinesSurvey *survey, double tolerance)
{
  double total = 0;

  for (int i = 0; i < mines_count_squares (state); i++) {
    double chance =
      mines_survey_get_chance (survey, cell_from_index (i, state->base.options.width));

    g_assert_true (chance != (state->squares[i].mine ? 0 : 1));
    total += chance;
  }
  g_assert_cmpfloat_with_epsilon (total, state->n_mines, tolerance);
}

/* Opens the safe squares of a lattice, without flooding. */
static MinesState *
open_lattice (int spacing)
{
  MinesState *state = deal_board ("size=100x100 mines=3000 deal=classic", 1);

  for (int i = 0; i < mines_count_squares (state); i++) {
    if (i % 100 % spacing == 0 && i / 100 % spacing == 0 && !state->squares[i].mine) {
      state->squares[i].cover = MINES_OPEN;
      state->n_open++;
    }
  }
  return state;
}

static void
test_the_largest_board_stays_exact (void)
{
  g_autoptr (MinesState) state = open_lattice (4);
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);

  g_assert_true (survey->odds->exact);
  assert_odds_add_up (state, survey, 1e-6);
}

static void
test_a_tangle_gets_an_estimate (void)
{
  g_autoptr (MinesState) state = open_lattice (2);
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);

  g_assert_false (survey->odds->exact);
  assert_odds_add_up (state, survey, 30);
}

static int
number_at (int width, guint64 mines, int index)
{
  int number = 0;

  for (; mines != 0; mines &= mines - 1)
    number += abs (__builtin_ctzll (mines) % width - index % width) <= 1 &&
              abs (__builtin_ctzll (mines) / width - index / width) <= 1;
  return number;
}

static int most_wins (const MinesState *state, const GArray *layouts);

/* 0 for a square that changes nothing. */
static int
wins_after (const MinesState *state, const GArray *layouts, int index)
{
  int wins = 0;

  for (int number = 0; number <= 8; number++) {
    g_autoptr (GArray) subset = g_array_new (FALSE, FALSE, sizeof (guint64));

    for (guint i = 0; i < layouts->len; i++) {
      guint64 mines = g_array_index (layouts, guint64, i);

      if ((mines >> index & 1) == 0 &&
          number_at (state->base.options.width, mines, index) == number)
        g_array_append_val (subset, mines);
    }
    if (subset->len < layouts->len)
      wins += most_wins (state, subset);
  }
  return wins;
}

static int
most_wins (const MinesState *state, const GArray *layouts)
{
  int best = layouts->len == 1;

  for (int i = 0; layouts->len > 1 && i < mines_count_squares (state); i++) {
    if (state->squares[i].cover != MINES_OPEN &&
        (int) layouts->len - count_with_mine (layouts, i) > best) {
      int wins = wins_after (state, layouts, i);

      best = MAX (best, wins);
    }
  }
  return best;
}

static void
test_endgame_matches_a_full_search (void)
{
  int n_checked = 0;

  for (int seed = 0; n_checked < 40; seed++) {
    g_autoptr (Round) round = play_at_random (4, 3, 4, seed);
    g_autoptr (MinesSurvey) survey = mines_survey_new (state_of (round));
    int n_wins = 0;

    if (survey->logic->safe.length > 0 || survey->odds->n_layouts < 4 ||
        survey->odds->n_layouts > 16)
      continue;

    g_autoptr (GArray) layouts = list_layouts (state_of (round));
    int spot = mines_endgame_search (survey->logic, survey->odds, &n_wins);

    g_assert_cmpint (n_wins, ==, most_wins (state_of (round), layouts));
    if (spot >= 0)
      g_assert_cmpint (n_wins, ==,
                       wins_after (state_of (round), layouts,
                                   cell_to_index (mines_logic_cell (survey->logic, spot), 4)));
    n_checked++;
  }
}

/* Nothing can ever tell the two squares at the top left apart, though others are far safer. */
static void
test_a_coin_toss_is_taken_at_once (void)
{
  g_autoptr (MinesState) view = view_from_text ("mines 20x3 mines=12\n"
                                                "....................\n"
                                                "14..................\n"
                                                "02..................\n");
  g_autoptr (MinesSurvey) survey = mines_survey_new (view);
  int spot = mines_guess (survey->logic, survey->odds, NULL);

  g_assert_cmpint (survey->logic->safe.length, ==, 0);
  g_assert_cmpfloat (survey->odds->outside, <, 0.2);
  g_assert_cmpint (spot, ==, mines_logic_spot (survey->logic, (Cell){ 0, 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/odds/odds-match-brute-force", test_odds_match_brute_force);
  g_test_add_func ("/mines/odds/impossible-views-are-found", test_impossible_views_are_found);
  g_test_add_func ("/mines/odds/the-largest-board-stays-exact", test_the_largest_board_stays_exact);
  g_test_add_func ("/mines/odds/a-tangle-gets-an-estimate", test_a_tangle_gets_an_estimate);
  g_test_add_func ("/mines/odds/endgame-matches-a-full-search", test_endgame_matches_a_full_search);
  g_test_add_func ("/mines/odds/a-coin-toss-is-taken-at-once", test_a_coin_toss_is_taken_at_once);
  return g_test_run ();
}
