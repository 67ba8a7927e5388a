#include "play/fake-time.h"

static gint64 monotonic;
static gint64 since_noon;

static gint64
get_monotonic (void)
{
  return monotonic * 1000;
}

static gint64
get_real (void)
{
  static gint64 noon;

  if (noon == 0) {
    g_autoptr (GDateTime) date = g_date_time_new_local (2026, 12, 25, 12, 0, 0);

    noon = g_date_time_to_unix (date) * 1000;
  }

  return (noon + since_noon) * 1000;
}

const TimeSource test_time = { get_monotonic, get_real };

void
time_slip (gint64 milliseconds)
{
  monotonic += milliseconds;
  since_noon += milliseconds;
}

void
time_stall (gint64 milliseconds)
{
  time_slip (milliseconds);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
time_pass (gint64 milliseconds)
{
  for (gint64 i = 0; i < milliseconds; i++)
    time_stall (1);
}

void
time_sleep (gint64 milliseconds)
{
  since_noon += milliseconds;
}
