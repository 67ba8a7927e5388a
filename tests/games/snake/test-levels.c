#include "helpers.h"

#include "core/level.h"
#include "games/snake/campaign.h"
#include "games/snake/pilot.h"

/* A snake that has filled a maze has reached every cell and left it again. */
static void
test_pilot_fills_every_maze (void)
{
  int n_mazes = 0;

  for (const Choice *maze = snake_list_mazes () + 1; maze->id != NULL; maze++, n_mazes++) {
    g_autoptr (SnakeState) snake = snake_from_choice ("maze", maze, 1);
    g_autoptr (Hint) first = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);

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
      g_autoptr (SnakeState) snake = snake_from_choice ("stage", stage, seed);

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
  ScorePart parts[MAX_SCORE_PARTS];

  fly (snake, check_feast);
  g_assert_cmpint (snake_game.list_score_parts (&snake->base, parts), ==, 2);
  g_assert_cmpint (parts[0].points + parts[1].points, ==, snake->points);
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

static void
test_goals_agree_with_stars (void)
{
  static const int steps[] = { 160, 161, 240, 241 };
  g_autoptr (SnakeState) snake = snake_from_options ("stage=pond", 1);
  g_autoptr (SnakeState) start = snake_state_copy (snake);

  g_assert_cmpfloat (snake_game.progress (&snake->base, &start->base), ==, 0);
  fly (snake, NULL);
  g_assert_cmpfloat (snake_game.progress (&snake->base, &start->base), ==, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    Goal goals[STAGE_MAX_GOALS];
    int n_met = 0;

    snake->steps = steps[i];
    g_assert_cmpint (snake_game.list_goals (&snake->base, 0, goals), ==, 3);
    g_assert_cmpstr (goals[0].condition, ==, "Eat 12 fruits");
    g_assert_cmpstr (goals[1].condition, ==, "Finish within 240 steps");
    for (int k = 0; k < 3; k++) {
      n_met += goals[k].status == GOAL_MET;
      goal_clear (&goals[k]);
    }
    g_assert_cmpint (n_met, ==, measure (snake, SNAKE_METRIC_STARS));
  }
}

static void
test_every_twist_can_be_met (void)
{
  for (int day = 0; day < 7; day++) {
    g_autoptr (SnakeState) snake = snake_from_options (snake_game.week[day].options, 1);

    fly (snake, NULL);
    g_assert_cmpint (snake->points, >=, snake_game.week[day].target);
  }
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
  g_test_add_func ("/snake/levels/goals", test_goals_agree_with_stars);
  g_test_add_func ("/snake/levels/twists", test_every_twist_can_be_met);
  return g_test_run ();
}
