#include "store/player.h"

static Day
at (const char *time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (time, NULL);

  return day_from_date_time (date);
}

static Round *
deal (Player *player, const Game *game, const char *time)
{
  Round *round = daily_deal (game, at (time));

  recess_store_begin_daily (player->store, round);
  return round;
}

static Placing
finish (Player *player, Round *round, bool lost)
{
  toy_finish (round, (Script){ .time = 5, .moves = 3, .lost = lost });
  return recess_store_add_result (player->store, round);
}

static void
win (Player *player, const char *time)
{
  g_autoptr (Round) round = deal (player, &race_game, time);

  finish (player, round, false);
}

static DailyProgress
progress (Player *player, const Game *game, const char *time)
{
  return recess_store_get_day (player->store, game, at (time), NULL);
}

static int
streak (Player *player, const char *time)
{
  return recess_store_get_streak (player->store, at (time));
}

static void
test_one_deal_for_each_local_date (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) east = deal (player, &race_game, "2026-12-25T00:00:00+14");
  g_autoptr (Round) west = deal (player, &race_game, "2026-12-25T23:59:59-12");
  g_autoptr (Round) next = deal (player, &race_game, "2026-12-26T00:00:00-12");

  g_assert_cmpuint (round_get_start (east)->options.seed, ==, 20261225);
  g_assert_cmpuint (round_get_start (west)->options.seed, ==, 20261225);
  g_assert_cmpuint (round_get_start (next)->options.seed, ==, 20261226);
  g_assert_cmpstr (round_get_extra (east, EXTRA_DAY), ==, "2026-12-25");
}

static void
test_the_first_try_counts (void)
{
  const char *noon = "2026-12-25T12:00:00Z";
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) first = deal (player, &race_game, noon);
  g_autoptr (Round) twin = round_copy (first);
  g_autoptr (Round) second = NULL;

  player_launch (player);
  g_assert_cmpint (progress (player, &race_game, noon), ==, DAILY_STARTED);
  g_assert_cmpint (progress (player, &chase_game, noon), ==, DAILY_OPEN);

  finish (player, first, true);
  second = deal (player, &race_game, noon);
  g_assert_cmpint (finish (player, second, false).ranks[0], ==, 0);
  g_assert_cmpint (finish (player, twin, false).ranks[0], ==, 0);
  g_assert_cmpint (progress (player, &race_game, noon), ==, DAILY_TRIED);
  g_assert_cmpint (streak (player, noon), ==, 0);
}

static void
test_each_weekday_has_its_twist (void)
{
  g_autoptr (Round) saturday = daily_deal (&race_game, day_parse ("2026-12-26"));

  g_assert_cmpstr (daily_get_twist (&race_game, day_parse ("2026-12-21"))->title, ==, "Monday");
  g_assert_cmpstr (daily_get_twist (&race_game, day_parse ("2026-12-27"))->title, ==, "Sunday");
  g_assert_cmpint (round_get_start (saturday)->options.width, ==, 4);
  g_assert_cmpstr (round_get_extra (saturday, EXTRA_PICTURE), ==, "moon");
}

static DailyProgress
try_on_saturday (Script script)
{
  const char *noon = "2026-12-26T12:00:00Z";
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) round = deal (player, &chase_game, noon);
  gint64 score = 0;

  toy_finish (round, script);
  recess_store_add_result (player->store, round);
  player_launch (player);
  recess_store_get_day (player->store, &chase_game, at (noon), &score);
  g_assert_cmpint (score, ==, script.moves);

  return progress (player, &chase_game, noon);
}

static void
test_the_goal_has_to_be_met (void)
{
  g_assert_cmpint (try_on_saturday ((Script){ .moves = 4, .lost = true }), ==, DAILY_TRIED);
  g_assert_cmpint (try_on_saturday ((Script){ .moves = 5, .lost = true }), ==, DAILY_DONE);
  g_assert_cmpint (try_on_saturday ((Script){ .moves = 5, .lost = true, .assisted = true }), ==,
                   DAILY_TRIED);
}

