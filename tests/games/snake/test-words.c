#include "helpers.h"

#include "games/snake/words.h"

static void
assert_words (char *words, const char *expected)
{
  g_assert_cmpstr (words, ==, expected);
  g_free (words);
}

static char *
step_and_listen (SnakeState *snake, char letter)
{
  g_autoptr (GArray) events = events_new ();
  Move move = move_plain (letter);

  game_state_apply (&snake->base, &move, 0, events);
  return snake_game.describe_move (&snake->base, &move, events);
}

static void
test_outlook (void)
{
  g_autoptr (SnakeState) open = snake_from_text ("snake 5x3\nR@..#\n.....\n...*.\n");
  g_autoptr (SnakeState) curled = snake_from_text ("snake 4x3\n$RRD\n.U@L\n.U*.\n");
  g_autoptr (SnakeState) wrapped = snake_from_text ("snake 6x2 wrap=on\n*..#R@\n......\n");

  assert_words (snake_describe_outlook (open), "Up is blocked. Food: 2 right, 2 down. "
                                               "Heading right. 2 free cells ahead, then a wall.");
  assert_words (snake_describe_outlook (curled),
                "Up is blocked. Left is blocked. Food: 1 down. Bonus: 2 left, 1 up. "
                "Heading left. 0 free cells ahead, then the snake.");
  assert_words (snake_describe_outlook (wrapped),
                "Food: 1 right. Heading right. 3 free cells ahead, then a wall.");
}

static void
test_only_slow_paces_speak_every_step (void)
{
  g_autoptr (SnakeState) quick = snake_from_text ("snake 5x2\nR@.*.\n#####\n");
  g_autoptr (SnakeState) step = snake_from_text ("snake 4x2 pace=step\nR@*.\n####\n");

  assert_words (step_and_listen (quick, 'R'), NULL);
  assert_words (step_and_listen (quick, 'L'), "The snake cannot turn back.");
  assert_words (step_and_listen (quick, 'R'), "1 point.");
  assert_words (step_and_listen (step, 'R'),
                "1 point. Up is blocked. Down is blocked. Food: 1 right. "
                "Heading right. 1 free cell ahead, then a wall.");
}

static void
test_endings (void)
{
  static const char *const cases[][2] = { { "D", "You Hit a Wall" },
                                          { "U", "You Bit Yourself" },
                                          { "L", "You Filled the Board!" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SnakeState) snake = snake_from_text ("snake 3x2\nRRD\n*@L\n");

    walk (snake, cases[i][0]);
    assert_words (snake_game.describe_ending (&snake->base), cases[i][1]);
  }
}

static void
test_hints (void)
{
  static const char *const cases[][2] = {
    { "snake 4x2\nR@.*\n....\n",
      "This route reaches the food, and the board can still be filled." },
    { "snake 4x2 pace=step\nR@.*\n....\n",
      "Go 2 right. This route reaches the food, and the board can still be filled." },
    { "snake 4x2\nR@.*\n####\n", "The snake seems to be trapped. Undo rewinds the last steps." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SnakeState) snake = snake_from_text (cases[i][0]);
    g_autoptr (Hint) hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);

    assert_words (snake_game.coach->explain (hint), cases[i][1]);
  }
}

static void
test_levels (void)
{
  Options field = options_from_literal (&snake_game, "size=9x8 wrap=on pace=fast");
  Options stage = options_from_literal (&snake_game, "stage=cross");

  assert_words (snake_game.describe_level (&field), "9 × 8, Wrap-Around, Fast");
  assert_words (snake_game.describe_level (&stage), "Cross");
  assert_words (snake_describe_goal (&field), NULL);
  assert_words (snake_describe_goal (&stage),
                "Eat 14 fruits. Finish within 200 steps for three stars.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/words/outlook", test_outlook);
  g_test_add_func ("/snake/words/only-slow-paces-speak", test_only_slow_paces_speak_every_step);
  g_test_add_func ("/snake/words/endings", test_endings);
  g_test_add_func ("/snake/words/hints", test_hints);
  g_test_add_func ("/snake/words/levels", test_levels);
  return g_test_run ();
}
