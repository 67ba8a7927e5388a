/* Boards with headers. Whatever lies between them is a title, unless it looks like rows. */
#include "formats/board-reader.h"

#include "core/error.h"
#include "formats/board-header.h"
#include "formats/board-row.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct BoardReader {
  const Game *const *games;
  char *source;
  int line;
  int n_idle_lines;
  bool saw_header;

  BoardText *board; /* the one being read */
  int n_rows;
  int margin;

  const Game *game; /* of the last header */
  int last_width;
  bool rows_are_spaced; /* of the last board */
  bool rows_have_lower_case;
  GError *doubt; /* what is wrong with the last line, if it was meant as a header */

  /* The last two lines that were skipped, in case they were a board with no header. */
  char *skipped[2];
  int skipped_lines[2];
};

BoardReader *
board_reader_new (const Game *const *games, const char *source)
{
  BoardReader *reader = g_new0 (BoardReader, 1);

  reader->games = games;
  reader->source = g_strdup (source);
  return reader;
}

static void
forget_skipped (BoardReader *reader)
{
  g_clear_pointer (&reader->skipped[0], g_free);
  g_clear_pointer (&reader->skipped[1], g_free);
  g_clear_error (&reader->doubt);
}

void
board_reader_free (BoardReader *reader)
{
  if (reader == NULL)
    return;
  forget_skipped (reader);
  board_text_free (reader->board);
  g_free (reader->source);
  g_free (reader);
}

static bool
fail_missing_rows (const BoardReader *reader, GError **error)
{
  return board_text_fail (
    reader->board, BOARD_TEXT_HEADER, error,
    g_dngettext (GETTEXT_PACKAGE, "this board has %d row, but the header says %d",
                 "this board has %d rows, but the header says %d", reader->n_rows),
    reader->n_rows, reader->board->height);
}

static bool
fail_stray_row (const BoardReader *reader, int line, GError **error)
{
  return fail_at (error, reader->source, line,
                  _ ("this row belongs to no board: a header is missing, or gives too few rows"));
}

static bool
fail_idle (const BoardReader *reader, GError **error)
{
  if (!reader->saw_header)
    return fail_no_board (error, reader->source);
  return fail_at (error, reader->source, reader->line, _ ("too many lines belong to no board"));
}

/* Two rows of one width make a board, where one alone might be a title. */
static bool
check_skipped (const BoardReader *reader, GError **error)
{
  Row rows[2];

  for (int i = 0; i < 2; i++) {
    if (reader->skipped[i] == NULL)
      return true;
    row_split (&rows[i], reader->game, reader->skipped[i], reader->skipped_lines[i], 0);
    if (rows[i].kind != ROW_CELLS || rows[i].fault[0] != '\0')
      return true;
  }
  return rows[0].n_cells != rows[1].n_cells || fail_stray_row (reader, rows[1].line, error);
}

static bool
begin_board (BoardReader *reader, BoardText *board, const char *header, GError **error)
{
  g_autoptr (BoardText) next = board;
  const BoardText *unfinished = reader->board;

  /* A title may say just what the header under it says. */
  if (unfinished != NULL &&
      (reader->n_rows > 0 || unfinished->attributes->len > 0 || unfinished->width != next->width ||
       unfinished->height != next->height))
    return fail_missing_rows (reader, error);

  reader->game = next->game;
  if (!check_skipped (reader, error))
    return false;

  forget_skipped (reader);
  board_text_free (reader->board);
  reader->last_width = next->width;
  reader->board = g_steal_pointer (&next);
  reader->n_rows = 0;
  reader->rows_are_spaced = reader->rows_have_lower_case = false;
  reader->n_idle_lines = -reader->board->height;
  reader->margin = line_count_margin (header);
  return true;
}

static bool
take_row (BoardReader *reader, const char *plain, BoardText **board, GError **error)
{
  Row row;

  row_split (&row, reader->game, plain, reader->line, reader->margin);
  if (row.kind == ROW_BLANK ||
      (row.kind == ROW_PROSE && row.fault[0] != '\0' && reader->n_rows == 0))
    return true;
  if (!row_store (&row, reader->board, reader->n_rows, error))
    return false;
  reader->rows_are_spaced |= row.n_words > 1;
  reader->rows_have_lower_case |= row.has_lower_case;
  if (++reader->n_rows == reader->board->height)
    *board = g_steal_pointer (&reader->board);
  return true;
}

/* “LEVEL 2” is made of cells too, but is not written as the rows above it were. */
static bool
continues_board (const BoardReader *reader, const Row *row)
{
  return reader->last_width > 0 && ABS (row->n_filled - reader->last_width) <= 1 &&
         (reader->rows_are_spaced || row->n_words == 1 || row->n_words == row->n_filled) &&
         (reader->rows_have_lower_case || !row->has_lower_case);
}

