#include "formats/board-reader.h"

#include "core/error.h"
#include "formats/board-header.h"
#include "formats/board-row.h"

#include <glib/gi18n-lib.h>

static const char *
next_line (Lines *lines, const char *source, GError **error)
{
  const char *line;

  while ((line = lines_next (lines)) != NULL && line_is_blank (line))
    continue;
  if (line == NULL)
    fail_at (error, source, 0, _ ("the file ends before the game does"));
  return line;
}

static bool
read_rows (BoardText *board, Lines *lines, GError **error)
{
  for (int y = 0; y < board->height; y++) {
    const char *line = next_line (lines, board->source, error);
    Row row;

    if (line == NULL)
      return false;
    row_split (&row, board->game, line, lines->number, 0);
    if (!row_store (&row, board, y, error))
      return false;
  }
  return true;
}

BoardText *
board_text_read (const Game *game, Lines *lines, const char *source, GError **error)
{
  const Game *const games[] = { game, NULL };
  const char *line = next_line (lines, source, error);
  g_autoptr (BoardText) board = NULL;

  if (line != NULL &&
      header_read (games, line, source, lines->number, &board, error) == HEADER_NONE)
    fail_at (error, source, lines->number, _ ("this line cannot be read"));
  return board != NULL && read_rows (board, lines, error) ? g_steal_pointer (&board) : NULL;
}

static BoardText *
measure_rows (const Game *game, const char *text)
{
  g_auto (Lines) lines = lines_new (text);
  Row row = { 0 };
  int height = 0;

  for (const char *line; (line = next_line (&lines, NULL, NULL)) != NULL; height++)
    row_split (&row, game, line, 0, 0);
  return board_text_new (game, row.n_filled, height);
}

BoardText *
board_text_from_literal (const Game *game, const char *text)
{
  g_auto (Lines) lines = lines_new (text);
  g_autoptr (GError) error = NULL;
  BoardText *board;

  if (g_str_has_prefix (text, game->id)) {
    board = board_text_read (game, &lines, game->id, &error);
  } else {
    board = measure_rows (game, text);
    read_rows (board, &lines, &error);
  }

  if (error != NULL)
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
