#include "support/support.h"

#include "formats/code.h"
#include "formats/document.h"
#include "formats/record.h"

#include <time.h>

#define MOVE_DELAY 100
#define MAX_PICKS 150

Options
options_with_seed (const Game *game, const char *options, guint64 seed)
{
  Options parsed = options_from_literal (game, options);

  parsed.seed = seed;
  return parsed;
}

gint64
get_metric (const Round *round, int metric)
{
  gint64 value = 0;

  return round_measure (round, metric, &value) ? value : -1;
}

void
play_moves (Round *round, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    const bool running = round_get_state (round)->clock_started;
    const gint64 time = round_get_clock (round) + (running ? MOVE_DELAY : 0);
    g_autoptr (GError) error = NULL;
    Move move;

    if (**word == '\0')
      continue;
    if (!move_parse (*word, &move))
      g_error ("“%s” is not a move", *word);
    if (!round_prepare_and_play (round, &move, time, NULL, &error))
      g_error ("%s: %s", *word, error->message);
  }
}

static char *
describe_state (const GameState *state)
{
  const Options *options = &state->options;
  const Game *game = options->game;
  g_autoptr (BoardText) board = game->write_board (state);
  g_autofree char *rows = board_text_format (board);
  GString *text = g_string_new (rows);

  g_string_append_printf (text, "%s, clock %s\n", status_to_string (state->status),
                          state->clock_started ? "started" : "waiting");

  for (int i = 0; i < game->n_metrics; i++) {
    gint64 value = 0;

    if (game->measure (state, i, 60000, &value))
      g_string_append_printf (text, "%s=%" G_GINT64_FORMAT "\n", game->metrics[i].id, value);
  }

  for (int i = 0; i < options->width * options->height; i++) {
    g_autofree char *cell = game->describe_cell (state, cell_from_index (i, options->width));

    g_string_append_printf (text, "%s|", cell);
  }

  return g_string_free (text, FALSE);
}

void
assert_same_state (const GameState *a, const GameState *b)
{
  g_autofree char *first = describe_state (a);
  g_autofree char *second = describe_state (b);

  g_assert_cmpstr (first, ==, second);
}

void
assert_explains (const Coach *coach, const Hint *hint, const char *expected)
{
  g_autofree char *words = coach->explain (hint);

  g_assert_cmpstr (words, ==, expected);
}

static void
assert_json (Report *report, const char *expected)
{
  g_autofree char *json = g_strdelimit (g_strchomp (report_to_json (report)), "\"", '\'');

  g_assert_cmpstr (json, ==, expected);
}

void
assert_reports (const BoardText *board, Answer answer, const char *solved, const char *hinted)
{
  const Reporter *reporter = reporter_for (board->game);
  g_autoptr (Report) solution = report_new ();
  g_autoptr (Report) hint = report_new ();

  g_assert_cmpint (reporter->solve (board, false, NULL, solution, NULL), ==, answer);
  g_assert_cmpint (reporter->hint (board, NULL, hint, NULL), ==, answer);
  assert_json (solution, solved);
  assert_json (hint, hinted);
}

static void
play_randomly (Round *round, PickMove pick, Random *random)
{
  const int n_picks = 1 + random_below (random, MAX_PICKS);

  for (int i = 0; i < n_picks && round_get_state (round)->status == STATUS_PLAYING; i++) {
    const Move move = pick (round_get_state (round), random);
    const gint64 time = round_get_clock (round) + (gint64) random_below (random, 3) * MOVE_DELAY;

    round_prepare_and_play (round, &move, time, NULL, NULL);
  }
}

static void
assert_undo_then_redo (const Round *played, Random *random)
{
  g_autoptr (Round) round = round_copy (played);
  const int n_wanted = 1 + random_below (random, 5);
  int n_undone = 0;

  while (n_undone < n_wanted && round_undo (round))
    n_undone++;
  g_assert_cmpint (round_is_assisted (round), ==, n_undone > 0);

  for (int i = 0; i < n_undone; i++)
    g_assert_true (round_redo (round));

  g_assert_false (round_can_redo (round));
  g_assert_cmpint (round_get_clock (round), ==, round_get_clock (played));
  assert_same_state (round_get_state (round), round_get_state (played));
}

static void
assert_save_then_load (const Round *round)
{
  const Game *const games[] = { round_get_game (round), NULL };
  g_autofree char *text = record_write (round);
  g_autoptr (Document) document = document_new_from_text ("save", text);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) loaded = record_read (games, document, &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  assert_same_state (round_get_state (loaded), round_get_state (round));

  again = record_write (loaded);
  g_assert_cmpstr (again, ==, text);
}

/* The code alone, with the same moves made afresh, must lead to the same place. */
static void
assert_code_then_replay (const Round *played)
{
  const Game *const games[] = { round_get_game (played), NULL };
  g_autofree char *code = code_write (&round_get_start (played)->options);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = NULL;
  Options options;

  code_read (games, code, &options, &error);
  g_assert_no_error (error);

  round = round_deal (&options, ORIGIN_CODE);
  assert_same_state (round_get_state (round), round_get_start (played));

  for (int i = 0; i < round_get_length (played); i++) {
    const Step step = round_get_step (played, i);

    g_assert_true (round_play (round, &step.move, step.time, NULL));
  }

  assert_same_state (round_get_state (round), round_get_state (played));
}

void
assert_round_properties (const Game *game, const char *options, PickMove pick, int n_games)
{
  Options deal = options_from_literal (game, options);
  int n_moves = 0;

  for (deal.seed = 1; deal.seed <= (guint64) n_games; deal.seed++) {
    g_autoptr (Round) round = round_deal (&deal, ORIGIN_DEALT);
    Random random = random_new (deal.seed, G_MAXUINT32);

    play_randomly (round, pick, &random);
    n_moves += round_get_length (round);

    assert_undo_then_redo (round, &random);
    assert_save_then_load (round);
    assert_code_then_replay (round);

    round_undo (round);
    assert_save_then_load (round);
  }

  g_assert_cmpint (n_moves, >=, n_games);
}

char *
reference_path (const char *relative)
{
  const char *folder = g_getenv ("RECESS_REFERENCE_DATA");

  return folder != NULL && *folder != '\0' ? g_build_filename (folder, relative, NULL) : NULL;
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

double
cpu_seconds (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

double
thread_cpu_seconds (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  const double first = *(const double *) a;
  const double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
percentile (GArray *values, double fraction)
{
  g_array_sort (values, compare_doubles);
  return g_array_index (values, double, MIN ((guint) (fraction * values->len), values->len - 1));
}
