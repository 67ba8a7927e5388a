/* The controller needs no display, so it is tested with a main loop alone. */
#include "support/support.h"
#include "support/tally.h"
#include "ui/controller.h"

#define wait_until(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

static void
play (RecessController *controller, char kind)
{
  const Move move = move_plain (kind);

  recess_controller_play (controller, &move);
}

static int
get_total (RecessController *controller)
{
  return tally_get_total (recess_controller_get_state (controller));
}

static bool
is_in (RecessController *controller, RecessPhase phase)
{
  return recess_controller_get_phase (controller) == phase;
}

static bool
is_assisted (RecessController *controller)
{
  return round_is_assisted (recess_controller_get_round (controller));
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
assert_clock_stands (RecessController *controller)
{
  const gint64 before = recess_controller_get_clock (controller);

  g_usleep (5 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (recess_controller_get_clock (controller), ==, before);
}

static void
test_clock_runs_from_first_move_to_last (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=2"));
  int n_endings = 0;

  g_signal_connect_swapped (controller, "ended", G_CALLBACK (count), &n_endings);
  assert_clock_stands (controller);

  play (controller, 'a');
  g_usleep (5 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (recess_controller_get_clock (controller), >=, 4);

  recess_controller_pause (controller);
  assert_clock_stands (controller);
  play (controller, 'a');
  g_assert_cmpint (get_total (controller), ==, 1);

  recess_controller_resume (controller);
  play (controller, 'a');
  g_assert_cmpint (n_endings, ==, 1);
  assert_clock_stands (controller);
  g_assert_cmpint (recess_controller_get_clock (controller), ==,
                   round_get_cursor_time (recess_controller_get_round (controller)));
}

static void
test_moves_queue_behind_a_prepared_one (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=99"));

  play (controller, 'r');
  play (controller, 'a');
  play (controller, 'r');
  g_assert_cmpint (get_total (controller), ==, 0);

  wait_until (!recess_controller_is_thinking (controller));
  g_assert_cmpint (get_total (controller), ==, 1 + 2 * TALLY_ROLL);
  g_assert_cmpint (round_get_step (recess_controller_get_round (controller), 1).move.kind, ==, 'a');
}

static void
test_stall_costs_one_beat (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=99 beat=20"));
  const Round *round;

  play (controller, 'a');
  g_usleep (200 * G_TIME_SPAN_MILLISECOND);
  wait_until (get_total (controller) >= 3);

  round = recess_controller_get_round (controller);
  g_assert_cmpint (round_get_step (round, 1).time, >=, 199);
  g_assert_cmpint (round_get_step (round, 2).time - round_get_step (round, 1).time, >=, 20);
}

static void
test_beat_counts_in_after_a_pause (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=99 beat=20"));

  play (controller, 'a');
  recess_controller_pause (controller);
  recess_controller_resume (controller);

  for (int count_in = 3; count_in > 0; count_in--) {
    g_assert_cmpint (recess_controller_get_count_in (controller), ==, count_in);
    assert_clock_stands (controller);
    wait_until (recess_controller_get_count_in (controller) != count_in);
  }

  g_assert_true (is_in (controller, RECESS_PHASE_RUNNING));
  g_assert_cmpint (get_total (controller), ==, 1);
}

static void
test_time_limit_can_be_undone (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("limit=30"));

  wait_until (is_in (controller, RECESS_PHASE_ENDED));
  g_assert_cmpint (recess_controller_get_state (controller)->status, ==, STATUS_LOST);

  recess_controller_undo (controller);
  g_assert_true (is_in (controller, RECESS_PHASE_RUNNING));
  g_assert_cmpint (round_get_origin (recess_controller_get_round (controller)), ==, ORIGIN_FORK);
}

static void
test_going_on_after_an_ending_forks (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=1"));
  g_autofree char *id =
    g_strdup (round_get_extra (recess_controller_get_round (controller), EXTRA_ID));
  const Round *fork;

  play (controller, 'a');
  recess_controller_undo (controller);

  fork = recess_controller_get_round (controller);
  g_assert_false (round_is_ranked (fork));
  g_assert_nonnull (round_get_extra (fork, EXTRA_ID));
  g_assert_cmpstr (round_get_extra (fork, EXTRA_ID), !=, id);
}

static void
test_aid_waits_for_consent (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal (""));
  int n_questions = 0;

  g_signal_connect_swapped (controller, "consent-needed", G_CALLBACK (count), &n_questions);
  play (controller, 'a');
  recess_controller_undo (controller);
  g_assert_cmpint (n_questions, ==, 1);
  g_assert_cmpint (get_total (controller), ==, 1);
  g_assert_false (is_assisted (controller));

  recess_controller_pause (controller);
  recess_controller_consent (controller);
  g_assert_cmpint (get_total (controller), ==, 0);
  g_assert_true (is_assisted (controller));
  g_assert_false (is_in (controller, RECESS_PHASE_PAUSED));
}

static const Hint *
wait_for_hint (RecessController *controller)
{
  recess_controller_request_hint (controller, 0);
  wait_until (!recess_controller_is_thinking (controller));

  return recess_controller_get_hint (controller);
}

static void
test_allowance_pays_for_a_hint_once (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("hints=1"));

  recess_controller_set_consented (controller, true);
  g_assert_nonnull (wait_for_hint (controller));
  g_assert_nonnull (wait_for_hint (controller));
  g_assert_false (is_assisted (controller));

  play (controller, 'a');
  g_assert_null (recess_controller_get_hint (controller));

  /* Tally's reason is how much of the last plan was followed. */
  g_assert_cmpint (wait_for_hint (controller)->reason, ==, 1);
  g_assert_true (is_assisted (controller));
}

