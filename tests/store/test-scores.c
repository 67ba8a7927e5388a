#include "store/player.h"

#include "core/random.h"
#include "store/summary.h"
#include "store/tables.h"

static void
test_a_loss_is_no_record (void)
{
  g_autoptr (Player) player = player_new ();
  Placing loss = player_finish (player, .time = 1000, .lost = true);
  Placing win = player_finish (player, .time = 60000);

  g_assert_cmpint (loss.ranks[0], ==, 0);
  g_assert_false (loss.is_record);
  g_assert_cmpint (win.ranks[0], ==, 1);
  g_assert_true (win.is_record);
  assert_times (player, "60000");
}

static void
test_losses_count_where_the_game_says (void)
{
  g_autoptr (Player) player = player_new ();
  Options level = options_from_literal (&chase_game, "");
  g_autofree char *table = NULL;

  player_finish (player, &chase_game, .moves = 3, .lost = true);
  player_finish (player, &chase_game, .moves = 7, .lost = true);
  table = player_spell_table (player, &level, 0);
  g_assert_cmpstr (table, ==, "7 3");
}

static void
test_a_score_of_nothing_is_no_record (void)
{
  g_autoptr (Player) player = player_new ();
  Placing nothing = player_finish (player, &chase_game, .moves = 0, .lost = true);

  g_assert_cmpint (nothing.ranks[0], ==, 0);
  g_assert_false (nothing.is_record);
  g_assert_true (player_finish (player, &chase_game, .moves = 1, .lost = true).is_record);
}

static void
test_each_metric_has_its_table (void)
{
  g_autoptr (Player) player = player_new ();
  Placing slow_but_short;

  player_finish (player, .time = 10, .moves = 9);
  slow_but_short = player_finish (player, .time = 20, .moves = 4);
  g_assert_cmpint (slow_but_short.ranks[0], ==, 2);
  g_assert_cmpint (slow_but_short.ranks[1], ==, 1);
  g_assert_true (slow_but_short.is_record);
}

static void
test_a_tie_goes_to_the_earlier (void)
{
  g_autoptr (Player) player = player_new ();
  Placing second;

  player_finish (player, .time = 10);
  second = player_finish (player, .time = 10);
  g_assert_cmpint (second.ranks[0], ==, 2);
  g_assert_false (second.is_record);
}

static void
test_assisted_never_displaces_clean (void)
{
  g_autoptr (Player) player = player_new ();
  Options level = options_from_literal (&race_game, "");
  gint64 best = 0;

  g_assert_false (player_finish (player, .time = 1, .assisted = true).is_record);
  g_assert_false (recess_store_get_best (player->store, &level, &best));

  for (int time = 11; time <= 19; time++)
    player_finish (player, .time = time);
  assert_times (player, "11 12 13 14 15 16 17 18 19 1*");

  player_finish (player, .time = 99);
  g_assert_cmpint (player_finish (player, .time = 2, .assisted = true).ranks[0], ==, 0);
  assert_times (player, "11 12 13 14 15 16 17 18 19 99");
  g_assert_true (recess_store_get_best (player->store, &level, &best));
  g_assert_cmpint (best, ==, 11);
}

static void
test_unranked_games_are_only_recent (void)
{
  g_autoptr (Player) player = player_new ();
  Options foreign = options_from_literal (&race_game, "");
  g_autoptr (Round) imported = NULL;
  g_autoptr (GPtrArray) recent = NULL;

  for (int origin = ORIGIN_CODE; origin <= ORIGIN_FORK; origin++)
    player_finish (player, .origin = (Origin) origin, .time = 5);

  foreign.generator = 0;
  imported = round_deal (&foreign, ORIGIN_DEALT);
  toy_finish (imported, (Script){ .time = 5 });
  recess_store_add_result (player->store, imported);

  assert_times (player, "");
  g_assert_cmpint (player_count_played (player), ==, 0);
  recent = recess_store_list_recent (player->store, &race_game);
  g_assert_cmpuint (recent->len, ==, 5);
}

static void
test_a_round_counts_once (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .time = 5);
  for (int i = 0; i < 3; i++) {
    g_assert_cmpint (player_finish (player, .id = "same", .time = 7).ranks[0], ==, 2);
    player_launch (player);
  }

  assert_times (player, "5 7");
  g_assert_cmpint (player_count_played (player), ==, 2);
  assert_told (player, NULL);
}

static void
test_an_id_cannot_name_a_path (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .id = "../saves/race", .time = 7);
  player_finish (player, .id = "../saves/race", .time = 7);
  assert_times (player, "7");
  g_assert_false (player_has_file (player, "data/saves/race.recess"));
}

