/* A line on the terminal that shows long work going on. It is never written to a file or pipe. */
#pragma once

#include <glib.h>

/* Work begins on the job after @n_done. @n_jobs is 0 when that is not known. */
void progress_work (guint64 n_done, guint64 n_jobs);

/* Takes the line away until the next job. */
void progress_pause (void);

void progress_finish (void);
