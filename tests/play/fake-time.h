/* A time that stands until a test moves it. It begins at noon on Friday, 25 December 2026. */
#pragma once

#include "play/time-source.h"

extern const TimeSource test_time;

/* Moves it on a millisecond at a time, doing whatever falls due. */
void time_pass (gint64 milliseconds);

/* Moves it on at once, as when the program is kept from running. */
void time_stall (gint64 milliseconds);

/* Moves it on and does nothing that falls due, as when input comes before the timers. */
void time_slip (gint64 milliseconds);

/* Moves only the time of day, as when the computer sleeps or its clock is set. */
void time_sleep (gint64 milliseconds);

/* Runs the main loop, for the sake of workers. The time stands. */
#define wait_until(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)
