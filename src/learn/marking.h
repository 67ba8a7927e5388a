/* Marks a player's moves in a drill, on a worker. */
#pragma once

#include "core/course.h"

#include <gio/gio.h>

typedef enum {
  HELP_NONE,
  HELP_WHERE,
  HELP_MOVE,
} Help;

typedef struct {
  DrillOutcome outcome;
  int length; /* of the round, up to and with the move that decided the outcome */
  Hint *hint; /* why it failed, or the help that was asked for; may be NULL */
} Marking;

/* Judges the moves of @round from number @first on, one by one, since a quick player makes several
 * before the first is judged. If the drill goes on, also finds @help. Copies what it needs. */
void marking_start (const Drill *drill, const Round *round, int first, Help help,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/* NULL if it was cancelled. */
Marking *marking_finish (GAsyncResult *result);
void marking_free (Marking *marking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Marking, marking_free)
