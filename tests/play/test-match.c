/* Matches need no display, and run on a time that the test supplies. */
#include "games/games.h"
#include "play/computer.h"
#include "play/fake-time.h"
#include "play/match.h"
#include "support/support.h"
#include "support/tally.h"

/* Takes @round. */
static RecessMatch *
show (Round *round)
{
  RecessMatch *match = recess_match_new (round, &test_time);

  recess_clock_set_seen (recess_match_get_clock (match), match, true);
  return match;
}

static RecessMatch *
show_game (const char *id, const char *options)
{
  const Options parsed = options_with_seed (game_find (games_list (), id), options, 1);

  return show (round_deal (&parsed, ORIGIN_DEALT));
}

static RecessPerson *
get_person (RecessMatch *match, int seat)
{
  return recess_court_get_person (recess_match_get_court (match), seat);
}

static void
play (RecessMatch *match, char kind)
{
  recess_person_play (get_person (match, 0), &(Move){ .kind = kind });
}

static int
get_total (RecessMatch *match)
{
  return tally_get_total (round_get_state (recess_match_get_round (match)));
}

static RecessPhase
get_phase (RecessMatch *match)
{
  return recess_court_get_phase (recess_match_get_court (match));
}

static gint64
get_time (RecessMatch *match)
{
  return recess_clock_get_time (recess_match_get_clock (match));
}

static RecessAdvisor *
get_willing_advisor (RecessMatch *match)
{
  recess_advisor_consent (recess_match_get_advisor (match));
  return recess_match_get_advisor (match);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
test_clock_runs_from_first_move_to_last (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("goal=2"));
  int n_endings = 0;

  g_signal_connect_swapped (match, "ended", G_CALLBACK (count), &n_endings);
  time_pass (50);
  play (match, 'a');
  time_pass (70);

  recess_clock_pause (recess_match_get_clock (match));
  time_pass (50);
  play (match, 'a');
  g_assert_cmpint (get_total (match), ==, 1);

  recess_clock_resume (recess_match_get_clock (match));
  time_pass (30);
  play (match, 'a');
  time_pass (50);
  g_assert_cmpint (n_endings, ==, 1);
  g_assert_cmpint (get_time (match), ==, 100);
  g_assert_cmpint (round_get_clock (recess_match_get_round (match)), ==, 100);
}

static void
test_no_clock_runs_unseen (void)
{
  g_autoptr (RecessMatch) match = recess_match_new (tally_deal ("limit=500"), &test_time);
  RecessClock *clock = recess_match_get_clock (match);

  time_pass (600);
  g_assert_cmpint (get_phase (match), ==, RECESS_PHASE_PAUSED);
  recess_clock_set_seen (clock, match, true);
  time_pass (100);

  /* Help that is agreed to resumes a game, but its board may have been hidden since. */
  recess_advisor_request_hint (recess_match_get_advisor (match), 0);
  recess_clock_set_seen (clock, match, false);
  recess_advisor_consent (recess_match_get_advisor (match));
  time_pass (600);
  g_assert_cmpint (get_time (match), ==, 100);
}

static void
test_a_board_that_comes_back_stays_paused (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal (""));

  play (match, 'a');
  recess_clock_set_seen (recess_match_get_clock (match), match, false);
  recess_clock_set_seen (recess_match_get_clock (match), match, true);
  g_assert_cmpint (get_phase (match), ==, RECESS_PHASE_PAUSED);
}

static void
test_sleep_pauses_before_the_next_beat (void)
{
  void (*const jumps[]) (gint64) = { time_sleep, time_stall };

  for (gsize i = 0; i < G_N_ELEMENTS (jumps); i++) {
    g_autoptr (RecessMatch) match = show (tally_deal ("goal=99 beat=100"));

    play (match, 'a');
    time_pass (150);
    jumps[i](60000);
    time_pass (500);

    g_assert_cmpint (get_phase (match), ==, RECESS_PHASE_PAUSED);
    g_assert_cmpint (get_total (match), ==, 2);
    g_assert_cmpint (get_time (match), <=, 150);
  }
}

static void
test_moves_queue_behind_a_prepared_one (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("goal=99"));

  play (match, 'r');
  play (match, 'a');
  play (match, 'r');
  g_assert_cmpint (get_total (match), ==, 0);

  wait_until (!recess_court_is_preparing (recess_match_get_court (match)));
  g_assert_cmpint (get_total (match), ==, 1 + 2 * TALLY_ROLL);
  g_assert_cmpint (round_get_step (recess_match_get_round (match), 1).move.kind, ==, 'a');
}

