#include "store/daily.h"

#include <string.h>

/* Those that were marked longest ago are forgotten first. */
#define MAX_DEALS 1500
#define MAX_STREAKS 50

typedef struct {
  Day day;
  char *game_id;
  DailyProgress progress;
  gint64 score;
} Deal;

typedef struct {
  Day first;
  Day last;
} Streak;

struct Daily {
  GArray *deals;
  GArray *streaks; /* no two touch */
};

static const char *const progress_words[] = { "open", "started", "tried", "done" };

Day
day_parse (const char *text)
{
  static const char shape[] = "0000-00-00";
  int parts[3] = { 0 };
  int part = 0;
  GDate date;

  for (gsize i = 0; i < sizeof shape; i++) {
    if (shape[i] == '0' && g_ascii_isdigit (text[i]))
      parts[part] = parts[part] * 10 + (text[i] - '0');
    else if (shape[i] == text[i])
      part++;
    else
      return 0;
  }

  if (!g_date_valid_dmy ((GDateDay) parts[2], (GDateMonth) parts[1], (GDateYear) parts[0]))
    return 0;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) parts[2], (GDateMonth) parts[1], (GDateYear) parts[0]);
  return g_date_get_julian (&date);
}

char *
day_format (Day day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), (int) g_date_get_month (&date),
                          g_date_get_day (&date));
}

Day
day_from_date_time (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time),
                  (GDateMonth) g_date_time_get_month (time),
                  (GDateYear) g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

static void
deal_clear (gpointer deal)
{
  g_free (((Deal *) deal)->game_id);
}

Daily *
daily_new (void)
{
  Daily *daily = g_new (Daily, 1);

  daily->deals = g_array_new (FALSE, FALSE, sizeof (Deal));
  daily->streaks = g_array_new (FALSE, FALSE, sizeof (Streak));
  g_array_set_clear_func (daily->deals, deal_clear);
  return daily;
}

void
daily_free (Daily *daily)
{
  g_array_unref (daily->deals);
  g_array_unref (daily->streaks);
  g_free (daily);
}

static Deal *
find_deal (const Daily *daily, Day day, const char *game_id)
{
  for (guint i = 0; i < daily->deals->len; i++) {
    Deal *deal = &g_array_index (daily->deals, Deal, i);

    if (deal->day == day && strcmp (deal->game_id, game_id) == 0)
      return deal;
  }

  return NULL;
}

static bool
streak_touches (const Streak *streak, Day first, Day last)
{
  return streak->first <= last + 1 && first <= streak->last + 1;
}

static void
add_streak (Daily *daily, Streak added)
{
  for (guint i = daily->streaks->len; i > 0; i--) {
    const Streak *streak = &g_array_index (daily->streaks, Streak, i - 1);

    if (streak_touches (streak, added.first, added.last)) {
      added = (Streak){ MIN (added.first, streak->first), MAX (added.last, streak->last) };
      g_array_remove_index (daily->streaks, i - 1);
    }
  }

  g_array_append_val (daily->streaks, added);
  if (daily->streaks->len > MAX_STREAKS)
    g_array_remove_index (daily->streaks, 0);
}

void
daily_mark (Daily *daily, Day day, const char *game_id, DailyProgress progress, gint64 score)
{
  Deal *deal = find_deal (daily, day, game_id);

  if (day == 0)
    return;

  if (deal != NULL) {
    deal->progress = MAX (deal->progress, progress);
    deal->score = deal->score >= 0 ? deal->score : score;
  } else {
    g_array_append_vals (daily->deals, &(Deal){ day, g_strdup (game_id), progress, score }, 1);
  }

  if (daily->deals->len > MAX_DEALS)
    g_array_remove_index (daily->deals, 0);
  if (progress == DAILY_DONE)
    add_streak (daily, (Streak){ day, day });
}

DailyProgress
daily_get_progress (const Daily *daily, Day day, const char *game_id)
{
  const Deal *deal = find_deal (daily, day, game_id);

  return deal != NULL ? deal->progress : DAILY_OPEN;
}

gint64
daily_get_score (const Daily *daily, Day day, const char *game_id)
{
  const Deal *deal = find_deal (daily, day, game_id);

  return deal != NULL ? deal->score : -1;
}

/* Days after today count too, so that a flight west does not shorten a streak. */
int
daily_get_streak (const Daily *daily, Day today)
{
  int longest = 0;

  for (guint i = 0; i < daily->streaks->len; i++) {
    const Streak *streak = &g_array_index (daily->streaks, Streak, i);

    if (streak_touches (streak, today, today))
      longest = MAX (longest, (int) (streak->last - streak->first) + 1);
  }

  return longest;
}

GVariant *
daily_pack_deals (const Daily *daily)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(sss)"));
  for (guint i = 0; i < daily->deals->len; i++) {
    const Deal *deal = &g_array_index (daily->deals, Deal, i);
    g_autofree char *day = day_format (deal->day);
    g_autoptr (GString) words = g_string_new (progress_words[deal->progress]);

    if (deal->score >= 0)
      g_string_append_printf (words, " %" G_GINT64_FORMAT, deal->score);
    g_variant_builder_add (&builder, "(sss)", day, deal->game_id, words->str);
  }

  return g_variant_builder_end (&builder);
}

GVariant *
daily_pack_streaks (const Daily *daily)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ss)"));
  for (guint i = 0; i < daily->streaks->len; i++) {
    const Streak *streak = &g_array_index (daily->streaks, Streak, i);
    g_autofree char *first = day_format (streak->first);
    g_autofree char *last = day_format (streak->last);

    g_variant_builder_add (&builder, "(ss)", first, last);
  }

  return g_variant_builder_end (&builder);
}

void
daily_unpack (Daily *daily, GVariant *deals, GVariant *streaks)
{
  const char *texts[3];
  GVariantIter iter;

  g_variant_iter_init (&iter, deals);
  while (g_variant_iter_next (&iter, "(&s&s&s)", &texts[0], &texts[1], &texts[2])) {
    const char *score = strchr (texts[2], ' ');

    for (int progress = DAILY_STARTED; progress <= DAILY_DONE; progress++) {
      if (g_str_has_prefix (texts[2], progress_words[progress]))
        daily_mark (daily, day_parse (texts[0]), texts[1], (DailyProgress) progress,
                    score != NULL ? g_ascii_strtoll (score, NULL, 10) : -1);
    }
  }

  g_variant_iter_init (&iter, streaks);
  while (g_variant_iter_next (&iter, "(&s&s)", &texts[0], &texts[1])) {
    Streak streak = { day_parse (texts[0]), day_parse (texts[1]) };

    if (streak.first != 0 && streak.first <= streak.last)
      add_streak (daily, streak);
  }
}
