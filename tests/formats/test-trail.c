#include "core/random.h"
#include "formats/trail.h"
#include "support/tally.h"

#include <string.h>

/* A restless hand at 1,000 reports a second, with three clicks a second. */
static Trail *
wave_for (int seconds)
{
  Trail *trail = trail_new_empty ();
  Random random = random_new (1, 0);
  TrailPoint point = { .x = 240, .y = 128 };

  for (; point.time < seconds * 1000L; point.time++) {
    point.x += random_below (&random, 7) - 3;
    point.y += random_below (&random, 7) - 3;
    point.buttons = point.time % 333 < 60 ? TRAIL_LEFT : 0;
    trail_add (trail, point);
  }
  return trail;
}

static int
count_presses (const Trail *trail)
{
  const GArray *points = trail_get_points (trail);
  guint before = 0;
  int count = 0;

  for (guint i = 0; i < points->len; i++) {
    count += g_array_index (points, TrailPoint, i).buttons > before;
    before = g_array_index (points, TrailPoint, i).buttons;
  }
  return count;
}

static void
test_a_long_game_stays_small_and_keeps_its_clicks (void)
{
  g_autoptr (Trail) trail = wave_for (999);
  g_autoptr (Round) round = tally_deal ("");
  g_autoptr (Trail) loaded = NULL;

  trail_store (trail, round);
  loaded = trail_load (round);

  g_assert_cmpuint (strlen (round_get_extra (round, EXTRA_PATH)), <, 50000);
  g_assert_cmpint (count_presses (loaded), ==, 3000);
  g_assert_cmpuint (trail_get_points (loaded)->len, ==, trail_get_points (trail)->len);
  g_assert_cmpfloat_with_epsilon (trail_get_travel (loaded), trail_get_travel (trail), 0.1);
}

static void
test_the_pointer_glides_between_points (void)
{
  g_autoptr (Trail) trail = trail_new_empty ();
  TrailPoint point;

  g_assert_false (trail_find (trail, 0, &point));
  trail_add (trail, (TrailPoint){ 0, -8, 0 });
  trail_add (trail, (TrailPoint){ 100, 40, 64, TRAIL_RIGHT });

  g_assert_true (trail_find (trail, 50, &point));
  g_assert_cmpint (point.x, ==, 16);
  g_assert_cmpint (point.y, ==, 32);
  g_assert_cmpuint (point.buttons, ==, 0);
  g_assert_cmpfloat_with_epsilon (trail_get_travel (trail), 5, 0.001);
}

static void
test_a_damaged_trail_is_empty (void)
{
  static const char *const texts[] = { "",   "2 0 000", "1 0 00", "1 0 100", "1 0 0zzzzzzzzzzz00",
                                       "1 x" };
  g_autoptr (Round) round = tally_deal ("");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (Trail) trail = NULL;

    round_set_extra (round, EXTRA_PATH, texts[i]);
    trail = trail_load (round);
    g_assert_cmpuint (trail_get_points (trail)->len, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trail/a-long-game-stays-small-and-keeps-its-clicks",
                   test_a_long_game_stays_small_and_keeps_its_clicks);
  g_test_add_func ("/trail/the-pointer-glides-between-points",
                   test_the_pointer_glides_between_points);
  g_test_add_func ("/trail/a-damaged-trail-is-empty", test_a_damaged_trail_is_empty);
  return g_test_run ();
}
