#include "core/standing.h"
#include "support/support.h"
#include "support/tally.h"

static int
get_total (const Round *round)
{
  return tally_get_total (round_get_state (round));
}

static void
test_undo_passes_over_asides (void)
{
  g_autoptr (Round) round = tally_deal ("goal=99");

  play_moves (round, "! a r ! !");
  g_assert_cmpint (get_total (round), ==, 1 + TALLY_ROLL);
  g_assert_false (round_is_assisted (round));

  g_assert_true (round_undo (round));
  g_assert_cmpint (get_total (round), ==, 1);
  g_assert_true (round_is_assisted (round));
  g_assert_cmpint (round_get_clock (round), ==, 400);

  g_assert_true (round_undo (round));
  g_assert_false (round_undo (round));

  g_assert_true (round_redo (round));
  g_assert_true (round_redo (round));
  g_assert_cmpint (round_get_cursor (round), ==, 5);
}

static void
test_new_move_drops_the_redo (void)
{
  g_autoptr (Round) round = tally_deal ("goal=99");
  const Move refused = move_plain ('z');
  const Move outside = move_at ('a', (Cell){ 2, 0 });

  play_moves (round, "r:1 r:2 r:4");
  round_undo (round);
  round_undo (round);

  g_assert_false (round_play (round, &refused, 0, NULL));
  g_assert_false (round_play (round, &outside, 0, NULL));
  g_assert_true (round_can_redo (round));

  play_moves (round, "a r:8");
  g_assert_false (round_can_redo (round));
  g_assert_null (round_get_step (round, 1).move.data);
  g_assert_cmpstr (round_get_step (round, 2).move.data, ==, "8");
}

/* Seeks and new moves, mixed, against a plain list of the totals. */
static void
test_seeking_agrees_with_playing (void)
{
  g_autoptr (Round) round = tally_deal ("goal=10000000");
  g_autoptr (GArray) totals = g_array_new (FALSE, TRUE, sizeof (int));
  Random random = random_new (1, 0);

  g_array_set_size (totals, 1);

  for (int i = 0; i < 300; i++) {
    const int cursor = MAX (0, round_get_length (round) - random_below (&random, 200));

    round_seek (round, cursor);
    g_array_set_size (totals, cursor + 1);

    for (int n_moves = 1 + random_below (&random, 400); n_moves > 0; n_moves--) {
      const char data[] = { (char) ('0' + random_below (&random, 10)), '\0' };
      const int total = g_array_index (totals, int, totals->len - 1) + data[0] - '0';

      round_play (round, &(Move){ .kind = 'r', .data = data }, 0, NULL);
      g_array_append_val (totals, total);
    }

    round_seek (round, random_below (&random, (int) totals->len));
    g_assert_cmpint (get_total (round), ==, g_array_index (totals, int, round_get_cursor (round)));
  }

  g_assert_cmpint (round_get_length (round), >, 20000);
}

static void
test_restart_and_fork_do_not_rank (void)
{
  g_autoptr (Round) round = tally_deal ("goal=3");
  g_autoptr (Round) again = NULL;
  g_autoptr (Round) fork = NULL;

  round_set_extra (round, EXTRA_ID, "one");
  round_set_extra (round, "picture", "two\nlines");
  play_moves (round, "a a a");
  round_seek (round, 2);
  again = round_restart (round);
  fork = round_fork (round);

  g_assert_true (round_is_ranked (round));
  g_assert_false (round_is_ranked (again));
  g_assert_cmpint (round_get_length (again), ==, 0);
  g_assert_null (round_get_extra (again, EXTRA_ID));
  g_assert_cmpstr (round_get_extra (again, "picture"), ==, "two lines");

  g_assert_false (round_is_ranked (fork));
  g_assert_true (round_is_assisted (fork));
  g_assert_cmpint (round_get_length (fork), ==, 2);
  g_assert_cmpint (round_get_clock (fork), ==, 100);
}

static void
test_coach_plays_out (void)
{
  g_autoptr (Round) round = tally_deal ("goal=7 beat=50");

  g_assert_true (coach_play_out (round, NULL, NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
  g_assert_cmpint (round_get_clock (round), ==, 300);
  g_assert_true (round_is_assisted (round));
}

static void
test_move_spelling (void)
{
  static const char *const good[] = { "U", "?", "o3,4", "p0,0-254,9", "l3,4:fa/2-f", "s:AB" };
  static const char *const bad[] = { "",      "3",      "*",     "o3",
                                     "o3,",   "o255,0", "o1,1-", "o1,1-2,2-3,3",
                                     "o1,1 ", "s:a b",  "é" };
  Move move;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autoptr (GString) text = g_string_new (NULL);

    g_assert_true (move_parse (good[i], &move));
    move_spell (&move, text);
    g_assert_cmpstr (text->str, ==, good[i]);
  }

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (move_parse (bad[i], &move));
}

static void
assert_duration (gint64 milliseconds, bool precise, const char *expected)
{
  g_autofree char *text = duration_format (milliseconds, precise);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_durations_never_round_up (void)
{
  assert_duration (0, false, "0:00");
  assert_duration (59999, false, "0:59");
  assert_duration (59999, true, "0:59.99");
  assert_duration (1003000, false, "16:43");
  assert_duration (3603050, true, "1:00:03.05");
}

static void
test_a_timed_deal_is_given_up_only_after_a_move (void)
{
  g_autoptr (Round) round = tally_deal ("goal=99 limit=500");

  round_set_origin (round, ORIGIN_DEALT);
  round_advance_clock (round, 100);
  play_moves (round, "!");
  g_assert_false (standing_is_given_up (round));

  play_moves (round, "a");
  g_assert_true (standing_is_given_up (round));

  g_assert_true (round_undo (round));
  g_assert_true (standing_is_given_up (round));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/round/undo-passes-over-asides", test_undo_passes_over_asides);
  g_test_add_func ("/round/new-move-drops-the-redo", test_new_move_drops_the_redo);
  g_test_add_func ("/round/seeking-agrees-with-playing", test_seeking_agrees_with_playing);
  g_test_add_func ("/round/restart-and-fork-do-not-rank", test_restart_and_fork_do_not_rank);
  g_test_add_func ("/round/coach-plays-out", test_coach_plays_out);
  g_test_add_func ("/round/move-spelling", test_move_spelling);
  g_test_add_func ("/round/durations-never-round-up", test_durations_never_round_up);
  g_test_add_func ("/round/a-timed-deal-is-given-up-only-after-a-move",
                   test_a_timed_deal_is_given_up_only_after_a_move);

  return g_test_run ();
}
