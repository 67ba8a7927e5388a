#include "helpers.h"

#include "core/level.h"
#include "games/snake/levels.h"
#include "games/snake/pilot.h"

static SnakeState *
deal_choice (const char *option, const Choice *choice, guint64 seed)
{
  g_autofree char *options = g_strdup_printf ("%s=%s", option, choice->id);

  return snake_from_options (options, seed);
}

/* A snake that has filled a maze has reached every cell and left it again. */
static void
test_pilot_fills_every_maze (void)
{
  int n_mazes = 0;

  for (const Choice *maze = snake_list_mazes () + 1; maze->id != NULL; maze++, n_mazes++) {
    g_autoptr (SnakeState) snake = deal_choice ("maze", maze, 1);
    g_autoptr (Hint) first = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);

    g_assert_cmpstr (board_text_get (snake_get_maze (&snake->base.options), "maze"), ==, maze->id);
    g_assert_cmpint (snake->length, ==, 2);
    g_assert_cmpint (first->reason, ==, SNAKE_ROUTE_FILLS);
    fly (snake, NULL);
    g_assert_cmpint (snake->length, ==, snake->room);
  }
  g_assert_cmpint (n_mazes, >=, 12);
}

static gint64
measure (const SnakeState *snake, SnakeMetric metric)
{
  gint64 value = -1;

  g_assert_true (snake_game.measure (&snake->base, (int) metric, 0, &value));
  return value;
}

static void
test_every_stage_can_earn_three_stars (void)
{
  for (const Choice *stage = snake_list_stages () + 1; stage->id != NULL; stage++) {
    gint64 best = 0;

    for (guint64 seed = 1; seed <= 5; seed++) {
      g_autoptr (SnakeState) snake = deal_choice ("stage", stage, seed);

      g_assert_cmpint (measure (snake, SNAKE_METRIC_STARS), ==, 0);
      fly (snake, NULL);
      g_assert_cmpint (snake->base.status, ==, STATUS_WON);
      g_assert_cmpint (measure (snake, SNAKE_METRIC_FOOD_LEFT), ==, 0);
      best = MAX (best, measure (snake, SNAKE_METRIC_STARS));
    }
    g_assert_cmpint (best, ==, 3);
  }
}

static void
test_stars_follow_par (void)
{
  static const int steps_and_stars[][2] = { { 160, 3 }, { 161, 2 }, { 240, 2 }, { 241, 1 } };
  g_autoptr (SnakeState) snake = snake_from_options ("stage=pond", 1);

  fly (snake, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (steps_and_stars); i++) {
    snake->steps = steps_and_stars[i][0];
    g_assert_cmpint (measure (snake, SNAKE_METRIC_STARS), ==, steps_and_stars[i][1]);
  }
}

static void
check_feast (const SnakeState *snake)
{
  int n_foods = 0;
  int n_bonuses = 0;

  for (int i = 0; i < snake_count_cells (snake); i++) {
    n_foods += snake->tiles[i] == SNAKE_TILE_FOOD;
    n_bonuses += snake->tiles[i] == SNAKE_TILE_BONUS;
  }
  g_assert_true (n_foods == 3 || snake->base.status == STATUS_WON);
  g_assert_cmpint (n_bonuses, ==, !cell_equal (snake->bonus, CELL_NONE));
  g_assert_cmpint (snake_get_interval (snake), ==, 150 - snake->meals);
}

static void
test_foods_bonuses_and_speed (void)
{
  g_autoptr (SnakeState) snake = snake_from_options ("stage=feast", 1);

  fly (snake, check_feast);
  g_assert_cmpint (snake->points, >, snake->meals);
  g_assert_cmpint ((snake->points - snake->meals) % (SNAKE_BONUS_POINTS - 1), ==, 0);
}

static void
test_bonus_runs_out (void)
{
  g_autoptr (SnakeState) in_time = snake_from_text ("snake 5x2\nR@..$\n*....\n");
  g_autoptr (SnakeState) too_late = snake_state_copy (in_time);

  in_time->bonus_left = 3;
  walk (in_time, "RRR");
  g_assert_cmpint (in_time->points, ==, SNAKE_BONUS_POINTS);

  too_late->bonus_left = 2;
  walk (too_late, "RR");
  assert_rows (too_late, "..R@.\n*....\n");
}

static void
test_last_cell_always_has_food (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 3x2\nRD$\n*@#\n");

  snake->bonus_left = 2;
  walk (snake, "LU");
  assert_rows (snake, "@D*\nUL#\n");
}

static void
test_stages_can_be_untimed (void)
{
  Options untimed = options_from_literal (&snake_game, "stage=pond pace=step");
  Options next = campaign_get_stage_options (&snake_game, 4, &untimed);
  Options timed = campaign_get_stage_options (&snake_game, 4, NULL);

  g_assert_cmpint (snake_get_pace (&next), ==, SNAKE_PACE_STEP);
  g_assert_cmpint (snake_get_pace (&timed), ==, SNAKE_PACE_NORMAL);
  g_assert_false (options_same_level (&next, &timed));
}

/* Sweeps the field in a fixed pattern, so that the food depends on the rules and the seed alone. */
static void
test_food_is_pinned (void)
{
  g_autoptr (SnakeState) snake = snake_from_options ("size=6x4 wrap=on", 2026);

  for (int lap = 0; lap < 20; lap++)
    walk (snake, "RRRRRD");
  assert_rows (snake, "RRRRRD\n...*.@\nRD...R\nDRRRRR\n");
}

/* Codes and saves of every release rely on these. New mazes and stages only add to the lists. */
static void
test_deals_are_pinned (void)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *sum = NULL;

  for (int i = 0; i <= 13 + 15; i++) {
    g_autoptr (SnakeState) snake = i <= 13
                                     ? deal_choice ("maze", snake_list_mazes () + i, 7)
                                     : deal_choice ("stage", snake_list_stages () + i - 13, 7);
    g_autoptr (BoardText) board = snake_game.write_board (&snake->base);
    g_autofree char *text = board_text_format (board);
    const SnakeStage *stage = snake_get_stage (&snake->base.options);

    g_string_append_printf (all, "%s%d %d %d %d\n", text, stage->target, stage->par, stage->speedup,
                            stage->bonus_steps);
  }
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, all->str, -1);
  g_assert_cmpstr (sum, ==, "0d6533278699a2aab6edf296d55d9259706c32f4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/levels/pilot-fills-every-maze", test_pilot_fills_every_maze);
  g_test_add_func ("/snake/levels/three-stars", test_every_stage_can_earn_three_stars);
  g_test_add_func ("/snake/levels/stars-follow-par", test_stars_follow_par);
  g_test_add_func ("/snake/levels/foods-bonuses-and-speed", test_foods_bonuses_and_speed);
  g_test_add_func ("/snake/levels/bonus-runs-out", test_bonus_runs_out);
  g_test_add_func ("/snake/levels/last-cell-always-has-food", test_last_cell_always_has_food);
  g_test_add_func ("/snake/levels/stages-can-be-untimed", test_stages_can_be_untimed);
  g_test_add_func ("/snake/levels/food-is-pinned", test_food_is_pinned);
  g_test_add_func ("/snake/levels/deals-are-pinned", test_deals_are_pinned);
  return g_test_run ();
}
