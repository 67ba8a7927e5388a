/* The rivals' win rates, and how long five hard ones take to decide a step.
 *
 * Usage: bench-snake-rivals [DUELS] */
#include "games/snake/duels.h"
#include "support/support.h"

#include <stdio.h>

#define N_TIMED_STEPS 1000

static void
report_duels (const char *first, const char *second, int n_duels)
{
  printf ("%s beats %s in %d of %d duels\n", first, second,
          count_duels_won (first, second, n_duels), n_duels);
  fflush (stdout);
}

/* Only steps on which all five are alive count. */
static void
report_thinking (const char *field)
{
  g_autofree char *text = g_strconcat (
    field, " rounds=1 green=hard blue=hard orange=hard purple=hard yellow=hard pink=normal", NULL);
  g_autoptr (GArray) timings = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint64 seed = 1; timings->len < N_TIMED_STEPS; seed++) {
    const Options options = options_with_seed (&arena_game, text, seed);
    g_autoptr (GameState) state = arena_game.deal (&options);
    bool all_alive = true;

    while (all_alive && state->status == STATUS_PLAYING && timings->len < N_TIMED_STEPS) {
      const double start = thread_cpu_seconds ();
      Direction headings[MAX_SEATS];
      char data[MAX_SEATS + 1];
      double milliseconds;
      Move move;

      for (int seat = 0; seat < MAX_SEATS; seat++)
        headings[seat] = arena_game.steering->decide (state, seat, NULL);
      milliseconds = 1000 * (thread_cpu_seconds () - start);
      g_array_append_val (timings, milliseconds);

      move = arena_game.steering->join (state, headings, data);
      game_state_apply (state, &move, 0, NULL);
      for (int seat = 0; seat < 5; seat++)
        all_alive = all_alive && arena_is_alive (arena_state (state), seat);
    }
  }
  printf ("%s: five hard rivals decide in %.2f ms, %.2f at the 99th percentile\n", field,
          percentile (timings, 0.5), percentile (timings, 0.99));
}

int
main (int argc, char **argv)
{
  const int n_duels = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 1000;

  report_duels ("normal", "easy", n_duels);
  report_duels ("hard", "normal", n_duels);
  report_duels ("hard", "plain", n_duels);
  report_thinking ("size=17x15");
  report_thinking ("size=30x20");
  report_thinking ("size=100x100");
  return 0;
}