static bool
skip_line (BoardReader *reader, const char *plain, GError **error)
{
  Row row;

  g_free (reader->skipped[0]);
  reader->skipped[0] = reader->skipped[1];
  reader->skipped_lines[0] = reader->skipped_lines[1];
  reader->skipped[1] = g_strdup (plain);
  reader->skipped_lines[1] = reader->line;
  if (reader->game == NULL)
    return true;

  row_split (&row, reader->game, plain, reader->line, reader->margin);
  if (row.kind != ROW_CELLS || (row.fault[0] != '\0' && g_str_has_prefix (plain, "# ")))
    return true;
  if (reader->doubt != NULL) {
    reader->saw_header = true;
    g_propagate_error (error, g_steal_pointer (&reader->doubt));
    return false;
  }
  if (continues_board (reader, &row))
    return fail_stray_row (reader, reader->line, error);
  return check_skipped (reader, error);
}

static bool
take_line (BoardReader *reader, const char *plain, BoardText **board, GError **error)
{
  g_autoptr (GError) fault = NULL;
  BoardText *next = NULL;
  const Game *game = NULL;
  HeaderKind kind =
    header_read (reader->games, plain, reader->source, reader->line, &game, &next, &fault);

  if (kind == HEADER_NONE && reader->board != NULL)
    return take_row (reader, plain, board, error);
  if (kind == HEADER_NONE)
    return skip_line (reader, plain, error);

  if (kind == HEADER_DOUBTFUL && reader->board == NULL) {
    forget_skipped (reader);
    reader->game = game;
    reader->doubt = g_steal_pointer (&fault);
    return true;
  }

  reader->saw_header = true;
  if (kind == HEADER_FOUND)
    return begin_board (reader, next, plain, error);
  g_propagate_error (error, g_steal_pointer (&fault));
  return false;
}

bool
board_reader_feed (BoardReader *reader, const char *line, BoardText **board, GError **error)
{
  g_autofree char *plain = NULL;

  *board = NULL;
  if (reader->line < G_MAXINT)
    reader->line++;
  if (++reader->n_idle_lines > BOARD_MAX_IDLE_LINES)
    return fail_idle (reader, error);
  if (line[strspn (line, " \t,;")] == '\0')
    return true;
  if (strnlen (line, BOARD_MAX_LINE_BYTES) == BOARD_MAX_LINE_BYTES)
    return !reader->saw_header || fail_board_size (error, reader->source, reader->line);

  plain = text_to_plain (line);
  return take_line (reader, plain, board, error);
}

bool
board_reader_finish (BoardReader *reader, GError **error)
{
  return reader->board == NULL || fail_missing_rows (reader, error);
}

bool
board_reader_saw_header (const BoardReader *reader)
{
  return reader->saw_header;
}

GPtrArray *
board_text_read_all (const Game *const *games, const Document *document, GError **error)
{
  g_autoptr (BoardReader) reader = board_reader_new (games, document->name);
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) board_text_free);
  g_auto (Lines) lines = lines_new (document->text);
  const char *line;
  int n_cells = 0;

  while ((line = lines_next (&lines)) != NULL) {
    BoardText *board;

    if (!board_reader_feed (reader, line, &board, error))
      return NULL;
    if (board == NULL)
      continue;

    g_ptr_array_add (boards, board);
    n_cells += board->width * board->height;
    if (boards->len > BOARD_TEXT_MAX_BOARDS || n_cells > BOARD_TEXT_MAX_CELLS) {
      fail (error, RECESS_ERROR_TOO_LARGE, _ ("there are too many boards to open at once"));
      error_add_place (error, document->name, board->header_line);
      return NULL;
    }
  }
  if (!board_reader_finish (reader, error))
    return NULL;

  if (boards->len == 0) {
    fail_no_board (error, document->name);
    return NULL;
  }
  return g_steal_pointer (&boards);
}

BoardText *
board_text_from_literal (const Game *game, const char *text)
{
  const Game *const games[] = { game, NULL };
  g_autoptr (Document) document = document_new_from_text (game->id, text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) boards = board_text_read_all (games, document, &error);
  BoardText *board = NULL;

  if (boards != NULL)
    return g_ptr_array_steal_index (boards, 0);

  if (g_error_matches (error, RECESS_ERROR, RECESS_ERROR_UNRECOGNIZED)) {
    g_clear_error (&error);
    board = board_text_read_bare (game, document, &error);
  }
  if (board == NULL)
    g_error ("%s", error->message);
  return board;
}

GameState *
game_state_from_literal (const Game *game, const char *board_text)
{
  g_autoptr (BoardText) text = board_text_from_literal (game, board_text);
  g_autoptr (GError) error = NULL;
  GameState *state = game->read_board (text, NULL, &error);

  if (state == NULL)
    g_error ("Bad %s board: %s", game->id, error->message);

  return state;
}
