/* Nothing that was played is lost. */
#include "play/moves.h"

#include "play/autosave.h"
#include "play/pile.h"

#include <string.h>
#include <utime.h>

#define TODAY "2026-12-25"
#define SAVE "data/saves/race.recess"

static RecessShelf *
shelf_with_moves (Player *player, const char *kinds)
{
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  shelf_play (shelf, kinds);
  return shelf;
}

static RecessShelf *
relaunch (Player *player)
{
  player_launch (player);
  return player_get_shelf (player, &race_game);
}

static int
get_length (RecessShelf *shelf)
{
  return round_get_length (recess_shelf_peek_round (shelf));
}

static void
test_looking_at_the_daily_keeps_the_game_in_progress (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "mmm");

  shelf_deal_daily (shelf, TODAY);
  shelf_deal (shelf, "");

  shelf = relaunch (player);
  assert_unfinished (shelf, "3 0");
  recess_shelf_bring_back (shelf);
  g_assert_cmpint (get_length (shelf), ==, 3);
  assert_unfinished (relaunch (player), "0");
}

static void
test_opening_a_file_twice_keeps_the_game_in_progress (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) file = toy_play ((Script){ .moves = 7, .unfinished = true });
  RecessShelf *shelf = shelf_with_moves (player, "mmm");

  recess_shelf_play (shelf, round_copy (file));
  recess_shelf_play (shelf, round_copy (file));
  shelf_play (shelf, "m");
  recess_shelf_play (shelf, round_fork (file));
  recess_shelf_play (shelf, round_fork (file));

  assert_unfinished (relaunch (player), "8 3");
}

static void
test_a_game_with_no_move_of_the_players_is_not_kept (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "");

  shelf_deal (shelf, "");
  recess_advisor_set_autoplay (shelf_get_advisor (shelf), true);
  while (get_length (shelf) == 0)
    time_pass (1);
  recess_shelf_restart (shelf);
  assert_unfinished (shelf, "");
}

static void
test_the_dailys_first_try_goes_on (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "");

  shelf_deal_daily (shelf, TODAY);
  shelf_play (shelf, "mm");
  shelf_deal (shelf, "");
  shelf_play (shelf, "m");
  shelf_deal (shelf, "");

  shelf = relaunch (player);
  shelf_deal_daily (shelf, TODAY);
  shelf_deal_daily (shelf, TODAY);
  g_assert_cmpint (get_length (shelf), ==, 2);
  shelf_play (shelf, "W");

  g_assert_true (recess_shelf_get_outcome (shelf)->meets_daily_goal);
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->placing.ranks[0], ==, 1);
  g_assert_cmpint (recess_store_get_streak (player->store, day_parse (TODAY)), ==, 1);
}

static void
test_a_second_try_and_a_past_day_do_not_rank (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "");

  shelf_deal_daily (shelf, TODAY);
  shelf_play (shelf, "L");
  shelf_deal_daily (shelf, TODAY);
  g_assert_false (round_is_ranked (recess_shelf_peek_round (shelf)));

  shelf_deal_daily (shelf, "2026-12-24");
  shelf_play (shelf, "W");
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->placing.ranks[0], ==, 0);
  g_assert_cmpint (recess_store_get_streak (player->store, day_parse (TODAY)), ==, 0);
}

static void
test_deleting_can_be_undone (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  g_autoptr (RecessUnfinished) item = NULL;

  for (int i = 0; i < 2; i++) {
    shelf_deal (shelf, "");
    shelf_play (shelf, i == 0 ? "mm" : "mmm");
  }
  shelf_deal (shelf, "");

  item = g_object_ref (shelf_get_unfinished (shelf, 1));
  recess_shelf_delete (shelf, item);
  recess_shelf_delete (shelf, shelf_get_unfinished (shelf, 0));
  recess_library_flush (player->library);
  assert_unfinished (shelf, "1");

  recess_shelf_undo_delete (shelf, item);
  assert_unfinished (relaunch (player), "2 1");
}

static void
test_only_short_games_are_dropped (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  g_autofree char *lengths = NULL;

  shelf_deal_daily (shelf, TODAY);
  shelf_play (shelf, "mm");
  shelf_deal (shelf, "");
  shelf_play_at (shelf, "mmm", PILE_SHORT_GAME / 2);
  for (int i = 0; i <= PILE_LENGTH; i++) {
    shelf_deal (shelf, "");
    shelf_play (shelf, "mmmm");
  }

  shelf = relaunch (player);
  lengths = shelf_spell_unfinished (shelf);
  g_assert_cmpuint (recess_shelf_count_unfinished (shelf), ==, PILE_LENGTH + 2);
  g_assert_true (g_str_has_suffix (lengths, "4 4 3 2"));
}

