/* A board with no header, whose size is that of its rows. */
#pragma once

#include "core/game.h"

/* A line that is not blank, after text_to_plain(). */
typedef struct {
  int number;
  const char *plain;
} Line;

/* Where the rows are among some lines, and how well they suit a game. */
typedef struct {
  guint first;
  int n_rows; /* 0 when no line is like a row */
  int n_cells;
  int n_faults;
  bool has_stray_symbol; /* a fault that is punctuation, and so hardly a typing slip */
  bool has_symbol;       /* a cell that is no letter or digit */
} Span;

/* @lines is an array of Line. */
Span board_bare_find (const Game *game, const GArray *lines);

/* The line above @span may be the board's size. */
BoardText *board_bare_read (const Game *game, const GArray *lines, Span span, const char *source,
                            GError **error);

/* Fails where blank lines part the rows, and each part is a board by itself. */
bool board_bare_check_single (const Game *game, const GArray *lines, Span span, const char *source,
                              GError **error);
