#include "play/moves.h"

#include "core/error.h"
#include "store/settings.h"

#include <string.h>

#define TODAY "2026-12-25"
#define NOTEBOOK "[notebook]\nversion=1\n\n"

/* A win, a stage, a daily, one game put aside and one in progress. Returns the backup's path. */
static char *
play_and_back_up (Player *player)
{
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  char *path = player_get_path (player, "backup");

  recess_store_set_name (player->store, "Ada");
  shelf_play_at (shelf, "mW", 70);
  shelf_deal (shelf, "stage=first");
  shelf_play (shelf, "ssW");
  shelf_deal_daily (shelf, TODAY);
  shelf_play (shelf, "W");
  shelf_deal (shelf, "");
  shelf_play (shelf, "mm");
  shelf_deal (shelf, "");
  shelf_play (shelf, "mmm");
  player_write (player, "data/learn/race.ini", NOTEBOOK "[topic]\nsolved=4\nseen=2\n");

  g_assert_null (player_back_up (player, path));
  return path;
}

static void
test_a_backup_merges_into_another_home (void)
{
  g_autoptr (Player) source = player_new ();
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = play_and_back_up (source);
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  shelf_play_at (shelf, "mW", 90);
  shelf_deal (shelf, "");
  shelf_play (shelf, "m");
  player_write (player, "data/learn/race.ini", NOTEBOOK "[topic]\nsolved=1\nseen=9\n");
  assert_unfinished (shelf, "");

  for (int i = 0; i < 3; i++) {
    g_autoptr (GPtrArray) table = NULL;
    g_autoptr (Round) replay = NULL;
    const Options level = options_from_literal (&race_game, "");

    if (i < 2)
      g_assert_null (player_restore (player, path));
    else
      player_launch (player);

    shelf = player_get_shelf (player, &race_game);
    assert_times (player, "70 90");
    assert_unfinished (shelf, "3 2");
    g_assert_cmpint (round_get_length (recess_shelf_peek_round (shelf)), ==, 1);
    g_assert_cmpint (player_count_played (player), ==, 3);
    g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, 2);
    g_assert_cmpint (recess_store_get_streak (player->store, day_parse (TODAY)), ==, 1);
    g_assert_cmpstr (recess_store_get_name (player->store), ==, "Ada");
    assert_file (player, "data/learn/race.ini", NOTEBOOK "[topic]\nsolved=4\nseen=9\n");
    assert_told (player, NULL);

    table = recess_store_list_table (player->store, &level, 0);
    replay = player_load_replay (player, ((const Result *) table->pdata[0])->id);
    g_assert_cmpint (round_get_clock (replay), ==, 70);
  }
}

static void
test_an_older_backup_loses_nothing_and_doubles_nothing (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = play_and_back_up (player);
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  g_autofree char *history = NULL;

  shelf_play (shelf, "W");
  recess_shelf_bring_back (shelf);
  shelf_play (shelf, "mmm");
  history = player_read (player, HISTORY);

  g_assert_null (player_restore (player, path));
  assert_file (player, HISTORY, history);
  assert_unfinished (shelf, "");
  g_assert_cmpint (round_get_length (recess_shelf_peek_round (shelf)), ==, 5);
}

/* @here is played in a copy of the home after @both, and @there in the home that is backed up. */
static Player *
restore_after_playing_apart (const char *both, const char *here, const char *there)
{
  g_autoptr (Player) source = player_new ();
  Player *player = player_new ();
  g_autofree char *path = player_get_path (source, "backup");
  g_autofree char *save = NULL;

  shelf_play (player_get_shelf (source, &race_game), both);
  player_launch (source);
  save = player_read (source, "data/saves/race.recess");
  player_write (player, "data/saves/race.recess", save);
  player_launch (player);

  shelf_play (player_get_shelf (player, &race_game), here);
  player_launch (player);
  shelf_play (player_get_shelf (source, &race_game), there);
  recess_shelf_save (player_get_shelf (source, &race_game));
  g_assert_null (player_back_up (source, path));
  g_assert_null (player_restore (player, path));
  return player;
}