static void
test_the_replays_that_matter_are_kept (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) daily = daily_deal (&race_game, day_parse ("2026-12-25"));
  g_autoptr (Round) replay = NULL;

  toy_finish (daily, (Script){ .id = "daily", .lost = true });
  recess_store_add_result (player->store, daily);
  player_finish (player, .id = "high", .time = 5, .moves = 3);
  player_finish (player, .id = "marked", .lost = true);
  recess_store_set_kept (player->store, "marked", true);
  player_finish (player, .id = "old", .lost = true);
  player_finish (player, &chase_game, .id = "other", .origin = ORIGIN_CODE);
  for (int i = 1; i < RECENT_REPLAYS; i++)
    player_finish (player, .lost = true);
  g_assert_true (player_has_file (player, "data/replays/old.recess"));

  player_finish (player, .lost = true);
  g_assert_false (player_has_file (player, "data/replays/old.recess"));
  g_assert_true (player_has_file (player, "data/replays/other.recess"));
  g_assert_true (player_has_file (player, "data/replays/daily.recess"));
  g_assert_true (player_has_file (player, "data/replays/marked.recess"));

  player_launch (player);
  g_assert_true (recess_store_is_kept (player->store, "marked"));
  replay = player_load_replay (player, "high");
  g_assert_cmpint (round_get_length (replay), ==, 4);
}

static void
test_only_an_open_stage_gives_stars (void)
{
  g_autoptr (Player) player = player_new ();

  player_finish (player, .options = "stage=first", .stars = 3, .lost = true);
  player_finish (player, .options = "stage=second", .stars = 3, .origin = ORIGIN_CODE);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, STARS_NONE);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "second"), ==, STARS_NONE);

  player_finish (player, .options = "stage=first", .stars = 2, .origin = ORIGIN_CODE);
  player_finish (player, .options = "stage=first", .stars = 1);
  player_finish (player, .options = "stage=second", .stars = 3, .assisted = true);
  recess_store_clear (player->store, NULL);
  player_quit (player);
  player_remove (player, SETTINGS_FILE);
  player_launch (player);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "first"), ==, 2);
  g_assert_cmpint (recess_store_get_stars (player->store, &race_game, "second"), ==, 1);
}

static void
test_a_later_ending_never_costs_a_better_one (void)
{
  g_autoptr (Player) player = player_new ();
  const Options level = options_from_literal (&chase_game, "");
  g_autofree char *table = NULL;

  player_finish (player, &chase_game, .id = "run", .moves = 5, .lost = true);
  g_assert_cmpint (
    player_finish (player, &chase_game, .id = "run", .moves = 9, .lost = true, .assisted = true)
      .ranks[0],
    ==, 0);
  table = player_spell_table (player, &level, 0);
  g_assert_cmpstr (table, ==, "5");

  player_finish (player, .id = "race", .time = 5, .lost = true);
  g_assert_cmpint (player_finish (player, .id = "race", .time = 7, .assisted = true).ranks[0], ==,
                   1);
  assert_times (player, "7*");
  g_assert_cmpint (player_count_played (player), ==, 1);
}

static void
test_names_are_kept_and_changed (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (GPtrArray) recent = NULL;

  recess_store_set_name (player->store, "  two\tlines\nin one ");
  player_finish (player, .id = "renamed");
  recess_store_rename (player->store, "renamed", "<b>小明</b>");
  player_finish (player, .time = 1);

  player_quit (player);
  player_remove (player, SETTINGS_FILE);
  player_launch (player);

  recent = recess_store_list_recent (player->store, &race_game);
  g_assert_cmpstr (((Result *) recent->pdata[0])->name, ==, "two lines in one");
  g_assert_cmpstr (((Result *) recent->pdata[1])->name, ==, "<b>小明</b>");
  g_assert_cmpstr (recess_store_get_name (player->store), ==, "two lines in one");
}

static void
test_clearing_can_be_undone (void)
{
  g_autoptr (Player) player = player_new ();
  Options level = options_from_literal (&race_game, "");

  player_finish (player, .id = "early", .time = 5);
  recess_store_clear (player->store, &level);
  assert_times (player, "");
  g_assert_cmpint (player_count_played (player), ==, 0);

  g_assert_true (player_finish (player, .time = 9).is_record);
  recess_store_undo_clear (player->store);
  assert_times (player, "5 9");

  player_launch (player);
  assert_times (player, "5 9");
  g_assert_cmpint (player_count_played (player), ==, 2);
  g_assert_true (player_has_file (player, "data/replays/early.recess"));
}

static void
test_cleared_scores_stay_away (void)
{
  g_autoptr (Player) player = player_new ();
  Options other = options_from_literal (&race_game, "size=5x5");

  player_finish (player, .id = "kept", .time = 5);
  player_finish (player, .id = "saved", .options = "size=5x5");
  recess_store_clear (player->store, &other);

  /* The finished game is still the saved one, so each launch adds it again. */
  player_launch (player);
  g_assert_cmpint (player_finish (player, .id = "saved", .options = "size=5x5").ranks[0], ==, 0);
  assert_times (player, "5");
  g_assert_false (player_has_file (player, "data/replays/saved.recess"));
  g_assert_true (player_has_file (player, "data/replays/kept.recess"));
  assert_told (player, NULL);
}

