#include "formats/code.h"
#include "games/mines/metrics.h"
#include "helpers.h"

#define FIELD             \
  "mines 5x3 start=0,0\n" \
  "...*.\n"               \
  ".....\n"               \
  "....*\n"

static void
assert_refused (Round *round, const char *spelled)
{
  g_autoptr (GameState) before = game_state_copy (round_get_state (round));
  Move move;

  g_assert_true (move_parse (spelled, &move));
  g_assert_false (round_play (round, &move, round_get_clock (round), NULL));
  assert_same_state (round_get_state (round), before);
}

static void
assert_says (const Round *round, Cell cell, const char *expected)
{
  g_autofree char *words = mines_game.describe_cell (round_get_state (round), cell);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_zeros_flood_around_flags (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);

  play_moves (round, "f0,2");
  g_assert_false (round_get_state (round)->clock_started);
  play_moves (round, "o0,0");
  g_assert_true (round_get_state (round)->clock_started);
  assert_shows (round, "001../0012./F001.");
}

static void
test_first_click_goes_to_the_start (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);

  assert_says (round, (Cell){ 0, 0 }, "Starting square");
  play_moves (round, "f0,0 o3,0");
  assert_shows (round, "001../0012./0001.");
  g_assert_cmpint (get_metric (round, MINES_METRIC_MINES_LEFT), ==, 2);
}

static void
test_opening_wins_and_flagging_does_not (void)
{
  g_autoptr (Round) opened = round_from_text (FIELD);
  g_autoptr (Round) flagged = round_from_text (FIELD);

  play_moves (opened, "o0,0 o4,0 o4,1");
  g_assert_cmpint (round_get_state (opened)->status, ==, STATUS_WON);
  play_moves (flagged, "o0,0 o4,0 f3,0 f4,2");
  g_assert_cmpint (round_get_state (flagged)->status, ==, STATUS_PLAYING);
}

static void
test_flags_guard_and_are_capped (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);

  play_moves (round, "o0,0 f3,0 f4,0");
  assert_refused (round, "o3,0");
  assert_refused (round, "f4,2");
  assert_refused (round, "f0,0");
  play_moves (round, "q4,0 f4,2");
  assert_shows (round, "001F?/0012./0001F");
  play_moves (round, "o4,0");
  assert_shows (round, "001F1/0012./0001F");
}

static void
test_chord_needs_exactly_its_flags (void)
{
  g_autoptr (Round) round = round_from_text ("mines 4x3\n*.*.\n.2..\n...*\n");

  assert_refused (round, "c1,1");
  play_moves (round, "f0,0");
  assert_refused (round, "c1,1");
  play_moves (round, "f2,0 f1,0");
  assert_refused (round, "c1,1");
  play_moves (round, "f1,0 c1,1");
  assert_shows (round, "F2F./122./001.");
  assert_refused (round, "c1,1");
}

static void
test_finish_wins_only_with_right_flags (void)
{
  g_autoptr (Round) right = round_from_text (FIELD);
  g_autoptr (Round) wrong = round_from_text (FIELD);

  play_moves (right, "o0,0 f3,0");
  assert_refused (right, "e");
  play_moves (right, "f4,2 e");
  g_assert_cmpint (round_get_state (right)->status, ==, STATUS_WON);
  play_moves (wrong, "o0,0 f3,0 f4,1 e");
  g_assert_cmpint (round_get_state (wrong)->status, ==, STATUS_LOST);
}

static void
test_words_hide_mines_until_the_end (void)
{
  g_autoptr (Round) round = round_from_text ("mines 5x2\n1*.**\n.....\n");

  play_moves (round, "f1,0 f2,0");
  assert_says (round, (Cell){ 1, 0 }, "Flag");
  assert_says (round, (Cell){ 2, 0 }, "Flag");
  assert_says (round, (Cell){ 3, 0 }, "Covered");
  assert_says (round, (Cell){ 3, 1 }, "Covered");
  g_assert_cmpint (get_metric (round, MINES_METRIC_BBBV), ==, -1);

  play_moves (round, "o4,0");
  assert_says (round, (Cell){ 1, 0 }, "Flagged mine");
  assert_says (round, (Cell){ 2, 0 }, "Wrong flag");
  assert_says (round, (Cell){ 3, 0 }, "Mine");
  assert_says (round, (Cell){ 4, 0 }, "Exploded mine");
}