static void
test_a_stall_costs_one_beat (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("goal=99 beat=20"));

  play (match, 'a');
  time_stall (200);
  time_pass (20);

  g_assert_cmpint (get_total (match), ==, 3);
  g_assert_cmpint (round_get_step (recess_match_get_round (match), 1).time, ==, 200);
  g_assert_cmpint (round_get_step (recess_match_get_round (match), 2).time, ==, 220);
}

static void
test_a_beat_counts_in_after_a_pause (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("goal=99 beat=20"));
  RecessClock *clock = recess_match_get_clock (match);

  play (match, 'a');
  time_pass (15);
  recess_clock_pause (clock);
  recess_clock_resume (clock);

  for (int count_in = 3; count_in > 0; count_in--) {
    g_assert_cmpint (recess_clock_get_count_in (clock), ==, count_in);
    time_pass (500);
  }

  time_pass (19);
  g_assert_cmpint (get_total (match), ==, 1);
  time_pass (1);
  g_assert_cmpint (get_total (match), ==, 2);
}

static void
test_a_time_limit_can_be_undone (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("limit=30"));

  time_pass (30);
  g_assert_true (recess_match_is_over (match));

  recess_advisor_undo (recess_match_get_advisor (match));
  g_assert_false (recess_match_is_over (match));
  g_assert_cmpint (get_phase (match), ==, RECESS_PHASE_RUNNING);
  g_assert_cmpint (get_time (match), ==, 0);
  g_assert_true (round_is_assisted (recess_match_get_round (match)));
}

static void
test_help_waits_for_consent (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal (""));
  RecessAdvisor *advisor = recess_match_get_advisor (match);
  int n_questions = 0;

  g_signal_connect_swapped (advisor, "consent-needed", G_CALLBACK (count), &n_questions);
  play (match, 'a');
  recess_advisor_undo (advisor);
  g_assert_cmpint (n_questions, ==, 1);
  g_assert_cmpint (get_total (match), ==, 1);
  g_assert_false (round_is_assisted (recess_match_get_round (match)));

  recess_clock_pause (recess_match_get_clock (match));
  recess_advisor_consent (advisor);
  g_assert_cmpint (get_total (match), ==, 0);
  g_assert_true (round_is_assisted (recess_match_get_round (match)));
  g_assert_cmpint (get_phase (match), !=, RECESS_PHASE_PAUSED);
}

static const Hint *
wait_for_hint (RecessAdvisor *advisor)
{
  wait_until (!recess_advisor_is_thinking (advisor));
  return recess_advisor_get_hint (advisor);
}

static void
test_an_allowance_pays_for_a_hint_once (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("hints=1"));
  RecessAdvisor *advisor = get_willing_advisor (match);

  for (int i = 0; i < 2; i++) {
    recess_advisor_request_hint (advisor, 0);
    g_assert_nonnull (wait_for_hint (advisor));
  }
  g_assert_false (round_is_assisted (recess_match_get_round (match)));

  play (match, 'a');
  g_assert_null (recess_advisor_get_hint (advisor));

  /* Tally's reason is how much of the last plan was followed. */
  recess_advisor_request_hint (advisor, 0);
  g_assert_cmpint (wait_for_hint (advisor)->reason, ==, 1);
  g_assert_true (round_is_assisted (recess_match_get_round (match)));
}

static void
test_a_stale_hint_is_dropped (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal (""));
  RecessAdvisor *advisor = get_willing_advisor (match);

  recess_advisor_request_hint (advisor, 0);
  play (match, 'a');
  g_assert_null (wait_for_hint (advisor));
}

static void
test_a_lesson_has_a_hint_for_every_move (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal (""));
  RecessAdvisor *advisor = get_willing_advisor (match);

  recess_advisor_start_lesson (advisor, 1);
  play (match, 'a');
  g_assert_nonnull (wait_for_hint (advisor));
  recess_advisor_undo (advisor);
  g_assert_nonnull (wait_for_hint (advisor));

  recess_match_load (match, tally_deal (""));
  g_assert_false (recess_advisor_is_teaching (advisor));
  g_assert_null (wait_for_hint (advisor));
}

static void
run_until_total (RecessMatch *match, int total)
{
  while (get_total (match) < total)
    time_pass (1);
}

static void
test_autoplay_wins_and_yields (void)
{
  g_autoptr (RecessMatch) match = show (tally_deal ("goal=15"));
  RecessAdvisor *advisor = get_willing_advisor (match);

  recess_advisor_set_autoplay (advisor, true);
  run_until_total (match, 5);
  play (match, 'a');
  g_assert_false (recess_advisor_get_autoplay (advisor));
  g_assert_null (round_get_extra (recess_match_get_round (match), EXTRA_PLAYED_BY));

  recess_advisor_set_autoplay (advisor, true);
  run_until_total (match, 15);
  g_assert_true (recess_match_is_over (match));
  g_assert_false (recess_advisor_get_autoplay (advisor));

  recess_advisor_undo (advisor);
  recess_advisor_redo (advisor);
  g_assert_nonnull (round_get_extra (recess_match_get_round (match), EXTRA_PLAYED_BY));
}

