/* Reads a line such as "mines 5x3 mines=2". */
#pragma once

#include "core/game.h"

typedef enum {
  HEADER_NONE,
  HEADER_FOUND,
  HEADER_DOUBTFUL, /* with an error: a faulty header if rows follow, and otherwise a title */
  HEADER_FAULTY,   /* with an error */
} HeaderKind;

/* @plain has been through text_to_plain(). Sets @board, with no rows yet, for HEADER_FOUND. */
HeaderKind header_read (const Game *const *games, const char *plain, const char *source, int line,
                        BoardText **board, GError **error);
