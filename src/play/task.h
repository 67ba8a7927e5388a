/* Runs a game's long work in a GTask. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* @data is the task's. */
typedef gpointer (*TaskWorkFunc) (gpointer data, const Work *work, GError **error);

/* Like g_task_run_in_thread(), with a Work that has the tables of @game, which may be NULL, and
 * that follows the task's cancellable. Take the answer with g_task_propagate_pointer(). */
void task_run_work (GTask *task, const Game *game, TaskWorkFunc func, GDestroyNotify free_answer);

/* A task's callback asks this first: when it was cancelled, its owner may be gone. */
bool task_is_cancelled (GAsyncResult *result);

/* Cancels *@cancellable, if it is set, and clears it. */
void cancellable_stop (GCancellable **cancellable);

/* Does that, then puts a new one in its place and returns it. */
GCancellable *cancellable_renew (GCancellable **cancellable);