static gint n_plans_asked;

static Hint *
count_plan (const HintRequest *request, const Work *work)
{
  g_atomic_int_inc (&n_plans_asked);
  return tally_game.coach->hint (request, work);
}

static void
test_a_beat_never_waits_for_the_next_plan (void)
{
  static const Coach coach = { .hint = count_plan };
  static Game game;
  g_autoptr (RecessComputer) computer = recess_computer_new ();
  g_autoptr (Round) round = NULL;
  Options options;
  Step step;

  game = tally_game;
  game.coach = &coach;
  options = options_from_literal (&game, "goal=99 beat=100");
  round = round_deal (&options, ORIGIN_DEALT);
  recess_player_sit (RECESS_PLAYER (computer), round, 0);
  wait_until (g_atomic_int_get (&n_plans_asked) > 5);

  /* Five plans of two moves, with no chance for another answer to arrive. */
  for (int i = 0; i < 10; i++) {
    g_assert_true (recess_player_get_next_step (RECESS_PLAYER (computer), 0, &step));
    g_assert_true (round_play (round, &step.move, step.time, NULL));
    recess_player_follow (RECESS_PLAYER (computer), &step.move, true);
  }
}

static void
test_planning_ahead_changes_no_move (void)
{
  g_autoptr (RecessMatch) match = show_game ("snake", "size=8x6 pace=fast");
  g_autoptr (Round) expected = round_copy (recess_match_get_round (match));
  const Round *round = recess_match_get_round (match);

  g_assert_true (coach_play_out (expected, NULL, NULL));
  recess_advisor_set_autoplay (get_willing_advisor (match), true);
  while (!recess_match_is_over (match))
    time_pass (10);

  g_assert_cmpint (round_get_length (round), ==, round_get_length (expected));
  for (int i = 0; i < round_get_length (round); i++)
    g_assert_cmpint (round_get_step (round, i).move.kind, ==,
                     round_get_step (expected, i).move.kind);
}

static void
test_a_match_may_go_while_it_thinks (void)
{
  RecessMatch *match = show (tally_deal (""));

  recess_advisor_set_autoplay (get_willing_advisor (match), true);
  g_assert_finalize_object (match);
  g_main_context_iteration (NULL, TRUE);
}

static void
assert_moves (RecessMatch *match, const char *expected)
{
  const Round *round = recess_match_get_round (match);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < round_get_length (round); i++) {
    const Step step = round_get_step (round, i);

    move_spell (&step.move, text);
  }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
run_until_length (RecessMatch *match, int length)
{
  while (round_get_length (recess_match_get_round (match)) < length)
    time_pass (1);
}

static void
test_quick_turns_queue_and_never_reverse (void)
{
  g_autoptr (RecessMatch) match = show_game ("snake", "size=30x30");

  for (const char *letter = "RLUDULDRU"; *letter != '\0'; letter++) {
    Direction direction;

    direction_from_letter (*letter, &direction);
    recess_person_steer (get_person (match, 0), direction);
  }

  run_until_length (match, 5);
  assert_moves (match, "RULDD");
}

static void
test_a_pause_forgets_the_turns (void)
{
  g_autoptr (RecessMatch) match = show_game ("snake", "size=30x30");

  recess_person_steer (get_person (match, 0), DIRECTION_RIGHT);
  recess_person_steer (get_person (match, 0), DIRECTION_UP);
  recess_clock_pause (recess_match_get_clock (match));
  recess_clock_resume (recess_match_get_clock (match));
  recess_person_steer (get_person (match, 0), DIRECTION_DOWN);

  run_until_length (match, 2);
  assert_moves (match, "RD");
}

static Direction
turn_aside (RecessPerson *person)
{
  const Direction turn =
    recess_person_get_heading (person) >= DIRECTION_LEFT ? DIRECTION_UP : DIRECTION_LEFT;

  recess_person_steer (person, turn);
  return turn;
}

static void
test_seats_share_one_move_a_step (void)
{
  g_autoptr (RecessMatch) match =
    show_game ("arena", "size=17x15 green=person blue=person orange=hard rounds=3");
  const Direction turns[] = { turn_aside (get_person (match, 0)),
                              turn_aside (get_person (match, 1)) };

  g_assert_cmpint (get_phase (match), ==, RECESS_PHASE_COUNTING_IN);
  g_assert_null (get_person (match, 2));
  g_assert_false (recess_advisor_is_available (recess_match_get_advisor (match)));

  run_until_length (match, 1);
  for (int seat = 0; seat < 2; seat++)
    g_assert_cmpint (recess_person_get_heading (get_person (match, seat)), ==, turns[seat]);

  /* Each later bout is counted in too. */
  while (get_phase (match) != RECESS_PHASE_COUNTING_IN)
    time_stall (10);
  while (!recess_match_is_over (match))
    time_stall (10);
  g_assert_cmpint (round_get_state (recess_match_get_round (match))->status, ==, STATUS_LOST);
}

