/* Released codes give the same deal, and released records the same game, for good.
 *
 * Each line of released.txt was written by Recess 1.0.0: a code, a checksum of its deal, and a
 * checksum of three games on it. Never change a line to make this pass. */
#include "formats/code.h"
#include "games/link/link.h"
#include "games/link/pairs.h"
#include "games/link/rules.h"
#include "support/support.h"

#define N_RELEASED_METRICS 6
#define MAX_MOVES 400

static char *
sum_up (const GString *text)
{
  char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, -1);

  sum[12] = '\0';
  return sum;
}

static char *
sum_up_deal (const Options *options)
{
  g_autoptr (GameState) state = link_game.deal (options);
  const LinkState *link = link_state (state);
  g_autoptr (GString) text = g_string_new (link->line);

  g_string_append_printf (text, " %dx%d %d ", link->board.width, link->board.height,
                          (int) link->board.shift);
  for (int y = 0; y < link->board.height; y++)
    for (int x = 0; x < link->board.width; x++)
      g_string_append_c (text, LINK_ALPHABET[link->board.cells[y][x]]);
  return sum_up (text);
}

static Move
pick_move (const GameState *state, Random *random)
{
  g_autoptr (GArray) pairs = link_pairs_new ();
  int n_pairs = link_pairs_find (&link_state (state)->board, pairs);

  if (n_pairs == 0)
    return move_plain (LINK_MOVE_SHUFFLE);
  if (random_below (random, 60) == 0)
    return move_plain (random_below (random, 2) == 0 ? LINK_MOVE_SHUFFLE : MOVE_HINT);
  return link_move_for_pair (g_array_index (pairs, LinkPair, random_below (random, n_pairs)));
}

/* Adds each move, with its shuffle's data, and every metric after it. */
static void
play_and_describe (const Options *options, int longest_wait, GString *text)
{
  g_autoptr (Round) round = round_deal (options, ORIGIN_DEALT);
  Random random = random_new (options->seed, (guint64) longest_wait);
  gint64 time = 0;

  for (int i = 0; i < MAX_MOVES && round_get_state (round)->status == STATUS_PLAYING; i++) {
    Move move = pick_move (round_get_state (round), &random);
    gint64 limit = game_state_get_time_limit (round_get_state (round), NULL);

    time += random_below (&random, longest_wait);
    if (limit > 0 && time > limit)
      move = move_plain (LINK_MOVE_TIME_UP);
    if (!round_prepare_and_play (round, &move, time, NULL, NULL))
      continue;

    move = round_get_step (round, round_get_cursor (round) - 1).move;
    move_spell (&move, text);
    for (int metric = 0; metric < N_RELEASED_METRICS; metric++) {
      gint64 value = -1;

      round_measure (round, metric, &value);
      g_string_append_printf (text, " %" G_GINT64_FORMAT, value);
    }
  }
  g_string_append (text, status_to_string (round_get_state (round)->status));
}

/* Quick enough for combos, near the time that earns a star, and too slow. */
static char *
sum_up_games (const Options *options)
{
  g_autoptr (GString) text = g_string_new (NULL);

  play_and_describe (options, 4000, text);
  play_and_describe (options, 10000, text);
  play_and_describe (options, 20000, text);
  return sum_up (text);
}

static void
test_released (void)
{
  static const Game *const games[] = { &link_game, NULL };
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "games", "link", "released.txt", NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 150);

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) words = g_strsplit (*line, " ", -1);
    g_autofree char *deal = NULL;
    g_autofree char *played = NULL;
    g_autofree char *code = NULL;
    g_autofree char *found = NULL;
    Options options;

    g_assert_true (code_read (games, words[0], &options, NULL));
    code = code_write (&options);
    deal = sum_up_deal (&options);
    played = sum_up_games (&options);
    found = g_strjoin (" ", code, deal, played, NULL);
    g_assert_cmpstr (found, ==, *line);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/released/codes-and-games", test_released);
  return g_test_run ();
}
