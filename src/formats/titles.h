/* Tells a title, which is skipped, from a line that could be part of a board, which never is. */
#pragma once

#include "formats/board-row.h"

/* What the rows of a board look like. */
typedef struct {
  const Game *game;
  int width;
  bool has_cell[128];
  bool has_capitals;
} RowPattern;

void row_pattern_add (RowPattern *pattern, const int *cells, int n_cells);

/* Whether the line could be one more such row, however it was mistyped or cut short. */
bool line_could_be_row (const char *plain, const RowPattern *pattern);

/* How much a line looks like a row of @game by itself: 0 for not at all. Lines of one width that
 * add up to ROWS_MAKE_BOARD are a board. */
int line_rate_as_row (const char *plain, const Row *row, const Game *game);
#define ROWS_MAKE_BOARD 3

/* Whether it holds something like a game code, a game ID, a link or an option, which no title does.
 */
bool line_could_be_item (const char *plain);

/* “Easy”, but not “EASY” or “easy”. */
bool line_is_capitalised (const char *plain);

/* “# ” and some words. */
bool line_is_comment (const char *plain);

/* For a line that could not be read, and that may yet have been meant as a title. */
bool fail_doubtful_title (GError **error, const char *source, int line);

bool fail_not_the_size (GError **error, const char *source, int line, int width, int height);
