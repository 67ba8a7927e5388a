/* Everything that a player keeps: games in progress, scores, history and progress. */
#pragma once

#include "core/round.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* The app's settings, or those of a child schema such as "mines". NULL when the schema is not
 * installed, where g_settings_new() would abort. */
GSettings *recess_settings_new (const char *child);

#define RECESS_TYPE_STORE (recess_store_get_type ())

/* Signals:
 *   problem (const char *message)  something could not be read or written; for the player
 *   changed ()                     scores, progress or the daily deals changed */
G_DECLARE_FINAL_TYPE (RecessStore, recess_store, RECESS, STORE, GObject)

/* Where a result landed in its level's tables. */
typedef struct {
  int ranks[MAX_RANKINGS]; /* from 1, in the order of the game's Ranking; 0 when not listed */
  bool is_record;          /* a clean result that beats every earlier one */
} Placing;

/* Touches no file until asked, so there is time to connect to "problem". */
RecessStore *recess_store_new (const Game *const *games, GSettings *settings, const char *folder);

/* Repairs what a crash or damaged settings left behind. Call it once, after connecting. */
void recess_store_recover (RecessStore *self);

/* NULL when there is none. A save that cannot be read is set aside and reported. */
Round *recess_store_load_game (RecessStore *self, const Game *game);

/* Copies @round and writes it off the main thread. */
void recess_store_save_game (RecessStore *self, const Round *round);

/* Waits until everything is on disk. */
void recess_store_flush (RecessStore *self);

/* Records a round that has ended, with its replay, its stage and its day. A round counts once,
 * by its EXTRA_ID, however often it is added; adding it again still returns its placing. */
Placing recess_store_add_result (RecessStore *self, const Round *round);

/* The best clean value of the level's first ranking metric. */
bool recess_store_get_best (RecessStore *self, const Options *level, gint64 *value);

/* -1 until the stage has been won. */
int recess_store_get_stars (RecessStore *self, const Game *game, const char *stage_id);

typedef enum {
  DAILY_OPEN,
  DAILY_STARTED,
  DAILY_TRIED,
  DAILY_DONE,
} DailyProgress;

/* @now gives the local date. The first deal of a day ranks, and later ones do not. */
Round *recess_store_deal_daily (RecessStore *self, const Game *game, GDateTime *now);
DailyProgress recess_store_get_daily (RecessStore *self, const Game *game, GDateTime *now);
int recess_store_get_daily_streak (RecessStore *self, GDateTime *now);

G_END_DECLS
