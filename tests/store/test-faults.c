#include "formats/document.h"
#include "play/moves.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SAVE "data/saves/race.recess"

/* Plays that many moves in a new game. */
static void
save (Player *player, const Game *game, int moves)
{
  RecessShelf *shelf = player_get_shelf (player, game);

  recess_shelf_restart (shelf);
  for (int i = 0; i < moves; i++)
    recess_person_play (
      recess_court_get_person (recess_match_get_court (recess_shelf_get_match (shelf)), 0),
      &(Move){ .kind = 'm' });
  recess_shelf_save (shelf);
}

/* After a launch; -1 when there is no save. */
static int
count_saved_moves (Player *player, const Game *game)
{
  const Round *round;

  player_launch (player);
  round = recess_shelf_peek_round (recess_library_get_shelf (player->library, game));
  return round != NULL ? round_get_length (round) : -1;
}

static void
edit_file (Player *player, const char *name, const char *old, const char *new)
{
  g_autofree char *text = player_read (player, name);
  g_autoptr (GString) edited = g_string_new (text);

  player_quit (player);
  g_assert_cmpuint (g_string_replace (edited, old, new, 1), ==, 1);
  player_write (player, name, edited->str);
}

static void
test_a_first_launch_writes_nothing (void)
{
  g_autoptr (Player) player = player_new ();

  g_assert_cmpint (count_saved_moves (player, &race_game), ==, -1);
  assert_told (player, NULL);
  g_assert_false (player_has_file (player, SETTINGS_FILE));
  g_assert_false (player_has_file (player, HISTORY));
}

static void
test_the_latest_save_wins (void)
{
  g_autoptr (Player) player = player_new ();

  for (int moves = 1; moves <= 50; moves++)
    save (player, &race_game, moves);
  g_assert_cmpint (count_saved_moves (player, &race_game), ==, 50);
}

/* The history keeps its size here, so only a launch that read it could notice. */
static void
test_a_sound_launch_does_not_read_the_history (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .time = 5);
  edit_file (player, HISTORY, "time=5", "time=6");
  player_launch (player);
  assert_times (player, "5");
}

static void
test_killed_before_the_settings (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *settings = NULL;

  player_finish (player, .time = 5);
  settings = player_read (player, SETTINGS_FILE);
  player_finish (player, .id = "last", .time = 7);
  player_quit (player);
  player_write (player, SETTINGS_FILE, settings);

  player_launch (player);
  assert_times (player, "5 7");
  player_finish (player, .id = "last", .time = 7);
  assert_times (player, "5 7");
  g_assert_cmpint (player_count_played (player), ==, 2);
  assert_told (player, NULL);
}

static void
test_killed_at_each_byte_of_a_line (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *settings = NULL;
  g_autofree char *history = NULL;

  player_finish (player, .time = 5);
  settings = player_read (player, SETTINGS_FILE);
  player_finish (player, .id = "last", .time = 777);
  history = player_read (player, HISTORY);

  for (gsize length = strcspn (history, "\n") + 1; length <= strlen (history); length++) {
    g_autofree char *torn = g_strndup (history, length);

    player_quit (player);
    player_write (player, SETTINGS_FILE, settings);
    player_write (player, HISTORY, torn);
    player_launch (player);
    player_finish (player, .id = "last", .time = 777);

    assert_times (player, "5 777");
    g_assert_cmpint (player_count_played (player), ==, 2);
    assert_told (player, NULL);
  }
}

static void
test_settings_damaged_at_each_line (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *settings = NULL;

  player_finish (player, .time = 5);
  player_finish (player, .options = "stage=first", .stars = 2);
  settings = player_read (player, SETTINGS_FILE);

  for (const char *line = settings; *line != '\0'; line = strchr (line, '\n') + 1) {
    g_autoptr (GString) damaged = g_string_new (settings);

    player_quit (player);
    player_write (player, SETTINGS_FILE, g_string_insert (damaged, line - settings, "?\n")->str);
    player_launch (player);
    assert_times (player, "5");
    g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, 2);

    player_launch (player);
    assert_told (player, NULL);
  }
}

