#include "core/random.h"

/* The first outputs of SplitMix64 from a state of 0, as its authors publish them. */
static void
test_stream_is_splitmix (void)
{
  Random random = { 0 };

  g_assert_cmphex (random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (random_next (&random), ==, 0x6e789e6aa1b965f4);
  g_assert_cmphex (random_next (&random), ==, 0x06c45d188009454f);
}

static void
test_seeding_never_changes (void)
{
  static const int expected[] = { 736, 81, 16, 683, 395, 297 };
  Random random = random_new (2026, 1);

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpint (random_below (&random, 1000), ==, expected[i]);
}

/* Scaling without drawing again would give the multiples of 3 three draws in eight. */
static void
test_large_range_is_unbiased (void)
{
  Random random = random_new (1, 0);
  int counts[3] = { 0 };

  for (int i = 0; i < 30000; i++)
    counts[random_below (&random, 3 << 29) % 3]++;

  for (int i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 10000, 400);
}

static void
test_shuffle_is_uniform (void)
{
  Random random = random_new (2, 0);
  int counts[3][3] = { 0 };

  for (int i = 0; i < 60000; i++) {
    int values[] = { 0, 1, 2 };

    random_shuffle (&random, values, 3);
    counts[values[0]][values[1]]++;
  }

  for (int first = 0; first < 3; first++) {
    for (int second = 0; second < 3; second++)
      g_assert_cmpfloat_with_epsilon (counts[first][second], first == second ? 0 : 10000, 400);
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random/stream-is-splitmix", test_stream_is_splitmix);
  g_test_add_func ("/random/seeding-never-changes", test_seeding_never_changes);
  g_test_add_func ("/random/large-range-is-unbiased", test_large_range_is_unbiased);
  g_test_add_func ("/random/shuffle-is-uniform", test_shuffle_is_uniform);

  return g_test_run ();
}
