#include "games/fifteen/coach.h"
#include "games/fifteen/helpers.h"

static Hint *
ask (const GameState *state, FifteenStyle style, const Hint *previous)
{
  HintRequest request = { state, style, false, previous, previous != NULL ? 1 : 0 };

  return fifteen_coach.hint (&request, work_with_tables ());
}

static void
assert_hint (const char *rows, FifteenStyle style, const char *expected)
{
  g_autoptr (GameState) state = state_from_rows (rows);
  g_autoptr (Hint) hint = ask (state, style, NULL);

  assert_explains (&fifteen_coach, hint, expected);
}

static void
test_a_hint_counts_what_is_left (void)
{
  assert_hint ("1 2 3/4 0 6/7 5 8", FIFTEEN_STYLE_SHORTEST,
               "Slide 5 up. The shortest solution takes 2 moves.");
}

static void
test_an_impossible_position_has_no_move (void)
{
  g_autoptr (GameState) state = state_from_rows ("2 1/3 0");

  for (FifteenStyle style = 0; style <= FIFTEEN_STYLE_METHOD; style++) {
    g_autoptr (Hint) hint = ask (state, style, NULL);

    g_assert_cmpint (hint->reason, ==, FIFTEEN_REASON_IMPOSSIBLE);
    g_assert_cmpuint (hint->moves->len, ==, 0);
  }
}

static void
test_following_hints_counts_down_to_the_goal (void)
{
  for (int side = 4; side <= 5; side++) {
    g_autoptr (GameState) state = deal_seed (side, side, 7);
    g_autoptr (Hint) hint = NULL;

    while (state->status == STATUS_PLAYING) {
      g_autoptr (Hint) previous = hint;

      hint = ask (state, FIFTEEN_STYLE_SHORTEST, previous);
      g_assert_cmpint (hint->reason == FIFTEEN_REASON_SHORTEST, ==, side == 4);
      if (previous != NULL)
        g_assert_cmpint (hint->numbers[FIFTEEN_NUMBER_MOVES], ==,
                         previous->numbers[FIFTEEN_NUMBER_MOVES] - 1);
      g_assert_true (game_state_apply (state, &g_array_index (hint->moves, Move, 0), 0, NULL));
    }
    g_assert_true (hint != NULL && hint->numbers[FIFTEEN_NUMBER_MOVES] == 1);
  }
}

static void
test_solve_plays_a_plan_longer_than_one_hint (void)
{
  g_autoptr (Round) round = round_new (deal_seed (30, 3, 1), ORIGIN_DEALT);

  g_assert_true (coach_play_out (round, work_with_tables (), NULL));
  g_assert_cmpint (round_get_length (round), >, 1024);
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

static void
test_the_method_explains_each_step (void)
{
  static const char *const cases[][3] = {
    { "4 1 3/0 2 6/7 5 8", "Next, bring 1 to row 1, column 1.",
      "Lead the gap in front of 1. Slide 4 down." },
    { "1 5 0/4 8 2/7 6 3", "2 and 3 end the row, so they go in together. Park 2 where 3 belongs.",
      "Slide 2 up." },
    { "1 5 2/4 8 0/7 6 3", "Leave 2 parked, and bring 3 under it.", "Slide 3 up." },
    { "1 0 2/4 5 3/7 8 6", "Now the turn: lead the gap to where 2 belongs, and 3 follows it in.",
      "Slide 2 left." },
    { "1 2 3/4 5 6/7 0 8", "Turn the last three tiles round until they fit.", "Slide 8 left." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GameState) state = state_from_rows (cases[i][0]);
    g_autoptr (Hint) hint = ask (state, FIFTEEN_STYLE_METHOD, NULL);
    g_autofree char *with_move = g_strconcat (cases[i][1], " ", cases[i][2], NULL);

    assert_explains (&fifteen_coach, hint, cases[i][1]);
    assert_explains (&fifteen_coach, hint->next, with_move);
  }
}

static int
count_finished_rows (const FifteenPosition *position)
{
  int cell = 0;

  while (position->tiles[cell] == cell + 1)
    cell++;
  return MIN (cell / position->width, position->height - 2);
}

static void
test_the_method_wins_and_keeps_finished_rows (void)
{
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr (GameState) state = deal_seed (2 + (int) (seed % 5), 2 + (int) (seed / 5 % 5), seed);
    g_autoptr (Hint) hint = NULL;

    while (state->status == STATUS_PLAYING) {
      g_autoptr (Hint) previous = hint;
      int rows = count_finished_rows (fifteen_get_position (state));

      hint = ask (state, FIFTEEN_STYLE_METHOD, previous);
      g_assert_true (game_state_apply (state, &g_array_index (hint->moves, Move, 0), 0, NULL));
      g_assert_cmpint (count_finished_rows (fifteen_get_position (state)), >=, rows);
      g_assert_cmpint (fifteen_state (state)->moves, <, 1000);
    }
  }
}

