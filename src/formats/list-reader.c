#include "formats/list-reader.h"

#include "core/error.h"
#include "formats/board-header.h"
#include "formats/challenge.h"
#include "formats/code.h"
#include "formats/format.h"
#include "formats/titles.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Limits on the items that are held at once. Codes have a lower one, as each has to be dealt. */
#define MAX_ITEMS 10000
#define MAX_CELLS 4000000
#define MAX_CODES 1000
#define MAX_IDLE_LINES 200000 /* lines that are not the rows of a board */

/* No header or row is longer, and no item of one line. */
#define MAX_LINE_BYTES (256 << 10)
#define MAX_ITEM_BYTES 8192

/* Limits on loose lines, which are those not understood yet. A list of positions stays loose until
 * its end, so they must leave room for the longest. */
#define MAX_LOOSE_LINES 20100
#define MAX_LOOSE_BYTES (12 << 20)

/* A word with the shape of a code, whatever game it names. */
#define CODE_PATTERN "^[a-z]+-\\d[a-z0-9]{4}-[a-z0-9]"

struct ListReader {
  Claim claim;
  char *source;
  int line;
  int n_idle_lines;
  bool has_header;

  GPtrArray *items;
  guint n_sure; /* how many of the items no later line can change */
  int n_cells;
  int n_codes;

  BoardText *board; /* the one whose rows are coming */
  int n_rows;
  int margin;
  int first_number;   /* of its rows if they are numbered, or -1 */
  RowPattern pattern; /* of the last board */

  GArray *loose; /* of Line: all that is not yet understood */
  GStringChunk *loose_text;
  gsize n_loose_bytes;

  /* An error that is held back in case the guess was wrong: for a faulty header that was taken as a
   * title, or for a row that was too long and was taken as numbered. */
  GError *doubt;
};

ListReader *
list_reader_new (Claim claim, const char *source)
{
  ListReader *reader = g_new0 (ListReader, 1);

  reader->claim = claim;
  reader->source = g_strdup (source);
  reader->items = items_new ();
  reader->loose = g_array_new (FALSE, FALSE, sizeof (Line));
  reader->loose_text = g_string_chunk_new (4096);
  return reader;
}

void
list_reader_free (ListReader *reader)
{
  g_free (reader->source);
  g_ptr_array_unref (reader->items);
  board_text_free (reader->board);
  g_array_unref (reader->loose);
  g_string_chunk_free (reader->loose_text);
  g_clear_error (&reader->doubt);
  g_free (reader);
}

static bool
check_limits (ListReader *reader, int n_more_cells, GError **error)
{
  reader->n_cells += n_more_cells;
  if (reader->items->len <= MAX_ITEMS && reader->n_cells <= MAX_CELLS &&
      reader->n_codes <= MAX_CODES)
    return true;

  return fail_at_as (error, RECESS_ERROR_TOO_LARGE, reader->source, reader->line,
                     _ ("there are too many boards to open at once"));
}

static bool
blame_doubt (ListReader *reader, GError **error)
{
  g_propagate_error (error, g_steal_pointer (&reader->doubt));
  return false;
}

static bool
fail_missing_rows (ListReader *reader, GError **error)
{
  if (reader->doubt != NULL)
    return blame_doubt (reader, error);
  return board_text_fail (
    reader->board, BOARD_TEXT_HEADER, error,
    g_dngettext (GETTEXT_PACKAGE, "this board has %d row, but the header says %d",
                 "this board has %d rows, but the header says %d", reader->n_rows),
    reader->n_rows, reader->board->height);
}

static bool
fail_stray_row (ListReader *reader, int line, GError **error)
{
  if (reader->doubt == NULL)
    return fail_at (error, reader->source, line,
                    _ ("this row belongs to no board: a header is missing, or gives too few rows"));
  return blame_doubt (reader, error);
}

/* Drops the loose lines as titles. Fails if they look like the rows of any game, which would be a
 * board whose header is missing or damaged. */
static bool
forget_titles (ListReader *reader, GError **error)
{
  const Line *lines = (const Line *) reader->loose->data;

  if (lines == NULL)
    return true;

  for (const Game *const *game = reader->claim.games; *game != NULL; game++) {
    const Span span = board_bare_find (*game, reader->loose);

    if (span.n_rows > 0 && span.n_cells > span.n_rows &&
        (span.n_rows > 1 || lines[span.first].plain[0] != '#'))
      return fail_stray_row (reader, lines[span.first].number, error);
  }

  for (guint i = 0; i < reader->loose->len; i++) {
    if (line_could_be_item (lines[i].plain))
      return fail_doubtful_title (error, reader->source, lines[i].number);
  }

  g_array_set_size (reader->loose, 0);
  g_string_chunk_clear (reader->loose_text);
  reader->n_loose_bytes = 0;
  g_clear_error (&reader->doubt);
  return true;
}

