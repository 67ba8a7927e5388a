/* Where a replay stands on its clock: a scrubber between the time gone and the whole length. */
#pragma once

#include "play/match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_TIMELINE (recess_timeline_get_type ())

/* Its arrow keys activate "replay.step-back" and "replay.step-forward".
 *
 * Signals:
 *   moved ()  it shows another time, as it does in every frame while the replay plays */
G_DECLARE_FINAL_TYPE (RecessTimeline, recess_timeline, RECESS, TIMELINE, GtkBox)

/* @match is a replay, or NULL. */
void recess_timeline_set_match (RecessTimeline *self, RecessMatch *match);

/* Pins the move of each of @review's Hints. It may be NULL. */
void recess_timeline_set_review (RecessTimeline *self, const GPtrArray *review);

/* Call it after moving a paused replay. */
void recess_timeline_update (RecessTimeline *self);

G_END_DECLS
