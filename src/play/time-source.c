#include "play/time-source.h"

typedef struct {
  GSource source;
  const TimeSource *time;
  gint64 due;
  GSourceOnceFunc func;
  gpointer data;
} Timeout;

gint64
time_source_get_monotonic (const TimeSource *time)
{
  return (time != NULL ? time->get_monotonic () : g_get_monotonic_time ()) / 1000;
}

gint64
time_source_get_real (const TimeSource *time)
{
  return (time != NULL ? time->get_real () : g_get_real_time ()) / 1000;
}

GDateTime *
time_source_get_local_date (const TimeSource *time)
{
  return g_date_time_new_from_unix_local (time_source_get_real (time) / 1000);
}

Day
time_source_get_today (const TimeSource *time)
{
  g_autoptr (GDateTime) now = time_source_get_local_date (time);

  return day_from_date_time (now);
}

static gboolean
timeout_check (GSource *source)
{
  const Timeout *timeout = (Timeout *) source;

  return time_source_get_monotonic (timeout->time) >= timeout->due;
}

static gboolean
timeout_prepare (GSource *source, int *wait)
{
  *wait = -1;
  return timeout_check (source);
}

static gboolean
timeout_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  const Timeout *timeout = (Timeout *) source;

  timeout->func (timeout->data);
  return G_SOURCE_REMOVE;
}

guint
time_source_add_timeout (const TimeSource *time, gint64 milliseconds, GSourceOnceFunc func,
                         gpointer data)
{
  static GSourceFuncs funcs = { timeout_prepare, timeout_check, timeout_dispatch };
  g_autoptr (GSource) source = NULL;
  Timeout *timeout;

  if (time == NULL)
    return g_timeout_add_once ((guint) MAX (milliseconds, 0), func, data);

  source = g_source_new (&funcs, sizeof (Timeout));
  timeout = (Timeout *) source;
  timeout->time = time;
  timeout->due = time_source_get_monotonic (time) + milliseconds;
  timeout->func = func;
  timeout->data = data;

  return g_source_attach (source, NULL);
}