static bool
begin_board (ListReader *reader, BoardText *board, const char *header, GError **error)
{
  g_autoptr (BoardText) next = board;
  const BoardText *unfinished = reader->board;

  /* A title may say just what the header under it says. */
  if (unfinished != NULL &&
      (reader->n_rows > 0 || unfinished->attributes->len > 0 || unfinished->game != next->game ||
       unfinished->width != next->width || unfinished->height != next->height))
    return fail_missing_rows (reader, error);
  if (!forget_titles (reader, error))
    return false;

  board_text_free (reader->board);
  reader->board = g_steal_pointer (&next);
  reader->pattern = (RowPattern){ .game = board->game, .width = board->width };
  reader->has_header = true;
  reader->n_rows = 0;
  reader->first_number = -1;
  reader->margin = line_count_margin (header);
  return true;
}

/* The first row decides whether rows are numbered, and then all of them must be. */
static bool
split_row (ListReader *reader, const char *plain, Row *row, GError **error)
{
  BoardText *board = reader->board;
  int number;
  const char *rest = line_skip_number (plain, &number);
  Row numbered;

  row_split (row, board->game, plain, reader->line, reader->margin);
  if (rest != NULL)
    row_split (&numbered, board->game, rest, reader->line, 0);

  if (reader->n_rows == 0 && board->height > 1 && rest != NULL && number <= 1 &&
      !row_fits (row, board->width) && row_fits (&numbered, board->width)) {
    reader->first_number = number;
    row_store (row, board, 0, &reader->doubt);
  }
  if (reader->first_number < 0)
    return true;

  if (rest == NULL || number != reader->first_number + reader->n_rows)
    return blame_doubt (reader, error);
  *row = numbered;
  return true;
}

static bool
take_row (ListReader *reader, const char *plain, GError **error)
{
  BoardText *board = reader->board;
  Row row;

  if (!split_row (reader, plain, &row, error))
    return false;

  /* A line of words under the header is skipped. If it was a row, the count of rows will tell. */
  if (reader->n_rows == 0 && row.n_faults > 1 && line_rate_as_row (plain, &row, board->game) == 0)
    return true;

  if (!row_store (&row, board, reader->n_rows, error))
    return false;
  reader->pattern.has_capitals |= strpbrk (plain, G_CSET_A_2_Z) != NULL;
  reader->n_idle_lines--;
  if (++reader->n_rows < board->height)
    return true;

  g_clear_error (&reader->doubt);
  row_pattern_add (&reader->pattern, board->cells, board->width * board->height);
  if (!items_add_board (reader->items, g_steal_pointer (&reader->board), NULL, error))
    return false;
  reader->n_sure = reader->items->len;
  return check_limits (reader, board->width * board->height, error);
}

static bool
read_code (const Game *const *games, const char *text, GPtrArray *rounds, GError **error)
{
  Options options;

  if (code_read (games, text, &options, error))
    g_ptr_array_add (rounds, round_deal (&options, ORIGIN_CODE));
  return !error_is_fault (error);
}

