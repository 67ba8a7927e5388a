#include "store/player.h"

static Statistics *
load (Player *player)
{
  Options level = options_from_literal (&race_game, "");

  return player_load_statistics (player, &level);
}

static void
test_totals_and_streaks (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Statistics) statistics = NULL;

  player_finish (player, .time = 30, .moves = 1);
  player_finish (player, .time = 10, .moves = 5);
  player_finish (player, .time = 1, .assisted = true);
  player_finish (player, .time = 2, .lost = true);
  player_finish (player, .time = 51, .moves = 6);
  player_finish (player, .time = 3, .origin = ORIGIN_RESTART, .lost = true);
  player_finish (player, .time = 4, .options = "size=5x5");

  statistics = load (player);
  g_assert_cmpint (statistics->played, ==, 5);
  g_assert_cmpint (statistics->won, ==, 4);
  g_assert_cmpint (statistics->streak, ==, 1);
  g_assert_cmpint (statistics->best_streak, ==, 3);
  g_assert_cmpuint (statistics->series[0].samples->len, ==, 3);
  g_assert_cmpint (statistics->series[0].best, ==, 10);
  g_assert_cmpint (statistics->series[0].mean, ==, 30);
  g_assert_cmpint (statistics->series[1].best, ==, 1);
  g_assert_cmpint (statistics->series[1].mean, ==, 4);
  g_assert_false (statistics->series[0].averages[0].is_known);
}

static void
test_averages_drop_the_best_and_the_worst (void)
{
  static const int times[] = { 900, 10, 20, 30, 1, 40, 50, 60, 70, 80, 90, 100, 110 };
  g_autoptr (Player) player = player_new ();
  g_autoptr (Statistics) statistics = NULL;
  const RollingAverage *averages;

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    player_finish (player, .time = times[i]);

  statistics = load (player);
  averages = statistics->series[0].averages;
  g_assert_cmpint (averages[0].length, ==, 5);
  g_assert_cmpint (averages[0].current, ==, (80 + 90 + 100) / 3);
  g_assert_cmpint (averages[0].best, ==, (10 + 20 + 30) / 3);
  g_assert_cmpint (averages[1].length, ==, 12);
  g_assert_cmpint (averages[1].current, ==, 55);
  g_assert_cmpint (averages[1].best, ==, 55);
  g_assert_false (statistics->series[1].averages[0].is_known);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/totals-and-streaks", test_totals_and_streaks);
  g_test_add_func ("/statistics/averages-drop-the-best-and-the-worst",
                   test_averages_drop_the_best_and_the_worst);

  return g_test_run ();
}
