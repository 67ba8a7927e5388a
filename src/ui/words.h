/* What several pages say about games, levels and days. The caller owns each string. */
#pragma once

#include "store/store.h"

G_BEGIN_DECLS

char *words_get_icon_name (const Game *game);

/* The game that has @game as its arena, or else @game itself. */
const Game *words_get_host (const Game *game);

/* The metric that a level is played for. */
const MetricSpec *words_get_score_spec (const Options *level);

/* NULL when the level has no best. */
char *words_describe_best (RecessStore *store, const Options *level);

/* "Expert", "Stage 4" or "Daily Deal". */
char *words_name_round (const Round *round);

/* "Friday, December 25" */
char *words_name_day (Day day);

/* What a daily deal asks for. */
char *words_describe_goal (const Twist *twist);

G_END_DECLS
