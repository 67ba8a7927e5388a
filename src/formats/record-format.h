/* The words that the record's reader and writer share. */
#pragma once

#include "formats/record.h"

#define RECORD_MAGIC "recess"
#define RECORD_EXTRA_PREFIX "x-"
#define RECORD_BOARD "board:"
#define RECORD_MOVES "moves:"

/* A field that says that the record of a rival follows this one. */
#define RECORD_RIVAL "rival"

/* The last line, so that a file that was cut short is never taken for a shorter game. */
#define RECORD_END "end"

/* By Origin, ending with NULL. */
extern const char *const record_origins[];
