/* Dealing beside sgt-mines, the time that hard deals, drills and odds take, and how often autoplay
 * wins Expert.
 * Usage: bench-mines-solvers [GAMES]
 * Autoplay plays GAMES of each kind of deal, and the other figures scale with that. */
#include "games/mines/mines.h"
#include "cli/reports/reporters.h"
#include "core/course.h"
#include "formats/intake.h"
#include "games/mines/metrics.h"
#include "games/mines/survey.h"
#include "support/support.h"

#include <math.h>
#include <sys/resource.h>

#define EXPERT "size=30x16 mines=99"
#define FULL_GAMES 100000

static double
children_cpu_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

typedef struct {
  double milliseconds; /* both are means */
  double bbbv;
} Dealing;

/* The peer starts each deal at a random square, so these do too. */
static Dealing
deal_ours (int n_mines, int n_deals)
{
  Options options = options_from_literal (&mines_game, EXPERT);
  Random random = random_new (1, 0);
  Dealing dealing = { 0 };

  options.values[MINES_OPTION_MINES] = n_mines;
  for (int i = 0; i < n_deals; i++) {
    double start = cpu_seconds ();

    options.seed = i;
    options_set_cell (&options, MINES_OPTION_START,
                      cell_from_index (random_below (&random, 30 * 16), 30));

    g_autoptr (GameState) state = mines_game.deal (&options);

    if (!mines_reporter.settle (state, NULL, NULL))
      g_error ("Seed %d gave no deal", i);
    dealing.milliseconds += 1000 * (cpu_seconds () - start) / n_deals;
    dealing.bbbv += (double) mines_count_bbbv (mines_state (state)) / n_deals;
  }
  return dealing;
}

/* What it prints, and its CPU seconds; or NULL. */
static char *
run_peer (int n_mines, int n_deals, double *seconds)
{
  g_autofree char *found = g_find_program_in_path ("sgt-mines");
  g_autofree char *command =
    g_strdup_printf ("'%s' --generate %d 30x16n%d", found != NULL ? found : "/usr/games/sgt-mines",
                     n_deals, n_mines);
  double start = children_cpu_seconds ();
  char *ids = NULL;

  g_spawn_command_line_sync (command, &ids, NULL, NULL, NULL);
  *seconds = children_cpu_seconds () - start;
  return ids;
}

/* The time that the peer takes to start is not held against it. */
static bool
deal_peer (int n_mines, int n_deals, Dealing *dealing)
{
  double start_up;
  double seconds;
  g_autofree char *trivial = run_peer (1, 1, &start_up);
  g_autofree char *ids = run_peer (n_mines, n_deals, &seconds);
  g_autoptr (Document) document = document_new_from_text ("sgt-mines", ids != NULL ? ids : "");
  g_autoptr (GPtrArray) rounds =
    intake_read ((const Game *[]){ &mines_game, NULL }, NULL, document, NULL);

  if (trivial == NULL || rounds == NULL)
    return false;

  *dealing = (Dealing){ .milliseconds = 1000 * (seconds - start_up) / n_deals };
  for (guint i = 0; i < rounds->len; i++)
    dealing->bbbv +=
      (double) mines_count_bbbv (mines_state (round_get_start (rounds->pdata[i]))) / rounds->len;
  return true;
}

static void
measure_dealing (int n_mines, int n_deals)
{
  Dealing ours = deal_ours (n_mines, 10 * n_deals);
  Dealing peer;

  g_print ("30x16 with %d: %.3f ms a deal, mean 3BV %.1f", n_mines, ours.milliseconds, ours.bbbv);
  if (deal_peer (n_mines, n_deals, &peer))
    g_print ("; sgt-mines %.2f ms, 3BV %.1f; %.0f times as fast\n", peer.milliseconds, peer.bbbv,
             peer.milliseconds / ours.milliseconds);
  else
    g_print ("; sgt-mines is not installed\n");
}

