#include "formats/board-bare.h"

#include "core/error.h"
#include "formats/document.h"
#include "formats/titles.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_SIZE_NUMBERS 3

static Line
get_line (const GArray *lines, guint index)
{
  return g_array_index (lines, Line, index);
}

static void
split (Row *row, const Game *game, Line line, int margin)
{
  row_split (row, game, line.plain, line.number, margin);
}

/* The width that most lines agree on, and the cells of those lines. */
static bool
find_pattern (const GArray *lines, RowPattern *pattern)
{
  int ratings[GRID_MAX_SIDE + 2] = { 0 };
  int best = 0;
  Row row;

  for (guint i = 0; i < lines->len; i++) {
    const Line line = get_line (lines, i);
    int width;

    split (&row, pattern->game, line, 0);
    width = MIN (row.n_filled, GRID_MAX_SIDE + 1);
    ratings[width] += line_rate_as_row (line.plain, &row, pattern->game);
    if (ratings[width] >= best) {
      best = ratings[width];
      pattern->width = row.n_filled;
    }
  }

  for (guint i = 0; i < lines->len && best >= ROWS_MAKE_BOARD; i++) {
    const Line line = get_line (lines, i);

    split (&row, pattern->game, line, 0);
    if (row.n_filled == pattern->width && line_rate_as_row (line.plain, &row, pattern->game) > 1) {
      row_pattern_add (pattern, row.cells, MIN (row.n_filled, GRID_MAX_SIDE));
      pattern->has_capitals |= strpbrk (line.plain, G_CSET_A_2_Z) != NULL;
    }
  }
  return best >= ROWS_MAKE_BOARD;
}

static void
weigh_row (Span *span, const Game *game, Line line)
{
  Row row;

  split (&row, game, line, 0);
  span->n_cells += row.n_filled;
  span->n_faults += row.n_faults;
  for (const char *at = line.plain; *at != '\0'; at++) {
    if (!g_ascii_ispunct (*at) || row_is_separator (*at))
      continue;
    if (game->alphabet != NULL && alphabet_has (game->alphabet, *at))
      span->has_symbol = true;
    else if (row.n_faults > 0)
      span->has_stray_symbol = true;
  }
}

Span
board_bare_find (const Game *game, const GArray *lines)
{
  RowPattern pattern = { .game = game };
  Span span = { 0 };

  if (!find_pattern (lines, &pattern))
    return span;

  for (guint i = 0; i < lines->len; i++) {
    if (!line_could_be_row (get_line (lines, i).plain, &pattern))
      continue;
    if (span.n_rows == 0)
      span.first = i;
    span.n_rows = (int) (i - span.first) + 1;
  }

  for (int y = 0; y < span.n_rows; y++)
    weigh_row (&span, game, get_line (lines, span.first + y));
  return span;
}

/* "3", "3 5", "5x3" or "5x3x2". Returns how many numbers there are, or 0 for any other line. */
static int
read_size_line (const char *plain, int numbers[MAX_SIZE_NUMBERS])
{
  g_autofree char *spaced = g_strdelimit (g_strdup (plain), "xX", ' ');
  const char *at = spaced;
  int count = 0;
  gsize length;

  for (const char *word; (word = row_next_word (&at, &length)) != NULL; count++) {
    if (count == MAX_SIZE_NUMBERS || length > 4 || *word == '0' || !g_ascii_isdigit (*word) ||
        (numbers[count] = row_parse_number (word, at)) < 0)
      return 0;
  }
  if (count == 1)
    numbers[1] = numbers[0];
  return count;
}

/* The empty columns that all rows start with. */
static int
find_margin (const Line *rows, int n_rows)
{
  int margin = n_rows > 1 ? G_MAXINT : 0;

  for (int y = 0; y < n_rows; y++)
    margin = MIN (margin, line_count_margin (rows[y].plain));
  return margin;
}

/* The first row may end in an empty cell, which only the second can show. */
static int
find_width (const Game *game, const Line *rows, int n_rows)
{
  Row first;
  Row second;

  split (&first, game, rows[0], find_margin (rows, n_rows));
  split (&second, game, rows[MIN (1, n_rows - 1)], find_margin (rows, n_rows));
  return row_fits (&first, second.n_filled) ? second.n_filled : first.n_filled;
}

/* In “10 12 11”, each character would make a cell, but that is not what was meant. */
static bool
check_spacing (const Row *row, Line line, const BoardText *board, GError **error)
{
  gsize length;

  if (board->game->alphabet == NULL || row->n_words == 1 || row->n_words == row->n_cells ||
      row->n_faults > 0)
    return true;

  for (const char *word; (word = row_next_word (&line.plain, &length)) != NULL;) {
    g_autofree char *text = g_strndup (word, length);
    g_autofree char *excerpt = text_excerpt (text);

    if (length > 1)
      return fail_at (error, board->source, line.number, _ ("“%s” is not a cell; cells are “%s”"),
                      excerpt, board->game->alphabet);
  }
  return true;
}

