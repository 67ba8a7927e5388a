/* Progress in a course, and all that Learn asks of it or adds to it. */
#include "fuzz/fuzz.h"

#include "games/games.h"
#include "learn/notebook.h"

#include <string.h>

#define TODAY 740000

static void
check_puzzles (Notebook *notebook, const Course *course)
{
  g_strfreev (notebook_drop_excess_puzzles (notebook));

  g_autoptr (GArray) puzzles = notebook_list_puzzles (notebook, TODAY);

  g_assert_cmpuint (puzzles->len, <=, NOTEBOOK_MAX_PUZZLES);
  for (guint i = 0; i < puzzles->len; i++) {
    const Puzzle *puzzle = &g_array_index (puzzles, Puzzle, i);

    g_assert_cmpint (puzzle->topic, <, course->n_topics);
    g_assert_cmpint (puzzle->step, >=, 0);
    g_assert_null (strpbrk (puzzle->name, "./"));
    notebook_solve_puzzle (notebook, puzzle->name, TODAY);
  }

  g_autoptr (GArray) left = notebook_list_puzzles (notebook, TODAY);

  g_assert_cmpuint (left->len, ==, 0);
}

static void
check_notebook (Notebook *notebook, const Course *course)
{
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (Mistake));
  const Mistake mistake = { .step = 1, .topic = 0, .cost = 1 };
  const LessonStep step = notebook_get_step (notebook, 0);

  g_assert_cmpint (step, <=, LESSON_LEARNT);
  g_assert_cmpint (notebook_count_games (notebook), <=, NOTEBOOK_MAX_GAMES);

  g_array_append_val (mistakes, mistake);
  notebook_add_game (notebook, "id", mistakes, 1);
  g_free (notebook_add_puzzle (notebook, "id", &mistake, 1));
  notebook_add_drill (notebook, 0, step);
  g_array_unref (notebook_list_weaknesses (notebook));
  check_puzzles (notebook, course);

  g_autoptr (GBytes) written = notebook_write (notebook);
  g_autoptr (Notebook) again = notebook_read (course, written, NULL);

  g_assert_nonnull (again);
  g_assert_cmpint (notebook_get_step (again, 0), ==, MIN (step + 1, LESSON_LEARNT));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const Course *course = games_list ()[0]->course;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (Notebook) notebook = notebook_read (course, bytes, &error);

  if (notebook != NULL)
    check_notebook (notebook, course);
  else
    fuzz_check_refusal (error);
  return 0;
}