static void
test_midnight (void)
{
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) late = deal (player, &race_game, "2026-12-31T23:59:59+01");

  g_assert_cmpint (progress (player, &race_game, "2027-01-01T00:00:00+01"), ==, DAILY_OPEN);
  win (player, "2027-01-01T00:00:00+01");

  /* A deal belongs to the day on which it was begun. */
  finish (player, late, false);
  g_assert_cmpint (streak (player, "2027-01-01T00:05:00+01"), ==, 2);
  g_assert_cmpint (streak (player, "2027-01-02T23:59:59+01"), ==, 2);
  g_assert_cmpint (streak (player, "2027-01-03T00:00:00+01"), ==, 0);
}

static void
test_flying_west (void)
{
  const char *landed = "2028-02-29T17:00:00-08";
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) again = NULL;

  win (player, "2028-02-29T09:00:00+09");
  win (player, "2028-03-01T01:00:00+09");
  again = deal (player, &race_game, landed);

  g_assert_true (recess_store_knows_ending (player->store, again));
  g_assert_cmpint (streak (player, landed), ==, 2);
  g_assert_cmpint (progress (player, &race_game, "2028-03-01T09:00:00-08"), ==, DAILY_DONE);
}

static void
test_clock_set_back (void)
{
  g_autoptr (Player) player = player_new ();

  win (player, "2026-12-24T12:00:00Z");
  win (player, "2026-12-25T12:00:00Z");

  player_launch (player);
  g_assert_cmpint (streak (player, "1970-01-01T00:00:00Z"), ==, 0);
  win (player, "1970-01-01T00:00:00Z");

  player_launch (player);
  g_assert_cmpint (progress (player, &race_game, "2026-12-25T13:00:00Z"), ==, DAILY_DONE);
  g_assert_cmpint (streak (player, "2026-12-25T13:00:00Z"), ==, 2);
}

static void
test_days_outlive_the_settings (void)
{
  g_autoptr (Player) player = player_new ();

  win (player, "2026-12-24T12:00:00Z");
  round_free (deal (player, &race_game, "2026-12-25T12:00:00Z"));
  player_quit (player);
  player_remove (player, SETTINGS_FILE);
  player_launch (player);

  g_assert_cmpint (progress (player, &race_game, "2026-12-25T13:00:00Z"), ==, DAILY_STARTED);
  g_assert_cmpint (streak (player, "2026-12-25T13:00:00Z"), ==, 1);
}

static void
test_a_long_streak_takes_little_room (void)
{
  Daily *daily = daily_new ();
  Daily *reread = daily_new ();
  Day first = day_parse ("2026-01-01");
  g_autoptr (GVariant) deals = NULL;
  g_autoptr (GVariant) streaks = NULL;

  for (Day day = first; day < first + 3000; day++)
    daily_mark (daily, day, "race", DAILY_DONE, 61250);

  deals = g_variant_ref_sink (daily_pack_deals (daily));
  streaks = g_variant_ref_sink (daily_pack_streaks (daily));
  daily_unpack (reread, deals, streaks);
  g_assert_cmpuint (g_variant_get_size (deals) + g_variant_get_size (streaks), <, 65536);
  g_assert_cmpint (daily_get_streak (reread, first + 3000), ==, 3000);

  daily_free (daily);
  daily_free (reread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/one-deal-for-each-local-date", test_one_deal_for_each_local_date);
  g_test_add_func ("/daily/the-first-try-counts", test_the_first_try_counts);
  g_test_add_func ("/daily/each-weekday-has-its-twist", test_each_weekday_has_its_twist);
  g_test_add_func ("/daily/the-goal-has-to-be-met", test_the_goal_has_to_be_met);
  g_test_add_func ("/daily/midnight", test_midnight);
  g_test_add_func ("/daily/flying-west", test_flying_west);
  g_test_add_func ("/daily/clock-set-back", test_clock_set_back);
  g_test_add_func ("/daily/days-outlive-the-settings", test_days_outlive_the_settings);
  g_test_add_func ("/daily/a-long-streak-takes-little-room", test_a_long_streak_takes_little_room);

  return g_test_run ();
}
