/* The lines of a text that do not say which game they are for: the rows of a board with no header,
 * or a list of positions. */
#pragma once

#include "formats/board-bare.h"
#include "formats/item.h"

/* Which games a text may be for. */
typedef struct {
  const Game *const *games; /* ends with NULL */
  const Game *first;        /* the one that reads a text first, or NULL */
  bool is_named;            /* no other will do, and its rows are taken as they stand */
} Claim;

/* Adds what @lines, an array of Line, hold to @items. That is nothing when all are titles. */
bool loose_lines_read (const GArray *lines, Claim claim, const char *source, GPtrArray *items,
                       GError **error);
