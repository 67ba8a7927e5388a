/* One line of the history. See docs/formats.md. */
#pragma once

#include "store/result.h"

#define HISTORY_VERSION 1
#define HISTORY_MAX_LINE_LENGTH 4096

/* The level of a clearing of every score. */
#define EVERY_LEVEL "*"

/* Each kind uses the fields of the result that are named here. */
typedef enum {
  ENTRY_RESULT,  /* all of them */
  ENTRY_NAME,    /* id, name: that result was renamed */
  ENTRY_CLEAR,   /* id, level: the level's results so far were cleared */
  ENTRY_RESTORE, /* id: that clearing was undone */
  ENTRY_DAILY,   /* day, level: a daily deal was begun */
} EntryKind;

typedef struct {
  EntryKind kind;
  Result result;
} Entry;

typedef enum {
  LINE_READ,
  LINE_DAMAGED, /* torn, or no line of a history at all */
  LINE_TOO_NEW,
} LineVerdict;

/* @line may hold any bytes, and has no line end. It is cut up in place, and @entry's strings
 * point into it. */
LineVerdict history_line_parse (char *line, Entry *entry);

/* Without a line end. */
char *history_line_format (const Entry *entry);