static void
test_stale_hint_is_dropped (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal (""));
  int n_seconds = 0;

  g_signal_connect_swapped (controller, "second", G_CALLBACK (count), &n_seconds);
  recess_controller_set_consented (controller, true);
  recess_controller_request_hint (controller, 0);
  play (controller, 'a');

  wait_until (n_seconds > 0);
  g_assert_null (recess_controller_get_hint (controller));
}

static void
test_autoplay_wins_and_yields (void)
{
  g_autoptr (RecessController) controller = recess_controller_new (tally_deal ("goal=15"));

  recess_controller_set_consented (controller, true);
  recess_controller_set_autoplay (controller, true);
  wait_until (get_total (controller) >= 5);

  play (controller, 'a');
  g_assert_false (recess_controller_get_autoplay (controller));

  recess_controller_set_autoplay (controller, true);
  wait_until (is_in (controller, RECESS_PHASE_ENDED));
  g_assert_cmpint (recess_controller_get_state (controller)->status, ==, STATUS_WON);
  g_assert_false (recess_controller_get_autoplay (controller));
}

static void
test_controller_may_go_while_it_thinks (void)
{
  RecessController *controller = recess_controller_new (tally_deal (""));

  g_object_add_weak_pointer (G_OBJECT (controller), (gpointer *) &controller);
  recess_controller_set_consented (controller, true);
  recess_controller_set_autoplay (controller, true);
  g_object_unref (controller);

  g_assert_null (controller);
  g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/controller/clock-runs-from-first-move-to-last",
                   test_clock_runs_from_first_move_to_last);
  g_test_add_func ("/controller/moves-queue-behind-a-prepared-one",
                   test_moves_queue_behind_a_prepared_one);
  g_test_add_func ("/controller/stall-costs-one-beat", test_stall_costs_one_beat);
  g_test_add_func ("/controller/beat-counts-in-after-a-pause", test_beat_counts_in_after_a_pause);
  g_test_add_func ("/controller/time-limit-can-be-undone", test_time_limit_can_be_undone);
  g_test_add_func ("/controller/going-on-after-an-ending-forks",
                   test_going_on_after_an_ending_forks);
  g_test_add_func ("/controller/aid-waits-for-consent", test_aid_waits_for_consent);
  g_test_add_func ("/controller/allowance-pays-for-a-hint-once",
                   test_allowance_pays_for_a_hint_once);
  g_test_add_func ("/controller/stale-hint-is-dropped", test_stale_hint_is_dropped);
  g_test_add_func ("/controller/autoplay-wins-and-yields", test_autoplay_wins_and_yields);
  g_test_add_func ("/controller/may-go-while-it-thinks", test_controller_may_go_while_it_thinks);

  return g_test_run ();
}
