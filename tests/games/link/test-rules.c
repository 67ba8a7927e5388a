/* Moves, time, points and board text. */
#include "naive.h"

#include "formats/board-reader.h"
#include "games/link/line.h"
#include "games/link/link.h"
#include "games/link/pairs.h"
#include "games/link/score.h"
#include "games/link/words.h"

#include <string.h>

static bool
play_at (Round *round, const char *spelled, gint64 time)
{
  Move move;

  g_assert_true (move_parse (spelled, &move));
  return round_prepare_and_play (round, &move, time, NULL, NULL);
}

static void
assert_says (const char *board, const char *spelled, const char *expected)
{
  g_autoptr (Round) round = round_from_text (board);
  g_autoptr (GArray) events = events_new ();
  g_autofree char *words = NULL;
  Move move;

  g_assert_true (move_parse (spelled, &move));
  g_assert_cmpint (round_play (round, &move, 0, events), ==, g_str_has_prefix (expected, "Linked"));
  words = link_game.describe_move (round_get_state (round), &move, events);
  if (words == NULL)
    words = link_words_explain_refusal (events);
  g_assert_cmpstr (words, ==, expected);
}

static void
test_moves_say_why (void)
{
  assert_says ("0011", "p0,0-1,0", "Linked: Heart. 2 tiles are left.");
  assert_says ("link 4x1 shift=left\n0011", "p1,0-0,0",
               "Linked: Heart. 2 tiles are left. Tiles have moved.");
  assert_says ("0011", "p1,0-2,0", "Only two equal tiles can be linked.");
  assert_says ("0011", "p1,0-1,0", "Only two equal tiles can be linked.");
  assert_says ("00##", "p2,0-3,0", "Only two equal tiles can be linked.");
  assert_says ("AB\nBA", "p0,0-1,1", "This line needs 3 turns, and only two are allowed.");
  assert_says ("A#.\n#A#\n.#.", "p0,0-1,1", "Every way between these tiles is blocked.");
}

static void
test_forged_moves (void)
{
  static const char *const moves[] = {
    "p0,0", "p", "t", "?", "x", "s:", "s:AB", "s:AABB#.", "s:AAAA#./", "s:AABB.#/", "s:AABB#./-",
  };
  g_autoptr (Round) round = round_from_text ("ABBA#.");

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    Move move;

    g_assert_false (move_parse (moves[i], &move) && round_play (round, &move, 0, NULL));
  }
  g_assert_true (play_at (round, "s:aab.#b/00", 0));

  while (play_at (round, "s:AAB.#B/", 0))
    continue;
  g_assert_cmpint (get_metric (round, LINK_METRIC_SHUFFLES), ==, 1000);
}

static void
test_dead_end_can_be_left (void)
{
  g_autoptr (Round) round = round_from_text ("AB.CC\nBA...");
  g_autoptr (Round) again = NULL;

  play_moves (round, "p3,0-4,0");
  g_assert_cmpint (link_state (round_get_state (round))->n_open_pairs, ==, 0);
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_PLAYING);
  g_assert_true (round_undo (round));
  g_assert_cmpint (link_state (round_get_state (round))->n_open_pairs, ==, 1);

  g_assert_true (round_redo (round));
  again = round_restart (round);
  assert_same_state (round_get_state (again), round_get_start (round));
}

static void
test_shuffle_costs_time (void)
{
  g_autoptr (Round) round = round_from_options ("size=8x6 minutes=1", 1);
  Move move;

  g_assert_true (round_get_state (round)->clock_started);
  g_assert_true (play_at (round, "s", 5000));
  g_assert_cmpint (get_metric (round, LINK_METRIC_TIME), ==, 25000);
  g_assert_cmpint (link_game.time_limit (round_get_state (round), &move), ==, 40000);

  g_assert_false (play_at (round, "t", 39999));
  g_assert_false (play_at (round, "s", 40001));
  g_assert_true (play_at (round, "t", 40000));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_LOST);
}

