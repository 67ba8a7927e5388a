/* The one clock of a match. It runs only while the match is on, is not paused, and can be seen. */
#pragma once

#include "play/time-source.h"

#include <glib-object.h>
#include <stdbool.h>

G_BEGIN_DECLS

#define CLOCK_NEVER G_MAXINT64

#define RECESS_TYPE_CLOCK (recess_clock_get_type ())

/* Properties, all read-only but the speed:
 *   started   the match is under way
 *   paused    it is, but waits for the player or to be seen
 *   running   time passes
 *   count-in  3, 2 or 1 before it runs again, otherwise 0
 *   seconds   the whole seconds on it
 *   speed     1, but for a replay */
G_DECLARE_FINAL_TYPE (RecessClock, recess_clock, RECESS, CLOCK, GObject)

RecessClock *recess_clock_new (const TimeSource *time);

/* In milliseconds. */
gint64 recess_clock_get_time (RecessClock *self);

bool recess_clock_is_started (RecessClock *self);
bool recess_clock_is_paused (RecessClock *self);
bool recess_clock_is_running (RecessClock *self);
int recess_clock_get_count_in (RecessClock *self);

/* It also pauses by itself, when it goes out of sight and when the computer has been asleep. */
void recess_clock_pause (RecessClock *self);

/* While it is out of sight, this takes effect once it is seen. */
void recess_clock_resume (RecessClock *self);

/* Each page that shows the match says whether its board can be seen: it is mapped, and no dialog
 * covers it. @viewer only tells one page from another. */
void recess_clock_set_seen (RecessClock *self, gconstpointer viewer, bool seen);

double recess_clock_get_speed (RecessClock *self);
void recess_clock_set_speed (RecessClock *self, double speed);

/* For the match and its courts */

void recess_clock_set_time (RecessClock *self, gint64 time);
void recess_clock_start (RecessClock *self);
void recess_clock_stop (RecessClock *self);

/* Whether resuming gives the player a moment to get ready. */
void recess_clock_set_counts_in (RecessClock *self, bool counts_in);

/* Resumes with that moment, even if it was not paused. */
void recess_clock_get_ready (RecessClock *self);

/* Calls @func once the clock has run to @time. Each @owner has one alarm; CLOCK_NEVER removes it.
 */
void recess_clock_set_alarm (RecessClock *self, gint64 time, GSourceOnceFunc func, gpointer owner);

G_END_DECLS