static void
measure_hard_dealing (const char *level, int n_deals)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Options options = options_from_literal (&mines_game, level);
  Random random = random_new (1, 0);
  int fewest_steps = G_MAXINT;

  for (int i = 0; i < n_deals; i++) {
    const Cell first =
      cell_from_index (random_below (&random, options.width * options.height), options.width);
    const double start = cpu_seconds ();

    options.seed = i;
    options_set_cell (&options, MINES_OPTION_START, first);

    g_autoptr (GameState) state = mines_game.deal (&options);

    if (!mines_reporter.settle (state, NULL, NULL))
      g_error ("Seed %d gave no deal", i);

    const double milliseconds = 1000 * (cpu_seconds () - start);
    const int n_steps = mines_count_hard_steps (mines_state (state), first);

    g_array_append_val (times, milliseconds);
    fewest_steps = MIN (fewest_steps, n_steps);
  }
  g_print ("%s, %d deals: median %.1f ms, most %.1f ms; at least %d hard steps\n", level, n_deals,
           percentile (times, 0.5), percentile (times, 1), fewest_steps);
}

static void
measure_drills (int n_seeds)
{
  const Course *course = mines_game.course;
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < n_seeds * course->n_topics; i++) {
    const double start = cpu_seconds ();

    drill_free (course->deal (i % course->n_topics, i, NULL));

    const double milliseconds = 1000 * (cpu_seconds () - start);

    g_array_append_val (times, milliseconds);
  }
  g_print ("%u drills: median %.2f ms, most %.1f ms\n", times->len, percentile (times, 0.5),
           percentile (times, 1));
}

static Round *
play_game (const char *deal, int seed)
{
  g_autofree char *text = g_strconcat (EXPERT " deal=", deal, NULL);
  Options options = options_with_seed (&mines_game, text, seed);

  Round *round = round_deal (&options, ORIGIN_DEALT);

  if (!coach_play_out (round, NULL, NULL))
    g_error ("Seed %d was not played to its end", seed);
  return round;
}

/* Every position of these games that has from a fifth to four fifths of its safe squares open. */
static void
measure_odds (int n_games)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  int n_estimates = 0;

  for (int seed = 1; seed <= n_games; seed++) {
    g_autoptr (Round) round = play_game ("opening", seed);

    for (round_seek (round, 0); round_advance (round, NULL);) {
      const MinesState *state = mines_state (round_get_state (round));
      int fifths = 5 * state->n_open / (mines_count_squares (state) - state->n_mines);

      if (state->base.status != STATUS_PLAYING || fifths < 1 || fifths > 3)
        continue;

      double start = cpu_seconds ();
      g_autoptr (MinesSurvey) survey = mines_survey_new (state);
      double milliseconds = 1000 * (cpu_seconds () - start);

      g_array_append_val (times, milliseconds);
      n_estimates += !survey->odds->exact;
    }
  }
  g_print (
    "Odds in %u positions: median %.3f ms, 99th percentile %.3f ms, most %.3f ms; %d estimated\n",
    times->len, percentile (times, 0.5), percentile (times, 0.99), percentile (times, 1),
    n_estimates);
}

static void
measure_autoplay (const char *deal, int n_games)
{
  double start = cpu_seconds ();
  int n_won = 0;

  for (int seed = 1; seed <= n_games; seed++) {
    g_autoptr (Round) round = play_game (deal, seed);

    n_won += round_get_state (round)->status == STATUS_WON;
  }

  double rate = (double) n_won / n_games;

  g_print ("Autoplay, %s: won %.2f%% of %d (standard error %.2f), %.0f games a CPU second\n", deal,
           100 * rate, n_games, 100 * sqrt (rate * (1 - rate) / n_games),
           n_games / (cpu_seconds () - start));
}

int
main (int argc, char **argv)
{
  int n_games =
    argc > 1 ? (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, 10000000) : FULL_GAMES;

  measure_dealing (99, n_games / 50);
  measure_dealing (170, n_games / 250);
  measure_hard_dealing (EXPERT " difficulty=harder", n_games / 200);
  measure_hard_dealing ("difficulty=evil", n_games / 200);
  measure_drills (n_games / 50);
  measure_odds (n_games / 100);
  measure_autoplay ("classic", n_games);
  measure_autoplay ("opening", n_games);
  return 0;
}