static void
test_killed_while_two_games_change_places (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  g_autofree char *folder = player_get_path (player, "data/unfinished");
  g_autofree char *copy = player_get_path (player, "copy");
  g_autofree char *save = NULL;

  shelf_deal (shelf, "");
  shelf_play (shelf, "mm");
  recess_library_flush (player->library);
  save = player_read (player, SAVE);
  copy_tree (folder, copy);

  recess_shelf_bring_back (shelf);
  player_quit (player);

  /* Before the file of the one that was brought back has gone. */
  copy_tree (copy, folder);
  shelf = relaunch (player);
  g_assert_cmpint (get_length (shelf), ==, 1);
  assert_unfinished (shelf, "2");

  /* And before the save was replaced. */
  player_quit (player);
  player_write (player, SAVE, save);
  shelf = relaunch (player);
  g_assert_cmpint (get_length (shelf), ==, 2);
  assert_unfinished (shelf, "1");
}

static void
test_a_game_stays_in_its_file_until_it_is_safe_elsewhere (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "mmm");

  recess_library_flush (player->library);
  player_write (player, "data/unfinished", "in the way");
  shelf_deal (shelf, "");
  g_assert_false (recess_library_flush (player->library));
  g_assert_cmpint (get_length (relaunch (player)), ==, 3);
}

static void
test_what_a_kill_left_half_written_is_cleared_away (void)
{
  static const char *const names[] = { SAVE ".A1B2C3", SAVE ".backup" };
  g_autoptr (Player) player = player_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = player_get_path (player, names[i]);

    player_write (player, names[i], "recess 1");
    g_assert_cmpint (utime (path, &(struct utimbuf){ 0 }), ==, 0);
  }

  relaunch (player);
  g_assert_false (player_has_file (player, names[0]));
  g_assert_true (player_has_file (player, names[1]));
}

static Player *
launch_second_copy (Player *first)
{
  Player *second = player_new_for_games (toy_games);

  player_remove (second, "");
  g_free (second->home);
  second->home = g_strdup (first->home);
  player_launch (second);
  player_get_shelf (second, &race_game);
  return second;
}

static void
test_an_idle_copy_leaves_newer_play_alone (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  g_autoptr (Player) idle = NULL;

  recess_library_flush (player->library);
  idle = launch_second_copy (player);
  shelf_play (shelf, "mm");
  player_quit (player);
  player_quit (idle);

  g_assert_cmpint (get_length (relaunch (player)), ==, 3);
  player_quit (player);
}

static void
test_two_copies_that_both_play_keep_both_games (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "");
  g_autoptr (Player) other = NULL;

  recess_library_flush (player->library);
  other = launch_second_copy (player);
  shelf_play (shelf, "mmm");
  player_quit (player);
  shelf_with_moves (other, "mm");
  player_quit (other);

  shelf = relaunch (player);
  g_assert_cmpint (get_length (shelf), ==, 2);
  assert_unfinished (shelf, "3");
  player_quit (player);
}

static void
test_a_game_that_did_not_change_is_not_written (void)
{
  g_autoptr (Player) player = player_new ();

  shelf_with_moves (player, "mmm");
  relaunch (player);
  player_remove (player, SAVE);
  time_pass (1000);
  player_quit (player);
  g_assert_false (player_has_file (player, SAVE));
}

/* In ten seconds of play, after that many moves. */
static int
count_saves (int n_moves)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  int n_saves = 0;

  recess_shelf_play (shelf, toy_play ((Script){ .moves = n_moves, .unfinished = true }));
  recess_library_flush (player->library);
  for (int i = 0; i < 10; i++) {
    player_remove (player, SAVE);
    shelf_play_at (shelf, "ms", 500);
    n_saves += player_has_file (player, SAVE);
  }

  return n_saves;
}

static void
test_a_very_long_game_is_written_less_often (void)
{
  g_assert_cmpint (count_saves (AUTOSAVE_MOVES_A_SECOND), ==, 10);
  g_assert_cmpint (count_saves (5 * AUTOSAVE_MOVES_A_SECOND), ==, 2);
}

