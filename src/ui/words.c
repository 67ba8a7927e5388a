#include "ui/words.h"

#include "core/level.h"
#include "games/games.h"

#include <glib/gi18n-lib.h>

char *
words_get_icon_name (const Game *game)
{
  return g_strdup_printf ("recess-%s-symbolic", game->id);
}

const Game *
words_get_host (const Game *game)
{
  for (const Game *const *host = games_list (); *host != NULL; host++) {
    if ((*host)->arena == game)
      return *host;
  }

  return game;
}

const MetricSpec *
words_get_score_spec (const Options *level)
{
  return &level->game->metrics[level->game->ranking (level).metrics[0]];
}

char *
words_describe_best (RecessStore *store, const Options *level)
{
  gint64 best = 0;

  if (level->game->ranking (level).n_metrics == 0 || !recess_store_get_best (store, level, &best))
    return NULL;

  return metric_format (words_get_score_spec (level), best, true);
}

char *
words_name_round (const Round *round)
{
  if (round_get_extra (round, EXTRA_DAY) != NULL)
    return g_strdup (_ ("Daily Deal"));

  return level_get_title (&round_get_start (round)->options);
}

char *
words_name_day (Day day)
{
  g_autoptr (GDateTime) time = NULL;
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  time = g_date_time_new_utc (g_date_get_year (&date), (int) g_date_get_month (&date),
                              g_date_get_day (&date), 0, 0, 0);

  /* Translators: a weekday, a month and a day, as g_date_time_format() spells them. */
  return g_date_time_format (time, _ ("%A, %B %-d"));
}

char *
words_describe_goal (const Twist *twist)
{
  if (twist->target == 0)
    return g_strdup (_ ("Win the game"));

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Score %d point", "Score %d points", twist->target),
    (int) twist->target);
}
