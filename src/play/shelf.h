/* One game's part of the library: the match in progress and the unfinished ones. It deals, saves
 * and files results. Whatever replaces the match puts it aside first, if it is worth keeping. */
#pragma once

#include "play/outcome.h"
#include "play/unfinished.h"
#include "store/daily-deal.h"

G_BEGIN_DECLS

#define RECESS_TYPE_SHELF (recess_shelf_get_type ())

/* Properties, all read-only:
 *   outcome       set before views hear the match's "ended"; NULL while it is on
 *   statistics    of the match's level
 *   n-unfinished
 *
 * Signals:
 *   put-aside ()                   the match was replaced, and can be brought back
 *   failed (const char *message)   a match could not be dealt or resumed */
G_DECLARE_FINAL_TYPE (RecessShelf, recess_shelf, RECESS, SHELF, GObject)

/* @settings are the application's. Touches no file until asked. */
RecessShelf *recess_shelf_new (const Game *game, RecessStore *store, GSettings *settings,
                               const TimeSource *time);

const Game *recess_shelf_get_game (RecessShelf *self);
RecessStore *recess_shelf_get_store (RecessShelf *self);
const TimeSource *recess_shelf_get_time_source (RecessShelf *self);

/* Always the same object. The first call opens the saved match, or deals one. */
RecessMatch *recess_shelf_get_match (RecessShelf *self);

/* The round in progress or on the disk, without dealing one; or NULL. */
const Round *recess_shelf_peek_round (RecessShelf *self);

const Outcome *recess_shelf_get_outcome (RecessShelf *self);

/* NULL until they have been worked out, which this call begins. They are notified when they arrive,
 * and when another level or result has put them out of date. */
const Statistics *recess_shelf_get_statistics (RecessShelf *self);

/* The level that the player last chose. */
Options recess_shelf_recall_level (RecessShelf *self);

/* The match's level; or, for a daily deal or a board from elsewhere, the one last chosen. */
Options recess_shelf_get_level (RecessShelf *self);

/* Another match */

/* Deals on a worker, with a new seed. */
void recess_shelf_deal (RecessShelf *self, const Options *level);
bool recess_shelf_is_dealing (RecessShelf *self);

/* Goes on with the try at this stage that is under way, or with one that was put aside if the stage
 * has yet to be cleared. Otherwise deals it. */
void recess_shelf_play_stage (RecessShelf *self, const Options *level);

/* The first try at today's deal ranks, and is resumed if it was left. No other try ranks. */
void recess_shelf_deal_daily (RecessShelf *self, Day day);

/* The next stage after a win, and otherwise a new deal of the level, against the same rival. */
void recess_shelf_play_again (RecessShelf *self);
void recess_shelf_restart (RecessShelf *self);

/* Takes @round: a code's deal, a file's game, or a fork of a replay. */
void recess_shelf_play (RecessShelf *self, Round *round);

/* Races */

/* Each deals a fresh board. Racing the best needs a best at that level. */
void recess_shelf_race_best (RecessShelf *self, const Options *level);
void recess_shelf_race_computer (RecessShelf *self, const Options *level, Pace pace);
void recess_shelf_race_person (RecessShelf *self, const Options *level);

/* Takes @replay, and plays its deal against it. */
void recess_shelf_race_replay (RecessShelf *self, Round *replay);

/* Unfinished games */

/* Of RecessUnfinished, the latest first. It belongs to the shelf. */
GListModel *recess_shelf_get_unfinished (RecessShelf *self);
guint recess_shelf_count_unfinished (RecessShelf *self);

void recess_shelf_resume (RecessShelf *self, RecessUnfinished *item);

/* Resumes the latest. */
void recess_shelf_bring_back (RecessShelf *self);

/* A deletion can be undone for as long as the program runs. */
void recess_shelf_delete (RecessShelf *self, RecessUnfinished *item);
void recess_shelf_undo_delete (RecessShelf *self, RecessUnfinished *item);

/* Pauses the match, and gives it to the writer without waiting for the next autosave. */
void recess_shelf_save (RecessShelf *self);

G_END_DECLS
