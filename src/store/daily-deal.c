#include "store/daily-deal.h"

#include "core/standing.h"

/* The twist's target, which a round carries so that its goal never changes under it. */
#define EXTRA_TARGET "target"

static GDate
get_date (Day day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

const Twist *
daily_get_twist (const Game *game, Day day)
{
  const GDate date = get_date (day);

  return &game->week[g_date_get_weekday (&date) - G_DATE_MONDAY];
}

/* The date as a number, 20261225, so that the command line can deal it too. */
static guint64
get_seed (Day day)
{
  const GDate date = get_date (day);

  return (guint64) g_date_get_year (&date) * 10000 + (guint64) g_date_get_month (&date) * 100 +
         g_date_get_day (&date);
}

Round *
daily_deal (const Game *game, Day day)
{
  const Twist *twist = daily_get_twist (game, day);
  g_autofree char *date = day_format (day);
  g_autofree char *target = g_strdup_printf ("%" G_GINT64_FORMAT, twist->target);
  Options options = options_from_literal (game, twist->options);
  Round *round;

  options.seed = get_seed (day);
  round = round_deal (&options, ORIGIN_DAILY);
  round_set_extra (round, EXTRA_DAY, date);
  round_set_extra (round, EXTRA_TARGET, target);
  round_set_extra (round, EXTRA_PICTURE, twist->picture);

  return round;
}

bool
daily_goal_is_met (const Round *round)
{
  const Options *level = &round_get_start (round)->options;
  const Ranking ranking = level->game->ranking (level);
  const Standing standing = standing_of_round (round);
  const char *spelled = round_get_extra (round, EXTRA_TARGET);
  const gint64 target = spelled != NULL ? g_ascii_strtoll (spelled, NULL, 10) : 0;
  gint64 score;

  if (standing.origin != ORIGIN_DAILY || !standing_is_clean (standing, &ranking))
    return false;

  /* A deal that Recess 1.0 began has no target, and any ending that ranks will do. */
  if (target == 0)
    return spelled == NULL || standing.status == STATUS_WON;

  return round_measure (round, ranking.metrics[0], &score) &&
         !metric_is_better (&level->game->metrics[ranking.metrics[0]], target, score);
}