static void
test_a_changed_score_is_put_right (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .time = 5);
  edit_file (player, SETTINGS_FILE, "time=5", "time=1");
  player_launch (player);
  assert_times (player, "5");
  assert_told (player, "restored");
}

static void
test_a_lost_folder_keeps_the_scores (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .time = 5);
  player_quit (player);
  player_remove (player, "data");
  player_launch (player);
  assert_times (player, "5");
  assert_told (player, "High scores are safe");

  /* And while the app runs. */
  player_remove (player, "data");
  player_finish (player, .time = 7);
  player_launch (player);
  g_assert_cmpint (player_count_played (player), ==, 2);
}

static void
test_a_damaged_save_is_set_aside (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *other_game = NULL;
  const char *damaged[] = { "recess 1\ngame: ra", "", NULL };

  save (player, &chase_game, 2);
  other_game = player_read (player, "data/saves/chase.recess");
  damaged[2] = other_game;

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autofree char *aside = g_strdup_printf ("data/set-aside/%d-race.recess", (int) i + 1);

    player_quit (player);
    player_write (player, SAVE, damaged[i]);
    g_assert_cmpint (count_saved_moves (player, &race_game), ==, -1);
    assert_told (player, aside);
    save (player, &race_game, 1);
    assert_file (player, aside, damaged[i]);
  }

  g_assert_cmpint (count_saved_moves (player, &chase_game), ==, 2);
}

/* Play goes on beside it, and is found among the unfinished games. */
static void
assert_save_stays (Player *player, const char *words)
{
  RecessShelf *shelf;

  g_assert_cmpint (count_saved_moves (player, &race_game), ==, -1);
  assert_told (player, words);
  save (player, &race_game, 3);

  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  recess_shelf_bring_back (shelf);
  g_assert_cmpint (round_get_length (recess_shelf_peek_round (shelf)), ==, 3);
  player_quit (player);
}

