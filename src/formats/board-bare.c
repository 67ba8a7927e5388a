/* A board with no header, whose size is that of its rows. */
#include "formats/board-reader.h"

#include "core/error.h"
#include "formats/board-row.h"

#include <string.h>

/* Room for the tallest board, and for lines around it that turn out to be titles. */
#define MAX_TITLES 200
#define MAX_LINES (GRID_MAX_SIDE + MAX_TITLES)
#define MAX_BYTES (800 << 10)

typedef struct {
  const Row *rows;
  int n_rows;
} Span;

/* The empty columns that all rows start with. */
static int
find_margin (const Game *game, GPtrArray *lines)
{
  int margin = G_MAXINT;
  int n_rows = 0;

  for (guint i = 0; i < lines->len; i++) {
    Row row;

    row_split (&row, game, lines->pdata[i], 0, 0);
    if (row.kind == ROW_CELLS)
      margin = MIN (margin, line_count_margin (lines->pdata[i]));
    n_rows += row.fault[0] == '\0';
  }
  return n_rows > 1 && margin != G_MAXINT ? margin : 0;
}

/* The lines that are not blank, as rows. Sets @is_whole unless there were too many or too long. */
static GArray *
split_rows (const Game *game, const Document *document, bool *is_whole)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_auto (Lines) lines = lines_new (document->text);
  gsize n_bytes = 0;
  const char *line;
  int margin;

  while ((line = lines_next (&lines)) != NULL) {
    g_autofree char *plain = NULL;
    Row row;

    if (lines.number > BOARD_MAX_IDLE_LINES || n_bytes > MAX_BYTES)
      break;
    if (line[strspn (line, " \t,;")] == '\0')
      continue;
    n_bytes += lines.line->len;
    if (rows->len == MAX_LINES)
      break;
    plain = text_to_plain (line);
    row_split (&row, game, plain, lines.number, 0);
    if (row.kind != ROW_BLANK) {
      g_array_append_val (rows, row);
      g_ptr_array_add (texts, g_steal_pointer (&plain));
    }
  }
  *is_whole = line == NULL;

  margin = find_margin (game, texts);
  for (guint i = 0; margin > 0 && i < rows->len; i++) {
    Row *row = &g_array_index (rows, Row, i);

    row_split (row, game, texts->pdata[i], row->line, margin);
  }
  return rows;
}

static bool
could_be_as_wide (const Row *a, const Row *b)
{
  return row_fits (a, b->n_filled) || row_fits (b, a->n_filled);
}

/* False for the rule under a title, which is only as wide as the title. */
static bool
is_as_wide_as_board (const Row *row, Span span)
{
  const Row *sure = span.rows;

  while (sure < span.rows + span.n_rows && sure->kind != ROW_CELLS)
    sure++;
  return sure == span.rows + span.n_rows || could_be_as_wide (row, sure);
}

static bool
is_alone_in_lower_case (const Row *row, Span span)
{
  int count = 0;

  for (int i = 0; i < span.n_rows; i++)
    count += span.rows[i].has_lower_case;
  return row->has_lower_case && count == 1;
}

/* @inward is 1 for the first line of @span, and -1 for the last. */
static bool
is_title (Span span, int inward)
{
  const Row *row = inward > 0 ? span.rows : span.rows + span.n_rows - 1;
  bool stands_apart;

  if (row->kind == ROW_PROSE)
    return true;
  if (span.n_rows == 1)
    return row->kind == ROW_DOUBTFUL;

  stands_apart = span.n_rows > 2 && ABS (row[inward].line - row->line) > 1 &&
                 ABS ((row + inward)[inward].line - row[inward].line) == 1;
  if (inward < 0 && row->fault[0] == '\0') /* more likely a row that was cut short */
    return row->kind == ROW_DOUBTFUL && stands_apart;
  if (row->kind == ROW_DOUBTFUL)
    return stands_apart || row[inward].kind == ROW_PROSE || !could_be_as_wide (row, row + inward) ||
           !is_as_wide_as_board (row, span) || is_alone_in_lower_case (row, span);
  return inward > 0 && stands_apart && !could_be_as_wide (row, row + inward);
}

static Span
trim_titles (const GArray *rows)
{
  Span span = { (const Row *) rows->data, (int) rows->len };

  while (span.n_rows > 0 && is_title (span, 1)) {
    span.rows++;
    span.n_rows--;
  }
  while (span.n_rows > 0 && is_title (span, -1))
    span.n_rows--;
  return span;
}

/* The first row may end in an empty cell, which only the second can show. */
static int
find_width (Span span)
{
  if (span.n_rows > 1 && row_fits (&span.rows[0], span.rows[1].n_filled))
    return span.rows[1].n_filled;
  return span.rows[0].n_filled;
}

BoardText *
board_text_read_bare (const Game *game, const Document *document, GError **error)
{
  bool is_whole;
  g_autoptr (GArray) rows = split_rows (game, document, &is_whole);
  g_autoptr (BoardText) board = NULL;
  Span span = trim_titles (rows);

  if (span.n_rows == 0) {
    fail_no_board (error, document->name);
    return NULL;
  }
  if (!is_whole || span.n_rows > GRID_MAX_SIDE || find_width (span) > GRID_MAX_SIDE) {
    fail_board_size (error, document->name, span.rows[0].line);
    return NULL;
  }

  board = board_text_new (game, find_width (span), span.n_rows);
  board_text_set_source (board, document->name);
  for (int y = 0; y < span.n_rows; y++) {
    if (!row_store (&span.rows[y], board, y, error))
      return NULL;
  }
  return g_steal_pointer (&board);
}

int
board_text_count_rows (const Game *game, const Document *document)
{
  bool is_whole;
  g_autoptr (GArray) rows = split_rows (game, document, &is_whole);
  int count = 0;

  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index (rows, Row, i);

    count += row->kind == ROW_CELLS && row->fault[0] == '\0';
  }
  return count;
}
