/* Fifteen's solvers: how short their solutions are, and the CPU time that they take. Every solution
 * is played through the rules, outside the time. */

#include "core/course.h"
#include "games/fifteen/helpers.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/solver.h"

#include <sys/resource.h>

typedef struct {
  GArray *seconds;
  double total_seconds;
  double total_moves;
  int n_proved;
} Tally;

static Tally
tally_new (void)
{
  return (Tally){ .seconds = g_array_new (FALSE, FALSE, sizeof (double)) };
}

static void
tally_add (Tally *tally, const GameState *state, const GByteArray *path, bool optimal,
           double seconds)
{
  assert_solves (state, path);
  g_array_append_val (tally->seconds, seconds);
  tally->total_seconds += seconds;
  tally->total_moves += path->len;
  tally->n_proved += optimal;
}

static guint
solve (const GameState *state, Tally *tally)
{
  const Work *work = work_with_tables ();
  double start = cpu_seconds ();
  bool optimal;
  g_autoptr (GByteArray) path = fifteen_solve (fifteen_get_position (state), work, &optimal);

  tally_add (tally, state, path, optimal, cpu_seconds () - start);
  return path->len;
}

static void
report (const char *title, Tally *tally)
{
  g_autoptr (GArray) seconds = tally->seconds;

  g_print ("%-16s %4u boards %4d proved %11.1f moves   median %7.1f ms   worst %7.1f ms   "
           "all %6.2f s\n",
           title, seconds->len, tally->n_proved, tally->total_moves / seconds->len,
           1000 * percentile (seconds, 0.5), 1000 * percentile (seconds, 1), tally->total_seconds);
}

static void
measure_known (const char *name)
{
  g_autoptr (GArray) positions = read_known_positions (name);
  double best = 0;
  Tally tally;

  if (positions == NULL) {
    g_print ("%-16s skipped: RECESS_REFERENCE_DATA is not set\n", name);
    return;
  }

  tally = tally_new ();
  for (guint i = 0; i < positions->len; i++) {
    const KnownPosition *known = &g_array_index (positions, KnownPosition, i);
    int n_proved = tally.n_proved;
    guint length = solve (known->state, &tally);

    g_assert_true (tally.n_proved == n_proved || length == (guint) known->optimal);
    best += known->optimal;
  }
  report (name, &tally);
  g_print ("%-16s the published optimum is %.1f moves\n", "", best / positions->len);
}

static void
measure_deals (int side, int count)
{
  g_autofree char *title = g_strdup_printf ("%dx%d", side, side);
  Tally tally = tally_new ();

  for (int seed = 1; seed <= count; seed++) {
    g_autoptr (GameState) state = deal_seed (side, side, (guint64) seed);

    solve (state, &tally);
  }
  report (title, &tally);
}

/* With no budget, as `recess-cli solve --optimal` does. Each takes seconds, so only every fourth.
 */
static void
measure_proofs (const char *name)
{
  g_autoptr (GArray) positions = read_known_positions (name);
  Tally tally;

  if (positions == NULL)
    return;

  tally = tally_new ();
  for (guint i = 1; i < positions->len; i += 4) {
    const KnownPosition *known = &g_array_index (positions, KnownPosition, i);
    FifteenLimits limits = { FIFTEEN_NO_LIMIT, FIFTEEN_NO_LIMIT, work_with_tables () };
    double start = cpu_seconds ();
    g_autoptr (GByteArray) path =
      fifteen_find_shortest (fifteen_get_position (known->state), &limits);

    tally_add (&tally, known->state, path, true, cpu_seconds () - start);
    g_assert_cmpuint (path->len, ==, known->optimal);
  }
  report ("with no budget", &tally);
}

static void
measure_drills (void)
{
  const Course *course = fifteen_game.course;
  double worst = 0;

  for (int topic = 0; topic < course->n_topics; topic++) {
    for (guint64 seed = 0; seed < 1000; seed++) {
      double start = cpu_seconds ();

      drill_free (course->deal (topic, seed, NULL));
      worst = MAX (worst, cpu_seconds () - start);
    }
  }
  g_print ("%-16s worst of 1000 for each topic %.2f ms\n", "drills", 1000 * worst);
}

int
main (void)
{
  struct rusage usage;

  g_print ("Tables: %.1f MB\n", (double) g_bytes_get_size (work_with_tables ()->tables) / 1e6);
  measure_known ("korf100.tsv");
  measure_deals (4, 1000);
  measure_known ("korf50_5x5.tsv");
  measure_deals (10, 20);
  measure_deals (100, 3);
  measure_known ("hardest80.tsv");

  measure_proofs ("hardest80.tsv");
  measure_drills ();

  getrusage (RUSAGE_SELF, &usage);
  g_print ("Peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
  return 0;
}
