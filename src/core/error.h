/* The one error domain. Messages are translated and name the cause. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define RECESS_ERROR (recess_error_quark ())

typedef enum {
  RECESS_ERROR_INVALID,
  RECESS_ERROR_UNRECOGNIZED, /* not in this reader's format at all; another may know it */
  RECESS_ERROR_TOO_LARGE,
  RECESS_ERROR_TOO_NEW,
  RECESS_ERROR_ILLEGAL_MOVE,
  RECESS_ERROR_GAVE_UP, /* the work budget ran out, or the work was cancelled */
} RecessError;

GQuark recess_error_quark (void);

/* Both set @error and return false, for use in a return statement. */
bool fail (GError **error, RecessError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Gives "puzzle.txt:3: message", as RECESS_ERROR_INVALID. A @line of 0 is left out. An empty
 * @name, for text that came from no file, gives "Line 3: message", and NULL only the message. */
bool fail_at (GError **error, const char *name, int line, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* The same with another @code. */
bool fail_at_as (GError **error, RecessError code, const char *name, int line, const char *format,
                 ...) G_GNUC_PRINTF (5, 6);

/* Puts the same prefix on an error that is already set. */
void error_add_place (GError **error, const char *name, int line);

/* Clears RECESS_ERROR_UNRECOGNIZED, and tells whether another error is set. @error is not NULL. */
bool error_is_fault (GError **error);

/* For a format with one game to a file, since the second would go unread. */
bool fail_second_game (GError **error, const char *source, int line);

/* RECESS_ERROR_UNRECOGNIZED, for a file in which a reader finds nothing of its own. */
bool fail_no_board (GError **error, const char *source);