static RecessMatch *
watch (const gint64 *times, int n_moves)
{
  Round *round = tally_deal ("goal=99");
  RecessMatch *match;

  for (int i = 0; i < n_moves; i++)
    round_play (round, &(Move){ .kind = 'a' }, times[i], NULL);
  round_seek (round, 0);

  match = recess_match_new_replay (round, &test_time);
  recess_clock_set_seen (recess_match_get_clock (match), match, true);
  recess_clock_resume (recess_match_get_clock (match));
  return match;
}

static void
test_a_replay_keeps_its_pace_but_for_long_thinks (void)
{
  g_autoptr (RecessMatch) match = watch ((gint64[]){ 0, 300, 60000 }, 3);

  time_pass (499);
  g_assert_cmpint (get_total (match), ==, 0);
  time_pass (300);
  g_assert_cmpint (get_total (match), ==, 1);
  time_pass (1);
  g_assert_cmpint (get_total (match), ==, 2);

  recess_clock_set_speed (recess_match_get_clock (match), 2);
  time_pass (1000);
  g_assert_true (recess_match_is_over (match));
  g_assert_true (recess_clock_is_paused (recess_match_get_clock (match)));

  recess_clock_resume (recess_match_get_clock (match));
  g_assert_cmpint (get_total (match), ==, 0);
  recess_match_seek (match, 400);
  g_assert_cmpint (get_total (match), ==, 2);
}

static void
test_a_replay_with_no_times_gets_a_pace (void)
{
  g_autoptr (RecessMatch) match = watch ((gint64[]){ 0, 0, 0 }, 3);

  g_assert_cmpint (recess_match_get_duration (match), ==, 400);
  time_pass (700);
  g_assert_cmpint (get_total (match), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match/clock-runs-from-first-move-to-last",
                   test_clock_runs_from_first_move_to_last);
  g_test_add_func ("/match/no-clock-runs-unseen", test_no_clock_runs_unseen);
  g_test_add_func ("/match/a-board-that-comes-back-stays-paused",
                   test_a_board_that_comes_back_stays_paused);
  g_test_add_func ("/match/sleep-pauses-before-the-next-beat",
                   test_sleep_pauses_before_the_next_beat);
  g_test_add_func ("/match/moves-queue-behind-a-prepared-one",
                   test_moves_queue_behind_a_prepared_one);
  g_test_add_func ("/match/a-stall-costs-one-beat", test_a_stall_costs_one_beat);
  g_test_add_func ("/match/a-beat-counts-in-after-a-pause", test_a_beat_counts_in_after_a_pause);
  g_test_add_func ("/match/a-time-limit-can-be-undone", test_a_time_limit_can_be_undone);
  g_test_add_func ("/match/help-waits-for-consent", test_help_waits_for_consent);
  g_test_add_func ("/match/an-allowance-pays-for-a-hint-once",
                   test_an_allowance_pays_for_a_hint_once);
  g_test_add_func ("/match/a-stale-hint-is-dropped", test_a_stale_hint_is_dropped);
  g_test_add_func ("/match/a-lesson-has-a-hint-for-every-move",
                   test_a_lesson_has_a_hint_for_every_move);
  g_test_add_func ("/match/autoplay-wins-and-yields", test_autoplay_wins_and_yields);
  g_test_add_func ("/match/a-beat-never-waits-for-the-next-plan",
                   test_a_beat_never_waits_for_the_next_plan);
  g_test_add_func ("/match/planning-ahead-changes-no-move", test_planning_ahead_changes_no_move);
  g_test_add_func ("/match/a-match-may-go-while-it-thinks", test_a_match_may_go_while_it_thinks);
  g_test_add_func ("/match/quick-turns-queue-and-never-reverse",
                   test_quick_turns_queue_and_never_reverse);
  g_test_add_func ("/match/a-pause-forgets-the-turns", test_a_pause_forgets_the_turns);
  g_test_add_func ("/match/seats-share-one-move-a-step", test_seats_share_one_move_a_step);
  g_test_add_func ("/match/a-replay-keeps-its-pace-but-for-long-thinks",
                   test_a_replay_keeps_its_pace_but_for_long_thinks);
  g_test_add_func ("/match/a-replay-with-no-times-gets-a-pace",
                   test_a_replay_with_no_times_gets_a_pace);

  return g_test_run ();
}
