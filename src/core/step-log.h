/* A list of timed moves, packed so that millions of them fit in memory. */
#pragma once

#include "core/move.h"

typedef struct {
  Move move; /* its data belongs to the log */
  gint64 time;
} Step;

typedef struct {
  GArray *steps;
  GPtrArray *data; /* of the few moves that have any */
} StepLog;

StepLog step_log_new (void);
StepLog step_log_copy (const StepLog *log);
void step_log_clear (StepLog *log);

static inline int
step_log_get_length (const StepLog *log)
{
  return (int) log->steps->len;
}

Step step_log_get (const StepLog *log, int index);

/* Drops the steps from @index on, and puts @step there. Its data may belong to one of them. */
void step_log_put (StepLog *log, int index, const Step *step);
void step_log_truncate (StepLog *log, int length);
