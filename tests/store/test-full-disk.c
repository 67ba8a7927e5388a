/* Every player here lives, with their settings, on a small file system that the tests fill. */
#include "games/games.h"
#include "learn/tutor.h"
#include "play/moves.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define PAGE 4096

static char *ballast;

/* Leaves that many pages free. */
static void
fill_disk (Player *player, int n_pages)
{
  static const char page[PAGE];
  int fd;

  recess_store_flush (player->store);
  fd = g_open (ballast, O_WRONLY | O_CREAT | O_APPEND, 0600);
  while (write (fd, page, PAGE) > 0)
    continue;

  g_assert_cmpint (errno, ==, ENOSPC);
  g_assert_no_errno (ftruncate (fd, lseek (fd, 0, SEEK_END) - (off_t) n_pages * PAGE));
  close (fd);
}

static void
make_room (void)
{
  g_assert_no_errno (g_unlink (ballast));
}

static void
kill_and_make_room (Player *player)
{
  player_kill (player);
  make_room ();
  player_launch (player);
}

static Player *
launch_real_games (void)
{
  Player *player = player_new_for_games (games_list ());

  player_launch (player);
  return player;
}

static RecessShelf *
begin_race (Player *player)
{
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);

  /* So that the settings hold something that could be lost. */
  player_finish (player, .game = &chase_game, .moves = 1);

  recess_shelf_race_computer (shelf, &level, PACE_EASY);
  shelf_wait (shelf);
  shelf_play (shelf, "mm");
  recess_shelf_save (shelf);
  return shelf;
}

static int
count_races_won (Player *player)
{
  return recess_store_get_tally (player->store, &race_game, "computer-easy").won;
}

static void
test_a_race_that_ends_on_a_full_disk_is_written_later (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = begin_race (player);

  fill_disk (player, 0);
  shelf_play (shelf, "W");
  assert_told (player, "The disk is full");
  g_assert_false (recess_library_flush (player->library));

  make_room ();
  player_launch (player);
  assert_told (player, NULL);
  g_assert_cmpint (count_races_won (player), ==, 1);
  g_assert_cmpint (player_count_played (player), ==, 1);
}

/* With each further page, one more of the writes of an ending gets through before the kill. */
static void
test_a_race_is_counted_once_wherever_its_ending_is_cut_off (void)
{
  for (int n_pages = 0; n_pages < 4; n_pages++) {
    g_autoptr (Player) player = player_new ();
    RecessShelf *shelf = begin_race (player);

    fill_disk (player, n_pages);
    shelf_play (shelf, "W");
    kill_and_make_room (player);

    shelf = player_get_shelf (player, &race_game);
    g_assert_nonnull (round_get_rival (recess_shelf_peek_round (shelf)));
    if (recess_shelf_get_outcome (shelf) == NULL)
      shelf_play (shelf, "W");

    g_assert_cmpint (count_races_won (player), ==, 1);
    g_assert_cmpint (player_count_played (player), ==, 1);
    assert_told (player, NULL);
  }
}

static int
get_length (RecessShelf *shelf)
{
  return round_get_length (recess_shelf_peek_round (shelf));
}

/* Lets the match run for a few steps, and returns its length. */
static int
play_arena (RecessShelf *shelf)
{
  const int length = get_length (shelf) + 3;

  recess_clock_resume (recess_match_get_clock (recess_shelf_get_match (shelf)));
  while (get_length (shelf) < length)
    time_pass (1);

  recess_shelf_save (shelf);
  return get_length (shelf);
}

static void
test_an_arena_match_goes_on_from_its_last_save (void)
{
  const Game *arena = game_find (games_list (), "arena");
  g_autoptr (Player) player = launch_real_games ();
  RecessShelf *shelf = player_get_shelf (player, arena);
  int length;

  shelf_deal (shelf, "size=30x20 wrap=on");
  length = play_arena (shelf);
  fill_disk (player, 0);
  play_arena (shelf);
  assert_told (player, "The disk is full");
  kill_and_make_room (player);

  shelf = player_get_shelf (player, arena);
  g_assert_cmpint (get_length (shelf), ==, length);
  fill_disk (player, 0);
  length = play_arena (shelf);
  assert_told (player, "The disk is full");
  make_room ();
  player_launch (player);
  g_assert_cmpint (get_length (player_get_shelf (player, arena)), ==, length);
}

static RecessTutor *
get_tutor (Player *player)
{
  return recess_tutor_for_shelf (recess_library_get_shelf (player->library, games_list ()[0]));
}

static LessonStep
get_step (Player *player, int topic)
{
  return notebook_get_step (recess_tutor_get_notebook (get_tutor (player)), topic);
}

