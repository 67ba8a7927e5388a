/* What play needs to know of the history without reading it: the listed results, the stars and
 * the daily deals. The settings keep it, and the history can make it again. */
#pragma once

#include "store/daily.h"
#include "store/history.h"
#include "store/levels.h"

#include <gio/gio.h>

#define SUMMARY_VERSION 1
#define SUMMARY_MAX_RESULTS 2000

/* For a history_size that makes the next launch read the history. */
#define HISTORY_SIZE_UNKNOWN (-1)

typedef struct {
  Levels *levels;
  GPtrArray *results;       /* oldest first; cleared ones stay while that can be undone */
  GHashTable *last_results; /* a game's id to the id of its latest result, even a cleared one */
  GHashTable *stars;        /* "game/stage" to a number */
  Daily *daily;
  Tallies *tallies;
  gint64 history_size; /* in bytes, once every line so far has been written */
} Summary;

Summary *summary_new (const Game *const *games);
void summary_free (Summary *summary);

/* Takes @result, which replaces any with the same id. */
void summary_add (Summary *summary, Result *result);

/* Both return whether there is something to write down. */
bool summary_add_race (Summary *summary, const Result *race);
bool summary_rename (Summary *summary, const char *id, const char *name);

/* Drops the results that are listed nowhere. */
void summary_trim (Summary *summary, bool keep_cleared);

/* Takes in all of @history. Returns the results that it lacks, which are kept too. */
GPtrArray *summary_merge (Summary *summary, const History *history);

/* NULL when it is not among the summary's results. */
Result *summary_find (const Summary *summary, const char *id);
bool summary_has_counted (const Summary *summary, const Game *game, const char *id);

/* STARS_NONE until the stage has been cleared. */
int summary_get_stars (const Summary *summary, const Game *game, const char *stage_id);

/* A floating value of the type a{si}. Unpacking only raises. */
GVariant *summary_pack_stars (const Summary *summary);
void summary_unpack_stars (Summary *summary, GVariant *value);

typedef enum {
  SUMMARY_SOUND,
  SUMMARY_DAMAGED, /* or never written; whatever could be read was taken */
  SUMMARY_TOO_NEW,
} SummaryHealth;

SummaryHealth summary_read (Summary *summary, GSettings *settings);

/* @settings should be in delay-apply mode, so that its keys change together. */
void summary_write (const Summary *summary, GSettings *settings);
