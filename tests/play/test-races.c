#include "play/moves.h"

#include "core/level.h"
#include "formats/challenge.h"
#include "games/games.h"
#include "play/racer.h"

static RaceResult
get_result (RecessShelf *shelf)
{
  return recess_shelf_get_outcome (shelf)->race;
}

static int
count_rival_moves (RecessShelf *shelf)
{
  return round_get_cursor (
    recess_court_get_round (recess_match_get_rival_court (recess_shelf_get_match (shelf))));
}

static void
test_the_ghost_keeps_its_timing_and_pauses_with_you (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);

  shelf_play_at (shelf, "mmmW", 3000);
  recess_shelf_race_best (shelf, &level);
  shelf_wait (shelf);
  time_pass (100);
  g_assert_cmpint (count_rival_moves (shelf), ==, 0);

  shelf_play (shelf, "m");
  time_pass (2999);
  g_assert_cmpint (count_rival_moves (shelf), ==, 1);
  time_pass (1);
  g_assert_cmpfloat (recess_match_get_lead (recess_shelf_get_match (shelf)), <, 0);

  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  time_pass (4000);
  g_assert_cmpint (count_rival_moves (shelf), ==, 2);

  shelf_play (shelf, "mm");
  g_assert_cmpfloat (recess_match_get_lead (recess_shelf_get_match (shelf)), >, 0);
  shelf_play (shelf, "W");
  g_assert_cmpint (get_result (shelf), ==, RACE_WON);
  g_assert_true (recess_shelf_get_outcome (shelf)->placing.is_record);
}

static void
test_a_ghost_that_just_won_is_not_shown_behind (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);

  shelf_play_at (shelf, "mW", 100);
  recess_shelf_race_best (shelf, &level);
  shelf_wait (shelf);
  shelf_play (shelf, "m");
  time_slip (120);
  shelf_play_at (shelf, "W", 0);

  g_assert_cmpint (get_result (shelf), ==, RACE_LOST);
  g_assert_cmpint (count_rival_moves (shelf), ==, 2);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
test_there_is_no_ghost_without_a_best (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);
  int n_failures = 0;

  g_signal_connect_swapped (shelf, "failed", G_CALLBACK (count), &n_failures);
  recess_shelf_race_best (shelf, &level);
  shelf_wait (shelf);
  g_assert_cmpint (n_failures, ==, 1);
}

static void
test_each_rival_has_its_tally (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);

  recess_shelf_race_computer (shelf, &level, PACE_EASY);
  for (int i = 0; i < 3; i++) {
    shelf_wait (shelf);
    shelf_play (shelf, i < 2 ? "mW" : "mL");
    recess_advisor_undo (shelf_get_advisor (shelf));
    shelf_play (shelf, "W");
    recess_shelf_play_again (shelf);
  }

  recess_shelf_race_computer (shelf, &level, PACE_QUICK);
  shelf_wait (shelf);
  shelf_play_at (shelf, "mW", 4000);
  g_assert_cmpint (get_result (shelf), ==, RACE_LOST);

  for (int i = 0; i < 2; i++) {
    player_launch (player);
    g_assert_cmpint (recess_shelf_get_outcome (player_get_shelf (player, &race_game))->tally.lost,
                     ==, 1);
    g_assert_cmpint (recess_store_get_tally (player->store, &race_game, "computer-easy").won, ==,
                     2);
    g_assert_cmpint (recess_store_get_tally (player->store, &race_game, "computer-easy").lost, ==,
                     1);
    player_quit (player);
    player_remove (player, SETTINGS_FILE);
  }
}

static void
test_a_replay_is_raced_on_its_own_deal (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  Round *replay =
    toy_play ((Script){ .options = "size=7x7", .moves = 2, .time = 500, .assisted = true });
  Rival rival;

  round_set_extra (replay, EXTRA_PLAYER, "<b>Ada</b>");
  recess_shelf_race_replay (shelf, replay);
  rival = recess_match_get_rival (recess_shelf_get_match (shelf));
  g_assert_cmpstr (rival.name, ==, "<b>Ada</b>");
  g_assert_true (rival.assisted);
  g_assert_cmpint (round_get_start (recess_shelf_peek_round (shelf))->options.width, ==, 7);

  shelf_play (shelf, "mW");
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->tally.won, ==, 1);
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->placing.ranks[0], ==, 0);
}

static void
play_second (RecessShelf *shelf, char kind)
{
  RecessCourt *court = recess_match_get_rival_court (recess_shelf_get_match (shelf));

  recess_person_play (recess_court_get_person (court, 0), &(Move){ .kind = kind });
}

