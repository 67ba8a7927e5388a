/* Score tables and recent games. Both are views of one list of results, oldest first, so nothing
 * about them can disagree. The arrays that are returned borrow their results from that list. */
#pragma once

#include "store/levels.h"
#include "store/result.h"

#define TABLE_LENGTH 10
#define RECENT_LENGTH 20 /* for each game */

/* Best first: clean results before assisted ones, and of two equal results the earlier.
 * @index counts the metrics of the level's Ranking. */
GPtrArray *tables_rank (const GPtrArray *results, const Options *level, int index);

/* Newest first. */
GPtrArray *tables_list_recent (const GPtrArray *results, const Game *game);

/* The set of the ids of those that are in any table. */
GHashTable *tables_find_ranked (const GPtrArray *results, Levels *levels);

/* The same, and those among any game's recent results. */
GHashTable *tables_find_listed (const GPtrArray *results, Levels *levels);
