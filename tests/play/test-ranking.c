/* What the result screen says is what is stored. */
#include "play/moves.h"

#include "core/level.h"

static Statistics *
load_statistics (Player *player, const Game *game, const char *options)
{
  const Options level = options_from_literal (game, options);

  return player_load_statistics (player, &level);
}

static guint
count_history_lines (Player *player)
{
  g_autofree char *text = player_read (player, HISTORY);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return g_strv_length (lines) - 1;
}

static void
test_undo_and_redo_after_an_ending_file_nothing_more (void)
{
  static const char *const games[] = { "mW", "mL" };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Player) player = player_new ();
    RecessShelf *shelf = player_get_shelf (player, &race_game);

    shelf_play (shelf, games[i]);
    for (int j = 0; j < 20; j++) {
      recess_advisor_undo (shelf_get_advisor (shelf));
      g_assert_null (recess_shelf_get_outcome (shelf));
      time_pass (5);
      recess_advisor_redo (shelf_get_advisor (shelf));
      g_assert_nonnull (recess_shelf_get_outcome (shelf));
    }

    player_launch (player);
    player_get_shelf (player, &race_game);
    g_assert_cmpuint (count_history_lines (player), ==, 1);
    assert_times (player, i == 0 ? "10" : "");
  }
}

static void
test_a_stage_finished_after_undo_opens_the_next_with_one_star (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  g_autoptr (Statistics) statistics = NULL;

  shelf_deal (shelf, "stage=first");
  shelf_play (shelf, "sssL");
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->stars, ==, STARS_NONE);
  recess_advisor_undo (shelf_get_advisor (shelf));
  shelf_play (shelf, "W");

  g_assert_cmpint (recess_shelf_get_outcome (shelf)->stars, ==, 1);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, 1);
  statistics = load_statistics (player, &race_game, "stage=first");
  g_assert_cmpint (statistics->played, ==, 1);
  g_assert_cmpint (statistics->won, ==, 0);

  recess_shelf_play_again (shelf);
  shelf_wait (shelf);
  g_assert_cmpint (level_get_stage (&round_get_start (recess_shelf_peek_round (shelf))->options),
                   ==, 2);
}

static void
test_the_computers_play_earns_nothing (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  g_autoptr (Statistics) statistics = NULL;
  const Outcome *outcome;

  shelf_deal (shelf, "stage=first");
  shelf_autoplay (shelf);
  outcome = recess_shelf_get_outcome (shelf);
  g_assert_false (standing_is_celebrated (outcome->standing));
  g_assert_cmpint (outcome->placing.ranks[0], ==, 0);
  g_assert_cmpint (outcome->stars, ==, 0);
  g_assert_cmpint (outcome->next_stage, ==, 2);

  shelf_deal_daily (shelf, "2026-12-25");
  shelf_autoplay (shelf);
  player_quit (player);
  player_remove (player, SETTINGS_FILE);
  player_launch (player);

  statistics = load_statistics (player, &race_game, "stage=first");
  g_assert_cmpint (statistics->played, ==, 1);
  g_assert_cmpint (statistics->streak, ==, 0);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, 0);
  g_assert_cmpint (recess_store_get_streak (player->store, day_parse ("2026-12-25")), ==, 0);
}

static void
test_a_game_given_up_is_not_finished_until_it_ends (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Statistics *statistics;

  shelf_play (shelf, "mW");
  shelf_deal (shelf, "");
  shelf_deal (shelf, "");
  shelf_play (shelf, "m");
  shelf_deal (shelf, "");

  wait_until ((statistics = recess_shelf_get_statistics (shelf)) != NULL);
  g_assert_cmpint (statistics->played, ==, 2);
  g_assert_cmpint (statistics->streak, ==, 0);

  recess_shelf_bring_back (shelf);
  shelf_play (shelf, "W");
  wait_until ((statistics = recess_shelf_get_statistics (shelf)) != NULL);
  g_assert_cmpint (statistics->played, ==, 2);
  g_assert_cmpint (statistics->streak, ==, 2);
}

static void
test_a_failed_stage_is_no_record (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &chase_game);

  shelf_deal (shelf, "stage=first");
  shelf_play (shelf, "mL");
  g_assert_false (recess_shelf_get_outcome (shelf)->placing.is_record);
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->placing.ranks[0], ==, 0);
}

