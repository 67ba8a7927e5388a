/* A run through ever harder boards. */
#include "naive.h"

#include "games/link/coach.h"
#include "games/link/link.h"
#include "games/link/pairs.h"
#include "games/link/score.h"
#include "games/link/shift.h"

#include <string.h>

static Move
get_winning_move (const GameState *state)
{
  g_autoptr (GArray) line = link_pairs_new ();

  g_assert_cmpint (link_coach_find_state_line (state, LINK_BUDGET_HINT, NULL, line), ==,
                   LINK_WINNABLE);
  return link_move_for_pair (g_array_index (line, LinkPair, 0));
}

static void
take_pairs (Round *round, int n_pairs, int wait)
{
  for (int i = 0; i < n_pairs; i++) {
    Move move = get_winning_move (round_get_state (round));

    g_assert_true (
      round_prepare_and_play (round, &move, round_get_clock (round) + wait, NULL, NULL));
  }
}

static gint64
get_limit (const Round *round)
{
  return game_state_get_time_limit (round_get_state (round), NULL);
}

static void
test_every_board_can_be_won (void)
{
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (Round) round = round_from_options ("rush", seed);
    int n_tiles = 0;

    for (int board = 1; board <= LINK_RUSH_N_BOARDS; board++) {
      LinkBoard packed = *board_of (round);

      link_shift_pack (&packed, NULL);
      g_assert_true (link_board_equal (&packed, board_of (round)));
      g_assert_cmpint (get_metric (round, LINK_METRIC_BOARD), ==, board);
      g_assert_cmpint (packed.n_tiles, >, n_tiles);
      n_tiles = packed.n_tiles;
      assert_kept_line_wins (round_get_state (round));
      take_pairs (round, n_tiles / 2, 2000);
    }
    g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
    g_assert_cmpfloat (link_game.progress (round_get_state (round), round_get_start (round)), ==,
                       1);
  }
}

static void
test_time_and_points_carry_over (void)
{
  g_autoptr (Round) round = round_from_options ("rush size=5x5 shift=left", 1);
  Move move = move_plain (LINK_MOVE_SHUFFLE);

  g_assert_cmpint (get_limit (round), ==, 60000);
  take_pairs (round, 3, 1000);
  g_assert_cmpint (get_limit (round), ==, 66000);
  g_assert_cmpint (get_metric (round, LINK_METRIC_POINTS), ==, 360);
  g_assert_cmpfloat (link_score_get_combo_left (link_state (round_get_state (round)), 4500), ==,
                     0.5);

  take_pairs (round, 9, 4000);
  g_assert_cmpint (get_limit (round), ==, 94000);
  g_assert_cmpint (get_metric (round, LINK_METRIC_POINTS), ==, 1260 + 500);

  g_assert_true (round_prepare_and_play (round, &move, 0, NULL, NULL));
  g_assert_cmpint (game_state_get_time_limit (round_get_state (round), &move), ==, 89000);
  g_assert_true (round_play (round, &move, 89000, NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_LOST);
  g_assert_cmpint (get_metric (round, LINK_METRIC_POINTS), ==, 1760);
  g_assert_true (link_game.ranking (&round_get_state (round)->options).losses_count);
}

static void
test_a_code_gives_the_same_boards (void)
{
  g_autoptr (Round) round = round_from_options ("rush", 1);
  g_autoptr (Round) shuffled = round_from_options ("rush", 1);
  g_autofree char *rows = NULL;
  g_autofree char *sum = NULL;

  play_moves (shuffled, "s");
  take_pairs (shuffled, 12, 0);
  take_pairs (round, 12, 0);
  g_assert_true (link_board_equal (board_of (round), board_of (shuffled)));

  take_pairs (round, link_rush_count_pairs () - 12 - 48, 0);
  rows = board_to_rows (board_of (round));
  sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, rows, -1);
  g_assert_cmpstr (sum, ==, "c94fa0ef937c0fa80bee071d7d5e5336");
}

static void
test_a_forged_board_is_refused (void)
{
  g_autoptr (Round) round = round_from_options ("rush", 1);
  g_autofree char *data = NULL;
  char *tile;
  Move move;

  take_pairs (round, 11, 0);
  move = get_winning_move (round_get_state (round));
  g_assert_false (round_play (round, &move, 0, NULL));

  data = link_game.prepare (round_get_state (round), &move, NULL, NULL);
  move.data = data;
  tile = data + strspn (data, ".");
  *tile = *tile == 'A' ? 'B' : 'A';
  g_assert_false (round_play (round, &move, 0, NULL));

  memset (data, '.', strcspn (data, "/"));
  g_assert_false (round_play (round, &move, 0, NULL));
  g_assert_cmpint (board_of (round)->n_tiles, ==, 2);
}

static Move
pick_move (const GameState *state, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  int n_pairs = link_pairs_find (&link_state (state)->board, pairs);

  if (n_pairs == 0)
    return move_plain (LINK_MOVE_SHUFFLE);
  return link_move_for_pair (g_array_index (pairs, LinkPair, random_below (random, n_pairs)));
}

static void
test_round_properties (void)
{
  g_autoptr (Round) round = round_from_options ("rush", 2);

  assert_round_properties (&link_game, "rush", pick_move, 3);
  g_assert_true (coach_play_out (round, NULL, NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/rush/every-board-can-be-won", test_every_board_can_be_won);
  g_test_add_func ("/link/rush/time-and-points-carry-over", test_time_and_points_carry_over);
  g_test_add_func ("/link/rush/a-forged-board-is-refused", test_a_forged_board_is_refused);
  g_test_add_func ("/link/rush/round-properties", test_round_properties);
  g_test_add_func ("/link/rush/a-code-gives-the-same-boards", test_a_code_gives_the_same_boards);
  return g_test_run ();
}
