#include "formats/board-row.h"

#include "core/error.h"
#include "formats/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_NUMBER 999999

static bool
is_delimiter (char c)
{
  return c == '\t' || c == ',' || c == ';';
}

bool
row_is_separator (char c)
{
  return is_delimiter (c) || g_ascii_isspace (c) || c == '"' || c == '\'' || c == '|' || c == '[' ||
         c == ']';
}

bool
alphabet_has (const char *alphabet, char c)
{
  return c != '\0' && strchr (alphabet, g_ascii_toupper (c)) != NULL;
}

const char *
row_next_word (const char **at, gsize *length)
{
  const char *start = *at;

  while (row_is_separator (*start))
    start++;
  for (*at = start; **at != '\0' && !row_is_separator (**at);)
    (*at)++;
  *length = (gsize) (*at - start);
  return *length > 0 ? start : NULL;
}

static void
add_cell (Row *row, int value, bool is_filled)
{
  if (row->n_cells < (int) G_N_ELEMENTS (row->cells))
    row->cells[row->n_cells] = value;
  row->n_cells++;
  if (is_filled)
    row->n_filled = row->n_cells;
}

static void
note_fault (Row *row, const char *start, const char *end)
{
  if (row->n_faults++ == 0)
    g_strlcpy (row->fault, start, MIN (sizeof row->fault, (gsize) (end - start) + 1));
}

static void
split_characters (Row *row, const char *alphabet, const char *plain)
{
  gsize length;

  for (const char *word; (word = row_next_word (&plain, &length)) != NULL; row->n_words++) {
    for (const char *at = word; at < plain; at = g_utf8_next_char (at)) {
      add_cell (row, (guchar) g_ascii_toupper (*at), true);
      if (!alphabet_has (alphabet, *at))
        note_fault (row, at, g_utf8_next_char (at));
    }
  }
}

int
row_parse_number (const char *start, const char *end)
{
  int value = 0;

  if (start + strspn (start, "_") == end)
    return 0;
  /* An empty cell makes some programs write the whole table as fractions. */
  if (end - start > 2 && strncmp (end - 2, ".0", 2) == 0)
    end -= 2;
  for (const char *at = start; at < end; at++) {
    if (!g_ascii_isdigit (*at) || value > MAX_NUMBER / 10)
      return -1;
    value = value * 10 + (*at - '0');
  }
  return value;
}

static void
take_number (Row *row, const char **at)
{
  gsize length;
  const char *word = row_next_word (at, &length);
  const int value = row_parse_number (word, *at);

  row->n_words++;
  add_cell (row, value, true);
  if (value < 0)
    note_fault (row, word, *at);
}

/* The characters that end a field. Tabs only line things up where there are commas too, and a
 * line with mere spaces between two numbers has no fields at all. */
static const char *
find_delimiters (const char *plain)
{
  const char *delimiters = strpbrk (plain, ",;") != NULL ? ",;" : "\t";
  bool field_is_filled = false;

  for (const char *at = plain; *at != '\0'; at++) {
    if (strchr (delimiters, *at) != NULL) {
      field_is_filled = false;
    } else if (!row_is_separator (*at)) {
      if (field_is_filled && row_is_separator (at[-1]))
        return "";
      field_is_filled = true;
    }
  }
  return delimiters;
}

static void
split_numbers (Row *row, const char *plain, int margin)
{
  const char *delimiters = find_delimiters (plain);
  bool field_is_empty = true;
  const char *at = plain;

  while (*at != '\0') {
    if (!row_is_separator (*at)) {
      take_number (row, &at);
      field_is_empty = false;
      margin = 0;
    } else if (strchr (delimiters, *at++) != NULL) {
      if (field_is_empty && margin-- <= 0)
        add_cell (row, 0, false);
      field_is_empty = true;
    }
  }
  if (field_is_empty)
    add_cell (row, 0, false);
}

void
row_split (Row *row, const Game *game, const char *plain, int line, int margin)
{
  row->line = line;
  row->n_filled = row->n_cells = row->n_words = row->n_faults = 0;

  if (game->alphabet != NULL)
    split_characters (row, game->alphabet, plain);
  else
    split_numbers (row, plain, margin);
}

/* Of the empty fields at the end, only the first can be a cell. */
bool
row_fits (const Row *row, int width)
{
  return width >= row->n_filled && width <= MIN (row->n_cells, row->n_filled + 1);
}

