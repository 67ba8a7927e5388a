/* Says where a round went wrong, and leads from one such move to the next. */
#pragma once

#include "core/coach.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_REVIEW_BAR (recess_review_bar_get_type ())

/* Signals:
 *   jump (int cursor)  the player wants to see the position before that move */
G_DECLARE_FINAL_TYPE (RecessReviewBar, recess_review_bar, RECESS, REVIEW_BAR, AdwBin)

/* @review holds Hints in order of step. The bar is hidden while it is NULL or empty. */
void recess_review_bar_set_review (RecessReviewBar *self, const Coach *coach, GPtrArray *review);

/* Explains the move at @cursor and returns its hint, if the review has one. While playing it only
 * counts them, as nobody could read so fast. */
const Hint *recess_review_bar_follow (RecessReviewBar *self, int cursor, bool is_playing);

G_END_DECLS
