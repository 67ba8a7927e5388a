/* How one round ended. It is plain text and numbers, so it outlives the games that it names. */
#pragma once

#include "core/round.h"

#define RESULT_MAX_ID_LENGTH 64
#define RESULT_MAX_NAME_LENGTH 40 /* in characters */

typedef struct {
  const char *id;     /* safe as a file's name */
  const char *level;  /* the game's id and its level key: "mines size=9x9 mines=10" */
  const char *values; /* "time=61250 moves=112" */
  const char *day;    /* of a daily deal, or "" */
  const char *name;
  gint64 date; /* in seconds since 1970 */
  Status status;
  Origin origin;
  bool assisted;
  bool cleared; /* the player cleared its level's scores afterwards */
} Result;

/* Both own their strings. */
Result *result_new (const Round *round, const char *name, gint64 date);
Result *result_copy (const Result *result);
void result_free (Result *result);

/* An empty array that owns its Results. */
GPtrArray *results_new (void);

bool result_get_value (const Result *result, const char *metric_id, gint64 *value);
bool result_is_of_game (const Result *result, const Game *game);
bool result_is_ranked (const Result *result);

/* Whether a table could list it: it is ranked, not cleared, and has an ending that counts. */
bool result_is_scored (const Result *result, const Ranking *ranking);

/* Whether results of that level hold the metric. */
bool result_keeps_metric (const Options *level, int metric);

bool result_id_is_valid (const char *id);
bool result_values_are_valid (const char *values);

/* The text of Result.level. */
char *result_level_for_options (const Options *options);

/* @name as one short line of valid text. */
char *result_tidy_name (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Result, result_free)
