/* Takes each game's real course through the practice object, with no window. */
#include "games/games.h"
#include "learn/practice.h"
#include "learn/slip.h"
#include "play/fake-time.h"
#include "play/moves.h"

#define DAY ((gint64) 24 * 60 * 60 * 1000)

static Player *
launch (void)
{
  Player *player = player_new_for_games (games_list ());

  player_launch (player);
  return player;
}

static RecessTutor *
get_tutor (Player *player, const Game *game)
{
  return recess_tutor_for_shelf (player_get_shelf (player, game));
}

static RecessPracticeState
wait_for_drill (RecessPractice *practice)
{
  wait_until (recess_practice_get_state (practice) != RECESS_PRACTICE_DEALING);
  if (recess_practice_get_match (practice) != NULL)
    recess_clock_set_seen (recess_match_get_clock (recess_practice_get_match (practice)), practice,
                           true);
  return recess_practice_get_state (practice);
}

static bool
is_decided (RecessPractice *practice)
{
  RecessPracticeState state = recess_practice_get_state (practice);

  return state == RECESS_PRACTICE_SOLVED || state == RECESS_PRACTICE_FAILED;
}

static void
count (int *n)
{
  (*n)++;
}

/* Plays the move, and waits until it has been marked. */
static void
play (RecessPractice *practice, Move move)
{
  RecessCourt *court = recess_match_get_court (recess_practice_get_match (practice));
  int n_marked = 0;
  gulong handler =
    g_signal_connect_swapped (practice, "notify::message", G_CALLBACK (count), &n_marked);

  recess_person_play (recess_court_get_person (court, 0), &move);
  wait_until (n_marked > 0);
  g_signal_handler_disconnect (practice, handler);
  while (recess_practice_get_state (practice) == RECESS_PRACTICE_SETTLING)
    time_pass (100);
}

static const Hint *
get_hint (RecessPractice *practice)
{
  return recess_advisor_get_hint (recess_match_get_advisor (recess_practice_get_match (practice)));
}

static void
follow_the_hints (RecessPractice *practice)
{
  wait_for_drill (practice);
  while (!is_decided (practice)) {
    if (recess_practice_get_state (practice) == RECESS_PRACTICE_TRYING) {
      recess_practice_ask_for_help (practice);
      recess_practice_ask_for_help (practice);
    }
    wait_until (get_hint (practice) != NULL && get_hint (practice)->moves->len > 0);
    g_assert_nonnull (recess_practice_get_message (practice));
    play (practice, g_array_index (get_hint (practice)->moves, Move, 0));
  }
  g_assert_cmpint (recess_practice_get_state (practice), ==, RECESS_PRACTICE_SOLVED);
}

static void
test_a_course_can_be_finished_and_stays_finished (gconstpointer data)
{
  const Game *game = data;
  g_autoptr (Player) player = launch ();
  int topic;

  g_assert_true (recess_tutor_take_first_offer (get_tutor (player, game)));
  while ((topic =
            notebook_find_next_topic (recess_tutor_get_notebook (get_tutor (player, game)))) >= 0) {
    g_autoptr (RecessPractice) practice =
      recess_practice_new (get_tutor (player, game), topic, LESSON_WATCH, 1);

    for (LessonStep step = LESSON_WATCH; step <= LESSON_LEARNT; step++) {
      g_assert_cmpint (recess_practice_get_step (practice), ==, step);
      follow_the_hints (practice);
      recess_practice_go_on (practice);
    }
  }

  player_launch (player);

  RecessTutor *tutor = get_tutor (player, game);

  g_assert_cmpint (notebook_find_next_topic (recess_tutor_get_notebook (tutor)), ==, -1);
  g_assert_cmpint (notebook_count_drills (recess_tutor_get_notebook (tutor), 0), ==, 1);
  g_assert_false (recess_tutor_take_first_offer (tutor));
  g_assert_cmpuint (recess_shelf_count_unfinished (player_get_shelf (player, game)), ==, 0);
}

static void
test_a_wrong_answer_is_explained_on_the_position_before_it (void)
{
  g_autoptr (Player) player = launch ();
  RecessTutor *tutor = get_tutor (player, get_mines ());
  g_autoptr (RecessPractice) practice = recess_practice_new (tutor, 1, LESSON_ALONE, 1);

  wait_for_drill (practice);

  RecessCourt *court = recess_match_get_court (recess_practice_get_match (practice));

  play (practice, find_fatal_move (recess_court_get_state (court)));
  wait_until (is_decided (practice));
  g_assert_cmpint (recess_practice_get_state (practice), ==, RECESS_PRACTICE_FAILED);
  time_pass (2000);
  g_assert_cmpint (recess_court_get_state (court)->status, ==, STATUS_PLAYING);
  g_assert_cmpuint (get_hint (practice)->marks->len, >, 0);
  g_assert_cmpint (notebook_get_step (recess_tutor_get_notebook (tutor), 1), ==, LESSON_WATCH);

  recess_practice_go_on (practice);
  follow_the_hints (practice);
}

/* As a player who knows the answer: the course is asked behind the practice's back. */
static void
solve_unaided (RecessPractice *practice, Player *player)
{
  g_autoptr (Round) lost = round_copy (
    recess_match_get_round (recess_shelf_get_match (player_get_shelf (player, get_mines ()))));
  const Course *course = get_mines ()->course;

  round_seek (lost, 1);

  g_autoptr (Drill) drill = course->pose (lost, recess_practice_get_topic (practice), NULL);

  while (!is_decided (practice)) {
    g_autoptr (Round) copy =
      round_copy (recess_match_get_round (recess_practice_get_match (practice)));
    g_autoptr (Hint) hint = course->guide (drill, copy, GUIDANCE_MOVE, NULL);

    play (practice, g_array_index (hint->moves, Move, 0));
  }
  g_assert_cmpint (recess_practice_get_state (practice), ==, RECESS_PRACTICE_SOLVED);
}

