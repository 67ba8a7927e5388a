/* One thread that does jobs in the order in which they were given. It sleeps between them. */
#pragma once

#include <glib.h>

typedef struct Jobs Jobs;
typedef void (*JobFunc) (gpointer data);

Jobs *jobs_new (void);

/* Finishes every job first. */
void jobs_free (Jobs *jobs);

/* Calls @run on that thread, then @done on the main thread. Either may be NULL. */
void jobs_add (Jobs *jobs, JobFunc run, JobFunc done, gpointer data);

/* Waits until the thread has run every job. It then stays idle until it is given another. */
void jobs_wait (Jobs *jobs);

/* Waits, and calls what is still to be called on the main thread, until no job is left. */
void jobs_finish (Jobs *jobs);