static void
test_a_game_that_was_played_further_goes_on (void)
{
  g_autoptr (Player) player = restore_after_playing_apart ("mm", "", "mmm");

  for (int i = 0; i < 2; i++) {
    RecessShelf *shelf = player_get_shelf (player, &race_game);
    const Round *round = recess_shelf_peek_round (shelf);

    assert_unfinished (shelf, "");
    g_assert_cmpint (round_get_length (round), ==, 5);
    g_assert_true (round_is_ranked (round) && !round_is_assisted (round));
    player_launch (player);
  }
}

static void
test_a_game_that_went_another_way_is_kept_beside_it (void)
{
  g_autoptr (Player) player = restore_after_playing_apart ("mm", "s", "mmm");
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  assert_unfinished (shelf, "5");
  g_assert_cmpint (round_get_length (recess_shelf_peek_round (shelf)), ==, 3);
}

static void
win_a_race (Player *player)
{
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);

  recess_shelf_race_computer (shelf, &level, PACE_EASY);
  shelf_wait (shelf);
  shelf_play (shelf, "mW");
}

static void
test_the_race_that_has_just_ended_is_not_counted_again (void)
{
  g_autoptr (Player) source = player_new ();
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = player_get_path (source, "backup");

  win_a_race (source);
  g_assert_null (player_back_up (source, path));
  win_a_race (player);
  g_assert_null (player_restore (player, path));

  player_launch (player);
  g_assert_cmpint (recess_shelf_get_outcome (player_get_shelf (player, &race_game))->tally.won, ==,
                   2);
}

static void
test_cleared_scores_come_back (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = play_and_back_up (player);

  recess_store_clear (player->store, NULL);
  player_launch (player);
  g_assert_null (player_restore (player, path));
  assert_times (player, "70");
}

static void
test_a_damaged_notebook_makes_way_and_a_newer_one_stays (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = play_and_back_up (player);

  player_write (player, "data/learn/race.ini", "torn");
  g_assert_null (player_restore (player, path));
  assert_file (player, "data/learn/race.ini", NOTEBOOK "[topic]\nsolved=4\nseen=2\n");
  assert_file (player, "data/set-aside/1-race.ini", "torn");

  player_write (player, "data/learn/race.ini", "[notebook]\nversion=2\n");
  g_assert_null (player_restore (player, path));
  assert_file (player, "data/learn/race.ini", "[notebook]\nversion=2\n");
}

static void
test_a_preference_that_was_set_here_stays (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autofree char *path = NULL;
  g_autofree char *scheme = NULL;

  g_settings_set_boolean (settings, "sounds", FALSE);
  g_settings_set_string (settings, "color-scheme", "dark");
  path = play_and_back_up (player);
  g_settings_reset (settings, "sounds");
  g_settings_set_string (settings, "color-scheme", "light");

  g_assert_null (player_restore (player, path));
  scheme = g_settings_get_string (settings, "color-scheme");
  g_assert_false (g_settings_get_boolean (settings, "sounds"));
  g_assert_cmpstr (scheme, ==, "light");
}

static void
assert_refused (Player *player, const char *path, RecessError code, const char *words)
{
  g_autoptr (GError) error = player_restore (player, path);

  g_assert_error (error, RECESS_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_false (player_has_file (player, HISTORY));
  g_assert_false (player_has_file (player, "data/replays/a.recess"));
}

static void
test_a_backup_cut_short_or_changed_anywhere_changes_nothing (void)
{
  g_autoptr (Player) source = player_new ();
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = play_and_back_up (source);
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  for (gsize at = 0; at < size; at += at + 20 < size ? 13 : 1) {
    g_file_set_contents_full (path, bytes, (gssize) at, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    assert_refused (player, path, RECESS_ERROR_INVALID, "damaged");
  }

  /* Gzip's own header, and the last bits of its data, hold things that do not matter. */
  for (gsize at = 10; at < size - 10; at += 7) {
    g_autoptr (GError) error = NULL;

    bytes[at] ^= 0x55;
    g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                              NULL);
    error = player_restore (player, path);
    g_assert_nonnull (error);
    g_assert_false (player_has_file (player, HISTORY));
    bytes[at] ^= 0x55;
  }
}

static void
write_gzip (const char *path, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) plain =
    g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) stream =
    g_converter_output_stream_new (G_OUTPUT_STREAM (plain), G_CONVERTER (gzip));

  g_assert_true (g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, NULL));
}

