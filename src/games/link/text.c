#include "games/link/text.h"

#include "core/error.h"
#include "games/link/line.h"
#include "games/link/link.h"
#include "games/link/rules.h"

#include <glib/gi18n-lib.h>

bool
link_text_read_board (const BoardText *text, LinkBoard *board, GError **error)
{
  const char *shift = board_text_get (text, "shift");
  Options options = options_new (&link_game);

  if (text->width > LINK_MAX_WIDTH || text->height > LINK_MAX_HEIGHT) {
    board_text_fail (text, BOARD_TEXT_HEADER, error, _ ("a Link board is at most %d × %d"),
                     LINK_MAX_WIDTH, LINK_MAX_HEIGHT);
    return false;
  }

  if (shift != NULL && !options_set (&options, "shift", shift, error)) {
    error_add_place (error, text->source, text->header_line);
    return false;
  }

  *board = link_board_new (text->width, text->height, options.values[LINK_OPTION_SHIFT]);
  for (int i = 0; i < text->width * text->height; i++)
    link_board_set (board, cell_from_index (i, text->width),
                    link_content_from_char (text->cells[i]));
  return true;
}

/* A line is only a short cut for the coach, so a board reads the same without it. */
const char *
link_text_get_line (const BoardText *text)
{
  const char *line = board_text_get (text, "line");

  return line != NULL && link_line_is_well_formed (line) ? line : "";
}

BoardText *
link_text_write_state (const GameState *state)
{
  const LinkState *link = link_state (state);
  const LinkBoard *board = &link->board;
  BoardText *text = board_text_new (&link_game, board->width, board->height);

  for (int i = 0; i < board->width * board->height; i++)
    text->cells[i] =
      (guchar) LINK_ALPHABET[link_board_get (board, cell_from_index (i, board->width))];

  board_text_set (text, "shift", "%s",
                  link_game.options[LINK_OPTION_SHIFT].choices ()[board->shift].id);
  if (*link->line != '\0' && link_board_equal (board, &link->dealt))
    board_text_set (text, "line", "%s", link->line);
  return text;
}

static bool
check_pairs (const BoardText *text, const LinkBoard *board, GError **error)
{
  int odd_face = link_board_find_odd_face (board);

  if (board->n_tiles == 0)
    return board_text_fail (text, BOARD_TEXT_HEADER, error,
                            _ ("The board needs at least two tiles"));
  if (odd_face != LINK_EMPTY)
    return board_text_fail (text, BOARD_TEXT_HEADER, error,
                            _ ("the number of “%c” tiles is odd, so one has no partner"),
                            LINK_ALPHABET[odd_face]);
  return true;
}

GameState *
link_text_read_state (const BoardText *text, const Options *options, GError **error)
{
  LinkBoard board;
  Options own;

  if (!link_text_read_board (text, &board, error) || !check_pairs (text, &board, error))
    return NULL;

  own = options != NULL ? *options : link_options_from_board (&board);
  board.shift = own.values[LINK_OPTION_SHIFT];
  return link_state_new (&own, &board, link_text_get_line (text));
}