static void
test_result_metrics (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);

  play_moves (round, "o0,0 .1,1 f3,0 o4,0 o4,1");
  g_assert_cmpint (get_metric (round, MINES_METRIC_TIME), ==, 400);
  g_assert_cmpint (get_metric (round, MINES_METRIC_BBBV), ==, 3);
  g_assert_cmpint (get_metric (round, MINES_METRIC_RATE), ==, 750);
  g_assert_cmpint (get_metric (round, MINES_METRIC_EFFICIENCY), ==, 60);
  g_assert_cmpint (get_metric (round, MINES_METRIC_CORRECTNESS), ==, 80);
  g_assert_cmpint (get_metric (round, MINES_METRIC_ZINI), ==, 3);
  g_assert_cmpint (get_metric (round, MINES_METRIC_ESTIMATE), ==, -1);
}

static void
test_a_loss_has_its_figures (void)
{
  g_autoptr (Round) round = round_from_text (FIELD);

  play_moves (round, "o0,0 ;2,0 ,2,0 f4,1 f4,1 o4,0 o4,2");
  g_assert_cmpint (get_metric (round, MINES_METRIC_BBBV), ==, 3);
  g_assert_cmpint (get_metric (round, MINES_METRIC_SOLVED), ==, 2);
  g_assert_cmpint (get_metric (round, MINES_METRIC_RATE), ==, 333);
  g_assert_cmpint (get_metric (round, MINES_METRIC_ESTIMATE), ==, 900);
  g_assert_cmpint (get_metric (round, MINES_METRIC_LEFT_CLICKS), ==, 3);
  g_assert_cmpint (get_metric (round, MINES_METRIC_RIGHT_CLICKS), ==, 3);
  g_assert_cmpint (get_metric (round, MINES_METRIC_CHORDS), ==, 1);
  g_assert_cmpint (get_metric (round, MINES_METRIC_FLAGS), ==, 1);
  g_assert_cmpfloat (mines_game.progress (round_get_state (round), round_get_start (round)), ==,
                     12.0 / 13);
}

static void
test_a_number_flags_its_certain_mines (void)
{
  g_autoptr (Round) round = round_from_text ("mines 4x2\n2*..\n*2.*\n");

  assert_refused (round, "a1,1");
  play_moves (round, "f2,0 f3,0");
  assert_refused (round, "a0,0");
  play_moves (round, "f2,0 q1,0 a0,0");
  assert_shows (round, "2F.F/F2..");
  assert_refused (round, "a0,0");
  g_assert_cmpint (state_of (round)->clicks.flags, ==, 4);
}

static void
test_a_view_can_be_flagged_but_not_opened (void)
{
  g_autoptr (Round) round =
    round_new (&view_from_text ("mines 3x2 mines=1\n1..\n11.\n")->base, ORIGIN_FILE);

  play_moves (round, "f1,0");
  g_assert_false (round_move_needs_preparing (round, &(Move){ MINES_MOVE_OPEN, 1, { { 2, 0 } } }));
  assert_refused (round, "o2,0");
  assert_refused (round, "o2,0:40");
  assert_refused (round, "c1,1");
  assert_refused (round, "e");
}

static void
test_a_copied_code_is_one_board (void)
{
  const Game *const games[] = { &mines_game, NULL };
  Options options = options_with_seed (&mines_game, "size=16x16 mines=40", 5);
  g_autoptr (Round) mine = round_deal (&options, ORIGIN_DEALT);
  Move move;

  g_assert_true (mines_game.fix_deal (round_get_state (mine), &move));
  g_assert_true (round_play (mine, &move, 0, NULL));
  g_assert_false (mines_game.fix_deal (round_get_state (mine), &move));

  g_autofree char *code = code_write (&round_get_state (mine)->options);

  g_assert_true (code_read (games, code, &options, NULL));

  g_autoptr (Round) theirs = round_deal (&options, ORIGIN_CODE);

  play_moves (mine, "o0,0");
  play_moves (theirs, "o15,3");
  g_assert_cmpmem (state_of (mine)->squares, 16 * 16, state_of (theirs)->squares, 16 * 16);
  g_assert_cmpint (get_metric (mine, MINES_METRIC_LEFT_CLICKS), ==, 1);
}

