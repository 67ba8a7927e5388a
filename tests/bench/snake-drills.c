/* How long each of Snake's topics takes to deal a drill. */
#include "core/course.h"
#include "games/snake/snake.h"
#include "support/support.h"

#include <stdio.h>

#define N_SEEDS 1000

int
main (void)
{
  const Course *course = snake_game.course;

  for (int topic = 0; topic < course->n_topics; topic++) {
    g_autoptr (GArray) timings = g_array_new (FALSE, FALSE, sizeof (double));

    for (guint64 seed = 0; seed < N_SEEDS; seed++) {
      const double start = cpu_seconds ();
      double milliseconds;

      drill_free (course->deal (topic, seed, NULL));
      milliseconds = 1000 * (cpu_seconds () - start);
      g_array_append_val (timings, milliseconds);
    }
    printf ("%s: a drill takes %.2f ms, and at most %.2f\n", course->topics[topic].id,
            percentile (timings, 0.5), percentile (timings, 1));
  }
  return 0;
}
