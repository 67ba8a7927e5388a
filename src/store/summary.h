/* What play needs to know of the history without reading it: the listed results, the stars and
 * the daily deals. The settings keep it, and the history can make it again. */
#pragma once

#include "store/daily.h"
#include "store/history.h"
#include "store/levels.h"

#include <gio/gio.h>

#define SUMMARY_VERSION 1
#define SUMMARY_MAX_RESULTS 2000
#define SUMMARY_MAX_STARS 3

/* For a history_size that makes the next launch read the history. */
#define HISTORY_SIZE_UNKNOWN (-1)

typedef struct {
  Levels *levels;
  GPtrArray *results;       /* oldest first; cleared ones stay while that can be undone */
  GHashTable *last_results; /* a game's id to the id of its latest result, even a cleared one */
  GHashTable *stars;        /* "game/stage" to a number */
  Daily *daily;
  gint64 history_size; /* in bytes, once every line so far has been written */
} Summary;

Summary *summary_new (const Game *const *games);
void summary_free (Summary *summary);

/* Takes @result. */
void summary_add (Summary *summary, Result *result);

/* Drops the results that are listed nowhere, and returns them. */
GPtrArray *summary_trim (Summary *summary, bool keep_cleared);

/* Takes in all of @history. Returns the results that it lacks, which are kept too. */
GPtrArray *summary_merge (Summary *summary, const History *history);

/* Its index in the summary's results, or -1. */
int summary_find (const Summary *summary, const char *id);
bool summary_has_counted (const Summary *summary, const Game *game, const char *id);

/* -1 until the stage has been won. */
int summary_get_stars (const Summary *summary, const Game *game, const char *stage_id);

typedef enum {
  SUMMARY_SOUND,
  SUMMARY_DAMAGED, /* or never written; whatever could be read was taken */
  SUMMARY_TOO_NEW,
} SummaryHealth;

SummaryHealth summary_read (Summary *summary, GSettings *settings);

/* @settings should be in delay-apply mode, so that its keys change together. */
void summary_write (const Summary *summary, GSettings *settings);