static void
test_a_save_from_a_later_release_stays (void)
{
  static const char *const changes[][2] = {
    { "recess 1", "recess 2" },
    { "game: race", "game: chess" },
    { "options: size=2x2", "options: size=2x2 fog=on" },
    { "options: size=2x2", "options: size=2x2 stage=third" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (Player) player = player_new ();
    g_autofree char *text = NULL;

    save (player, &race_game, 1);
    edit_file (player, SAVE, changes[i][0], changes[i][1]);
    text = player_read (player, SAVE);
    assert_save_stays (player, "needs a newer Recess");
    assert_file (player, SAVE, text);
  }
}

static void
test_a_damaged_save_that_cannot_be_moved_stays (void)
{
  g_autoptr (Player) player = player_new ();

  player_write (player, SAVE, "recess 1\n");
  player_write (player, "data/set-aside", "in the way");
  assert_save_stays (player, "damaged");
  assert_file (player, SAVE, "recess 1\n");
}

/* A link to itself fails each read, even for the superuser, and can be renamed like any file. */
static void
make_unreadable (Player *player, const char *name, bool is_unreadable)
{
  g_autofree char *path = player_get_path (player, name);
  g_autofree char *hidden = player_get_path (player, "hidden");

  g_assert_true (is_unreadable || g_file_test (path, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint (is_unreadable ? rename (path, hidden) : rename (hidden, path), ==, 0);
  g_assert_true (!is_unreadable || symlink (path, path) == 0);
}

static void
test_a_save_that_cannot_be_read_stays_and_is_tried_again (void)
{
  g_autoptr (Player) player = player_new ();

  save (player, &race_game, 7);
  player_quit (player);
  make_unreadable (player, SAVE, true);
  assert_save_stays (player, "could not be read");

  make_unreadable (player, SAVE, false);
  g_assert_cmpint (count_saved_moves (player, &race_game), ==, 7);
  g_assert_cmpuint (recess_shelf_count_unfinished (player_get_shelf (player, &race_game)), ==, 1);
}

static void
test_a_history_that_cannot_be_read_stays_and_is_tried_again (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .time = 5);
  player_quit (player);
  player_remove (player, SETTINGS_FILE);
  player_write (player, SETTINGS_FILE, "[io/github/recess_games/Recess/scores]\nhistory-size=-1\n");
  make_unreadable (player, HISTORY, true);
  player_launch (player);
  assert_told (player, "could not be read");
  player_quit (player);

  make_unreadable (player, HISTORY, false);
  player_launch (player);
  assert_times (player, "5");
}

static void
test_newer_scores_are_left_alone (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *settings = NULL;
  g_autofree char *history = NULL;

  player_finish (player, .time = 5);
  edit_file (player, SETTINGS_FILE, "version=1", "version=2");
  edit_file (player, HISTORY, "\n", "\n3\tsomething new\n");
  player_write (player, "data/replays/new.recess", "recess 2\n");
  settings = player_read (player, SETTINGS_FILE);

  player_launch (player);
  assert_told (player, "newer");
  player_finish (player, .time = 7);
  player_launch (player);

  assert_times (player, "5 7");
  assert_file (player, SETTINGS_FILE, settings);
  assert_file (player, "data/replays/new.recess", "recess 2\n");
  history = player_read (player, HISTORY);
  g_assert_nonnull (strstr (history, "\n3\tsomething new\n"));
}

static void
test_a_folder_that_cannot_be_written (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) replay = NULL;

  player_write (player, "data", "in the way");
  save (player, &race_game, 1);
  player_finish (player, .id = "held", .time = 5);
  save (player, &race_game, 2);
  assert_told (player, "cannot be saved");
  g_assert_false (recess_library_flush (player->library));

  replay = player_load_replay (player, "held");
  g_assert_nonnull (replay);
  g_assert_cmpint (player_count_played (player), ==, 1);

  /* The settings carry the score until the folder works again. */
  player_quit (player);
  player_remove (player, "data");
  player_launch (player);
  assert_times (player, "5");
  g_assert_cmpint (player_count_played (player), ==, 1);
}

/* A limit on the size of files cuts a write short at a byte of our choice. */
static void
test_a_write_that_is_cut_short (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *history = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *path = player_get_path (player, "data");
  g_autoptr (RecessStore) store = recess_store_new (toy_games, NULL, path);
  g_autoptr (Round) round = toy_play ((Script){ .time = 7 });
  g_autoptr (GBytes) record = g_bytes_new_take (g_strnfill (5000, 'x'), 5000);
  struct rlimit usual;

  save (player, &race_game, 1);
  player_finish (player, .time = 5);
  history = player_read (player, HISTORY);
  saved = player_read (player, SAVE);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (history) + 10, usual.rlim_max });
  recess_writer_put (recess_store_get_writer (store), "saves/race.recess", record);
  recess_store_add_result (store, round);
  g_assert_false (recess_store_flush (store));
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_file (player, HISTORY, history);
  assert_file (player, SAVE, saved);

  g_assert_true (recess_store_flush (store));
  player_launch (player);
  assert_times (player, "5 7");
}

static void
test_a_replay_outlives_a_result_that_was_not_written (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *history = player_get_path (player, HISTORY);
  g_autofree char *moved = player_get_path (player, "moved");

  player_finish (player, .id = "worst", .time = 1000, .moves = 50);
  for (int time = 1; time < RECENT_REPLAYS; time++)
    player_finish (player, .time = time);
  recess_store_flush (player->store);

  g_assert_cmpint (rename (history, moved), ==, 0);
  g_assert_cmpint (mkdir (history, 0700), ==, 0);
  player_finish (player, .time = 500);
  g_assert_true (player_has_file (player, "data/replays/worst.recess"));

  g_assert_cmpint (rmdir (history), ==, 0);
  g_assert_cmpint (rename (moved, history), ==, 0);
  player_finish (player, .time = 500);
  g_assert_false (player_has_file (player, "data/replays/worst.recess"));
}

