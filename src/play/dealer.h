/* Deals the round of a new match on a worker, with its rival if it has one. */
#pragma once

#include "play/rival.h"
#include "store/daily.h"

#include <gio/gio.h>

typedef struct {
  Options level; /* it is given a new seed */
  Day day;       /* for that day's deal instead, of the level's game; or 0 */
  Rival rival;
  Round *best; /* the replay of a RIVAL_BEST; it is taken */
} DealOrder;

/* Take the Round with g_task_propagate_pointer(). */
void dealer_deal (const DealOrder *order, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer user_data);

/* The deal of @other, which it takes, from its beginning, and raced against it. */
Round *dealer_rematch (const Rival *rival, Round *other, Origin origin);