static void
test_one_kind_of_hint_does_not_continue_the_other (void)
{
  g_autoptr (GameState) state = deal_seed (3, 3, 1);
  g_autoptr (Hint) taught = ask (state, FIFTEEN_STYLE_METHOD, NULL);
  g_autoptr (Hint) shortest = NULL;

  game_state_apply (state, &g_array_index (taught->moves, Move, 0), 0, NULL);
  shortest = ask (state, FIFTEEN_STYLE_SHORTEST, taught);
  g_assert_cmpint (shortest->reason, ==, FIFTEEN_REASON_SHORTEST);
}

static Round *
play (const char *rows, const char *moves)
{
  Round *round = round_new (state_from_rows (rows), ORIGIN_DEALT);

  play_moves (round, moves);
  return round;
}

static void
test_a_win_is_compared_with_the_best (void)
{
  g_autoptr (Round) perfect = play ("1 2 3/4 0 6/7 5 8", "U L");
  g_autoptr (Round) slow = play ("1 2 3/4 0 6/7 5 8", "D s1,2 L");
  g_autoptr (Round) large = play ("1 2 3 4 5/6 7 8 0 9", "L");
  g_autoptr (Hint) praise = fifteen_coach.verdict (perfect, NULL);
  g_autoptr (Hint) comparison = fifteen_coach.verdict (slow, NULL);

  assert_explains (&fifteen_coach, praise, "2 moves, the best possible!");
  assert_explains (&fifteen_coach, comparison, "4 moves, where 2 would do.");
  g_assert_null (fifteen_coach.verdict (large, NULL));
}

static void
assert_answers (const char *rows, Answer answer, const char *solution, const char *hint)
{
  g_autoptr (GameState) state = state_from_rows (rows);
  g_autoptr (BoardText) board = fifteen_game.write_board (state);

  assert_reports (board, answer, solution, hint);
}

static void
test_the_command_line_fields (void)
{
  assert_answers ("1 2 3/4 0 6/7 5 8", ANSWER_DONE,
                  "{'solvable':true,'optimal':true,'length':2,'moves':'UL'}",
                  "{'move':'U','reason':'shortest','tile':5,'optimal':true,'length':2}");
  assert_answers ("1 2/3 0", ANSWER_DONE, "{'solvable':true,'optimal':true,'length':0,'moves':''}",
                  "{'move':null,'tile':null,'reason':'solved','optimal':false,'length':null}");
  assert_answers ("2 1/3 0", ANSWER_NEGATIVE,
                  "{'solvable':false,'optimal':false,'length':null,'moves':null}",
                  "{'move':null,'tile':null,'reason':'unsolvable','optimal':false,'length':null}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/coach/a-hint-counts-what-is-left", test_a_hint_counts_what_is_left);
  g_test_add_func ("/fifteen/coach/an-impossible-position-has-no-move",
                   test_an_impossible_position_has_no_move);
  g_test_add_func ("/fifteen/coach/following-hints-counts-down-to-the-goal",
                   test_following_hints_counts_down_to_the_goal);
  g_test_add_func ("/fifteen/coach/solve-plays-a-plan-longer-than-one-hint",
                   test_solve_plays_a_plan_longer_than_one_hint);
  g_test_add_func ("/fifteen/coach/the-method-explains-each-step",
                   test_the_method_explains_each_step);
  g_test_add_func ("/fifteen/coach/the-method-wins-and-keeps-finished-rows",
                   test_the_method_wins_and_keeps_finished_rows);
  g_test_add_func ("/fifteen/coach/one-kind-of-hint-does-not-continue-the-other",
                   test_one_kind_of_hint_does_not_continue_the_other);
  g_test_add_func ("/fifteen/coach/a-win-is-compared-with-the-best",
                   test_a_win_is_compared_with_the_best);
  g_test_add_func ("/fifteen/coach/the-command-line-fields", test_the_command_line_fields);
  return g_test_run ();
}
