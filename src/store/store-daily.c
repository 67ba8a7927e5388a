/* The deal of the day. */
#include "store/store-private.h"

/* The date as a number, 20261225, so that the command line can deal it too. */
static guint64
get_seed (GDateTime *now)
{
  return (guint64) g_date_time_get_year (now) * 10000 +
         (guint64) g_date_time_get_month (now) * 100 + g_date_time_get_day_of_month (now);
}

Round *
recess_store_deal_daily (RecessStore *self, const Game *game, GDateTime *now)
{
  Options options = options_from_literal (game, game->daily);
  Day today = day_from_date_time (now);
  g_autofree char *day = day_format (today);
  g_autofree char *level = result_level_for_options (&options);
  Round *round;

  options.seed = get_seed (now);
  if (recess_store_get_daily (self, game, now) != DAILY_OPEN)
    return round_deal (&options, ORIGIN_RESTART);

  round = round_deal (&options, ORIGIN_DAILY);
  round_set_extra (round, EXTRA_DAY, day);
  daily_mark (self->summary->daily, today, game->id, DAILY_STARTED);
  store_submit_entry (self, ENTRY_DAILY, &(Result){ .day = day, .level = level });
  store_emit_changed (self);
  return round;
}

DailyProgress
recess_store_get_daily (RecessStore *self, const Game *game, GDateTime *now)
{
  return daily_get_progress (self->summary->daily, day_from_date_time (now), game->id);
}

int
recess_store_get_daily_streak (RecessStore *self, GDateTime *now)
{
  return daily_get_streak (self->summary->daily, day_from_date_time (now));
}
