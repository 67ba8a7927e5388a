/* Reads board text, forgiving titles, blank lines, letter case and any separator. */
#pragma once

#include "core/board-text.h"
#include "formats/document.h"

/* For boards that are all held at once. A stream has no such limits. */
#define BOARD_TEXT_MAX_BOARDS 10000
#define BOARD_TEXT_MAX_CELLS 4000000

typedef struct BoardReader BoardReader;

/* A header may name any of @games, which ends with NULL and must outlive the reader. */
BoardReader *board_reader_new (const Game *const *games, const char *source);
void board_reader_free (BoardReader *reader);

/* Takes the next line, in UTF-8. Sets @board when that was a board's last row. Fails with
 * RECESS_ERROR_UNRECOGNIZED when thousands of lines have come and no header. */
bool board_reader_feed (BoardReader *reader, const char *line, BoardText **board, GError **error);

/* Fails when the input ended inside a board. */
bool board_reader_finish (BoardReader *reader, GError **error);

bool board_reader_saw_header (const BoardReader *reader);

/* Every board that has a header, as an array of BoardText; RECESS_ERROR_UNRECOGNIZED for none. */
GPtrArray *board_text_read_all (const Game *const *games, const Document *document, GError **error);

/* A single board with no header; RECESS_ERROR_UNRECOGNIZED when no line is like a row. */
BoardText *board_text_read_bare (const Game *game, const Document *document, GError **error);

/* How many of the first lines could be rows of @game: a measure of whose board it is. */
int board_text_count_rows (const Game *game, const Document *document);

/* For text that is part of the program: one board, with or without a header. */
BoardText *board_text_from_literal (const Game *game, const char *text);
GameState *game_state_from_literal (const Game *game, const char *board_text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardReader, board_reader_free)
