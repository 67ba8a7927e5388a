/* Opens what each release has stored. A folder of fixtures/ is a home that was written by
 * "test-store-fixtures --write FOLDER", and is never changed afterwards. */
#include "core/level.h"
#include "formats/code.h"
#include "formats/record.h"
#include "formats/trail.h"
#include "games/games.h"
#include "learn/tutor.h"
#include "play/moves.h"
#include "store/fixture-writer.h"
#include "store/records.h"

#include <string.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* What the release that wrote the fixture saw in it. */
#define EXPECTED_FILE "expected.txt"

/* A replay must still play to the ending and the values that were recorded with it. */
static void
assert_replay_matches (const Round *round, const Result *result)
{
  const Game *game = round_get_game (round);

  g_assert_cmpint (round_get_state (round)->status, ==, result->status);
  for (int i = 0; i < game->n_metrics; i++) {
    gint64 recorded;
    gint64 measured = 0;

    if (result_get_value (result, game->metrics[i].id, &recorded)) {
      g_assert_true (round_measure (round, i, &measured));
      g_assert_cmpint (measured, ==, recorded);
    }
  }
}

static void
describe_rival (const Round *round, GString *text)
{
  if (rival_of_round (round).kind != RIVAL_NONE)
    g_string_append_printf (text, "  rival: %s, %d moves\n", round_get_extra (round, EXTRA_RIVAL),
                            round_get_length (round_get_rival (round)));
}

static void
describe_save (Player *player, const Game *game, GString *text)
{
  RecessShelf *shelf = recess_library_get_shelf (player->library, game);
  const Round *round = recess_shelf_peek_round (shelf);
  const RaceTally tally = recess_store_get_tally (player->store, game, "computer-easy");
  g_autofree char *code = code_write (&round_get_start (round)->options);
  Options coded;

  g_assert_true (code_read (games_list (), code, &coded, NULL));
  g_string_append_printf (text, "%s: saved at move %d of %d, %" G_GINT64_FORMAT " ms, %s\n",
                          game->id, round_get_cursor (round), round_get_length (round),
                          round_get_clock (round), code);

  describe_rival (round, text);
  if (tally.won > 0)
    g_string_append_printf (text, "  races won: %d\n", tally.won);
  if (recess_shelf_count_unfinished (shelf) > 0) {
    g_autofree char *lengths = shelf_spell_unfinished (shelf);

    g_string_append_printf (text, "  unfinished: %s\n", lengths);
  }

  for (guint i = 0; i < recess_shelf_count_unfinished (shelf); i++)
    describe_rival (recess_unfinished_get_round (shelf_get_unfinished (shelf, i)), text);
}

static void
describe_scores (Player *player, const Game *game, GString *text)
{
  g_autoptr (GArray) levels = recess_store_list_levels (player->store, game);
  g_autoptr (GPtrArray) recent = recess_store_list_recent (player->store, game);

  for (guint i = 0; i < levels->len; i++) {
    const Options *level = &g_array_index (levels, Options, i);
    g_autofree char *key = options_to_level_key (level);
    g_autofree char *table = player_spell_table (player, level, 0);
    g_autoptr (Statistics) statistics = player_load_statistics (player, level);
    int stage = level_get_stage (level);

    g_string_append_printf (text, "  %s: [%s], %d won of %d\n", key, table, statistics->won,
                            statistics->played);
    if (stage > 0)
      g_string_append_printf (
        text, "  stars: %d\n",
        recess_store_get_stars (player->store, game, campaign_get_stage_id (game, stage)));
  }

  for (guint i = 0; i < recent->len; i++) {
    const Result *result = recent->pdata[i];
    g_autoptr (Round) replay = player_load_replay (player, result->id);
    g_autoptr (Trail) trail = trail_load (replay);

    g_string_append_printf (text, "  recent: %s by %s%s\n", result->id, result->name,
                            result->kept ? ", kept" : "");
    if (trail_get_points (trail)->len > 0)
      g_string_append_printf (text, "  path: %u points\n", trail_get_points (trail)->len);
    assert_replay_matches (replay, result);
  }
}

