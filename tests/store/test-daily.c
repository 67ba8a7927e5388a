#include "store/player.h"

static GDateTime *
at (const char *time)
{
  return g_date_time_new_from_iso8601 (time, NULL);
}

static Round *
deal (Player *player, const Game *game, const char *time)
{
  g_autoptr (GDateTime) now = at (time);

  return recess_store_deal_daily (player->store, game, now);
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
  g_autoptr (GDateTime) now = at (time);

  return recess_store_get_daily (player->store, game, now);
}

static int
streak (Player *player, const char *time)
{
  g_autoptr (GDateTime) now = at (time);

  return recess_store_get_daily_streak (player->store, now);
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
test_any_ending_does_where_losses_count (void)
{
  const char *noon = "2026-12-25T12:00:00Z";
  g_autoptr (Player) player = player_new ();
  g_autoptr (Round) round = deal (player, &chase_game, noon);

  g_assert_cmpint (finish (player, round, true).ranks[0], ==, 1);
  g_assert_cmpint (progress (player, &chase_game, noon), ==, DAILY_DONE);
  g_assert_cmpint (streak (player, noon), ==, 1);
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

  g_assert_false (round_is_ranked (again));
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

  for (Day day = first; day < first + 1000; day++)
    daily_mark (daily, day, "race", DAILY_DONE);

  deals = g_variant_ref_sink (daily_pack_deals (daily));
  streaks = g_variant_ref_sink (daily_pack_streaks (daily));
  daily_unpack (reread, deals, streaks);
  g_assert_cmpuint (g_variant_get_size (deals) + g_variant_get_size (streaks), <, 4096);
  g_assert_cmpint (daily_get_streak (reread, first + 1000), ==, 1000);

  daily_free (daily);
  daily_free (reread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/one-deal-for-each-local-date", test_one_deal_for_each_local_date);
  g_test_add_func ("/daily/the-first-try-counts", test_the_first_try_counts);
  g_test_add_func ("/daily/any-ending-does-where-losses-count",
                   test_any_ending_does_where_losses_count);
  g_test_add_func ("/daily/midnight", test_midnight);
  g_test_add_func ("/daily/flying-west", test_flying_west);
  g_test_add_func ("/daily/clock-set-back", test_clock_set_back);
  g_test_add_func ("/daily/days-outlive-the-settings", test_days_outlive_the_settings);
  g_test_add_func ("/daily/a-long-streak-takes-little-room", test_a_long_streak_takes_little_room);

  return g_test_run ();
}
