/* One board as text: a header such as "mines 5x3 mines=2", then its rows. */
#pragma once

#include "core/grid.h"

#include <glib.h>

typedef struct Game Game;

typedef struct {
  const Game *game;
  int width;
  int height;
  int *cells; /* by row: upper-case characters, or numbers where the game has no alphabet */
  GPtrArray *attributes; /* the header's "key=value" strings */
  char *source;          /* the file's name, for messages */
  int header_line;       /* 0 when there was no header */
  int *row_lines;
} BoardText;

/* Every cell starts as 0. */
BoardText *board_text_new (const Game *game, int width, int height);
void board_text_free (BoardText *text);

void board_text_set_source (BoardText *text, const char *source);

/* Keys are lower case; a value keeps its case. NULL when the header has no such key. */
const char *board_text_get (const BoardText *text, const char *key);

/* A value holds no space, quote or semicolon, and a comma only between digits. */
void board_text_set (BoardText *text, const char *key, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

char *board_text_format_row (const BoardText *text, int y);

/* The header and the rows, each ending in a newline. */
char *board_text_format (const BoardText *text);

#define BOARD_TEXT_HEADER (-1)

/* Sets an error that names the file and the line of @row, or of BOARD_TEXT_HEADER. */
bool board_text_fail (const BoardText *text, int row, GError **error, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardText, board_text_free)