static void
describe_progress (Player *player, const Game *game, GString *text)
{
  RecessTutor *tutor = recess_tutor_for_shelf (recess_library_get_shelf (player->library, game));
  const Notebook *notebook = recess_tutor_get_notebook (tutor);
  g_autoptr (GArray) weaknesses = notebook_list_weaknesses (notebook);
  g_autoptr (GArray) puzzles = recess_tutor_list_puzzles (tutor);

  g_assert_null (recess_tutor_get_problem (tutor));
  for (int topic = 0; topic < game->course->n_topics; topic++) {
    if (notebook_get_step (notebook, topic) > LESSON_WATCH)
      g_string_append_printf (text, "  lesson: %s, %d steps, %d drills\n",
                              game->course->topics[topic].id, notebook_get_step (notebook, topic),
                              notebook_count_drills (notebook, topic));
  }

  for (guint i = 0; i < weaknesses->len; i++)
    g_string_append_printf (text, "  weakness: %s\n",
                            game->course->topics[g_array_index (weaknesses, Weakness, i).topic].id);

  for (guint i = 0; i < puzzles->len; i++) {
    const Puzzle *puzzle = &g_array_index (puzzles, Puzzle, i);
    g_autofree char *file = g_strdup_printf ("learn/%s-%s.recess", game->id, puzzle->name);
    g_autoptr (Round) round = records_read (
      recess_writer_wait (recess_store_get_writer (player->store)), games_list (), file, NULL);

    g_string_append_printf (text, "  puzzle: after move %d of %d\n", puzzle->step,
                            round_get_length (round));
  }
}

/* A game that was added after the fixture's release has no save there. */
static void
describe_game (Player *player, const Game *game, GString *text)
{
  g_autofree char *save = g_strdup_printf ("data/saves/%s.recess", game->id);

  if (!player_has_file (player, save))
    return;

  describe_save (player, game, text);
  describe_scores (player, game, text);
  g_string_append_printf (
    text, "  daily: %d\n",
    recess_store_get_day (player->store, game, day_parse (FIXTURE_DAY), NULL));
  if (game->course != NULL)
    describe_progress (player, game, text);
}

static char *
describe (Player *player)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "streak: %d\n",
                          recess_store_get_streak (player->store, day_parse (FIXTURE_DAY)));
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    describe_game (player, *game, text);
    if ((*game)->arena != NULL)
      describe_game (player, (*game)->arena, text);
  }

  return g_string_free (text, FALSE);
}

/* The settings that map a game to a level. */
static void
assert_levels_are_read (GVariant *levels)
{
  const char *id;
  const char *text;
  GVariantIter iter;
  Options level;

  g_variant_iter_init (&iter, levels);
  while (g_variant_iter_next (&iter, "{&s&s}", &id, &text))
    g_assert_true (options_parse (game_find (games_list (), id), text, &level, NULL));
}

/* Each key must still exist, and take the value that it has. */
static void
assert_settings_are_read (Player *player)
{
  g_autofree char *path = player_get_path (player, SETTINGS_FILE);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++) {
    g_autofree char *schema = g_strdelimit (g_strdup (*group), "/", '.');
    g_autoptr (GSettings) settings = g_settings_new_with_backend (schema, backend);
    g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

    for (char **key = keys; *key != NULL; key++) {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, *key);

      g_assert_nonnull (value);
      if (g_str_has_suffix (*key, "levels") || g_str_equal (*key, "choices"))
        assert_levels_are_read (value);
    }
  }
}

static void
assert_opens (const char *folder, const char *lost_file, const char *message)
{
  g_autoptr (Player) player = player_new_for_games (games_list ());
  g_autofree char *expected = NULL;
  g_autofree char *seen = NULL;

  copy_tree (folder, player->home);
  assert_settings_are_read (player);
  if (lost_file != NULL)
    player_remove (player, lost_file);

  player_launch (player);
  expected = player_read (player, EXPECTED_FILE);
  seen = describe (player);
  g_assert_cmpstr (seen, ==, expected);
  assert_told (player, message);
}

static void
assert_restores (const char *backup)
{
  g_autoptr (Player) player = player_new_for_games (games_list ());

  player_launch (player);
  g_assert_null (player_restore (player, backup));
  g_assert_cmpint (recess_store_get_streak (player->store, day_parse (FIXTURE_DAY)), ==, 1);
  g_assert_true (recess_store_is_kept (player->store, "mines-dealt"));
  g_assert_cmpuint (recess_shelf_count_unfinished (player_get_shelf (player, games_list ()[0])), ==,
                    1);
  g_assert_cmpint (notebook_find_next_topic (recess_tutor_get_notebook (
                     recess_tutor_for_shelf (player_get_shelf (player, games_list ()[0])))),
                   ==, 1);
}

