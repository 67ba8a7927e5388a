/* How one round ended. It is plain text and numbers, so it outlives the games that it names. */
#pragma once

#include "core/standing.h"
#include "store/tally.h"

#define RESULT_MAX_ID_LENGTH 64
#define RESULT_MAX_NAME_LENGTH 40 /* in characters */

/* Values that are no game's metrics. Recess 1.0 wrote none of them. */
#define VALUE_COMPUTER "by-computer" /* 1 when the computer made the last move */
#define VALUE_EARNED "earned"        /* the stars that a stage gave, or STARS_NONE */
#define VALUE_GOAL "goal"            /* 1 when a daily deal's goal was met, otherwise 0 */

typedef struct {
  const char *id;     /* safe as a file's name */
  const char *level;  /* the game's id and its level key: "mines size=9x9 mines=10" */
  const char *values; /* "time=61250 moves=112" */
  const char *day;    /* of a daily deal, or "" */
  const char *name;
  gint64 date;   /* in seconds since 1970 */
  Status status; /* STATUS_PLAYING for a game that was given up */
  Origin origin;
  bool assisted;
  bool cleared;    /* the player cleared its level's scores afterwards */
  bool kept;       /* the player has marked its replay */
  RaceResult race; /* only in a line about a race */
} Result;

/* Both own their strings. */
Result *result_new (const Round *round, bool stage_is_open, const char *name, gint64 date);
Result *result_copy (const Result *result);
void result_free (Result *result);

/* An empty array that owns its Results. */
GPtrArray *results_new (void);

bool result_get_value (const Result *result, const char *metric_id, gint64 *value);
char *result_dup_game_id (const Result *result);
bool result_is_of_game (const Result *result, const Game *game);
Standing result_get_standing (const Result *result);

/* Whether it was dealt fresh, or is a daily deal's first try. */
bool result_is_ranked (const Result *result);

/* Whether a table could list it. */
bool result_is_scored (const Result *result, const Ranking *ranking);

/* For two endings of one round: above 0 when @a counts for more, and 0 when they are the same. */
int result_compare_endings (const Result *a, const Result *b, const Options *level);

/* Whether results of that level hold the metric. */
bool result_keeps_metric (const Options *level, int metric);

char *result_id_for_round (const Round *round);
bool result_id_is_valid (const char *id);
bool result_values_are_valid (const char *values);

/* The text of Result.level. */
char *result_level_for_options (const Options *options);

/* @name as one short line of valid text. */
char *result_tidy_name (const char *name);

/* The same, or the user's own name when nothing is left of it. */
char *result_choose_name (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Result, result_free)