static void
test_an_old_copy_of_a_finished_game_is_a_known_deal (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  g_autofree char *data = player_get_path (player, "data");
  g_autofree char *backup = player_get_path (player, "backup");

  shelf_play (shelf, "m");
  recess_library_flush (player->library);
  copy_tree (data, backup);
  shelf_play_at (shelf, "W", 900);
  player_quit (player);
  player_remove (player, "data");
  copy_tree (backup, data);

  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  shelf_play (shelf, "W");
  g_assert_false (recess_shelf_get_outcome (shelf)->placing.is_record);
  assert_times (player, "900");
}

static void
test_rehearsing_a_deal_is_help (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  shelf_play (shelf, "m");
  recess_shelf_restart (shelf);
  recess_shelf_bring_back (shelf);
  g_assert_false (round_is_assisted (recess_shelf_peek_round (shelf)));

  recess_shelf_restart (shelf);
  shelf_play (shelf, "mW");
  recess_shelf_bring_back (shelf);
  g_assert_true (round_is_assisted (recess_shelf_peek_round (shelf)));
}

static void
test_an_outcome_is_the_same_after_a_launch (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  shelf_play_at (shelf, "mW", 50);
  shelf_deal (shelf, "");
  shelf_play_at (shelf, "mW", 30);

  for (int i = 0; i < 2; i++) {
    const Outcome *outcome = recess_shelf_get_outcome (player_get_shelf (player, &race_game));

    g_assert_true (outcome->placing.is_record);
    g_assert_cmpint (outcome->best, ==, 50);
    player_launch (player);
  }
}

static void
test_an_ending_that_is_not_stored_says_so (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);

  shelf_play (shelf, "mW");
  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  g_assert_false (recess_shelf_get_outcome (shelf)->placing.is_outdone);

  recess_advisor_undo (shelf_get_advisor (shelf));
  shelf_play (shelf, "mmW");
  g_assert_true (recess_shelf_get_outcome (shelf)->placing.is_outdone);
  assert_times (player, "10");
}

static bool
restart_counts (const Game *game, const char *options)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, game);

  shelf_deal (shelf, options);
  shelf_play (shelf, "m");
  recess_shelf_restart (shelf);
  shelf_play (shelf, "mW");

  return standing_is_counted (recess_shelf_get_outcome (shelf)->standing);
}

static void
test_a_restart_ranks_only_where_a_new_deal_is_the_same_board (void)
{
  g_assert_true (restart_counts (&chase_game, "stage=first"));
  g_assert_false (restart_counts (&chase_game, ""));
  g_assert_false (restart_counts (&race_game, "stage=first"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ranking/undo-and-redo-after-an-ending-file-nothing-more",
                   test_undo_and_redo_after_an_ending_file_nothing_more);
  g_test_add_func ("/ranking/a-stage-finished-after-undo-opens-the-next-with-one-star",
                   test_a_stage_finished_after_undo_opens_the_next_with_one_star);
  g_test_add_func ("/ranking/the-computers-play-earns-nothing",
                   test_the_computers_play_earns_nothing);
  g_test_add_func ("/ranking/a-game-given-up-is-not-finished-until-it-ends",
                   test_a_game_given_up_is_not_finished_until_it_ends);
  g_test_add_func ("/ranking/a-failed-stage-is-no-record", test_a_failed_stage_is_no_record);
  g_test_add_func ("/ranking/an-old-copy-of-a-finished-game-is-a-known-deal",
                   test_an_old_copy_of_a_finished_game_is_a_known_deal);
  g_test_add_func ("/ranking/rehearsing-a-deal-is-help", test_rehearsing_a_deal_is_help);
  g_test_add_func ("/ranking/an-outcome-is-the-same-after-a-launch",
                   test_an_outcome_is_the_same_after_a_launch);
  g_test_add_func ("/ranking/an-ending-that-is-not-stored-says-so",
                   test_an_ending_that_is_not_stored_says_so);
  g_test_add_func ("/ranking/a-restart-ranks-only-where-a-new-deal-is-the-same-board",
                   test_a_restart_ranks_only_where_a_new_deal_is_the_same_board);

  return g_test_run ();
}