/* Each word may be a code, and so may all of a line that is spaced in another way. */
static bool
read_codes (const Game *const *games, const char *plain, GPtrArray *rounds, GError **error)
{
  g_autoptr (GError) fault = NULL;
  bool has_damaged_code = false;
  const char *at = plain;
  gsize length;

  for (const char *start; fault == NULL && (start = row_next_word (&at, &length)) != NULL;) {
    g_autofree char *word = memchr (start, '-', length) != NULL ? g_strndup (start, length) : NULL;
    const guint n_before = rounds->len;

    if (word != NULL && read_code (games, word, rounds, &fault) && rounds->len == n_before)
      has_damaged_code |= g_regex_match_simple (CODE_PATTERN, word, G_REGEX_CASELESS, 0);
  }
  if (fault == NULL && rounds->len > 0 && has_damaged_code)
    return fail (error, RECESS_ERROR_INVALID, _ ("this line cannot be read"));

  if (rounds->len == 0 && strpbrk (plain, G_CSET_a_2_z G_CSET_A_2_Z) != NULL &&
      read_code (games, plain, rounds, error) && rounds->len > 0)
    return true;
  if (fault != NULL && *error == NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return *error == NULL;
}

/* Reads the items that name their own game: challenges, codes and other programs' one-line
 * forms. */
static bool
read_items (const Game *const *games, const char *line, const char *plain, GPtrArray *rounds,
            GError **error)
{
  Round *challenge = challenge_read (games, line, error);

  if (challenge != NULL) {
    g_ptr_array_add (rounds, challenge);
    return true;
  }
  if (error_is_fault (error) || !read_codes (games, plain, rounds, error))
    return false;

  for (; *games != NULL; games++) {
    for (const Format *format = (*games)->formats; format != NULL && format->id != NULL; format++) {
      if (format->read_line != NULL && !format->resembles_rows &&
          !format->read_line (plain, rounds, error) && error_is_fault (error))
        return false;
    }
  }
  return true;
}

static bool
add_items (ListReader *reader, GPtrArray *rounds, bool is_comment, GError **error)
{
  int n_cells = 0;

  while (rounds->len > 0) {
    Round *round = g_ptr_array_steal_index (rounds, 0);
    const Options *options = &round_get_start (round)->options;
    const bool is_code = round_get_origin (round) == ORIGIN_CODE;

    n_cells += options->width * options->height;
    reader->n_codes += is_code;
    items_add (reader->items, NULL, round, reader->line)->is_comment = is_comment && is_code;
  }
  return check_limits (reader, n_cells, error);
}

/* There are too many loose lines. If they are a huge board or list, its own error says more. */
static bool
fail_too_loose (ListReader *reader, GError **error)
{
  if (!reader->has_header &&
      !loose_lines_read (reader->loose, reader->claim, reader->source, reader->items, error))
    return false;
  if (!reader->has_header && reader->items->len == 0)
    return fail_no_board (error, reader->source);
  return fail_at (error, reader->source, reader->line, _ ("too many lines belong to no board"));
}

static bool
keep_loose (ListReader *reader, const char *plain, GError **error)
{
  const Line line = { reader->line, g_string_chunk_insert (reader->loose_text, plain) };
  Row row;

  /* A line that could be one more row is refused, but not a lone number, which numbers the
   * boards. */
  if (reader->has_header) {
    row_split (&row, reader->pattern.game, plain, reader->line, 0);
    if (row.n_filled >= MIN (reader->pattern.width, 2) &&
        line_could_be_row (plain, &reader->pattern))
      return fail_stray_row (reader, reader->line, error);
  }

  g_array_append_val (reader->loose, line);
  reader->n_loose_bytes += strlen (plain);
  return (reader->loose->len <= MAX_LOOSE_LINES && reader->n_loose_bytes <= MAX_LOOSE_BYTES) ||
         fail_too_loose (reader, error);
}

/* After a board, “# ” starts a comment even with no words, unless that makes one more row. */
static bool
is_a_comment (const ListReader *reader, const char *plain)
{
  Row row;

  if (!reader->has_header || !g_str_has_prefix (plain, "# "))
    return line_is_comment (plain);
  row_split (&row, reader->pattern.game, plain, 0, 0);
  return row.n_faults > 0 || row.n_words != row.n_cells;
}

static bool
take_other_line (ListReader *reader, const char *line, const char *plain, GError **error)
{
  g_autoptr (GPtrArray) rounds = rounds_new ();
  g_autoptr (GError) fault = NULL;
  const bool is_comment = is_a_comment (reader, plain);

  if (strlen (line) < MAX_ITEM_BYTES &&
      !read_items (reader->claim.games, line, plain, rounds, &fault) && !is_comment) {
    error_add_place (&fault, reader->source, reader->line);
    g_propagate_error (error, g_steal_pointer (&fault));
    return false;
  }

  if (rounds->len > 0)
    return add_items (reader, rounds, is_comment, error);
  return is_comment || keep_loose (reader, plain, error);
}

/* The “> ” that mail and forums put before a line. */
static gsize
measure_quoting (const char *line)
{
  const gsize length = *line == '>' ? strspn (line, "> ") : 0;

  return length > 0 && line[length - 1] == ' ' ? length : 0;
}

bool
list_reader_feed (ListReader *reader, const char *line, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *plain = NULL;
  BoardText *next = NULL;
  HeaderKind kind;

  if (reader->line < G_MAXINT)
    reader->line++;
  if (++reader->n_idle_lines > MAX_IDLE_LINES)
    return fail_too_loose (reader, error);
  if (*line == '\0')
    return true;
  if (strnlen (line, MAX_LINE_BYTES) == MAX_LINE_BYTES)
    return fail_board_size (error, reader->source, reader->line);

  plain = text_to_plain (line + measure_quoting (line));
  if (line_is_blank (plain))
    return true;

  kind = header_read (reader->claim.games, plain, reader->source, reader->line, &next, &fault);
  if (kind == HEADER_FOUND)
    return begin_board (reader, next, plain, error);
  if (kind == HEADER_NONE && reader->board != NULL)
    return take_row (reader, plain, error);

  if (kind == HEADER_FAULTY || reader->board != NULL) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return false;
  }
  if (kind == HEADER_DOUBTFUL) {
    g_clear_error (&reader->doubt);
    reader->doubt = g_steal_pointer (&fault);
  }
  return take_other_line (reader, line, plain, error);
}

bool
list_reader_finish (ListReader *reader, GError **error)
{
  if (reader->board != NULL)
    return fail_missing_rows (reader, error);

  if (reader->has_header || reader->doubt != NULL
        ? !forget_titles (reader, error)
        : !loose_lines_read (reader->loose, reader->claim, reader->source, reader->items, error))
    return false;

  reader->n_sure = reader->items->len;
  return reader->has_header || reader->n_sure > 0 || fail_no_board (error, reader->source);
}

Item *
list_reader_take (ListReader *reader)
{
  if (reader->n_sure == 0)
    return NULL;

  reader->n_sure--;
  reader->n_cells = reader->n_codes = reader->n_idle_lines = 0;
  return g_ptr_array_steal_index (reader->items, 0);
}