static void
test_a_history_over_the_limit_makes_way (void)
{
  g_autoptr (Player) player = player_new ();
  g_autofree char *path = player_get_path (player, HISTORY);

  player_finish (player, .time = 5);
  player_quit (player);
  g_assert_cmpint (truncate (path, DOCUMENT_MAX_BYTES + 1), ==, 0);

  player_launch (player);
  assert_told (player, "set-aside/1-history.tsv");
  assert_times (player, "5");
  g_assert_cmpint (player_count_played (player), ==, 1);
}

/* Two copies of Recess go on from one saved game, and each then puts it aside. */
static void
assert_two_copies_keep (const char *first_moves, const char *second_moves, const char *expected)
{
  g_autoptr (Player) first = player_new ();
  g_autoptr (Player) second = player_new_for_games (toy_games);
  RecessShelf *shelves[2] = { player_get_shelf (first, &race_game) };

  shelf_play (shelves[0], "m");
  recess_library_flush (first->library);

  player_remove (second, "");
  g_free (second->home);
  second->home = g_strdup (first->home);
  player_launch (second);
  shelves[1] = player_get_shelf (second, &race_game);

  shelf_play (shelves[0], first_moves);
  shelf_deal (shelves[0], "");
  player_quit (first);
  shelf_play (shelves[1], second_moves);
  shelf_deal (shelves[1], "");
  player_quit (second);

  player_launch (first);
  assert_unfinished (player_get_shelf (first, &race_game), expected);
  player_quit (first);
}

static void
test_two_copies_put_one_game_aside (void)
{
  assert_two_copies_keep ("mmm", "s", "2 4");
  assert_two_copies_keep ("mmm", "", "4");
  assert_two_copies_keep ("m", "mm", "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/faults/a-first-launch-writes-nothing", test_a_first_launch_writes_nothing);
  g_test_add_func ("/faults/the-latest-save-wins", test_the_latest_save_wins);
  g_test_add_func ("/faults/a-sound-launch-does-not-read-the-history",
                   test_a_sound_launch_does_not_read_the_history);
  g_test_add_func ("/faults/killed-before-the-settings", test_killed_before_the_settings);
  g_test_add_func ("/faults/killed-at-each-byte-of-a-line", test_killed_at_each_byte_of_a_line);
  g_test_add_func ("/faults/settings-damaged-at-each-line", test_settings_damaged_at_each_line);
  g_test_add_func ("/faults/a-changed-score-is-put-right", test_a_changed_score_is_put_right);
  g_test_add_func ("/faults/a-lost-folder-keeps-the-scores", test_a_lost_folder_keeps_the_scores);
  g_test_add_func ("/faults/a-damaged-save-is-set-aside", test_a_damaged_save_is_set_aside);
  g_test_add_func ("/faults/a-save-from-a-later-release-stays",
                   test_a_save_from_a_later_release_stays);
  g_test_add_func ("/faults/a-damaged-save-that-cannot-be-moved-stays",
                   test_a_damaged_save_that_cannot_be_moved_stays);
  g_test_add_func ("/faults/a-save-that-cannot-be-read-stays-and-is-tried-again",
                   test_a_save_that_cannot_be_read_stays_and_is_tried_again);
  g_test_add_func ("/faults/a-history-that-cannot-be-read-stays-and-is-tried-again",
                   test_a_history_that_cannot_be_read_stays_and_is_tried_again);
  g_test_add_func ("/faults/newer-scores-are-left-alone", test_newer_scores_are_left_alone);
  g_test_add_func ("/faults/a-folder-that-cannot-be-written", test_a_folder_that_cannot_be_written);
  g_test_add_func ("/faults/a-write-that-is-cut-short", test_a_write_that_is_cut_short);
  g_test_add_func ("/faults/a-replay-outlives-a-result-that-was-not-written",
                   test_a_replay_outlives_a_result_that_was_not_written);
  g_test_add_func ("/faults/a-history-over-the-limit-makes-way",
                   test_a_history_over_the_limit_makes_way);
  g_test_add_func ("/faults/two-copies-put-one-game-aside", test_two_copies_put_one_game_aside);

  return g_test_run ();
}