static bool
fail_width (const Row *row, const BoardText *board, int y, GError **error)
{
  int n = row->n_filled;

  if (y == 0)
    /* Translators: the header is the first line of a board, which gives its size. */
    return fail_at (error, board->source, row->line,
                    g_dngettext (GETTEXT_PACKAGE, "this row has %d cell, but the header says %d",
                                 "this row has %d cells, but the header says %d", n),
                    n, board->width);

  if (board->game->alphabet == NULL)
    return fail_at (error, board->source, row->line,
                    g_dngettext (GETTEXT_PACKAGE,
                                 "this row has %d tile, but the rows above have %d",
                                 "this row has %d tiles, but the rows above have %d", n),
                    n, board->width);

  return fail_at (error, board->source, row->line,
                  g_dngettext (GETTEXT_PACKAGE, "this row has %d cell, but the rows above have %d",
                               "this row has %d cells, but the rows above have %d", n),
                  n, board->width);
}

bool
row_store (const Row *row, BoardText *board, int y, GError **error)
{
  const Game *game = board->game;

  if (row->n_faults > 0) {
    g_autofree char *fault = text_excerpt (row->fault);

    if (game->alphabet == NULL)
      return fail_at (error, board->source, row->line, _ ("“%s” is not the number of a tile"),
                      fault);
    /* Translators: the second placeholder is a list of characters, such as ".012345678F*". */
    return fail_at (error, board->source, row->line, _ ("“%s” is not a cell; cells are “%s”"),
                    fault, game->alphabet);
  }
  if (!row_fits (row, board->width))
    return fail_width (row, board, y, error);

  for (int x = 0; x < board->width; x++)
    board->cells[y * board->width + x] = row->cells[x];
  board->row_lines[y] = row->line;
  return true;
}

int
line_count_margin (const char *plain)
{
  int margin = 0;

  for (const char *at = plain; row_is_separator (*at); at++)
    margin += is_delimiter (*at);
  return margin;
}

bool
line_has_empty_field (const char *plain, int margin)
{
  const char *delimiters = find_delimiters (plain);
  int n_ends = 1 - margin; /* of fields, since the last cell */

  for (const char *at = plain; *at != '\0'; at++) {
    if (row_is_separator (*at))
      n_ends += strchr (delimiters, *at) != NULL;
    else if (n_ends > 1)
      return true;
    else
      n_ends = 0;
  }
  return false;
}

int
line_count_fields (const char *plain)
{
  int count = 1;

  for (const char *at = plain; *at != '\0'; at++)
    count += is_delimiter (*at) && !is_delimiter (at[1]) && at[1] != '\0';
  return count;
}

/* “+---+” or “|---|”, between a table's rows. */
static bool
is_rule (const char *plain)
{
  return plain[strspn (plain, "+|-: ")] == '\0' && strpbrk (plain, "+|") != NULL &&
         strstr (plain, "--") != NULL;
}

bool
line_is_blank (const char *plain)
{
  gsize length;

  /* Some programs put "sep=;" above a table. */
  return g_ascii_strncasecmp (plain, "sep=", strlen ("sep=")) == 0 || is_rule (plain) ||
         row_next_word (&plain, &length) == NULL;
}

const char *
line_skip_number (const char *plain, int *number)
{
  const char *start = plain + strspn (plain, " \t\"|#");
  const char *end = start + strspn (start, G_CSET_DIGITS);

  *number = end > start ? row_parse_number (start, end) : -1;
  if (*end == '"' || *end == ':' || *end == ')' || (*end == '.' && row_is_separator (end[1])))
    end++;
  else if (!row_is_separator (*end))
    return NULL;
  return *number >= 0 ? end + is_delimiter (*end) : NULL;
}

int
line_count_digit_groups (const char *plain)
{
  int count = 0;

  for (const char *at = plain; *at != '\0'; at++)
    count += g_ascii_isdigit (*at) && !g_ascii_isdigit (at[1]);
  return count;
}

bool
size_fits (const int *sides, int width, int height)
{
  return (sides[0] == width && sides[1] == height) || (sides[0] == height && sides[1] == width);
}

bool
fail_board_size (GError **error, const char *source, int line)
{
  return fail_at_as (error, RECESS_ERROR_TOO_LARGE, source, line,
                     _ ("each side of a board must have from 1 to %d cells"), GRID_MAX_SIDE);
}
