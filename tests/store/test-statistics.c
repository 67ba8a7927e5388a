#include "store/player.h"

#include "core/random.h"

#include <math.h>
#include <string.h>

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
  g_assert_cmpint (statistics->won, ==, 3);
  g_assert_cmpint (statistics->streak, ==, 1);
  g_assert_cmpint (statistics->best_streak, ==, 2);
  g_assert_cmpuint (statistics->series[0].samples->len, ==, 3);
  g_assert_cmpint (statistics->series[0].best, ==, 10);
  g_assert_cmpint (statistics->series[0].mean, ==, 30);
  g_assert_cmpint (statistics->series[1].best, ==, 1);
  g_assert_cmpint (statistics->series[1].mean, ==, 4);
  g_assert_false (statistics->series[0].averages[0].has_current);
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
  g_assert_false (averages[2].is_known);
}

static int
compare_values (const void *a, const void *b)
{
  const gint64 one = *(const gint64 *) a;
  const gint64 other = *(const gint64 *) b;

  return (one > other) - (one < other);
}

/* Of the @length times before @end. */
static gint64
average_by_sorting (const GArray *times, guint end, int length)
{
  const int n_trimmed = length <= 20 ? 1 : length == 50 ? 3 : 5;
  gint64 window[AVERAGE_MAX_LENGTH];
  double sum = 0;

  memcpy (window, &g_array_index (times, gint64, end - length), length * sizeof (gint64));
  qsort (window, length, sizeof (gint64), compare_values);
  for (int i = n_trimmed; i < length - n_trimmed; i++) {
    if (window[i] == AVERAGE_UNFINISHED)
      return AVERAGE_UNFINISHED;
    sum += (double) window[i];
  }

  return llround (sum / (length - 2 * n_trimmed));
}

static gint64
average_with (GArray *times, gint64 next, int length)
{
  gint64 average;

  g_array_append_val (times, next);
  average = average_by_sorting (times, times->len, length);
  g_array_set_size (times, times->len - 1);
  return average;
}

static void
test_averages_match_a_sort (void)
{
  static const int lengths[] = { 5, 12, 50, 100 };
  Random random = random_new (20, 0);
  int n_needed = 0;

  for (int run = 0; run < 200; run++) {
    g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
    const int length = lengths[run % 4];
    gint64 best = AVERAGE_UNFINISHED;
    RollingAverage average;

    for (int i = length + random_below (&random, 8); i > 0; i--) {
      const gint64 time =
        random_below (&random, 20) == 0 ? AVERAGE_UNFINISHED : 1000 + random_below (&random, 9000);

      g_array_append_val (times, time);
      if (times->len >= (guint) length)
        best = MIN (best, average_by_sorting (times, times->len, length));
    }

    average = average_roll (times, length, &race_game.metrics[0]);
    g_assert_cmpint (average.has_best ? average.best : AVERAGE_UNFINISHED, ==, best);
    g_assert_cmpint (average.has_current ? average.current : AVERAGE_UNFINISHED, ==,
                     average_by_sorting (times, times->len, length));

    if (average.has_needed) {
      g_assert_cmpint (average_with (times, average.needed, length), <, best);
      g_assert_cmpint (average_with (times, average.needed + 1, length), >=, best);
      n_needed++;
    }
  }

  g_assert_cmpint (n_needed, >, 10);
}

static void
test_an_unfinished_game_is_the_worst_where_more_is_better (void)
{
  const gint64 points[] = { 10, AVERAGE_UNFINISHED, 20, 30, 90 };
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (gint64));
  RollingAverage average;

  g_array_append_vals (values, points, G_N_ELEMENTS (points));
  average = average_roll (values, 5, &chase_game.metrics[1]);
  g_assert_cmpint (average.current, ==, 20);
  g_assert_cmpint (average.needed, ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/totals-and-streaks", test_totals_and_streaks);
  g_test_add_func ("/statistics/averages-drop-the-best-and-the-worst",
                   test_averages_drop_the_best_and_the_worst);
  g_test_add_func ("/statistics/averages-match-a-sort", test_averages_match_a_sort);
  g_test_add_func ("/statistics/an-unfinished-game-is-the-worst-where-more-is-better",
                   test_an_unfinished_game_is_the_worst_where_more_is_better);

  return g_test_run ();
}
