#include "helpers.h"

#include "formats/board-reader.h"

#include <string.h>

static void
test_start (void)
{
  g_autoptr (SnakeState) snake = snake_from_options ("", 1);
  Move move;

  g_assert_cmpint (snake->length, ==, 2);
  g_assert_cmpint (snake_count_cells (snake), ==, 120);
  g_assert_cmpint (snake_game.beat (&snake->base, &move), ==, 0);

  walk (snake, "U");
  g_assert_cmpint (snake_game.beat (&snake->base, &move), ==, 150);
  g_assert_cmpint (move.kind, ==, 'U');
}

static void
test_paces (void)
{
  static const struct {
    const char *options;
    int interval;
    int rewind;
  } paces[] = { { "pace=slow", 220, 9 },
                { "pace=normal", 150, 13 },
                { "pace=fast", 95, 21 },
                { "pace=stroll", 1000, 1 },
                { "pace=step", 0, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (paces); i++) {
    g_autoptr (SnakeState) snake = snake_from_options (paces[i].options, 1);
    Move move;

    walk (snake, "R");
    g_assert_cmpint (snake_game.beat (&snake->base, &move), ==, paces[i].interval);
    g_assert_cmpint (snake_game.undo_length (&snake->base), ==, paces[i].rewind);
  }
}

static void
test_eating_grows (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 4x2\nR@*.\n####\n");

  walk (snake, "R");
  assert_rows (snake, "RR@*\n####\n");
  g_assert_cmpint (snake->points, ==, 1);
}

static void
test_bad_moves_are_refused (void)
{
  static const char *const moves[] = { "L", "X", "u", "U1,1", "U:data", "?" };
  g_autoptr (SnakeState) snake = snake_from_text ("snake 4x2\n...*\nR@..\n");

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    Move move;

    g_assert_true (move_parse (moves[i], &move));
    g_assert_false (game_state_apply (&snake->base, &move, 0, NULL));
  }
  assert_rows (snake, "...*\nR@..\n");
  g_assert_false (snake->base.clock_started);
}

static void
test_walls_end_the_run (void)
{
  for (const char *way = "UR"; *way != '\0'; way++) {
    g_autoptr (SnakeState) snake = snake_from_text ("snake 3x2\nR@#\n..*\n");

    walk (snake, (char[]){ *way, '\0' });
    g_assert_cmpint (snake->base.status, ==, STATUS_LOST);
    assert_rows (snake, "R@#\n..*\n");
  }
}

static void
test_leaving_tail_is_free (void)
{
  g_autoptr (SnakeState) four = snake_from_text ("snake 6x2\n.RRR@.\n*.....\n");
  g_autoptr (SnakeState) five = snake_from_text ("snake 6x2\nRRRR@.\n*.....\n");

  walk (four, "DLURDLUR");
  g_assert_cmpint (four->base.status, ==, STATUS_PLAYING);
  walk (five, "DLU");
  g_assert_cmpint (five->base.status, ==, STATUS_LOST);
}

static void
test_full_board_wins (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 3x2\nRRD\n*@L\n");

  walk (snake, "L");
  g_assert_cmpint (snake->base.status, ==, STATUS_WON);
  assert_rows (snake, "RRD\n@LL\n");
}

static void
test_wrap (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 3x3 wrap=on\nRR@\n.*.\n...\n");

  walk (snake, "RU");
  assert_rows (snake, "U.R\n.*.\n@..\n");
}

/* Each of the 9 free cells expects 1000 of 9000, give or take 30. */
static void
test_food_is_uniform (void)
{
  g_autoptr (SnakeState) start = snake_from_text ("snake 5x3\nRR@*.\n.#...\n...#.\n");
  int counts[15] = { 0 };

  for (guint64 seed = 0; seed < 9000; seed++) {
    g_autoptr (SnakeState) snake = snake_state_copy (start);

    snake->base.options.seed = seed;
    walk (snake, "R");
    for (int i = 0; i < 15; i++)
      counts[i] += snake->tiles[i] == SNAKE_TILE_FOOD;
  }

  for (int i = 0; i < 15; i++) {
    bool is_free = start->tiles[i] == SNAKE_TILE_FREE;

    g_assert_cmpint (ABS (counts[i] - (is_free ? 1000 : 0)), <=, is_free ? 120 : 0);
  }
}

