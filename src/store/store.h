/* Everything that a player keeps: games in progress, scores, history and progress. */
#pragma once

#include "core/standing.h"
#include "store/aside.h"
#include "store/daily.h"
#include "store/statistics.h"

#include <gio/gio.h>

G_BEGIN_DECLS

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

/* The races against one rival. */
typedef struct {
  int won;
  int lost;
  int drawn;
} RaceTally;

/* Touches no file until asked, so there is time to connect to "problem". @settings are those of
 * the "scores" schema, for the store alone; with NULL, scores are kept only in the history. */
RecessStore *recess_store_new (const Game *const *games, GSettings *settings, const char *folder);

/* Repairs what a crash or damaged settings left behind. Call it once, after connecting. */
void recess_store_recover (RecessStore *self);

/* NULL when there is none. A save that cannot be read is set aside and reported. */
Round *recess_store_load_game (RecessStore *self, const Game *game);

/* Copies @round and writes it off the main thread. */
void recess_store_save_game (RecessStore *self, const Round *round);

/* Saves @round, and keeps @put_aside, or with NULL nothing, as the unfinished round that can be
 * brought back. The two may be changing places: at no moment is either missing from the disk. */
void recess_store_replace_game (RecessStore *self, const Round *round, const Round *put_aside);

/* NULL when no other round than @saved was put aside for its game. */
Round *recess_store_load_put_aside (RecessStore *self, const Round *saved);

/* Waits until everything is on disk, the settings too. */
void recess_store_flush (RecessStore *self);

/* Records a round that has ended, with its replay, its stage and its day. A round counts once,
 * by its EXTRA_ID, however often it is added; adding it again still returns its placing. */
Placing recess_store_add_result (RecessStore *self, const Round *round);

/* The best clean value of the level's first ranking metric. */
bool recess_store_get_best (RecessStore *self, const Options *level, gint64 *value);

/* -1 until the stage has been won. */
int recess_store_get_stars (RecessStore *self, const Game *game, const char *stage_id);

/* @now gives the local date. The first deal of a day ranks, and later ones do not. */
Round *recess_store_deal_daily (RecessStore *self, const Game *game, GDateTime *now);
DailyProgress recess_store_get_daily (RecessStore *self, const Game *game, GDateTime *now);
int recess_store_get_daily_streak (RecessStore *self, GDateTime *now);

/* Scores */

/* Arrays that own their Results. A table is best first, and @index counts the metrics of the
 * level's Ranking. Recent games are newest first. */
GPtrArray *recess_store_list_table (RecessStore *self, const Options *level, int index);
GPtrArray *recess_store_list_recent (RecessStore *self, const Game *game);

/* The Options of each level that has a listed result. */
GArray *recess_store_list_levels (RecessStore *self, const Game *game);

/* False for a level that this release cannot deal. */
bool recess_store_get_level (RecessStore *self, const Result *result, Options *level);

/* The name on new results. An empty one stands for the user's own. */
const char *recess_store_get_name (RecessStore *self);
void recess_store_set_name (RecessStore *self, const char *name);
void recess_store_rename (RecessStore *self, const char *id, const char *name);

/* Clears the results of @level, or with NULL of every level. Stars and daily deals stay.
 * The latest clearing can be undone for as long as the store lives. */
void recess_store_clear (RecessStore *self, const Options *level);
void recess_store_undo_clear (RecessStore *self);

/* What needs the disk. Each sees everything that was added before it was asked for. */

void recess_store_load_statistics (RecessStore *self, const Options *level,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer user_data);
Statistics *recess_store_load_statistics_finish (RecessStore *self, GAsyncResult *result,
                                                 GError **error);

void recess_store_load_replay (RecessStore *self, const char *id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
Round *recess_store_load_replay_finish (RecessStore *self, GAsyncResult *result, GError **error);

void recess_store_load_csv (RecessStore *self, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
GBytes *recess_store_load_csv_finish (RecessStore *self, GAsyncResult *result, GError **error);

G_END_DECLS
