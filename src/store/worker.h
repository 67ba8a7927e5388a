/* One thread that does jobs in the order in which they were given. It sleeps between them. */
#pragma once

#include <glib.h>

typedef struct Worker Worker;
typedef void (*JobFunc) (gpointer data);

Worker *worker_new (void);

/* Finishes every job first. */
void worker_free (Worker *worker);

/* Calls @run on the worker's thread, then @done on the main thread. Either may be NULL. */
void worker_add (Worker *worker, JobFunc run, JobFunc done, gpointer data);

/* Waits until the thread has run every job. It then stays idle until it is given another. */
void worker_wait (Worker *worker);

/* Waits, and calls what is still to be called on the main thread, until no job is left. */
void worker_finish (Worker *worker);
