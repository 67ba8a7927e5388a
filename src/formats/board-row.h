/* Splits one line of board text into cells. Each @plain has been through text_to_plain(). */
#pragma once

#include "core/game.h"

/* Where cells are numbers, an empty field may be a 0 or a spreadsheet's margin, so the row's
 * width is anywhere from n_filled to n_cells. */
typedef struct {
  int line;
  int n_filled; /* up to the last cell that is not an empty field */
  int n_cells;
  int n_words;
  int n_faults;   /* things that are not cells */
  char fault[32]; /* the first of them */
  int cells[GRID_MAX_SIDE + 1];
} Row;

/* Up to @margin empty fields are dropped from the line's start. */
void row_split (Row *row, const Game *game, const char *plain, int line, int margin);

bool row_fits (const Row *row, int width);

/* Copies the row into @board, or says why it does not belong there. */
bool row_store (const Row *row, BoardText *board, int y, GError **error);

bool row_is_separator (char c);

/* The next word from @at, which is left at its end; or NULL. */
const char *row_next_word (const char **at, gsize *length);

/* -1 for a word that is not a tile's number. */
int row_parse_number (const char *start, const char *end);

/* Letter case does not matter. */
bool alphabet_has (const char *alphabet, char c);

bool line_is_blank (const char *plain);

/* What follows the "7", "7." or "7:" that a numbered line starts with; or NULL. */
const char *line_skip_number (const char *plain, int *number);

/* The empty fields that a line starts with. */
int line_count_margin (const char *plain);

/* Whether an empty field, other than the first @margin, comes before a cell. */
bool line_has_empty_field (const char *plain, int margin);

/* Of a table's row, without those that are empty. */
int line_count_fields (const char *plain);

int line_count_digit_groups (const char *plain);

/* Either way round, since programs differ in which of the two @sides they give first. */
bool size_fits (const int *sides, int width, int height);

bool fail_board_size (GError **error, const char *source, int line);