static void
test_forged_moves_are_refused (void)
{
  Options options = options_from_literal (&mines_game, "size=4x2 mines=2 deal=classic");
  g_autoptr (Round) round = round_deal (&options, ORIGIN_DEALT);
  const char *forged[] = { "o0,0", "o0,0:c0", "o0,0:01", "o0,0:030", "o0,0:0z", "o",
                           "c0,0", "e",       "e0,0",    "f",        ".0,0",    "z0,0" };

  for (size_t i = 0; i < G_N_ELEMENTS (forged); i++)
    assert_refused (round, forged[i]);
  g_assert_true (round_play (round, &(Move){ MINES_MOVE_OPEN, 1, { { 0, 0 } }, "11" }, 0, NULL));
  assert_shows (round, "002./002.");
}

static void
test_restart_keeps_the_layout (void)
{
  Options options = options_from_literal (&mines_game, "size=16x16 mines=40");
  g_autoptr (Round) round = round_deal (&options, ORIGIN_DEALT);

  play_moves (round, "o3,9");

  g_autoptr (Round) again = round_restart (round);

  g_assert_cmpint (state_of (again)->n_open, ==, 0);
  play_moves (again, "o15,0");
  assert_same_state (round_get_state (again), round_get_state (round));
}

static Move
pick_move (const GameState *base, Random *random)
{
  const MinesState *state = mines_state (base);
  Cell cell =
    cell_from_index (random_below (random, mines_count_squares (state)), base->options.width);
  char kind = "oooooccfq.ea,;@"[random_below (random, 15)];

  if (kind == MINES_MOVE_OPEN && mines_square_at (state, cell).mine && random_below (random, 8) > 0)
    kind = MINES_MOVE_FLAG;
  return kind == MINES_MOVE_FINISH ? move_plain (kind) : move_at (kind, cell);
}

static void
test_round_properties (void)
{
  assert_round_properties (&mines_game, "size=9x9 mines=10", pick_move, 40);
  assert_round_properties (&mines_game, "size=10x10 mines=10 max-mines=20 start=9,9", pick_move,
                           40);
  assert_round_properties (&mines_game, "size=7x3 mines=5 deal=classic", pick_move, 40);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/rules/zeros-flood-around-flags", test_zeros_flood_around_flags);
  g_test_add_func ("/mines/rules/first-click-goes-to-the-start",
                   test_first_click_goes_to_the_start);
  g_test_add_func ("/mines/rules/opening-wins-and-flagging-does-not",
                   test_opening_wins_and_flagging_does_not);
  g_test_add_func ("/mines/rules/flags-guard-and-are-capped", test_flags_guard_and_are_capped);
  g_test_add_func ("/mines/rules/chord-needs-exactly-its-flags",
                   test_chord_needs_exactly_its_flags);
  g_test_add_func ("/mines/rules/finish-wins-only-with-right-flags",
                   test_finish_wins_only_with_right_flags);
  g_test_add_func ("/mines/rules/words-hide-mines-until-the-end",
                   test_words_hide_mines_until_the_end);
  g_test_add_func ("/mines/rules/result-metrics", test_result_metrics);
  g_test_add_func ("/mines/rules/a-loss-has-its-figures", test_a_loss_has_its_figures);
  g_test_add_func ("/mines/rules/a-number-flags-its-certain-mines",
                   test_a_number_flags_its_certain_mines);
  g_test_add_func ("/mines/rules/a-view-can-be-flagged-but-not-opened",
                   test_a_view_can_be_flagged_but_not_opened);
  g_test_add_func ("/mines/rules/a-copied-code-is-one-board", test_a_copied_code_is_one_board);
  g_test_add_func ("/mines/rules/forged-moves-are-refused", test_forged_moves_are_refused);
  g_test_add_func ("/mines/rules/restart-keeps-the-layout", test_restart_keeps_the_layout);
  g_test_add_func ("/mines/rules/round-properties", test_round_properties);
  return g_test_run ();
}
