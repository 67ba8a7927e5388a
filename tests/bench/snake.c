/* Lets Snake's pilot play, through the same calls as the window.
 *
 * Usage: bench-snake-pilot [GAMES OPTIONS LENGTH]…, as in: 50 "maze=heart wrap=on" 2
 * The pilot takes over when the snake has that length. */
#include "games/snake/levels.h"
#include "games/snake/route.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>

/* Enough for a percentile, without keeping them all. */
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

/* Heads straight for each food, as a hasty player would, but hands over short of a trap. */
static void
play_hastily (SnakeState *snake, int length)
{
  g_autoptr (GByteArray) route = g_byte_array_new ();

  while (snake->length < length && snake_route_to_food (snake, snake_get_heading (snake), route)) {
    g_autoptr (SnakeState) fed = snake_state_copy (snake);

    for (guint i = 0; i < route->len; i++)
      snake_step (fed, route->data[i], NULL);
    if (!snake_can_escape (fed))
      return;
    for (guint i = 0; i < route->len; i++)
      snake_step (snake, route->data[i], NULL);
  }
}

/* On a fixed cycle, each food is on average halfway along the free cells. */
static double
plain_cycle_steps (int room)
{
  return (room - 2) * (room + 1) / 4.0;
}

/* Sorts @timings. */
static void
print_timings (GArray *timings)
{
  printf ("a plan takes %.3f ms, %.3f at the 99th percentile, %.1f at worst",
          percentile (timings, 0.5), percentile (timings, 0.99), percentile (timings, 1));
}

/* The plans of one game, early, in the middle and late. */
static void
print_thirds (const GArray *timings)
{
  const guint length = timings->len / 3;
  const double *times = (const double *) timings->data;

  for (guint i = 0; i < 3 && length > 0; i++) {
    g_autoptr (GArray) third = g_array_new (FALSE, FALSE, sizeof (double));

    g_array_append_vals (third, times + (gsize) i * length, length);
    printf ("part %u of 3 of the game below: ", i + 1);
    print_timings (third);
    putchar ('\n');
  }
}

static void
measure (int n_games, const char *level, int length)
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
    SnakeState *snake = (SnakeState *) state;

    play_hastily (snake, length);
    play (state, timings);
    room = snake->room;
    if (state->status == STATUS_WON) {
      n_won++;
      sum += snake->steps;
      squares += (double) snake->steps * snake->steps;
    }
  }

  mean = sum / MAX (1, n_won);
  if (n_games == 1)
    print_thirds (timings);
  printf ("%s from length %d: won %d of %d in %.1f ± %.1f steps, %.3f of a plain cycle; ", level,
          length, n_won, n_games, mean,
          sqrt (squares / MAX (1, n_won) - mean * mean) / sqrt (n_won),
          mean / plain_cycle_steps (room));
  print_timings (timings);
  printf ("; %.1f s in all\n", cpu_seconds () - start);
  fflush (stdout);
}

static void
measure_all (void)
{
  measure (10000, "size=12x10", 2);
  measure (10000, "size=10x10", 2);
  measure (30, "size=30x30", 2);
  measure (1, "size=100x100", 2);
  measure (200, "size=17x15", 2);
  measure (200, "size=12x10", 40);
  measure (40, "size=17x15", 40);

  for (const Choice *maze = snake_list_mazes () + 1; maze->id != NULL; maze++) {
    g_autofree char *level = g_strconcat ("maze=", maze->id, NULL);

    measure (20, level, 2);
  }
}

int
main (int argc, char **argv)
{
  if (argc == 1)
    measure_all ();
  for (int i = 1; i + 2 < argc; i += 3)
    measure ((int) g_ascii_strtoll (argv[i], NULL, 10), argv[i + 1],
             (int) g_ascii_strtoll (argv[i + 2], NULL, 10));
  return 0;
}
