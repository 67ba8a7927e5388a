/* Private to the board reader: splits one line into cells, and judges whether it is a row. */
#pragma once

#include "core/game.h"

/* No header or row is longer. */
#define BOARD_MAX_LINE_BYTES (256 << 10)

/* Lines in a row that are no part of a board, such as titles. */
#define BOARD_MAX_IDLE_LINES 10000

typedef enum {
  ROW_BLANK,
  ROW_CELLS,    /* meant as a row, even if it has a fault */
  ROW_DOUBTFUL, /* one word or a rule: a title, unless it is as wide as the board */
  ROW_PROSE,
} RowKind;

/* Where cells are numbers, an empty field may be a 0 or a spreadsheet's margin, so the row's
 * width is anywhere from n_filled to n_cells. */
typedef struct {
  RowKind kind;
  int line;
  int n_filled; /* up to the last cell that is not an empty field */
  int n_cells;
  int n_words;
  bool has_lower_case;
  char fault[32]; /* the first thing that is not a cell, or empty */
  int cells[GRID_MAX_SIDE + 1];
} Row;

/* @plain has been through text_to_plain(). Up to @margin empty fields are dropped from its start.
 */
void row_split (Row *row, const Game *game, const char *plain, int line, int margin);

bool row_fits (const Row *row, int width);

/* Copies the row into @board, or says why it does not belong there. */
bool row_store (const Row *row, BoardText *board, int y, GError **error);

/* The empty fields that a line starts with. */
int line_count_margin (const char *plain);

bool fail_board_size (GError **error, const char *source, int line);
