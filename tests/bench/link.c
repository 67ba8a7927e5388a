/* How hard Link's deals are beside uniform ones, how much of the mid-game the solver decides, and
 * how long a drill takes to find.
 * Usage: bench-link-deals [DEALS] */
#include "../games/link/grade.h"

#include "core/course.h"
#include "games/link/link.h"
#include "games/link/pairs.h"
#include "games/link/rules.h"
#include "games/link/shift.h"
#include "games/link/solver.h"
#include "support/support.h"

#define N_PLAYOUTS 4
#define UNIFORM LINK_N_DIFFICULTIES
#define GOAL_SECONDS 0.05

static const char *
name_choice (LinkOption option, int value)
{
  return link_option_specs[option].choices ()[value].id;
}

static void
mix_uniformly (LinkBoard *board, Random *random)
{
  Cell tiles[LINK_MAX_CELLS];
  int faces[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++)
    faces[i] = link_board_get (board, tiles[i]);
  random_shuffle (random, faces, n_tiles);
  for (int i = 0; i < n_tiles; i++)
    link_board_set (board, tiles[i], faces[i]);
}

static LinkBoard
deal (LinkShift shift, int difficulty, Random *random)
{
  Options options = options_from_literal (&link_game, "size=16x8");
  g_autoptr (GameState) state = NULL;
  LinkBoard board;

  options.seed = random_next (random);
  options.values[LINK_OPTION_SHIFT] = (int) shift;
  options.values[LINK_OPTION_DIFFICULTY] = difficulty == UNIFORM ? LINK_NORMAL : difficulty;
  state = link_game.deal (&options);
  board = link_state (state)->board;
  if (difficulty == UNIFORM)
    mix_uniformly (&board, random);
  return board;
}

static void
grade_deals (LinkShift shift, int difficulty, int n_deals)
{
  Random random = random_new (shift, difficulty);
  LinkGrade total = { 0 };
  double n_opening = 0;
  double seconds = 0;

  for (int i = 0; i < n_deals; i++) {
    double start = cpu_seconds ();
    LinkBoard board = deal (shift, difficulty, &random);
    LinkGrade grade;

    seconds += cpu_seconds () - start;
    grade = link_grade (&board, N_PLAYOUTS, &random);
    n_opening += link_pairs_find (&board, NULL);
    total.n_wins += grade.n_wins;
    total.n_positions += grade.n_positions;
    total.n_open_pairs += grade.n_open_pairs;
  }

  g_print ("%-8s %-8s %8.1f %8.1f %7.1f%%", name_choice (LINK_OPTION_SHIFT, (int) shift),
           difficulty == UNIFORM ? "uniform" : name_choice (LINK_OPTION_DIFFICULTY, difficulty),
           n_opening / n_deals, (double) total.n_open_pairs / total.n_positions,
           100.0 * total.n_wins / (n_deals * N_PLAYOUTS));
  if (difficulty != UNIFORM)
    g_print (" %8.2f", 1000 * seconds / n_deals);
  g_print ("\n");
}

/* A quarter to three quarters of the pairs are gone, at random, and one can still be taken. */
static LinkBoard
reach_mid_game (LinkShift shift, int difficulty, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();

  while (true) {
    LinkBoard board = deal (shift, difficulty, random);
    int n_left = 32 + 2 * random_below (random, 33);
    int n_pairs;

    while ((n_pairs = link_pairs_find (&board, g_array_set_size (pairs, 0))) > 0) {
      if (board.n_tiles == n_left)
        return board;
      link_shift_remove (&board, g_array_index (pairs, LinkPair, random_below (random, n_pairs)),
                         NULL);
    }
  }
}

static void
measure_reach (LinkShift shift, int n_positions)
{
  g_autoptr (GArray) line = link_pairs_new ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Random random = random_new (shift, UNIFORM + 1);
  int n_outlooks[LINK_UNDECIDED + 1] = { 0 };
  int n_in_time = 0;

  for (int i = 0; i < n_positions; i++) {
    LinkBoard board = reach_mid_game (shift, i % LINK_N_DIFFICULTIES, &random);
    double start = cpu_seconds ();
    LinkOutlook outlook = link_solve (&board, LINK_BUDGET_HINT, NULL, line);
    double seconds = cpu_seconds () - start;

    g_array_append_val (times, seconds);
    n_outlooks[outlook]++;
    n_in_time += outlook != LINK_UNDECIDED && seconds <= GOAL_SECONDS;
  }

  g_print ("%-8s %7.1f%% %7.1f%% %7.1f%% %8.2f %8.0f\n",
           name_choice (LINK_OPTION_SHIFT, (int) shift), 100.0 * n_in_time / n_positions,
           100 - 100.0 * n_outlooks[LINK_UNDECIDED] / n_positions,
           100.0 * n_outlooks[LINK_LOST] / n_positions, 1000 * percentile (times, 0.5),
           1000 * percentile (times, 1));
}

static void
time_drills (int topic, int n_drills)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < n_drills; seed++) {
    double start = cpu_seconds ();
    double seconds;

    drill_free (link_game.course->deal (topic, seed, NULL));
    seconds = cpu_seconds () - start;
    g_array_append_val (times, seconds);
  }

  g_print ("%-12s %8.2f %8.2f\n", link_game.course->topics[topic].id,
           1000 * percentile (times, 0.5), 1000 * percentile (times, 1));
}

int
main (int argc, char **argv)
{
  int n_deals = argc > 1 ? (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1, 100000) : 1000;

  g_print ("drill          median  most ms\n");
  for (int topic = 0; topic < link_game.course->n_topics; topic++)
    time_drills (topic, n_deals);

  g_print ("\nrule     deal      opening     mean     wins       ms\n");
  for (int shift = 0; shift < LINK_N_SHIFTS; shift++)
    for (int difficulty = 0; difficulty <= UNIFORM; difficulty++)
      grade_deals (shift, difficulty, n_deals);

  g_print ("\nrule     in 50 ms  decided     lost   median  most ms\n");
  for (int shift = 0; shift < LINK_N_SHIFTS; shift++)
    measure_reach (shift, n_deals);
  return 0;
}
