/* Lets Snake's pilot play from the start, through the same calls as the window.
 *
 * Usage: bench-snake-pilot [GAMES OPTIONS]…, as in: 1000 "size=12x10" 50 "maze=heart" */
#include "games/snake/rules.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>

/* Enough for a percentile, without keeping twelve million. */
#define MAX_TIMINGS 1000000

static void
play (GameState *state, GArray *timings)
{
  g_autoptr (Hint) plan = NULL;

  while (state->status == STATUS_PLAYING) {
    HintRequest request = { .state = state,
                            .to_play = true,
                            .previous = plan,
                            .followed = plan != NULL ? (int) plan->moves->len : 0 };
    bool timed = timings->len < MAX_TIMINGS;
    double start = timed ? cpu_seconds () : 0;
    Hint *next = snake_game.coach->hint (&request, NULL);

    if (timed) {
      double milliseconds = 1000 * (cpu_seconds () - start);

      g_array_append_val (timings, milliseconds);
    }
    hint_unref (plan);
    plan = next;

    if (plan->moves->len == 0)
      return;
    for (guint i = 0; i < plan->moves->len; i++)
      game_state_apply (state, &g_array_index (plan->moves, Move, i), 0, NULL);
  }
}

/* On a fixed cycle, each food is on average halfway along the free cells. */
static double
plain_cycle_steps (int room)
{
  return (room - 2) * (room + 1) / 4.0;
}

static void
measure (int n_games, const char *level)
{
  g_autoptr (GArray) timings = g_array_new (FALSE, FALSE, sizeof (double));
  Options options = options_from_literal (&snake_game, level);
  double start = cpu_seconds ();
  double sum = 0;
  double squares = 0;
  double mean;
  int n_won = 0;
  int room = 0;

  for (options.seed = 1; options.seed <= (guint64) n_games; options.seed++) {
    g_autoptr (GameState) state = snake_game.deal (&options);
    const SnakeState *snake = snake_state (state);

    play (state, timings);
    room = snake->room;
    if (state->status == STATUS_WON) {
      n_won++;
      sum += snake->steps;
      squares += (double) snake->steps * snake->steps;
    }
  }

  mean = sum / MAX (1, n_won);
  printf ("%s: won %d of %d in %.1f ± %.1f steps, %.3f of a plain cycle; "
          "a plan takes %.3f ms, %.3f at the 99th percentile; %.1f s in all\n",
          level, n_won, n_games, mean, sqrt (squares / MAX (1, n_won) - mean * mean) / sqrt (n_won),
          mean / plain_cycle_steps (room), percentile (timings, 0.5), percentile (timings, 0.99),
          cpu_seconds () - start);
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  if (argc == 1) {
    measure (100000, "size=12x10");
    measure (300, "size=30x30");
    measure (1000, "size=17x15");
  }
  for (int i = 1; i + 1 < argc; i += 2)
    measure ((int) g_ascii_strtoll (argv[i], NULL, 10), argv[i + 1]);
  return 0;
}