static void
test_two_people_are_saved_and_replayed_as_one_match (void)
{
  g_autoptr (Player) player = player_new ();
  RecessShelf *shelf = player_get_shelf (player, &race_game);
  const Options level = recess_shelf_get_level (shelf);
  g_autoptr (RecessMatch) replay = NULL;
  g_autoptr (GPtrArray) recent = NULL;

  recess_shelf_race_person (shelf, &level);
  shelf_wait (shelf);
  play_second (shelf, 'm');
  g_assert_cmpint (count_rival_moves (shelf), ==, 0);
  time_pass (1600);
  play_second (shelf, 'm');

  shelf_deal (shelf, "");
  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  recess_shelf_bring_back (shelf);
  g_assert_cmpint (count_rival_moves (shelf), ==, 1);

  time_pass (1600);
  shelf_play (shelf, "m");
  play_second (shelf, 'W');
  g_assert_cmpint (get_result (shelf), ==, RACE_LOST);
  shelf_play (shelf, "W");

  player_launch (player);
  shelf = player_get_shelf (player, &race_game);
  g_assert_cmpint (get_result (shelf), ==, RACE_LOST);
  g_assert_cmpint (recess_shelf_get_outcome (shelf)->tally.lost, ==, 1);

  recess_shelf_play_again (shelf);
  shelf_wait (shelf);
  recent = recess_store_list_recent (player->store, &race_game);
  g_assert_cmpuint (recent->len, ==, 1);
  assert_times (player, "");

  replay = recess_match_new_replay (player_load_replay (player, ((Result *) recent->pdata[0])->id),
                                    &test_time);
  recess_match_seek (replay, 150);
  g_assert_cmpint (round_get_cursor (recess_match_get_round (replay)), ==, 0);
  g_assert_cmpint (
    round_get_cursor (recess_court_get_round (recess_match_get_rival_court (replay))), ==, 1);
}

/* The computer's moves must work on the player's board too, or it is not the same deal. */
static void
assert_same_deal (const Round *round)
{
  const Round *other = round_get_rival (round);
  g_autoptr (Round) copy = round_copy (round);

  for (int i = 0; i < round_get_length (other); i++) {
    Step step = round_get_step (other, i);

    if (!round_play (copy, &step.move, step.time, NULL)) {
      step.move.data = NULL;
      g_assert_true (round_play (copy, &step.move, step.time, NULL) || i == 0);
    }
  }

  g_assert_cmpint (round_get_state (copy)->status, ==, round_get_state (other)->status);
}

static void
test_the_computer_races_every_kind_of_level (void)
{
  static const char *const levels[][2] = {
    { "snake", "size=12x10 wrap=on" },        { "snake", "size=12x10 pace=step" },
    { "snake", "size=12x10 peaceful=on" },    { "fifteen", "size=3x3 mode=relay" },
    { "fifteen", "size=3x3 mode=blindfold" }, { "link", "rush=on" },
    { "link", "size=12x6 minutes=1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    const Options level =
      options_from_literal (game_find (games_list (), levels[i][0]), levels[i][1]);
    g_autoptr (Round) round = racer_play (&level, PACE_QUICK, &(Work){ NULL });

    g_test_message ("%s: %d moves in %" G_GINT64_FORMAT " ms, %s", levels[i][1],
                    round_get_length (round), round_get_clock (round),
                    status_to_string (round_get_state (round)->status));
    g_assert_cmpint (round_get_clock (round), >, 1000);
    g_assert_cmpint (round_get_clock (round), <, G_TIME_SPAN_HOUR / 1000);
  }
}

static void
test_the_computer_has_three_paces_in_every_game (void)
{
  g_autoptr (Player) player = player_new_for_games (games_list ());

  player_launch (player);
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    RecessShelf *shelf = player_get_shelf (player, *game);
    Options level = level_get_preset (*game, 0);
    g_autoptr (Round) slower = NULL;

    recess_shelf_race_computer (shelf, &level, PACE_STEADY);
    shelf_wait (shelf);
    assert_same_deal (recess_shelf_peek_round (shelf));
    g_assert_true (
      options_same_level (&level, &round_get_start (recess_shelf_peek_round (shelf))->options));

    level.seed = 1;
    for (Pace pace = PACE_EASY; pace < N_PACES; pace++) {
      g_autoptr (Round) round = racer_play (&level, pace, &(Work){ NULL });

      g_test_message ("%s at pace %d: %" G_GINT64_FORMAT " ms", (*game)->id, pace,
                      round_get_clock (round));
      g_assert_cmpint (round_get_state (round)->status, !=, STATUS_PLAYING);
      g_assert_true (slower == NULL || rival_judge (round, slower) == RACE_WON);
      round_free (slower);
      slower = g_steal_pointer (&round);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/races/the-ghost-keeps-its-timing-and-pauses-with-you",
                   test_the_ghost_keeps_its_timing_and_pauses_with_you);
  g_test_add_func ("/races/a-ghost-that-just-won-is-not-shown-behind",
                   test_a_ghost_that_just_won_is_not_shown_behind);
  g_test_add_func ("/races/there-is-no-ghost-without-a-best",
                   test_there_is_no_ghost_without_a_best);
  g_test_add_func ("/races/each-rival-has-its-tally", test_each_rival_has_its_tally);
  g_test_add_func ("/races/a-replay-is-raced-on-its-own-deal",
                   test_a_replay_is_raced_on_its_own_deal);
  g_test_add_func ("/races/two-people-are-saved-and-replayed-as-one-match",
                   test_two_people_are_saved_and_replayed_as_one_match);
  g_test_add_func ("/races/the-computer-races-every-kind-of-level",
                   test_the_computer_races_every_kind_of_level);
  g_test_add_func ("/races/the-computer-has-three-paces-in-every-game",
                   test_the_computer_has_three_paces_in_every_game);

  return g_test_run ();
}
