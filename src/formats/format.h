/* Another program's format for a game. Each reader adds Rounds to @rounds, and fails with
 * RECESS_ERROR_UNRECOGNIZED for what is not in its format at all. */
#pragma once

#include "core/round.h"
#include "formats/document.h"

/* Set on a round whose file gave moves and no times, so that its times are made up. */
#define EXTRA_UNTIMED "untimed"

struct Format {
  const char *id; /* for --to, and the suffix of its files */

  /* A whole file. Its errors name the file. */
  bool (*read) (const Document *document, GPtrArray *rounds, GError **error);

  /* Or one line of a list, after text_to_plain(). @rounds ends with what the lines above gave, and
   * @error is not NULL. */
  bool (*read_line) (const char *line, GPtrArray *rounds, GError **error);

  /* A line that goes on with the @round above it. A format that resembles rows has this. */
  bool (*read_sequel) (const char *line, Round *round, GError **error);

  bool resembles_rows; /* so it is tried only on lines that are not a board's rows */
  bool allows_any_bytes;

  /* Optional, as a pair. The label is untranslated. */
  const char *label;
  GBytes *(*write) (const Round *round, GError **error);
};
