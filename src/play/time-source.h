/* Where the play layer reads the time. NULL stands for the system's, and tests supply their own. */
#pragma once

#include "store/daily.h"

/* Both in microseconds. */
typedef struct {
  gint64 (*get_monotonic) (void);
  gint64 (*get_real) (void);
} TimeSource;

/* Both in milliseconds. */
gint64 time_source_get_monotonic (const TimeSource *time);
gint64 time_source_get_real (const TimeSource *time);

/* Both in the player's own time zone. */
GDateTime *time_source_get_local_date (const TimeSource *time);
Day time_source_get_today (const TimeSource *time);

/* Like g_timeout_add_once(), by that time. */
guint time_source_add_timeout (const TimeSource *time, gint64 milliseconds, GSourceOnceFunc func,
                               gpointer data);
