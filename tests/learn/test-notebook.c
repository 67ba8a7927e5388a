#include "core/error.h"
#include "learn/notebook.h"

enum {
  CORNERS,
  EDGES
};

static const Topic topics[] = { { .id = "corners" }, { .id = "edges" } };
static const Course course = { .topics = topics, .n_topics = G_N_ELEMENTS (topics) };

/* As version 1 was first written. */
static const char released[] = "[notebook]\nversion=1\noffered=1\n\n"
                               "[lessons]\ncorners=4\nedges=2\n\n"
                               "[drills]\ncorners=7\n\n"
                               "[game 00aa]\ntime=1000\nedges=3\n\n"
                               "[puzzle 00aa-12]\ntime=1000\ntopic=edges\nstep=12\nsolved=500\n";

static Notebook *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return notebook_read (&course, bytes, error);
}

static void
add_game (Notebook *notebook, int number, int corners_cost, int edges_cost)
{
  g_autofree char *id = g_strdup_printf ("game %d", number);
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (Mistake));
  const Mistake made[] = { { 0, CORNERS, corners_cost }, { 1, EDGES, edges_cost } };

  g_array_append_vals (mistakes, made, G_N_ELEMENTS (made));
  notebook_add_game (notebook, id, mistakes, number);
}

static guint
count_due (const Notebook *notebook, Day today)
{
  g_autoptr (GArray) puzzles = notebook_list_puzzles (notebook, today);

  return puzzles->len;
}

static void
test_the_first_version_opens_whole (void)
{
  g_autoptr (Notebook) notebook = read_text (released, NULL);
  g_autoptr (GArray) puzzles = notebook_list_puzzles (notebook, 501);
  g_autoptr (GBytes) written = notebook_write (notebook);

  g_assert_true (notebook_was_offered (notebook));
  g_assert_cmpint (notebook_count_drills (notebook, CORNERS), ==, 7);
  g_assert_cmpint (notebook_find_next_topic (notebook), ==, EDGES);
  g_assert_cmpint (notebook_get_step (notebook, EDGES), ==, LESSON_FIND);
  g_assert_cmpint (g_array_index (puzzles, Puzzle, 0).step, ==, 12);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), released,
                   strlen (released));
}

static void
test_a_newer_notebook_is_told_from_a_damaged_one (void)
{
  static const char *const damaged[] = { "", "lessons", "[lessons]\ncorners=1\n" };
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("[notebook]\nversion=2\n", &error));
  g_assert_error (error, RECESS_ERROR, RECESS_ERROR_TOO_NEW);
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_clear_error (&error);
    g_assert_null (read_text (damaged[i], &error));
    g_assert_error (error, RECESS_ERROR, RECESS_ERROR_INVALID);
  }
}

static void
test_a_puzzle_cannot_name_a_file_elsewhere (void)
{
  g_autoptr (Notebook) notebook =
    read_text ("[notebook]\nversion=1\n[puzzle /../../saves/mines]\ntopic=edges\n", NULL);

  g_assert_cmpuint (count_due (notebook, 1), ==, 0);
}

static void
test_repeating_a_lesson_takes_nothing_back (void)
{
  g_autoptr (Notebook) notebook = read_text (released, NULL);

  notebook_add_drill (notebook, CORNERS, LESSON_WATCH);
  g_assert_cmpint (notebook_get_step (notebook, CORNERS), ==, LESSON_LEARNT);
}

static void
test_a_puzzle_comes_back_until_solved_on_two_days (void)
{
  g_autoptr (Notebook) notebook = notebook_new (&course);
  g_autofree char *name = notebook_add_puzzle (notebook, "id", &(Mistake){ 3, EDGES, 1 }, 1);

  g_assert_false (notebook_solve_puzzle (notebook, name, 10));
  g_assert_false (notebook_solve_puzzle (notebook, name, 10));
  g_assert_cmpuint (count_due (notebook, 10), ==, 0);
  g_assert_cmpuint (count_due (notebook, 11), ==, 1);
  g_assert_true (notebook_solve_puzzle (notebook, name, 15));
  g_assert_cmpuint (count_due (notebook, 16), ==, 0);
}

static void
test_past_the_limit_a_puzzle_that_is_done_goes_first (void)
{
  g_autoptr (Notebook) notebook = notebook_new (&course);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < NOTEBOOK_MAX_PUZZLES + 2; i++)
    g_ptr_array_add (names, notebook_add_puzzle (notebook, "id", &(Mistake){ i, EDGES, 1 }, i));
  notebook_solve_puzzle (notebook, names->pdata[50], 1);
  notebook_solve_puzzle (notebook, names->pdata[50], 2);

  g_auto (GStrv) dropped = notebook_drop_excess_puzzles (notebook);
  g_auto (GStrv) more = notebook_drop_excess_puzzles (notebook);

  g_assert_cmpstrv (dropped, ((char *[]){ names->pdata[50], names->pdata[0], NULL }));
  g_assert_null (*more);
}

static void
test_weaknesses_are_weighed_over_the_latest_games (void)
{
  g_autoptr (Notebook) notebook = notebook_new (&course);

  add_game (notebook, 0, 0, 1000);
  for (int i = 1; i <= NOTEBOOK_MAX_GAMES; i++)
    add_game (notebook, i, NOTEBOOK_MAX_GAMES - i, i > 15);
  add_game (notebook, 7, 1000, 1000);

  g_autoptr (GArray) weaknesses = notebook_list_weaknesses (notebook);
  const Weakness *weakness = (Weakness *) weaknesses->data;

  g_assert_cmpint (weakness[0].topic, ==, CORNERS);
  g_assert_cmpint (weakness[0].cost, ==, 190);
  g_assert_cmpint (weakness[0].trend, ==, TREND_FALLING);
  g_assert_cmpint (weakness[1].n_games, ==, 5);
  g_assert_cmpint (weakness[1].trend, ==, TREND_RISING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notebook/released", test_the_first_version_opens_whole);
  g_test_add_func ("/notebook/newer", test_a_newer_notebook_is_told_from_a_damaged_one);
  g_test_add_func ("/notebook/names", test_a_puzzle_cannot_name_a_file_elsewhere);
  g_test_add_func ("/notebook/repeat", test_repeating_a_lesson_takes_nothing_back);
  g_test_add_func ("/notebook/two-days", test_a_puzzle_comes_back_until_solved_on_two_days);
  g_test_add_func ("/notebook/limit", test_past_the_limit_a_puzzle_that_is_done_goes_first);
  g_test_add_func ("/notebook/weaknesses", test_weaknesses_are_weighed_over_the_latest_games);
  return g_test_run ();
}
