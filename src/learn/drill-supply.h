/* Where a practice gets its drills: from a topic and a seed, or from the player's own mistakes. */
#pragma once

#include "learn/tutor.h"

typedef struct DrillSupply DrillSupply;

/* Takes @drill. When that is NULL, @why_none is a sentence for the player. */
typedef void (*DrillFunc) (gpointer data, Drill *drill, const char *why_none);

/* @tutor must outlive it. Each drill's seed follows from @seed. */
DrillSupply *drill_supply_new (RecessTutor *tutor, int topic, guint64 seed);
DrillSupply *drill_supply_new_of_puzzles (RecessTutor *tutor);
void drill_supply_free (DrillSupply *supply);

/* Makes the next drill on a worker. @on_dealt is not called once the supply has been freed. */
void drill_supply_deal (DrillSupply *supply, DrillFunc on_dealt, gpointer data);

bool drill_supply_is_of_puzzles (const DrillSupply *supply);

/* Of the latest drill. One that is no puzzle has no name. */
int drill_supply_get_topic (const DrillSupply *supply);
const char *drill_supply_get_puzzle (const DrillSupply *supply);
