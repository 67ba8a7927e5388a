/* Deals the round of a new match on a worker, with its rival if it has one. */
#pragma once

#include "play/rival.h"
#include "play/time-source.h"
#include "store/store.h"

typedef struct {
  Options level; /* it is given a new seed */
  Day day;       /* for that day's deal instead, of the level's game; or 0 */
  Rival rival;
} DealOrder;

typedef struct Dealer Dealer;

/* Takes @round, which is NULL when the order was to race a best game that has no replay. */
typedef void (*DealtFunc) (gpointer owner, Round *round);

/* @store must outlive it. */
Dealer *dealer_new (RecessStore *store, const TimeSource *time, DealtFunc done, gpointer owner);
void dealer_free (Dealer *dealer);

/* Replaces any order that is under way. Only the first try at today's deal has ORIGIN_DAILY. */
void dealer_deal (Dealer *dealer, const DealOrder *order);
bool dealer_is_busy (const Dealer *dealer);
void dealer_stop (Dealer *dealer);

/* A round that races @other, which it takes, on the same deal. */
Round *dealer_rematch (const Rival *rival, Round *other, Origin origin);
