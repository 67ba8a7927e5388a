/* A scale over the moves of a round, with a pin at each move that a review points out. */
#pragma once

#include "core/coach.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SCRUBBER (recess_scrubber_get_type ())

G_DECLARE_FINAL_TYPE (RecessScrubber, recess_scrubber, RECESS, SCRUBBER, GtkScale)

/* @review holds Hints in order of step, or is NULL. */
void recess_scrubber_set_review (RecessScrubber *self, GPtrArray *review);

/* Playback runs from left to right in every language, as it does in media players. */
void keep_left_to_right (GtkWidget *widget);

G_END_DECLS
