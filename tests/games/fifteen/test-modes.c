/* Series, blindfold, splits, the campaign and the week. */
#include "core/level.h"
#include "games/fifteen/helpers.h"
#include "games/fifteen/splits.h"
#include "games/fifteen/stages.h"

static Round *
deal (const char *level, guint64 seed)
{
  Options options = options_with_seed (&fifteen_game, level, seed);

  return round_deal (&options, ORIGIN_DEALT);
}

static Round *
solve (const char *level, guint64 seed)
{
  Round *round = deal (level, seed);

  g_assert_true (coach_play_out (round, work_with_tables (), NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
  return round;
}

/* Every board of the series, as it was when it came. */
static void
assert_boards (const char *level, const char *const *expected)
{
  g_autoptr (Round) round = solve (level, 1);
  int board = 0;

  round_seek (round, 0);
  do {
    if (fifteen_state (round_get_state (round))->board == board) {
      g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_BOARDS_LEFT), ==,
                       g_strv_length ((char **) expected) - (guint) board);
      assert_rows (round_get_state (round), expected[board++]);
    }
  } while (round_advance (round, NULL));
  g_assert_null (expected[board]);
}

static void
test_the_boards_of_a_series_never_change (void)
{
  assert_boards ("size=4x3 mode=relay", (const char *const[]){ "0 9 2 3/6 10 8 1/7 11 4 5",
                                                               "3 1 0/5 2 4", "2 0/1 3", NULL });
  assert_boards ("size=3x2 mode=marathon",
                 (const char *const[]){ "2 0 3/4 5 1", "3 1 0/5 2 4", "0 3 2/1 5 4", "2 4 5/0 3 1",
                                        "1 2 4/5 3 0", NULL });
}

static void
test_progress_grows_through_a_series (void)
{
  g_autoptr (Round) round = solve ("size=3x3 mode=marathon", 2);

  round_seek (round, 0);
  g_assert_cmpfloat (fifteen_game.progress (round_get_start (round), round_get_start (round)), ==,
                     0);
  while (round_advance (round, NULL)) {
    const GameState *state = round_get_state (round);
    double boards =
      FIFTEEN_MARATHON_BOARDS * fifteen_game.progress (state, round_get_start (round));

    g_assert_cmpint ((int) (boards + 1e-9), ==,
                     fifteen_state (state)->board + (state->status == STATUS_WON));
  }
}

static Round *
blindfold (const char *rows)
{
  GameState *state = state_from_rows (rows);

  state->options.values[FIFTEEN_OPTION_MODE] = FIFTEEN_MODE_BLINDFOLD;
  return round_new (state, ORIGIN_DEALT);
}

static void
test_a_blindfold_solve_ends_when_the_player_says (void)
{
  g_autoptr (Round) right = blindfold ("1 2 3/0 4 5");
  g_autoptr (Round) wrong = blindfold ("1 2 3/0 4 5");
  g_autoptr (Round) by_computer = solve ("size=3x3 mode=blindfold", 1);
  Move declare = move_plain (FIFTEEN_MOVE_DECLARE);

  g_assert_false (round_play (right, &declare, 0, NULL));
  play_moves (right, "L L");
  g_assert_cmpint (round_get_state (right)->status, ==, STATUS_PLAYING);
  play_moves (right, "e");
  g_assert_cmpint (round_get_state (right)->status, ==, STATUS_WON);

  play_moves (wrong, "L L R e");
  g_assert_cmpint (round_get_state (wrong)->status, ==, STATUS_LOST);
  g_assert_cmpint (round_get_step (by_computer, round_get_length (by_computer) - 1).move.kind, ==,
                   'e');
}

static void
test_a_blindfold_gives_nothing_away (void)
{
  g_autoptr (Round) round = blindfold ("1 2 3/4 5 6/0 7 8");
  g_autoptr (GArray) events = events_new ();
  g_autofree char *before = fifteen_game.describe_cell (round_get_state (round), (Cell){ 0, 0 });
  g_autofree char *after = NULL;
  g_autofree char *moved = NULL;
  g_autoptr (GArray) splits = NULL;
  Move move = move_plain ('L');

  round_play (round, &move, 0, events);
  after = fifteen_game.describe_cell (round_get_state (round), (Cell){ 0, 0 });
  moved = fifteen_game.describe_move (round_get_state (round), &move, events);
  splits = fifteen_list_splits (round, false);
  g_assert_cmpstr (before, ==, "1, in place");
  g_assert_cmpstr (after, ==, "Hidden tile");
  g_assert_cmpstr (moved, ==, "Moved.");
  g_assert_cmpuint (splits->len, ==, 0);
  g_assert_cmpfloat (fifteen_game.progress (round_get_state (round), round_get_start (round)), ==,
                     0);
}

static Move
pick_move (const GameState *state, Random *random)
{
  if (random_below (random, 100) == 0)
    return move_plain (FIFTEEN_MOVE_DECLARE);
  if (random_below (random, 2) == 0)
    return fifteen_move_toward ((Direction) random_below (random, N_DIRECTIONS));
  return move_at (FIFTEEN_MOVE_RUN,
                  (Cell){ random_below (random, state->options.width), random_below (random, 2) });
}

