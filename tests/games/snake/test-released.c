/* What released versions dealt and played. No value in here may ever change. */
#include "helpers.h"

#include "formats/code.h"
#include "formats/document.h"
#include "formats/record.h"
#include "games/snake/arena/rules.h"
#include "games/snake/campaign.h"

static void
assert_game_repeats (const char *line)
{
  static const Game *const games[] = { &snake_game, NULL };
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GString) servings = g_string_new (NULL);
  g_autoptr (GArray) events = events_new ();
  g_autoptr (Round) round = NULL;
  g_autofree char *code = NULL;
  g_autofree char *sum = NULL;
  const SnakeState *start;
  Options options;

  g_assert_true (code_read (games, words[0], &options, NULL));
  code = code_write (&options);
  g_assert_cmpstr (code, ==, words[0]);

  round = round_deal (&options, ORIGIN_CODE);
  start = snake_state (round_get_start (round));
  for (int i = 0; i < snake_count_cells (start); i++)
    if (snake_tile_is_edible (start->tiles[i]))
      g_string_append_printf (servings, "%d,%d ", i % options.width, i / options.width);

  for (const char *letter = words[4]; *letter != '\0'; letter++) {
    const Move move = move_plain (*letter);

    g_array_set_size (events, 0);
    g_assert_true (round_play (round, &move, 0, events));
    for (guint i = 0; i < events->len; i++) {
      const Event *event = &g_array_index (events, Event, i);

      if (event->kind == SNAKE_EVENT_SERVED)
        g_string_append_printf (servings, "%d,%d ", event->to.x, event->to.y);
    }
  }

  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, servings->str, -1);
  g_assert_true (g_str_has_prefix (sum, words[1]));
  g_assert_cmpint (get_metric (round, SNAKE_METRIC_POINTS), ==,
                   g_ascii_strtoll (words[2], NULL, 10));
  g_assert_cmpint (get_metric (round, SNAKE_METRIC_STARS), ==,
                   g_ascii_strtoll (words[3], NULL, 10));
}

static void
test_games_repeat (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int n_games = 0;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "games", "snake", "released-games.txt", NULL), &text, NULL,
    NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    if (g_str_has_prefix (*line, "SNAKE")) {
      assert_game_repeats (*line);
      n_games++;
    }
  }
  g_assert_cmpint (n_games, ==, 36);
}

/* A level's key names its score table. */
static void
test_levels_keep_their_keys (void)
{
  static const char *const keys[] = {
    "size=12x10",
    "size=12x10 pace=stroll",
    "size=30x20 pace=fast wrap=on",
    "size=16x12 pace=slow maze=pond stage=pond",
    "size=18x14 pace=step wrap=on maze=windmill stage=windmill untimed=on",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    const Options options = options_from_literal (&snake_game, keys[i]);
    g_autofree char *key = options_to_level_key (&options);

    g_assert_cmpstr (key, ==, keys[i]);
  }
}

/* Sweeps the field in a fixed pattern, so that the food depends on the rules and the seed alone. */
static void
test_food_is_pinned (void)
{
  g_autoptr (SnakeState) snake = snake_from_options ("size=6x4 wrap=on", 2026);

  for (int lap = 0; lap < 20; lap++)
    walk (snake, "RRRRRD");
  assert_rows (snake, "RRRRRD\n...*.@\nRD...R\nDRRRRR\n");
}

/* Codes and saves of every release rely on these. New mazes and stages only add to the lists. */
static void
test_deals_are_pinned (void)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *sum = NULL;

  for (int i = 0; i <= 13 + 15; i++) {
    g_autoptr (SnakeState) snake =
      i <= 13 ? snake_from_choice ("maze", snake_list_mazes () + i, 7)
              : snake_from_choice ("stage", snake_list_stages () + i - 13, 7);
    g_autoptr (BoardText) board = snake_game.write_board (&snake->base);
    g_autofree char *text = board_text_format (board);
    const SnakeRules *rules = &snake->rules;

    g_string_append_printf (all, "%s%d %d %d %d\n", text, rules->target, rules->par, rules->speedup,
                            rules->bonus_steps);
  }
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, all->str, -1);
  g_assert_cmpstr (sum, ==, "0d6533278699a2aab6edf296d55d9259706c32f4");
}

static void
test_arena_record_opens (void)
{
  static const Game *const games[] = { &snake_game, NULL };
  g_autofree char *text = NULL;
  g_autoptr (Document) document = NULL;
  g_autoptr (Round) round = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "games", "snake", "arena-1.recess", NULL), &text, NULL,
    NULL));
  document = document_new_from_text ("arena-1.recess", text);
  round = record_read (games, document, NULL);
  g_assert_cmpint (arena_state (round_get_state (round))->steps, ==, 165);
  g_assert_cmpint (arena_state (round_get_state (round))->winner, ==, 2);
}

static void
append_deal (GString *all, const Game *game, const char *field, const char *more)
{
  g_autofree char *level = g_strjoin (" ", field, more, NULL);
  const Options options = options_with_seed (game, level, 7);
  g_autoptr (GameState) state = game->deal (&options);
  g_autoptr (BoardText) board = game->write_board (state);
  g_autofree char *text = board_text_format (board);

  g_string_append (all, text);
}

static void
test_portals_and_starts_are_pinned (void)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *sum = NULL;

  for (int i = 0; i <= 14; i++) {
    g_autofree char *field = g_strconcat ("size=17x15 maze=", snake_list_mazes ()[i].id, NULL);

    append_deal (all, &snake_game, field, "portals fruits=3");
    append_deal (all, &arena_game, field, "");
    append_deal (all, &arena_game, field, "portals orange=easy yellow=easy pink=easy");
  }
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, all->str, -1);
  g_assert_cmpstr (sum, ==, "4a02e6ca1ab78431e98a515dbd68e2f036c725a7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/released/games-repeat", test_games_repeat);
  g_test_add_func ("/snake/released/level-keys", test_levels_keep_their_keys);
  g_test_add_func ("/snake/released/food", test_food_is_pinned);
  g_test_add_func ("/snake/released/deals", test_deals_are_pinned);
  g_test_add_func ("/snake/released/arena-record", test_arena_record_opens);
  g_test_add_func ("/snake/released/portals-and-starts", test_portals_and_starts_are_pinned);
  return g_test_run ();
}
