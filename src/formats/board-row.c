#include "formats/board-row.h"

#include "core/error.h"
#include "formats/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_NUMBER 999999

/* What tells a title from a row with a slip in it. */
typedef struct {
  int n_good;
  int n_bad;
  int n_kinds_of_bad; /* counted up to three */
  gunichar bad[3];
  int n_words;
  int n_numbers; /* good cells, where a line has fields */
  int letters;   /* in the current run */
  int most_letters;
  bool has_lower;
  bool has_upper;
} Evidence;

static bool
is_delimiter (char c)
{
  return c == '\t' || c == ',' || c == ';';
}

static bool
is_separator (char c)
{
  return is_delimiter (c) || g_ascii_isspace (c) || c == '"' || c == '\'' || c == '|' || c == '[' ||
         c == ']';
}

static bool
is_in_alphabet (const char *alphabet, char c)
{
  return c != '\0' && strchr (alphabet, g_ascii_toupper (c)) != NULL;
}

static void
weigh (Evidence *evidence, gunichar c, bool is_good)
{
  evidence->letters = g_unichar_isalpha (c) ? evidence->letters + 1 : 0;
  evidence->most_letters = MAX (evidence->most_letters, evidence->letters);
  evidence->has_lower = evidence->has_lower || g_unichar_islower (c);
  evidence->has_upper = evidence->has_upper || g_unichar_isupper (c);

  if (is_good) {
    evidence->n_good++;
    return;
  }
  evidence->n_bad++;
  for (int i = 0; i < evidence->n_kinds_of_bad; i++) {
    if (evidence->bad[i] == c)
      return;
  }
  if (evidence->n_kinds_of_bad < (int) G_N_ELEMENTS (evidence->bad))
    evidence->bad[evidence->n_kinds_of_bad++] = c;
}

static void
begin_word (Evidence *evidence)
{
  evidence->n_words++;
  evidence->letters = 0;
}

static RowKind
judge (const Evidence *evidence)
{
  bool has_word = evidence->most_letters >= 3 && (evidence->has_lower || evidence->n_bad > 0);

  if (evidence->n_words == 0)
    return ROW_BLANK;
  if (2 * evidence->n_numbers > evidence->n_words)
    return ROW_CELLS;
  if (has_word && (evidence->n_words > 1 || evidence->n_kinds_of_bad >= 3))
    return ROW_PROSE;
  if (evidence->n_bad >= evidence->n_good)
    return evidence->n_kinds_of_bad >= 3 ? ROW_PROSE : ROW_DOUBTFUL;
  if (has_word && evidence->has_lower && evidence->has_upper)
    return ROW_DOUBTFUL;
  return ROW_CELLS;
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
  if (row->fault[0] == '\0')
    g_strlcpy (row->fault, start, MIN (sizeof row->fault, (gsize) (end - start) + 1));
}

static void
split_characters (Row *row, const char *alphabet, const char *plain, Evidence *evidence)
{
  bool in_word = false;

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at)) {
    bool is_good = is_in_alphabet (alphabet, *at);

    if (!is_good && is_separator (*at)) {
      in_word = false;
      continue;
    }
    if (!in_word)
      begin_word (evidence);
    in_word = true;
    weigh (evidence, g_utf8_get_char (at), is_good);
    add_cell (row, (guchar) g_ascii_toupper (*at), true);
    if (!is_good)
      note_fault (row, at, g_utf8_next_char (at));
  }
}

/* -1 for a word that is not a cell. */
static int
parse_number (const char *start, const char *end)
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

static const char *
take_number (Row *row, const char *start, bool has_fields, Evidence *evidence)
{
  const char *end = start;
  int value;

  while (*end != '\0' && !is_separator (*end))
    end++;
  value = parse_number (start, end);

  begin_word (evidence);
  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    weigh (evidence, g_utf8_get_char (at), value >= 0 || g_ascii_isdigit (*at));
  add_cell (row, value, true);
  if (value < 0)
    note_fault (row, start, end);
  else
    evidence->n_numbers += has_fields;
  return end;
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
    } else if (!is_separator (*at)) {
      if (field_is_filled && is_separator (at[-1]))
        return "";
      field_is_filled = true;
    }
  }
  return delimiters;
}

static void
split_numbers (Row *row, const char *plain, int margin, Evidence *evidence)
{
  const char *delimiters = find_delimiters (plain);
  bool field_is_empty = true;
  const char *at = plain;

  while (*at != '\0') {
    if (!is_separator (*at)) {
      at = take_number (row, at, *delimiters != '\0', evidence);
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

/* The "sep=;" that some programs put above a table. */
static bool
is_separator_notice (const char *plain)
{
  return g_ascii_strncasecmp (plain, "sep=", strlen ("sep=")) == 0;
}

void
row_split (Row *row, const Game *game, const char *plain, int line, int margin)
{
  Evidence evidence = { 0 };

  row->line = line;
  row->n_filled = row->n_cells = 0;
  row->fault[0] = '\0';

  if (is_separator_notice (plain))
    plain = "";
  if (game->alphabet != NULL)
    split_characters (row, game->alphabet, plain, &evidence);
  else
    split_numbers (row, plain, margin, &evidence);

  row->kind = judge (&evidence);
  row->n_words = evidence.n_words;
  row->has_lower_case = evidence.has_lower;
  /* A lone number or date, such as a puzzle's. */
  if (game->alphabet == NULL && row->kind == ROW_CELLS && evidence.n_words == 1)
    row->kind = ROW_DOUBTFUL;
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

  if (row->fault[0] != '\0') {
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

  for (const char *at = plain; is_separator (*at); at++)
    margin += is_delimiter (*at);
  return margin;
}

bool
fail_board_size (GError **error, const char *source, int line)
{
  fail (error, RECESS_ERROR_TOO_LARGE, _ ("each side of a board must have from 1 to %d cells"),
        GRID_MAX_SIDE);
  error_add_place (error, source, line);
  return false;
}