static void
test_every_mode_saves_and_replays (void)
{
  assert_round_properties (&fifteen_game, "size=3x2 mode=relay", pick_move, 10);
  assert_round_properties (&fifteen_game, "size=2x2 mode=marathon", pick_move, 10);
  assert_round_properties (&fifteen_game, "size=2x2 mode=blindfold", pick_move, 10);
  assert_round_properties (&fifteen_game, "stage=side-step", pick_move, 3);
}

static void
assert_splits (Round *round, bool by_fringe, const char *expected)
{
  g_autoptr (GArray) splits = fifteen_list_splits (round, by_fringe);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < splits->len; i++) {
    const FifteenSplit *split = &g_array_index (splits, FifteenSplit, i);
    g_autofree char *name = fifteen_split_get_name (split);

    g_assert_cmpint (split->time, ==, round_get_step (round, (int) split->moves - 1).time);
    g_string_append_printf (text, "%s at %d. ", name, (int) split->moves);
  }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_a_split_is_when_a_line_was_first_finished (void)
{
  g_autoptr (Round) round = round_new (state_from_rows ("1 2 0/7 4 3/8 6 5"), ORIGIN_DEALT);
  g_autoptr (Round) relay = solve ("size=4x3 mode=relay", 1);
  g_autoptr (GArray) boards = fifteen_list_splits (relay, false);

  play_moves (round, "U D U U R R D L");
  assert_splits (round, false, "Row 1 at 1.");
  assert_splits (round, true, "Fringe 1 at 8.");
  round_seek (round, 7);
  assert_splits (round, true, "");

  g_assert_cmpuint (boards->len, ==, 3);
  g_assert_cmpint (g_array_index (boards, FifteenSplit, 1).kind, ==, FIFTEEN_SPLIT_BOARD);
  g_assert_cmpint (g_array_index (boards, FifteenSplit, 2).kind, ==, FIFTEEN_SPLIT_END);
  g_assert_cmpint (g_array_index (boards, FifteenSplit, 2).moves, ==,
                   get_metric (relay, FIFTEEN_METRIC_MOVES));
}

static void
test_stages_grow_and_three_stars_can_be_had (void)
{
  int n_cells = 0;

  g_assert_cmpint (campaign_count_stages (&fifteen_game), >=, 15);
  for (int stage = 1; stage <= campaign_count_stages (&fifteen_game); stage++) {
    Options options = campaign_get_stage_options (&fifteen_game, stage, NULL);
    g_autoptr (Round) round = round_deal (&options, ORIGIN_DEALT);

    g_assert_cmpint (options.width * options.height, >=, n_cells);
    n_cells = options.width * options.height;
    g_assert_true (coach_play_out (round, work_with_tables (), NULL));
    g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_STARS), ==, 3);
  }
}

static void
test_the_goals_agree_with_the_stars (void)
{
  static const char *const ways[] = { "L R L R L D R U L", "D L U R D L U", "L D R U L" };

  for (int stars = 1; stars <= STAGE_MAX_GOALS; stars++) {
    g_autoptr (Round) round = deal ("stage=merry-go-round", 0);
    Goal goals[STAGE_MAX_GOALS];

    play_moves (round, ways[stars - 1]);
    g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_STARS), ==, stars);
    g_assert_cmpint (fifteen_game.list_goals (round_get_state (round), 0, goals), ==,
                     STAGE_MAX_GOALS);
    for (int i = 0; i < STAGE_MAX_GOALS; i++) {
      g_assert_cmpint (goals[i].status, ==, i < stars ? GOAL_MET : GOAL_MISSED);
      goal_clear (&goals[i]);
    }
  }
}

static void
test_every_weekday_can_be_won (void)
{
  for (int day = 0; day < 7; day++)
    round_free (solve (fifteen_game.week[day].options, 20261228));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/modes/the-boards-of-a-series-never-change",
                   test_the_boards_of_a_series_never_change);
  g_test_add_func ("/fifteen/modes/progress-grows-through-a-series",
                   test_progress_grows_through_a_series);
  g_test_add_func ("/fifteen/modes/a-blindfold-solve-ends-when-the-player-says",
                   test_a_blindfold_solve_ends_when_the_player_says);
  g_test_add_func ("/fifteen/modes/a-blindfold-gives-nothing-away",
                   test_a_blindfold_gives_nothing_away);
  g_test_add_func ("/fifteen/modes/every-mode-saves-and-replays",
                   test_every_mode_saves_and_replays);
  g_test_add_func ("/fifteen/modes/a-split-is-when-a-line-was-first-finished",
                   test_a_split_is_when_a_line_was_first_finished);
  g_test_add_func ("/fifteen/modes/stages-grow-and-three-stars-can-be-had",
                   test_stages_grow_and_three_stars_can_be_had);
  g_test_add_func ("/fifteen/modes/the-goals-agree-with-the-stars",
                   test_the_goals_agree_with_the_stars);
  g_test_add_func ("/fifteen/modes/every-weekday-can-be-won", test_every_weekday_can_be_won);
  return g_test_run ();
}
