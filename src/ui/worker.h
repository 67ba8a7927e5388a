/* Long work on another thread, whose answer comes back on the main loop unless it is stale. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct {
  const Game *game; /* whose tables the work may use; may be NULL */

  /* Runs on the other thread, where @input is its alone. */
  gpointer (*run) (gpointer input, const Work *work, GError **error);
  gpointer input;
  GDestroyNotify free_input;
  GDestroyNotify free_answer;

  /* Owns @answer. Not called once the job is cancelled or @owner, a GObject, is gone. */
  void (*done) (gpointer owner, gpointer input, gpointer answer, const GError *error);
  gpointer owner;
} WorkerJob;

void worker_start (const WorkerJob *job, GCancellable *cancellable);

/* Cancels the jobs that were started with *@cancellable, if any, and clears it. */
void worker_cancel (GCancellable **cancellable);

/* Does that, then puts a new one in its place for the next job, and returns it. */
GCancellable *worker_renew (GCancellable **cancellable);

G_END_DECLS
