/* What is being played or watched: one round, or two side by side, on one clock. A relay or a best
 * of five is one round too, since a game's rules may go on from board to board.
 *
 * Loading another round keeps the match, its clock, its first court and its advisor, so views
 * connect to them once. The round itself says how many seats it has and whom it is raced against.
 */
#pragma once

#include "play/advisor.h"
#include "play/rival.h"

G_BEGIN_DECLS

#define RECESS_TYPE_MATCH (recess_match_get_type ())

/* Properties, all read-only:
 *   rival-court  where the rival plays, or NULL
 *   lead         the first court's progress less the rival's, from -1 to 1
 *   over         it has ended; for a replay, all of it has been shown
 *
 * Signals:
 *   loaded ()  it is another match now
 *   ended ()   play has just ended it */
G_DECLARE_FINAL_TYPE (RecessMatch, recess_match, RECESS, MATCH, GObject)

/* Both take @round. A round that is under way starts out paused. */
RecessMatch *recess_match_new (Round *round, const TimeSource *time);
void recess_match_load (RecessMatch *self, Round *round);

RecessClock *recess_match_get_clock (RecessMatch *self);
RecessCourt *recess_match_get_court (RecessMatch *self);
RecessAdvisor *recess_match_get_advisor (RecessMatch *self);

/* The first court's round. */
const Round *recess_match_get_round (RecessMatch *self);
bool recess_match_is_over (RecessMatch *self);

/* All of the match as it stands, to save or to watch. */
Round *recess_match_copy_round (RecessMatch *self);

/* Races */

Rival recess_match_get_rival (RecessMatch *self);

/* While a race is on, only a person's court may be shown. Of any other, show the progress. */
RecessCourt *recess_match_get_rival_court (RecessMatch *self);
RecessAdvisor *recess_match_get_rival_advisor (RecessMatch *self);
const Round *recess_match_get_rival_round (RecessMatch *self); /* all of it, so for after the end */
double recess_match_get_lead (RecessMatch *self);
RaceResult recess_match_get_race_result (RecessMatch *self);

/* Watching */

/* Takes @round, and shows it paused at its cursor, with its rival's round on the second court.
 * Its clock pauses, resumes and speeds up the replay, and as ever runs only while it is seen. */
RecessMatch *recess_match_new_replay (Round *round, const TimeSource *time);

/* The length of the round, or of the longer of two, and a place within it. Both are in
 * milliseconds on the clock; a log that has no times is given an even pace. */
gint64 recess_match_get_duration (RecessMatch *self);
void recess_match_seek (RecessMatch *self, gint64 time);

/* Whether a long think is cut short, as it is at first. */
void recess_match_set_skips_waits (RecessMatch *self, bool skips_waits);

G_END_DECLS