static void
open_release (gconstpointer folder)
{
  g_autofree char *backup = g_build_filename (folder, FIXTURE_BACKUP, NULL);

  assert_opens (folder, NULL, NULL);
  assert_opens (folder, SETTINGS_FILE, "restored");

  /* Only the history knows of games that were given up, which Recess 1.0 did not count. */
  if (g_file_test (backup, G_FILE_TEST_EXISTS))
    assert_restores (backup);
  else
    assert_opens (folder, HISTORY, "High scores are safe");
}

static void
assert_goes_on (RecessShelf *shelf, Origin origin, int cursor, gint64 clock)
{
  const Round *round = recess_shelf_peek_round (shelf);

  g_assert_cmpint (round_get_origin (round), ==, origin);
  g_assert_cmpint (round_get_cursor (round), ==, cursor);
  g_assert_cmpint (round_get_clock (round), ==, clock);
}

/* The window of Recess 1.0 wrote this home, with three games put aside and two dailies begun. */
static void
test_what_was_put_aside_joins_the_list (void)
{
  g_autofree char *folder =
    g_test_build_filename (G_TEST_DIST, "store", "fixtures", "1.0.0-put-aside", NULL);
  g_autoptr (Player) player = player_new_for_games (games_list ());
  RecessShelf *shelf;

  copy_tree (folder, player->home);
  assert_settings_are_read (player);
  player_launch (player);

  shelf = player_get_shelf (player, game_find (games_list (), "fifteen"));
  assert_goes_on (shelf, ORIGIN_DEALT, 3, 1294);
  recess_shelf_bring_back (shelf);
  assert_goes_on (shelf, ORIGIN_DEALT, 5, 1313);
  assert_unfinished (shelf, "3");
  assert_unfinished (player_get_shelf (player, game_find (games_list (), "snake")), "3");

  shelf = player_get_shelf (player, game_find (games_list (), "mines"));
  shelf_deal_daily (shelf, "2026-12-29");
  assert_goes_on (shelf, ORIGIN_DAILY, 1, 1215);

  shelf = player_get_shelf (player, game_find (games_list (), "link"));
  shelf_deal_daily (shelf, "2026-12-29");
  assert_goes_on (shelf, ORIGIN_DAILY, 0, 0);
  assert_told (player, NULL);
}

static void
assert_is_read_back (const Options *level)
{
  g_autoptr (Round) round = round_deal (level, ORIGIN_DEALT);
  g_autofree char *record = record_write (round);
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) read = records_parse (games_list (), "saved", g_string_new (record), &error);

  g_assert_no_error (error);
  g_assert_true (options_same_level (&round_get_start (read)->options, level));
}

/* A record may spell a choice as it was released, and not as it is typed today. */
static void
test_a_save_opens_with_every_choice (void)
{
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    for (int i = 0; i < (*game)->n_options; i++) {
      const OptionSpec *spec = &(*game)->options[i];

      for (int value = 0; spec->kind == OPTION_CHOICE && value < option_count_choices (spec);
           value++) {
        Options level = level_get_default (*game);

        level.values[i] = value;
        if (options_resolve (&level, NULL))
          assert_is_read_back (&level);
      }
    }
  }
}

static int
write_fixture (const char *folder)
{
  g_autoptr (Player) player = player_new_for_games (games_list ());
  g_autofree char *expected = NULL;

  fixture_write (player);
  expected = describe (player);
  player_write (player, EXPECTED_FILE, expected);
  player_quit (player);
  copy_tree (player->home, folder);
  return 0;
}

int
main (int argc, char **argv)
{
  g_autofree char *fixtures = NULL;
  g_autoptr (GDir) dir = NULL;
  const char *release;

  /* The fixture has preferences, which must not become those of whoever writes it. */
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  if (argc == 3 && strcmp (argv[1], "--write") == 0)
    return write_fixture (argv[2]);

  g_test_init (&argc, &argv, NULL);
  fixtures = g_test_build_filename (G_TEST_DIST, "store", "fixtures", NULL);
  dir = g_dir_open (fixtures, 0, NULL);
  g_assert_nonnull (dir);

  while ((release = g_dir_read_name (dir)) != NULL) {
    g_autofree char *name = g_strconcat ("/fixtures/", release, NULL);
    g_autofree char *expected = g_build_filename (fixtures, release, EXPECTED_FILE, NULL);

    if (g_file_test (expected, G_FILE_TEST_EXISTS))
      g_test_add_data_func_full (name, g_path_get_dirname (expected), open_release, g_free);
  }

  g_test_add_func ("/fixtures/a-save-opens-with-every-choice", test_a_save_opens_with_every_choice);
  g_test_add_func ("/fixtures/what-was-put-aside-joins-the-list",
                   test_what_was_put_aside_joins_the_list);

  return g_test_run ();
}
