#include "games/fifteen/helpers.h"

static Round *
round_from_rows (const char *rows)
{
  return round_new (state_from_rows (rows), ORIGIN_DEALT);
}

static void
test_a_letter_is_the_way_the_tile_moves (void)
{
  g_autoptr (Round) round = round_from_rows ("1 2 3/4 0 6/7 5 8");

  play_moves (round, "D");
  assert_rows (round_get_state (round), "1 0 3/4 2 6/7 5 8");
  play_moves (round, "R");
  assert_rows (round_get_state (round), "0 1 3/4 2 6/7 5 8");
  play_moves (round, "L U U");
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_PLAYING);
  play_moves (round, "L");
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

static void
test_a_run_slides_together (void)
{
  g_autoptr (Round) round = round_from_rows ("0 1 2 3/4 5 6 7");
  g_autoptr (GArray) events = events_new ();
  Move move = move_at (FIFTEEN_MOVE_RUN, (Cell){ 3, 0 });

  g_assert_true (round_play (round, &move, 0, events));
  assert_rows (round_get_state (round), "1 2 3 0/4 5 6 7");
  g_assert_cmpint (events->len, ==, 3);
  g_assert_cmpint (g_array_index (events, Event, 2).value, ==, 3);
}

static void
test_both_metrics_ignore_how_a_move_was_made (void)
{
  static const char *const ways[] = { "s3,0 U s1,1", "L L L U R R", "L s3,0 s3,1 R R" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (Round) round = round_from_rows ("0 1 2 3/4 5 6 7");

    play_moves (round, ways[i]);
    g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_MOVES), ==, 6);
    g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_RUNS), ==, 3);
    round_advance_clock (round, 2400);
    g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_RATE), ==, 250);
  }
}

static void
test_a_refused_move_changes_nothing (void)
{
  static const char *const refused[] = { "D", "R", "s0,0", "s1,1", "s", "x", "L1,0", "L:data" };
  g_autoptr (GameState) state = state_from_rows ("0 1 2/3 4 5");
  g_autoptr (GArray) events = events_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    Move move;

    g_assert_true (move_parse (refused[i], &move));
    g_assert_false (game_state_apply (state, &move, 0, events));
  }
  assert_rows (state, "0 1 2/3 4 5");
  g_assert_false (state->clock_started);
  g_assert_cmpint (events->len, ==, 1);
  g_assert_cmpint (g_array_index (events, Event, 0).kind, ==, FIFTEEN_EVENT_STUCK);
  g_assert_cmpint (g_array_index (events, Event, 0).value, ==, 4);
}

static void
test_undo_returns_the_board_and_the_counter (void)
{
  g_autoptr (Round) round = round_from_rows ("0 1 2/3 4 5");

  play_moves (round, "s2,0");
  g_assert_true (round_undo (round));
  assert_rows (round_get_state (round), "0 1 2/3 4 5");
  g_assert_cmpint (get_metric (round, FIFTEEN_METRIC_MOVES), ==, 0);
  g_assert_true (round_is_assisted (round));
}

/* The textbook rule, by inversions: another way to the answer than the game's own. */
static bool
has_even_parity (const FifteenPosition *position)
{
  int parity = position->width % 2 == 0 ? position->height - 1 - position->gap.y : 0;

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    for (int j = 0; j < i; j++)
      parity += position->tiles[i] != 0 && position->tiles[j] > position->tiles[i];
  }
  return parity % 2 == 0;
}

