/* Work that a view wants done on a state, such as counting the odds, away from the main thread. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

typedef gpointer (*RecessJobFunc) (const GameState *state, const Work *work);
typedef void (*RecessJobDoneFunc) (gpointer owner, gpointer answer);

/* Runs on a worker with its own copy of @state, then hands the answer to @done, which owns it. If
 * it was cancelled, or the GObject @owner is gone by then, the answer is only freed. */
void job_run (const GameState *state, RecessJobFunc run, GDestroyNotify free_answer,
              GCancellable *cancellable, RecessJobDoneFunc done, gpointer owner);
