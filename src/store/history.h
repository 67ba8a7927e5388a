/* The whole history, read into memory, with its renamings and clearings applied. */
#pragma once

#include "store/history-line.h"

typedef struct {
  GArray *results;      /* of Result, oldest first, each id once */
  GArray *daily_starts; /* of Result, with only a day and a level */
  bool has_newer_lines;
  bool has_altered_lines; /* whole, unlike a torn one, but unreadable */

  /* Private */
  GHashTable *positions;
  GString *text;
} History;

/* Takes @text, which may hold any bytes. A line that cannot be read costs only that line. */
History *history_new (GString *text);
void history_free (History *history);

bool history_contains (const History *history, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (History, history_free)