static void
test_every_deal_can_be_solved_and_is_not (void)
{
  static const Cell sizes[] = {
    { 3, 3 }, { 4, 4 }, { 5, 5 }, { 6, 6 }, { 2, 2 }, { 2, 5 }, { 7, 4 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (guint64 seed = 0; seed < 10000; seed++) {
      g_autoptr (GameState) state = deal_seed (sizes[i].x, sizes[i].y, seed);
      const FifteenPosition *position = fifteen_get_position (state);
      guint64 seen = 0;

      for (int cell = 0; cell < fifteen_count_cells (position); cell++)
        seen |= (guint64) 1 << position->tiles[cell];
      g_assert_cmpuint (seen, ==, ((guint64) 1 << fifteen_count_cells (position)) - 1);
      g_assert_true (has_even_parity (position));
      g_assert_cmpint (state->status, ==, STATUS_PLAYING);
    }
  }
}

static void
test_deals_are_uniform (void)
{
  enum {
    N_POSITIONS = 359,
    EACH = 100
  };
  g_autofree int *counts = g_new0 (int, 1 << 18);
  double chi_squared = 0;
  int n_seen = 0;

  for (guint64 seed = 0; seed < N_POSITIONS * EACH; seed++) {
    g_autoptr (GameState) state = deal_seed (3, 2, seed);
    int key = 0;

    for (int cell = 0; cell < 6; cell++)
      key = key * 8 + fifteen_get_position (state)->tiles[cell];
    counts[key]++;
  }

  for (int key = 0; key < 1 << 18; key++) {
    if (counts[key] > 0) {
      n_seen++;
      chi_squared += (counts[key] - EACH) * (counts[key] - EACH) / (double) EACH;
    }
  }
  g_assert_cmpint (n_seen, ==, N_POSITIONS);
  /* Chance exceeds this once in a thousand. */
  g_assert_cmpfloat (chi_squared, <, 447);
}

static void
test_the_first_generator_never_changes (void)
{
  g_autoptr (GameState) classic = deal_seed (4, 4, 1);
  g_autoptr (GameState) wide = deal_seed (5, 2, 20261225);
  g_autoptr (GameState) small = deal_seed (3, 3, G_MAXUINT32);

  assert_rows (classic, "0 12 8 11/4 5 9 14/3 13 2 1/10 7 15 6");
  assert_rows (wide, "4 5 2 1 0/6 3 7 8 9");
  assert_rows (small, "3 0 1/8 7 2/4 6 5");
}

static Move
pick_move (const GameState *state, Random *random)
{
  Cell cell = fifteen_get_position (state)->gap;

  if (random_below (random, 2) == 0)
    cell.x = random_below (random, state->options.width);
  else
    cell.y = random_below (random, state->options.height);
  return fifteen_move_for_cell (fifteen_get_position (state), cell);
}

static void
test_round_properties (void)
{
  assert_round_properties (&fifteen_game, "size=2x2", pick_move, 10);
  assert_round_properties (&fifteen_game, "size=4x4", pick_move, 10);
  assert_round_properties (&fifteen_game, "size=11x3", pick_move, 3);
}

static void
assert_spoken (GameState *state, const char *spelling, const char *expected)
{
  g_autoptr (GArray) events = events_new ();
  g_autofree char *words = NULL;
  Move move;

  g_assert_true (move_parse (spelling, &move));
  game_state_apply (state, &move, 0, events);
  words = fifteen_game.describe_move (state, &move, events);
  g_assert_cmpstr (words, ==, expected);
}

static void
test_moves_and_cells_have_words (void)
{
  g_autoptr (GameState) state = state_from_rows ("0 1 5/3 4 2");
  g_autofree char *gap = fifteen_game.describe_cell (state, (Cell){ 0, 0 });
  g_autofree char *home = NULL;

  assert_spoken (state, "D", "No tile can move that way.");
  assert_spoken (state, "s1,1", "Tile 4 is not in line with the gap.");
  assert_spoken (state, "s2,0", "1 moved left. It is in place. 5 moved left.");
  home = fifteen_game.describe_cell (state, (Cell){ 0, 0 });
  g_assert_cmpstr (gap, ==, "Gap");
  g_assert_cmpstr (home, ==, "1, in place");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/rules/a-letter-is-the-way-the-tile-moves",
                   test_a_letter_is_the_way_the_tile_moves);
  g_test_add_func ("/fifteen/rules/a-run-slides-together", test_a_run_slides_together);
  g_test_add_func ("/fifteen/rules/both-metrics-ignore-how-a-move-was-made",
                   test_both_metrics_ignore_how_a_move_was_made);
  g_test_add_func ("/fifteen/rules/a-refused-move-changes-nothing",
                   test_a_refused_move_changes_nothing);
  g_test_add_func ("/fifteen/rules/undo-returns-the-board-and-the-counter",
                   test_undo_returns_the_board_and_the_counter);
  g_test_add_func ("/fifteen/rules/every-deal-can-be-solved-and-is-not",
                   test_every_deal_can_be_solved_and_is_not);
  g_test_add_func ("/fifteen/rules/deals-are-uniform", test_deals_are_uniform);
  g_test_add_func ("/fifteen/rules/the-first-generator-never-changes",
                   test_the_first_generator_never_changes);
  g_test_add_func ("/fifteen/rules/round-properties", test_round_properties);
  g_test_add_func ("/fifteen/rules/moves-and-cells-have-words", test_moves_and_cells_have_words);
  return g_test_run ();
}