static void
test_a_photo_goes_when_nothing_names_it (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  RecessCourt *court = recess_match_get_court (recess_shelf_get_match (shelf));

  player_write (player, "data/pictures/aside.jpg", "");
  player_write (player, "data/pictures/replay.jpg", "");
  player_write (player, "data/pictures/unused.jpg", "");
  recess_court_set_extra (court, EXTRA_PICTURE, "aside");
  shelf_deal (shelf, "");
  recess_court_set_extra (court, EXTRA_PICTURE, "replay");
  shelf_play (shelf, "W");
  shelf_deal (shelf, "");

  shelf = relaunch (player);
  g_assert_true (player_has_file (player, "data/pictures/aside.jpg"));
  g_assert_false (player_has_file (player, "data/pictures/unused.jpg"));

  recess_shelf_delete (shelf, shelf_get_unfinished (shelf, 0));
  player_quit (player);
  g_assert_false (player_has_file (player, "data/pictures/aside.jpg"));
  g_assert_true (player_has_file (player, "data/pictures/replay.jpg"));
}

static void
test_an_unfinished_game_from_a_later_release_stays (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf;

  player_write (player, "data/unfinished/race/new.recess", "recess 2\n");
  shelf = player_get_shelf (player, &race_game);
  g_assert_nonnull (
    strstr (recess_unfinished_get_problem (shelf_get_unfinished (shelf, 0)), "newer"));

  recess_shelf_bring_back (shelf);
  assert_unfinished (relaunch (player), "-1");
}

static void
test_a_stage_that_was_put_aside_goes_on (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = shelf_with_moves (player, "m");
  const Options stage = options_from_literal (&race_game, "stage=first");

  recess_shelf_play_stage (shelf, &stage);
  shelf_wait (shelf);
  g_assert_cmpint (get_length (shelf), ==, 0);
  shelf_play (shelf, "mmm");

  for (int i = 0; i < 2; i++) {
    shelf_deal (shelf, "");
    if (i > 0)
      shelf = relaunch (player);
    recess_shelf_play_stage (shelf, &stage);
    recess_shelf_play_stage (shelf, &stage);
    g_assert_cmpint (get_length (shelf), ==, 3);
    assert_unfinished (shelf, "1");
  }

  recess_shelf_restart (shelf);
  shelf_play (shelf, "W");
  shelf_deal (shelf, "");
  recess_shelf_play_stage (shelf, &stage);
  shelf_wait (shelf);
  g_assert_cmpint (get_length (shelf), ==, 0);
  assert_unfinished (shelf, "3 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/keeping/looking-at-the-daily-keeps-the-game-in-progress",
                   test_looking_at_the_daily_keeps_the_game_in_progress);
  g_test_add_func ("/keeping/opening-a-file-twice-keeps-the-game-in-progress",
                   test_opening_a_file_twice_keeps_the_game_in_progress);
  g_test_add_func ("/keeping/a-game-with-no-move-of-the-players-is-not-kept",
                   test_a_game_with_no_move_of_the_players_is_not_kept);
  g_test_add_func ("/keeping/the-dailys-first-try-goes-on", test_the_dailys_first_try_goes_on);
  g_test_add_func ("/keeping/a-second-try-and-a-past-day-do-not-rank",
                   test_a_second_try_and_a_past_day_do_not_rank);
  g_test_add_func ("/keeping/deleting-can-be-undone", test_deleting_can_be_undone);
  g_test_add_func ("/keeping/only-short-games-are-dropped", test_only_short_games_are_dropped);
  g_test_add_func ("/keeping/killed-while-two-games-change-places",
                   test_killed_while_two_games_change_places);
  g_test_add_func ("/keeping/a-game-stays-in-its-file-until-it-is-safe-elsewhere",
                   test_a_game_stays_in_its_file_until_it_is_safe_elsewhere);
  g_test_add_func ("/keeping/what-a-kill-left-half-written-is-cleared-away",
                   test_what_a_kill_left_half_written_is_cleared_away);
  g_test_add_func ("/keeping/an-idle-copy-leaves-newer-play-alone",
                   test_an_idle_copy_leaves_newer_play_alone);
  g_test_add_func ("/keeping/two-copies-that-both-play-keep-both-games",
                   test_two_copies_that_both_play_keep_both_games);
  g_test_add_func ("/keeping/a-game-that-did-not-change-is-not-written",
                   test_a_game_that_did_not_change_is_not_written);
  g_test_add_func ("/keeping/a-very-long-game-is-written-less-often",
                   test_a_very_long_game_is_written_less_often);
  g_test_add_func ("/keeping/a-photo-goes-when-nothing-names-it",
                   test_a_photo_goes_when_nothing_names_it);
  g_test_add_func ("/keeping/an-unfinished-game-from-a-later-release-stays",
                   test_an_unfinished_game_from_a_later_release_stays);
  g_test_add_func ("/keeping/a-stage-that-was-put-aside-goes-on",
                   test_a_stage_that_was_put_aside_goes_on);

  return g_test_run ();
}