#define BEGINNING "recess-backup 1\n1 replays/a.recess\nx"

static void
test_what_cannot_be_restored_says_why (void)
{
  static const struct {
    const char *text;
    RecessError code;
    const char *words;
  } cases[] = {
    { "recess-backup 2\nend\n", RECESS_ERROR_TOO_NEW, "newer" },
    { BEGINNING "6 history.tsv\n9\tnew\nend\n", RECESS_ERROR_TOO_NEW, "newer" },
    { BEGINNING "21 learn/race.ini\n[notebook]\nversion=2\nend\n", RECESS_ERROR_TOO_NEW, "newer" },
    { BEGINNING "1 ../b.recess\nxend\n", RECESS_ERROR_INVALID, "outside" },
    { BEGINNING "1 replays/../../b.recess\nxend\n", RECESS_ERROR_INVALID, "outside" },
    { BEGINNING "1 /b.recess\nxend\n", RECESS_ERROR_INVALID, "outside" },
    { BEGINNING "268435456 replays/b.recess\n", RECESS_ERROR_TOO_LARGE, "256" },
    { BEGINNING, RECESS_ERROR_INVALID, "damaged" },
  };
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = player_get_path (player, "backup");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    write_gzip (path, cases[i].text);
    assert_refused (player, path, cases[i].code, cases[i].words);
  }
}

static void
test_preferences_for_each_game_are_merged_one_by_one (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GVariant) expected = g_variant_parse (
    G_VARIANT_TYPE ("a{s(uas)}"), "{'a.up': (1, ['z']), 'b.up': (1, ['y'])}", NULL, NULL, NULL);
  g_autoptr (GVariant) keys = NULL;
  g_autofree char *path = NULL;

  g_settings_set_value (settings, "keys",
                        g_variant_new_parsed ("{'a.up': (@u 1, ['x']), 'b.up': (1, ['y'])}"));
  path = play_and_back_up (player);
  g_settings_set_value (settings, "keys", g_variant_new_parsed ("{'a.up': (@u 1, ['z'])}"));

  for (int i = 0; i < 2; i++)
    g_assert_null (player_restore (player, path));
  keys = g_settings_get_value (settings, "keys");
  g_assert_cmpvariant (keys, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/backup/a-backup-merges-into-another-home",
                   test_a_backup_merges_into_another_home);
  g_test_add_func ("/backup/an-older-backup-loses-nothing-and-doubles-nothing",
                   test_an_older_backup_loses_nothing_and_doubles_nothing);
  g_test_add_func ("/backup/the-race-that-has-just-ended-is-not-counted-again",
                   test_the_race_that_has_just_ended_is_not_counted_again);
  g_test_add_func ("/backup/cleared-scores-come-back", test_cleared_scores_come_back);
  g_test_add_func ("/backup/a-damaged-notebook-makes-way-and-a-newer-one-stays",
                   test_a_damaged_notebook_makes_way_and_a_newer_one_stays);
  g_test_add_func ("/backup/a-preference-that-was-set-here-stays",
                   test_a_preference_that_was_set_here_stays);
  g_test_add_func ("/backup/a-backup-cut-short-or-changed-anywhere-changes-nothing",
                   test_a_backup_cut_short_or_changed_anywhere_changes_nothing);
  g_test_add_func ("/backup/what-cannot-be-restored-says-why",
                   test_what_cannot_be_restored_says_why);
  g_test_add_func ("/backup/preferences-for-each-game-are-merged-one-by-one",
                   test_preferences_for_each_game_are_merged_one_by_one);

  g_test_add_func ("/backup/a-game-that-was-played-further-goes-on",
                   test_a_game_that_was_played_further_goes_on);
  g_test_add_func ("/backup/a-game-that-went-another-way-is-kept-beside-it",
                   test_a_game_that_went_another_way_is_kept_beside_it);
  return g_test_run ();
}
