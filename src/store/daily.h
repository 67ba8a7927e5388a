/* What became of the daily deals. Days are the player's own dates and are only ever marked, never
 * unmarked, so no change of clock or time zone loses one or gives a second first try. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Counted as GDate does, from 1. */
typedef guint32 Day;

typedef enum {
  DAILY_OPEN,
  DAILY_STARTED,
  DAILY_TRIED, /* the first try ended short of its goal */
  DAILY_DONE,  /* it met its goal */
} DailyProgress;

/* From "2026-12-25"; 0 for anything else. */
Day day_parse (const char *text);
char *day_format (Day day);
Day day_from_date_time (GDateTime *time);

typedef struct Daily Daily;

Daily *daily_new (void);
void daily_free (Daily *daily);

/* Progress only rises, and a score stays once it is known. @score is -1 for none. */
void daily_mark (Daily *daily, Day day, const char *game_id, DailyProgress progress, gint64 score);
gint64 daily_get_score (const Daily *daily, Day day, const char *game_id);
DailyProgress daily_get_progress (const Daily *daily, Day day, const char *game_id);

/* The days in a row with a deal done. A streak lives until a whole day has been missed. */
int daily_get_streak (const Daily *daily, Day today);

/* As the settings keep them: floating values of the types a(sss) and a(ss). */
GVariant *daily_pack_deals (const Daily *daily);
GVariant *daily_pack_streaks (const Daily *daily);
void daily_unpack (Daily *daily, GVariant *deals, GVariant *streaks);
