/* The coach's plan, kept for as long as play follows it. That is why hints never go in circles. */
#pragma once

#include "core/coach.h"

#include <gio/gio.h>

/* All zero is no plan. */
typedef struct {
  Hint *hint;
  int style;
  int followed; /* how many of its moves have been played */
} Plan;

void plan_clear (Plan *plan);

/* Keeps @hint, which may be NULL, if it has moves to follow. */
void plan_set (Plan *plan, const Hint *hint, int style);

/* NULL when none is left. */
const Move *plan_get_next (const Plan *plan);

/* Goes on with the plan if @move, which was accepted, is its next, and otherwise drops it. */
void plan_follow (Plan *plan, const Move *move);

/* Asks the coach on a worker. Unless the answer is to be played, that is a verdict for a round that
 * has ended or met a dead end. Take the Hint, which may be NULL, with g_task_propagate_pointer().
 */
void plan_ask_coach (const Plan *plan, const Round *round, int style, bool to_play,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