static BoardText *
read_rows (const Game *game, const Line *rows, int n_rows, const char *source, GError **error)
{
  const int width = find_width (game, rows, n_rows);
  const int margin = find_margin (rows, n_rows);
  g_autoptr (BoardText) board = NULL;

  if (MAX (n_rows, width) > GRID_MAX_SIDE) {
    fail_board_size (error, source, rows[0].number);
    return NULL;
  }

  board = board_text_new (game, width, n_rows);
  board_text_set_source (board, source);
  for (int y = 0; y < n_rows; y++) {
    Row row;

    split (&row, game, rows[y], margin);
    if (game->alphabet != NULL && row.n_words > 1 && line_has_empty_field (rows[y].plain, margin)) {
      fail_at (error, source, row.line, _ ("this row has an empty field; cells are “%s”"),
               game->alphabet);
      return NULL;
    }
    if (!check_spacing (&row, rows[y], board, error) || !row_store (&row, board, y, error))
      return NULL;
  }
  return g_steal_pointer (&board);
}

/* Whether the first line is the size of the board and not a row. Where it could be either it is a
 * row, except in a game of numbered tiles when its number is on the board too. */
static bool
starts_with_size (const Game *game, const Line *rows, int n_rows)
{
  int numbers[MAX_SIZE_NUMBERS];
  Row first;
  Row next;

  if (n_rows < 2 || read_size_line (rows[0].plain, numbers) == 0)
    return false;

  split (&first, game, rows[0], 0);
  split (&next, game, rows[1], 0);
  if (first.n_faults > 0 || (game->alphabet != NULL && first.n_words > 1 && next.n_words == 1))
    return true;
  if (!row_fits (&next, first.n_filled) && !row_fits (&first, next.n_filled))
    return size_fits (numbers, find_width (game, rows + 1, n_rows - 1), n_rows - 1);

  for (int y = 1; y < n_rows && game->alphabet == NULL && first.n_filled == 2; y++) {
    split (&next, game, rows[y], 0);
    if (next.cells[0] == numbers[0] || next.cells[1] == numbers[0])
      return size_fits (numbers, 2, n_rows - 1);
  }
  return false;
}

/* In "9x9x10", the third number is the option that has the game's own name, such as "mines". */
static bool
apply_size_line (BoardText *board, Line line, bool is_like_row, GError **error)
{
  int numbers[MAX_SIZE_NUMBERS];
  const int count = read_size_line (line.plain, numbers);
  const Game *game = board->game;

  if (count < (is_like_row ? 1 : 2))
    return true;
  if (!size_fits (numbers, board->width, board->height) ||
      (count == 3 && (game->n_options == 0 || !g_str_equal (game->options[0].id, game->id))))
    return fail_not_the_size (error, board->source, line.number, board->width, board->height);

  board->header_line = line.number;
  if (count == 3)
    board_text_set (board, game->id, "%d", numbers[2]);
  return true;
}

/* A first line such as “Dead”, above rows in capitals, could be a title or a row, so it is
 * refused. */
static bool
check_first_row (const BoardText *board, const Line *rows, GError **error)
{
  if (board->height == 1 || !line_is_capitalised (rows[0].plain) ||
      strpbrk (rows[0].plain, ".#*") != NULL)
    return true;

  for (int y = 1; y < board->height; y++) {
    if (strpbrk (rows[y].plain, G_CSET_a_2_z) != NULL)
      return true;
  }
  return fail_doubtful_title (error, board->source, rows[0].number);
}

BoardText *
board_bare_read (const Game *game, const GArray *lines, Span span, const char *source,
                 GError **error)
{
  const Line *rows = &g_array_index (lines, Line, span.first);
  const bool has_size = starts_with_size (game, rows, span.n_rows);
  const guint first = span.first + has_size;
  g_autoptr (BoardText) board =
    read_rows (game, rows + has_size, span.n_rows - has_size, source, error);

  if (board == NULL || !check_first_row (board, rows + has_size, error) ||
      (first > 0 && !apply_size_line (board, get_line (lines, first - 1), has_size, error)))
    return NULL;

  return g_steal_pointer (&board);
}

static bool
is_board (const Game *game, const Line *rows, int n_rows)
{
  g_autoptr (BoardText) board = n_rows > 1 ? read_rows (game, rows, n_rows, NULL, NULL) : NULL;
  g_autoptr (GameState) state = board != NULL ? game->read_board (board, NULL, NULL) : NULL;

  return state != NULL;
}

bool
board_bare_check_single (const Game *game, const GArray *lines, Span span, const char *source,
                         GError **error)
{
  const Line *rows = &g_array_index (lines, Line, span.first);
  int last = 0;

  for (int y = 1; y < span.n_rows; y++) {
    if (rows[y].number == rows[y - 1].number + 1)
      continue;
    if (!is_board (game, rows + last, y - last))
      return true;
    last = y;
  }

  return last == 0 || !is_board (game, rows + last, span.n_rows - last) ||
         fail_at (error, source, rows[last].number,
                  _ ("another board may begin here; give each a header, such as “%s %dx%d”"),
                  game->id, find_width (game, rows + last, span.n_rows - last), span.n_rows - last);
}