static void
win_at_pace (Round *round, int milliseconds)
{
  const LinkState *link = link_state (round_get_state (round));
  g_autoptr (GArray) line = link_pairs_new ();

  g_assert_true (link_line_follow (link->line, &link->dealt, &link->board, line));
  for (guint i = 0; i < line->len; i++) {
    Move move = link_move_for_pair (g_array_index (line, LinkPair, i));

    g_assert_true (round_play (round, &move, (i + 1) * milliseconds, NULL));
  }
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

/* The first stage has 12 pairs, 120 seconds, 3 hints and 3 shuffles. */
static void
assert_stage_result (const char *options, const char *aid, int pace, int points, int stars)
{
  g_autoptr (Round) round = round_from_options (options, 1);
  Goal goals[STAGE_MAX_GOALS];

  g_assert_true (aid == NULL || play_at (round, aid, 0));
  win_at_pace (round, pace);
  g_assert_cmpint (get_metric (round, LINK_METRIC_POINTS), ==, points);
  g_assert_cmpint (get_metric (round, LINK_METRIC_STARS), ==, stars);
  g_assert_false (round_is_assisted (round));

  /* The result may be looked at long after the win. */
  g_assert_cmpint (link_game.list_goals (round_get_state (round), G_MAXINT, goals), ==, 3);
  for (int i = 0; i < STAGE_MAX_GOALS; i++) {
    stars -= goals[i].status == GOAL_MET;
    goal_clear (&goals[i]);
  }
  g_assert_cmpint (stars, ==, 0);
  g_assert_cmpfloat (link_game.progress (round_get_state (round), round_get_start (round)), ==, 1);
}

static void
test_points_and_stars (void)
{
  int combos = 20 * (1 + 2 + 3 + 4 + 7 * 5);

  assert_stage_result ("stage=1", NULL, 3000, 1200 + combos + 840 + 1200, 3);
  assert_stage_result ("stage=1", NULL, 5000, 1200 + 600 + 1200, 3);
  assert_stage_result ("stage=1", "?", 5000, 1200 + 600 + 1000, 2);
  assert_stage_result ("stage=1", NULL, 7000, 1200 + 360 + 1200, 2);
  assert_stage_result ("stage=1", "s", 7000, 1200 + 360 + 1000, 1);
  assert_stage_result ("stage=1 time-bar=off", NULL, 60000, 1200 + 1200, 2);
}

static void
test_allowances (void)
{
  Random random = random_new (1, 0);
  int n_lost = 0;

  for (int seed = 0; seed < 5; seed++) {
    g_autoptr (Round) round = round_from_options ("stage=24", seed);

    play_moves (round, "? ? ? s s s");
    g_assert_false (play_at (round, "?", 0));
    g_assert_false (play_at (round, "s", 0));

    while (play_at_random (round, &random))
      continue;
    g_assert_cmpint (round_get_state (round)->status, ==,
                     board_of (round)->n_tiles > 0 ? STATUS_LOST : STATUS_WON);
    n_lost += round_get_state (round)->status == STATUS_LOST;
  }
  g_assert_cmpint (n_lost, >, 0);
}

static void
assert_unreadable (const char *board, const char *cause)
{
  g_autoptr (BoardText) text = board_text_from_literal (&link_game, board);
  g_autoptr (GError) error = NULL;

  g_assert_null (link_game.read_board (text, NULL, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_bad_boards (void)
{
  assert_unreadable ("ABA", "“B” tiles is odd");
  assert_unreadable ("..#", "at least two tiles");
  assert_unreadable ("link 2x1 shift=sideways\nAA", "split-x");
}

static Move
pick_move (const GameState *state, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  int n_pairs = link_pairs_find (&link_state (state)->board, pairs);

  if (n_pairs == 0 || random_below (random, 12) == 0)
    return move_plain (random_below (random, 2) == 0 ? LINK_MOVE_SHUFFLE : MOVE_HINT);
  return link_move_for_pair (g_array_index (pairs, LinkPair, random_below (random, n_pairs)));
}

static void
test_round_properties (void)
{
  assert_round_properties (&link_game, "size=8x6", pick_move, 10);
  assert_round_properties (&link_game, "size=9x7 shift=join-x shape=pillars", pick_move, 10);
  assert_round_properties (&link_game, "stage=14 time-bar=off", pick_move, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/rules/moves-say-why", test_moves_say_why);
  g_test_add_func ("/link/rules/forged-moves", test_forged_moves);
  g_test_add_func ("/link/rules/dead-end-can-be-left", test_dead_end_can_be_left);
  g_test_add_func ("/link/rules/shuffle-costs-time", test_shuffle_costs_time);
  g_test_add_func ("/link/rules/points-and-stars", test_points_and_stars);
  g_test_add_func ("/link/rules/allowances", test_allowances);
  g_test_add_func ("/link/rules/bad-boards", test_bad_boards);
  g_test_add_func ("/link/rules/round-properties", test_round_properties);
  return g_test_run ();
}
