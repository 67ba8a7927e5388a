/* The whole history, read into memory, with its renamings and clearings applied. */
#pragma once

#include "store/history-line.h"

typedef struct {
  GPtrArray *results;   /* oldest first, each id once */
  GArray *daily_starts; /* of Result, with only a day and a level */
  GArray *races;        /* of Result, each id once, as ENTRY_RACE has them */
  bool has_newer_lines;
  bool has_altered_lines; /* whole, unlike a torn one, but unreadable */

  /* Private */
  GHashTable *by_id;
  GHashTable *race_ids;
  GArray *clearings;
  GPtrArray *texts;
  guint n_results_read;
} History;

/* Both take @text, which may hold any bytes. A line that cannot be read costs only that line. */
History *history_new (GString *text);
void history_add (History *history, GString *text);
void history_free (History *history);

/* NULL when no result has that id. */
const Result *history_find (const History *history, const char *id);
bool history_has_race (const History *history, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (History, history_free)
