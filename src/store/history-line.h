/* One line of the history. See docs/formats.md. */
#pragma once

#include "store/result.h"

#define HISTORY_VERSION 2
#define HISTORY_MAX_LINE_LENGTH 4096

/* The level of a clearing of every score. */
#define EVERY_LEVEL "*"

/* Each kind uses the fields of the result that are named here. */
typedef enum {
  ENTRY_RESULT,     /* all of them */
  ENTRY_NAME,       /* id, name: that result was renamed */
  ENTRY_CLEAR,      /* id, level: the level's results so far were cleared */
  ENTRY_RESTORE,    /* id: that clearing was undone */
  ENTRY_DAILY,      /* day, level: a daily deal was begun */
  ENTRY_UNFINISHED, /* as a result, but for the ending: a round was given up */
  ENTRY_KEEP,       /* id, kept: that result's replay was marked, or no longer is */
  ENTRY_RACE,       /* id, level, race, name: a race against that rival ended */
  ENTRY_MERGE, /* nothing: a backup has added results, so those so far are put in order of date */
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

/* These append whole lines. The second writes all that there is to say about @result. */
void history_lines_add (GString *lines, EntryKind kind, const Result *result);
void history_lines_add_result (GString *lines, const Result *result);
