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

/* The same by any of the game's metrics. */
GPtrArray *tables_rank_by (const GPtrArray *results, const Options *level, int metric);

/* The latest @length that have ended, newest first, and then the older ones that are kept. */
GPtrArray *tables_list_recent (const GPtrArray *results, const Game *game, guint length);

/* The set of the ids of those that are in any table of a Ranking, or in that of a metric with one
 * of @flags. With any flags, that of a metric with a zero_label counts too. */
GHashTable *tables_find_ranked (const GPtrArray *results, Levels *levels, MetricFlags flags);

/* The same, and those among any game's recent results. */
GHashTable *tables_find_listed (const GPtrArray *results, Levels *levels, MetricFlags flags,
                                guint n_recent);