static void
test_bare_maze_gets_a_snake (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 2x3\n#.\n#.\n#.\n");

  assert_rows (snake, "#D\n#@\n#*\n");
}

static void
test_bad_boards (void)
{
  static const struct {
    const char *text;
    const char *cause;
  } cases[] = {
    { "snake 3x2\n.*.\n.@.\n", ":3: the snake must be one line" },
    { "snake 3x2\nR@*\nR@.\n", ":2: the snake must be one line" },
    { "snake 3x2\nR@*\n..L\n", ":3: the snake must be one line" },
    { "snake 3x2\nRD*\nUL.\n", ":2: the snake must be one line" },
    { "snake 3x2\nR@L\n..*\n", "the snake must be one line" },
    { "snake 2x2\n.#\n#.\n", ":1: there is no room" },
    { "snake 2x2\nRD\n@L\n", ":1: there is no room" },
    { "snake 3x2 pace=warp\nR@*\n...\n", ":1: “pace” must be one of" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (BoardText) board = board_text_from_literal (&snake_game, cases[i].text);
    g_autoptr (GError) error = NULL;

    g_assert_null (snake_game.read_board (board, NULL, &error));
    if (strstr (error->message, cases[i].cause) == NULL)
      g_error ("“%s” lacks “%s”", error->message, cases[i].cause);
  }
}

static void
test_sealed_cells_are_a_flaw (void)
{
  g_autoptr (SnakeState) sealed = snake_from_text ("snake 5x2\nR@#.*\n.##..\n");
  g_autoptr (SnakeState) sound = snake_from_text ("snake 5x2\nR@#.*\n.....\n");
  Flaw flaw = { 0 };

  g_assert_false (snake_game.find_flaw (&sound->base, &flaw));
  g_assert_true (snake_game.find_flaw (&sealed->base, &flaw));
  assert_rows (snake_state (flaw.repaired), "R@###\n*####\n");
  flaw_clear (&flaw);
}

static Move
pick_step (const GameState *state, Random *random)
{
  const SnakeState *snake = snake_state (state);
  Direction way = random_below (random, N_DIRECTIONS);

  for (int i = 0; i < 8 && !snake_can_enter (snake, snake_next_cell (snake, snake->head, way)); i++)
    way = random_below (random, N_DIRECTIONS);
  return snake_move (way);
}

static void
test_round_properties (void)
{
  static const char *const levels[] = { "size=12x10",       "size=4x4 pace=step",
                                        "size=2x3 wrap=on", "maze=rooms pace=fast",
                                        "stage=gates",      "stage=feast untimed=on" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    assert_round_properties (&snake_game, levels[i], pick_step, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/rules/start", test_start);
  g_test_add_func ("/snake/rules/paces", test_paces);
  g_test_add_func ("/snake/rules/eating-grows", test_eating_grows);
  g_test_add_func ("/snake/rules/bad-moves-are-refused", test_bad_moves_are_refused);
  g_test_add_func ("/snake/rules/walls-end-the-run", test_walls_end_the_run);
  g_test_add_func ("/snake/rules/leaving-tail-is-free", test_leaving_tail_is_free);
  g_test_add_func ("/snake/rules/full-board-wins", test_full_board_wins);
  g_test_add_func ("/snake/rules/wrap", test_wrap);
  g_test_add_func ("/snake/rules/food-is-uniform", test_food_is_uniform);
  g_test_add_func ("/snake/rules/round-properties", test_round_properties);
  g_test_add_func ("/snake/text/bare-maze-gets-a-snake", test_bare_maze_gets_a_snake);
  g_test_add_func ("/snake/text/bad-boards", test_bad_boards);
  g_test_add_func ("/snake/text/sealed-cells-are-a-flaw", test_sealed_cells_are_a_flaw);
  return g_test_run ();
}
