/* What a player has achieved: results and their replays, score tables, stars and daily deals. It
 * also owns the writer, through which everything else in the data folder is saved. */
#pragma once

#include "store/backup.h"
#include "store/saves.h"
#include "store/statistics.h"
#include "store/tally.h"

G_BEGIN_DECLS

#define RECESS_TYPE_STORE (recess_store_get_type ())

/* Signals:
 *   problem (const char *message)  something could not be read or written; for the player
 *   changed ()                     scores, progress or the daily deals changed
 *   restored ()                    a backup has added files to the data folder */
G_DECLARE_FINAL_TYPE (RecessStore, recess_store, RECESS, STORE, GObject)

/* Where a result landed in its level's tables. */
typedef struct {
  int ranks[MAX_RANKINGS]; /* from 1, in the order of the game's Ranking; 0 when not listed */
  bool is_record;          /* a clean result that beats every earlier one */
  bool is_outdone;         /* it was not stored, as the round's earlier ending counts for more */
} Placing;

/* Touches no file until asked, so there is time to connect to "problem". @settings are those of
 * the "scores" schema, for the store alone; with NULL, scores are kept only in the history. */
RecessStore *recess_store_new (const Game *const *games, GSettings *settings, const char *folder);

/* Repairs what a crash or damaged settings left behind. Call it once, after connecting. */
void recess_store_recover (RecessStore *self);

const Game *const *recess_store_get_games (RecessStore *self);
RecessWriter *recess_store_get_writer (RecessStore *self);

/* Waits until everything is on disk, the settings too. False if the disk refuses something. */
bool recess_store_flush (RecessStore *self);

/* Results */

/* Files a round that has ended, or whose rival has, with its replay, its stage and its day. A round
 * has one result, by its EXTRA_ID: a later ending takes the place of an earlier one only if it
 * counts for more. Returns the placing of this ending, which is none if another stands. */
Placing recess_store_add_result (RecessStore *self, const Round *round);

/* Counts a round as not finished, until it ends. */
void recess_store_give_up (RecessStore *self, const Round *round);

/* Whether an ending of that round, or of another first try at its daily deal, is on file. */
bool recess_store_knows_ending (RecessStore *self, const Round *round);

/* The best clean value of the level's first ranking metric. */
bool recess_store_get_best (RecessStore *self, const Options *level, gint64 *value);

/* Whether the result's replay is kept for good. */
bool recess_store_is_kept (RecessStore *self, const char *id);
void recess_store_set_kept (RecessStore *self, const char *id, bool kept);

/* STARS_NONE until the stage has been cleared. */
int recess_store_get_stars (RecessStore *self, const Game *game, const char *stage_id);
bool recess_store_is_stage_open (RecessStore *self, const Game *game, int stage);

/* Daily deals */

/* @score, which may be NULL, is set to the first try's, or to -1. */
DailyProgress recess_store_get_day (RecessStore *self, const Game *game, Day day, gint64 *score);
int recess_store_get_streak (RecessStore *self, Day today);

/* Notes that @round, a first try, has been dealt. */
void recess_store_begin_daily (RecessStore *self, const Round *round);

/* Races */

/* A round counts once. @rival is a line of text that names who it was against. */
void recess_store_add_race (RecessStore *self, const Round *round, const char *rival,
                            RaceResult result);
RaceTally recess_store_get_tally (RecessStore *self, const Game *game, const char *rival);

/* Scores */

/* Arrays that own their Results. A table is best first, and @index counts the metrics of the
 * level's Ranking. Recent games are newest first, and are followed by older ones that are kept. */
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

/* A result's replay, or any record of the data folder. One function finishes both. */
void recess_store_load_replay (RecessStore *self, const char *id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
void recess_store_load_record (RecessStore *self, const char *name, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
Round *recess_store_load_replay_finish (RecessStore *self, GAsyncResult *result, GError **error);

void recess_store_load_csv (RecessStore *self, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
GBytes *recess_store_load_csv_finish (RecessStore *self, GAsyncResult *result, GError **error);

/* A backup holds the scores, stars, progress, preferences, replays and unfinished games. Restoring
 * merges it into what is here. One function finishes both, and its error is for the player. */
void recess_store_back_up (RecessStore *self, GFile *file, GAsyncReadyCallback callback,
                           gpointer user_data);
void recess_store_restore (RecessStore *self, GFile *file, GAsyncReadyCallback callback,
                           gpointer user_data);
bool recess_store_backup_finish (RecessStore *self, GAsyncResult *result, GError **error);

G_END_DECLS