static void
test_a_mistake_comes_back_until_solved_unaided_on_two_days (void)
{
  g_autoptr (Player) player = launch ();

  lose_a_game (player);
  for (int day = 0; day < 3; day++) {
    g_autoptr (RecessPractice) practice =
      recess_practice_new_for_puzzles (get_tutor (player, get_mines ()));

    if (day == 0) {
      follow_the_hints (practice);
      recess_practice_go_on (practice);
    }
    if (day < 2) {
      g_assert_cmpint (wait_for_drill (practice), ==, RECESS_PRACTICE_TRYING);
      solve_unaided (practice, player);
      recess_practice_go_on (practice);
    }
    g_assert_cmpint (wait_for_drill (practice), ==, RECESS_PRACTICE_FINISHED);

    g_clear_object (&practice);
    time_sleep (DAY);
    player_launch (player);
  }
}

static void
test_a_puzzle_that_a_later_release_wrote_is_kept (void)
{
  g_autoptr (Player) player = launch ();
  RecessTutor *tutor = get_tutor (player, get_mines ());

  lose_a_game (player);

  g_autoptr (GArray) puzzles = recess_tutor_list_puzzles (tutor);
  g_autofree char *file =
    g_strdup_printf ("data/learn/mines-%s.recess", g_array_index (puzzles, Puzzle, 0).name);

  g_assert_true (player_has_file (player, file));
  player_write (player, file, "recess 2\n");

  g_autoptr (RecessPractice) practice = recess_practice_new_for_puzzles (tutor);

  g_assert_cmpint (wait_for_drill (practice), ==, RECESS_PRACTICE_FINISHED);
  g_assert_nonnull (strstr (recess_practice_get_message (practice), "newer"));
  g_assert_true (player_has_file (player, file));
}

static void
test_a_notebook_that_cannot_be_used_is_never_lost (void)
{
  g_autoptr (Player) player = launch ();

  player_write (player, "data/learn/mines.ini", "[notebook]\nversion=2\n");
  player_write (player, "data/learn/link.ini", "torn");
  for (int i = 0; i < 2; i++) {
    RecessTutor *tutor = get_tutor (player, game_find (games_list (), i == 0 ? "mines" : "link"));

    g_assert_nonnull (strstr (recess_tutor_get_problem (tutor), i == 0 ? "newer" : "damaged"));
    recess_tutor_add_drill (tutor, 0, LESSON_WATCH);
  }

  g_autofree char *newer = player_read (player, "data/learn/mines.ini");
  g_autofree char *damaged = player_read (player, "data/set-aside/1-link.ini");

  g_assert_cmpstr (newer, ==, "[notebook]\nversion=2\n");
  g_assert_cmpstr (damaged, ==, "torn");
}

static void
test_two_copies_keep_each_others_progress (void)
{
  g_autoptr (Player) player = launch ();
  RecessTutor *tutor = get_tutor (player, get_mines ());
  g_autofree char *others =
    g_strdup_printf ("[notebook]\nversion=1\n[lessons]\n%s=4\n[drills]\n%s=7\n",
                     get_mines ()->course->topics[1].id, get_mines ()->course->topics[1].id);

  player_write (player, "data/learn/mines.ini", others);
  recess_tutor_add_drill (tutor, 0, LESSON_WATCH);
  recess_tutor_add_drill (tutor, 1, LESSON_LEARNT);
  player_launch (player);

  const Notebook *notebook = recess_tutor_get_notebook (get_tutor (player, get_mines ()));

  g_assert_cmpint (notebook_get_step (notebook, 0), ==, LESSON_FOLLOW);
  g_assert_cmpint (notebook_get_step (notebook, 1), ==, LESSON_LEARNT);
  g_assert_cmpint (notebook_count_drills (notebook, 1), ==, 8);
}

static void
test_a_notebook_that_a_later_release_writes_meanwhile_is_kept (void)
{
  g_autoptr (Player) player = launch ();
  RecessTutor *tutor = get_tutor (player, get_mines ());

  player_write (player, "data/learn/mines.ini", "[notebook]\nversion=2\n");
  recess_tutor_add_drill (tutor, 0, LESSON_WATCH);

  g_autofree char *text = player_read (player, "data/learn/mines.ini");

  g_assert_cmpstr (text, ==, "[notebook]\nversion=2\n");
  g_assert_nonnull (strstr (recess_tutor_get_problem (tutor), "newer"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    g_autofree char *path = g_strconcat ("/practice/course/", (*game)->id, NULL);

    g_test_add_data_func (path, *game, test_a_course_can_be_finished_and_stays_finished);
  }
  g_test_add_func ("/practice/wrong", test_a_wrong_answer_is_explained_on_the_position_before_it);
  g_test_add_func ("/practice/mistake", test_a_mistake_comes_back_until_solved_unaided_on_two_days);
  g_test_add_func ("/practice/later-puzzle", test_a_puzzle_that_a_later_release_wrote_is_kept);
  g_test_add_func ("/practice/notebook", test_a_notebook_that_cannot_be_used_is_never_lost);
  g_test_add_func ("/practice/two-copies", test_two_copies_keep_each_others_progress);
  g_test_add_func ("/practice/later-notebook",
                   test_a_notebook_that_a_later_release_writes_meanwhile_is_kept);
  return g_test_run ();
}
