#include "games/mines/text.h"

#include "core/error.h"
#include "games/mines/deal.h"
#include "games/mines/layout.h"
#include "games/mines/rules.h"
#include "games/mines/survey.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Other programs write a covered square in their own ways. */
#define COVERED ".?H"

static int
write_square (MinesSquare square, bool is_view)
{
  if (square.cover == MINES_FLAGGED && (square.mine || is_view))
    return 'F';
  if (square.mine)
    return '*';
  return square.cover == MINES_OPEN ? '0' + square.number : '.';
}

BoardText *
mines_write_board (const GameState *base)
{
  const MinesState *state = mines_state (base);
  BoardText *text = board_text_new (&mines_game, base->options.width, base->options.height);
  Cell start = mines_get_start (state);

  for (int i = 0; i < mines_count_squares (state); i++)
    text->cells[i] = write_square (state->squares[i], mines_is_view (state));
  board_text_set (text, "mines", "%d", state->n_mines);
  if (!cell_equal (start, CELL_NONE))
    board_text_set (text, "start", "%d,%d", start.x, start.y);
  return text;
}

/* Nothing is promised of a board from elsewhere, which makes it a classic one. */
static Options
foreign_options (int width, int height, int n_mines)
{
  Options options = options_new (&mines_game);

  options.width = width;
  options.height = height;
  options.generator = 0;
  options.values[MINES_OPTION_MINES] = n_mines;
  options.values[MINES_OPTION_DEAL] = MINES_DEAL_CLASSIC;
  return options;
}

bool
mines_check_size (int width, int height, GError **error)
{
  Options options = foreign_options (width, height, 1);

  return options_resolve (&options, error);
}

static bool
check_start (const MinesState *state, GError **error)
{
  Cell start = mines_get_start (state);

  if (cell_equal (start, CELL_NONE) || !mines_square_at (state, start).mine)
    return true;
  return fail (error, RECESS_ERROR_INVALID, _ ("the start, %d,%d, is on a mine"), start.x, start.y);
}

static bool
set_start (Options *options, Cell start, GError **error)
{
  if (cell_equal (start, CELL_NONE))
    return true;
  if (!cell_is_inside (start, options->width, options->height))
    return fail (error, RECESS_ERROR_INVALID, _ ("the start, %d,%d, is outside the board"), start.x,
                 start.y);
  options_set_cell (options, MINES_OPTION_START, start);
  return true;
}

static void
choose_start (MinesState *state)
{
  if (state->laid && state->n_open == 0 && cell_equal (mines_get_start (state), CELL_NONE))
    options_set_cell (&state->base.options, MINES_OPTION_START, mines_find_start (state));
}

MinesState *
mines_state_from_layout (int width, int height, const bool *layout, Cell start, GError **error)
{
  Options options = foreign_options (width, height, mines_layout_count (layout, width * height));

  if (!set_start (&options, start, error) || !options_resolve (&options, error))
    return NULL;

  g_autoptr (MinesState) state = mines_state_new (&options, options.values[MINES_OPTION_MINES]);

  mines_layout_apply (state, layout);
  if (!check_start (state, error))
    return NULL;
  choose_start (state);
  return g_steal_pointer (&state);
}

static int
count_cells (const BoardText *text, const char *characters)
{
  int count = 0;

  for (int i = 0; i < text->width * text->height; i++)
    count += strchr (characters, text->cells[i]) != NULL;
  return count;
}

/* A layout says how many mines it has by showing them. */
static bool
read_mine_count (const BoardText *text, int *n_mines, GError **error)
{
  const char *stated = board_text_get (text, "mines");
  gint64 value = count_cells (text, "*F");

  if (stated != NULL
        ? !g_ascii_string_to_signed (stated, 10, 0, text->width * text->height, &value, NULL)
        : count_cells (text, "*") == 0)
    return fail (
      error, RECESS_ERROR_INVALID,
      _ ("the board needs a header with its number of mines, as in “mines %dx%d mines=2”"),
      text->width, text->height);
  *n_mines = (int) value;
  return true;
}

static bool
read_header (const BoardText *text, Options *options, GError **error)
{
  const char *deal = board_text_get (text, "deal");
  const char *start = board_text_get (text, "start");
  int n_mines = 0;

  if (!read_mine_count (text, &n_mines, error))
    return false;
  *options = foreign_options (text->width, text->height, n_mines);
  return (deal == NULL || options_set (options, "deal", deal, error)) &&
         (start == NULL || options_set (options, "start", start, error)) &&
         set_start (options, options_get_cell (options, MINES_OPTION_START), error);
}

static bool
fail_in_header (const BoardText *text, GError **error)
{
  error_add_place (error, text->source, text->header_line);
  return false;
}