static void
test_recent_games_can_be_watched_after_a_clearing (void)
{
  g_autoptr (Player) player = player_new ();
  Options other = options_from_literal (&race_game, "size=5x5");
  g_autoptr (GPtrArray) recent = NULL;

  player_finish (player, .id = "pruned", .lost = true);
  for (int i = 0; i < RECENT_REPLAYS; i++)
    player_finish (player, .options = "size=5x5");
  recess_store_flush (player->store);
  player_finish (player, .id = "kept", .lost = true);
  recess_store_clear (player->store, &other);

  player_launch (player);
  recent = recess_store_list_recent (player->store, &race_game);
  g_assert_cmpuint (recent->len, ==, 1);
  g_assert_cmpstr (((const Result *) recent->pdata[0])->id, ==, "kept");
  g_assert_cmpint (player_count_played (player), ==, 2);
}

static void
test_settings_are_bounded (void)
{
  g_autoptr (Player) player = player_new_for_games (toy_games);
  g_autoptr (GString) history = g_string_new (NULL);
  g_auto (GStrv) stored = NULL;

  for (int i = 0; i < SUMMARY_MAX_RESULTS + 50; i++)
    g_string_append_printf (history,
                            "1\tresult\t%d\t0\trace size=%dx%d\twon\tdealt\tclean\t\ttime=5\t\t.\n",
                            i, 2 + i % 90, 2 + i / 90);
  player_write (player, HISTORY, history->str);
  player_launch (player);
  player_launch (player);

  stored = g_settings_get_strv (player->settings, "results");
  g_assert_cmpuint (g_strv_length (stored), ==, SUMMARY_MAX_RESULTS);
  assert_times (player, "5");
  assert_told (player, NULL);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Keys are times, plus 1000 when assisted. */
static char *
sort_by_hand (GArray *keys)
{
  GString *text = g_string_new (NULL);

  g_array_sort (keys, compare_keys);
  for (guint i = 0; i < MIN (keys->len, TABLE_LENGTH); i++) {
    int key = g_array_index (keys, int, i);

    g_string_append_printf (text, "%s%d%s", i > 0 ? " " : "", key % 1000, key >= 1000 ? "*" : "");
  }

  return g_string_free (text, FALSE);
}

static void
test_tables_match_a_sort_whatever_is_lost (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (int));
  Random random = random_new (8, 0);

  for (int i = 0; i < 150; i++) {
    Script script = { .time = random_below (&random, 200),
                      .moves = random_below (&random, 20),
                      .lost = random_below (&random, 3) == 0,
                      .assisted = random_below (&random, 3) > 0 };
    int key = (int) script.time + 1000 * script.assisted;
    int mishap = random_below (&random, 30);
    g_autofree char *expected = NULL;

    player_add_script (player, script);
    if (!script.lost)
      g_array_append_val (keys, key);

    if (mishap < 3) {
      player_quit (player);
      player_remove (player, mishap == 0 ? SETTINGS_FILE : mishap == 1 ? HISTORY : "nothing");
      player_launch (player);
    }

    expected = sort_by_hand (keys);
    assert_times (player, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scores/a-loss-is-no-record", test_a_loss_is_no_record);
  g_test_add_func ("/scores/losses-count-where-the-game-says",
                   test_losses_count_where_the_game_says);
  g_test_add_func ("/scores/a-score-of-nothing-is-no-record", test_a_score_of_nothing_is_no_record);
  g_test_add_func ("/scores/each-metric-has-its-table", test_each_metric_has_its_table);
  g_test_add_func ("/scores/a-tie-goes-to-the-earlier", test_a_tie_goes_to_the_earlier);
  g_test_add_func ("/scores/assisted-never-displaces-clean", test_assisted_never_displaces_clean);
  g_test_add_func ("/scores/unranked-games-are-only-recent", test_unranked_games_are_only_recent);
  g_test_add_func ("/scores/a-round-counts-once", test_a_round_counts_once);
  g_test_add_func ("/scores/an-id-cannot-name-a-path", test_an_id_cannot_name_a_path);
  g_test_add_func ("/scores/the-replays-that-matter-are-kept",
                   test_the_replays_that_matter_are_kept);
  g_test_add_func ("/scores/only-an-open-stage-gives-stars", test_only_an_open_stage_gives_stars);
  g_test_add_func ("/scores/a-later-ending-never-costs-a-better-one",
                   test_a_later_ending_never_costs_a_better_one);
  g_test_add_func ("/scores/names-are-kept-and-changed", test_names_are_kept_and_changed);
  g_test_add_func ("/scores/clearing-can-be-undone", test_clearing_can_be_undone);
  g_test_add_func ("/scores/cleared-scores-stay-away", test_cleared_scores_stay_away);
  g_test_add_func ("/scores/recent-games-can-be-watched-after-a-clearing",
                   test_recent_games_can_be_watched_after_a_clearing);
  g_test_add_func ("/scores/settings-are-bounded", test_settings_are_bounded);
  g_test_add_func ("/scores/tables-match-a-sort-whatever-is-lost",
                   test_tables_match_a_sort_whatever_is_lost);

  return g_test_run ();
}