static void
test_a_lesson_taken_on_a_full_disk_outlives_a_restore (void)
{
  g_autoptr (Player) source = launch_real_games ();
  g_autoptr (Player) player = launch_real_games ();
  g_autofree char *path = player_get_path (source, "backup");

  recess_tutor_add_drill (get_tutor (source), 1, LESSON_WATCH);
  g_assert_null (player_back_up (source, path));
  recess_tutor_add_drill (get_tutor (player), 0, LESSON_WATCH);

  fill_disk (player, 0);
  recess_tutor_add_drill (get_tutor (player), 0, LESSON_FOLLOW);
  g_assert_null (player_restore (player, path));
  recess_tutor_add_drill (get_tutor (player), 2, LESSON_WATCH);
  assert_told (player, "The disk is full");

  make_room ();
  player_launch (player);
  g_assert_cmpint (get_step (player, 0), ==, LESSON_FIND);
  g_assert_cmpint (get_step (player, 1), ==, LESSON_FOLLOW);
  g_assert_cmpint (get_step (player, 2), ==, LESSON_FOLLOW);
}

/* Three results, and a game in progress. Returns the backup's path. */
static char *
play_and_back_up (Player *player)
{
  char *path = player_get_path (player, "backup");

  for (int time = 5; time <= 7; time++)
    player_finish (player, .time = time);
  shelf_play (player_get_shelf (player, &race_game), "mm");
  g_assert_null (player_back_up (player, path));
  return path;
}

static void
test_a_backup_that_does_not_fit_leaves_the_older_one (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Player) other = player_new ();
  g_autofree char *path = play_and_back_up (player);
  g_autofree char *new_path = player_get_path (player, "new");
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) new_error = NULL;

  fill_disk (player, 0);
  error = player_back_up (player, path);
  new_error = player_back_up (player, new_path);
  make_room ();

  g_assert_nonnull (error);
  g_assert_nonnull (new_error);
  g_assert_false (player_has_file (player, "new"));
  g_assert_null (player_restore (other, path));
  assert_times (other, "5 6 7");
}

static void
assert_results_have_replays (Player *player)
{
  g_autoptr (GPtrArray) recent = recess_store_list_recent (player->store, &race_game);

  for (guint i = 0; i < recent->len; i++) {
    g_autoptr (Round) replay = player_load_replay (player, ((const Result *) recent->pdata[i])->id);

    g_assert_nonnull (replay);
  }
}

static void
test_a_restore_can_be_repeated_wherever_it_is_cut_off (void)
{
  g_autoptr (Player) source = player_new ();
  g_autofree char *path = play_and_back_up (source);

  for (int n_pages = 0; n_pages < 6; n_pages++) {
    g_autoptr (Player) player = player_new ();
    RecessShelf *shelf = player_get_shelf (player, &race_game);

    fill_disk (player, n_pages);
    g_assert_null (player_restore (player, path));
    assert_times (player, "5 6 7");
    assert_unfinished (shelf, "2");

    kill_and_make_room (player);
    assert_results_have_replays (player);

    g_assert_null (player_restore (player, path));
    assert_times (player, "5 6 7");
    assert_results_have_replays (player);
    assert_unfinished (player_get_shelf (player, &race_game), "2");
    g_assert_cmpint (player_count_played (player), ==, 3);
  }
}

/* The disk is the /tmp of a process with mounts of its own, which lasts until its input closes. */
static char *
mount_disk (GSubprocess **holder)
{
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *pid = NULL;

  *holder = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                              "bwrap", "--dev-bind", "/", "/", "--size", "4000000", "--tmpfs",
                              "/tmp", "sh", "-c", "echo $$; exec cat", NULL);
  if (*holder == NULL)
    return NULL;

  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (*holder));
  pid = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  return pid != NULL ? g_build_filename ("/proc", pid, "root", "tmp", NULL) : NULL;
}

static void
skip (void)
{
  g_test_skip ("bubblewrap cannot mount here");
}

int
main (int argc, char **argv)
{
  g_autoptr (GSubprocess) holder = NULL;
  g_autofree char *disk = mount_disk (&holder);

  if (disk == NULL) {
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/full-disk/mount", skip);
    return g_test_run ();
  }

  g_setenv ("TMPDIR", disk, TRUE);
  g_setenv ("XDG_CONFIG_HOME", disk, TRUE);
  ballast = g_build_filename (disk, "ballast", NULL);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/full-disk/a-race-that-ends-on-a-full-disk-is-written-later",
                   test_a_race_that_ends_on_a_full_disk_is_written_later);
  g_test_add_func ("/full-disk/a-race-is-counted-once-wherever-its-ending-is-cut-off",
                   test_a_race_is_counted_once_wherever_its_ending_is_cut_off);
  g_test_add_func ("/full-disk/an-arena-match-goes-on-from-its-last-save",
                   test_an_arena_match_goes_on_from_its_last_save);
  g_test_add_func ("/full-disk/a-lesson-taken-on-a-full-disk-outlives-a-restore",
                   test_a_lesson_taken_on_a_full_disk_outlives_a_restore);
  g_test_add_func ("/full-disk/a-backup-that-does-not-fit-leaves-the-older-one",
                   test_a_backup_that_does_not_fit_leaves_the_older_one);
  g_test_add_func ("/full-disk/a-restore-can-be-repeated-wherever-it-is-cut-off",
                   test_a_restore_can_be_repeated_wherever_it_is_cut_off);

  return g_test_run ();
}