/* The start of a layout is marked on its board, so a player sees that too. */
static bool
read_marked_start (const BoardText *text, Options *options, GError **error)
{
  g_autoptr (GameState) layout = NULL;

  if (count_cells (text, "*") == 0 || count_cells (text, "012345678") > 0)
    return true;

  layout = mines_read_board (text, NULL, error);
  if (layout != NULL)
    options_set_cell (options, MINES_OPTION_START, mines_get_start (mines_state (layout)));
  return layout != NULL;
}

static void
show_numbers (const BoardText *text, MinesState *state)
{
  for (int i = 0; i < mines_count_squares (state); i++) {
    if (!g_ascii_isdigit (text->cells[i]))
      continue;
    state->squares[i] = (MinesSquare){ .number = text->cells[i] - '0', .cover = MINES_OPEN };
    state->n_open++;
  }
}

MinesState *
mines_read_view (const BoardText *text, GError **error)
{
  Options options;

  if (!mines_check_size (MAX (text->width, 2), MAX (text->height, 2), error) ||
      !read_header (text, &options, error)) {
    fail_in_header (text, error);
    return NULL;
  }
  if (!read_marked_start (text, &options, error))
    return NULL;

  MinesState *state = mines_state_new (&options, options.values[MINES_OPTION_MINES]);

  show_numbers (text, state);
  return state;
}

static bool
read_covers (const BoardText *text, MinesState *state, GError **error)
{
  /* With every safe square showing, it is a picture of the answer, to be played from the start.
   * Some programs write each of those squares as 0. */
  const bool is_answer = count_cells (text, COVERED) == 0;

  if (is_answer && count_cells (text, "12345678") == 0)
    return true;

  for (int i = 0; i < mines_count_squares (state); i++) {
    MinesSquare *square = &state->squares[i];

    if (text->cells[i] == 'F' && !is_answer) {
      square->cover = MINES_FLAGGED;
      state->n_flags++;
    } else if (text->cells[i] == '0' + square->number && !is_answer) {
      square->cover = MINES_OPEN;
      state->n_open++;
    } else if (g_ascii_isdigit (text->cells[i]) && text->cells[i] != '0' + square->number) {
      /* Translators: a square's position, the number that it shows, and the right number. */
      return board_text_fail (
        text, i / text->width, error,
        _ ("the square at %1$d,%2$d shows %3$d, but the mines around it make %4$d"),
        i % text->width, i / text->width, text->cells[i] - '0', square->number);
    }
  }
  return true;
}

bool
mines_fail_hidden (const BoardText *text, GError **error)
{
  fail (error, RECESS_ERROR_INVALID,
        _ ("this board does not show where its mines are, so only “recess-cli hint” can read it"));
  return text != NULL && fail_in_header (text, error);
}

/* Numbers with no mines to go with them: a position to study. */
static bool
read_study (const BoardText *text, MinesState *state, GError **error)
{
  g_autoptr (MinesSurvey) survey = NULL;

  show_numbers (text, state);
  if (state->n_open == 0)
    return mines_fail_hidden (text, error);

  survey = mines_survey_new (state);
  if (survey == NULL)
    return board_text_fail (text, BOARD_TEXT_HEADER, error,
                            _ ("no layout of mines fits these numbers and this mine count"));

  for (int i = 0; i < mines_count_squares (state); i++) {
    if (text->cells[i] == 'F') {
      state->squares[i].cover = MINES_FLAGGED;
      state->n_flags++;
    }
  }
  return true;
}

static bool
read_layout (const BoardText *text, MinesState *state, GError **error)
{
  int n_squares = mines_count_squares (state);
  int n_shown = count_cells (text, "*F");

  if (count_cells (text, COVERED) == n_squares)
    return true;
  if (n_shown != state->n_mines && count_cells (text, "*") == 0)
    return read_study (text, state, error);
  if (n_shown != state->n_mines)
    return board_text_fail (text, BOARD_TEXT_HEADER, error,
                            _ ("the number of mines is given as %1$d, but the board has %2$d"),
                            state->n_mines, n_shown);

  g_autofree bool *layout = g_new (bool, n_squares);

  for (int i = 0; i < n_squares; i++)
    layout[i] = text->cells[i] == '*' || text->cells[i] == 'F';
  mines_layout_apply (state, layout);
  return (check_start (state, error) || fail_in_header (text, error)) &&
         read_covers (text, state, error);
}

GameState *
mines_read_board (const BoardText *text, const Options *options, GError **error)
{
  Options foreign;

  if (options == NULL &&
      (!read_header (text, &foreign, error) || !options_resolve (&foreign, error))) {
    fail_in_header (text, error);
    return NULL;
  }

  const Options *chosen = options != NULL ? options : &foreign;
  g_autoptr (MinesState) state = mines_state_new (chosen, mines_deal_count (chosen));

  if (!read_layout (text, state, error))
    return NULL;
  if (options == NULL)
    choose_start (state);
  return (GameState *) g_steal_pointer (&state);
}
