/* Positions written on one line. Rows of a board are also lines of numbers, so lines that say
 * neither their size nor where their rows end count only if each holds a whole puzzle. */

#include "core/error.h"
#include "core/round.h"
#include "formats/document.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_CELLS (FIFTEEN_MAX_SIDE * FIFTEEN_MAX_SIDE)
#define MAX_LINE_BYTES (16 * MAX_CELLS)
#define MAX_COLUMNS 8
#define MAX_POSITIONS 20000
#define MAX_LINES (10 * MAX_POSITIONS)
#define MAX_TOTAL_CELLS (200 * MAX_CELLS)

/* A word among this many more numbers is a slip, and does not make its line a title. */
#define NUMBERS_TO_A_SLIP 4

#define DIGITS "0123456789"
#define DELIMITERS ",;\t"
#define PADDING " \"'[](){}|"

typedef struct {
  int width; /* as stated, or 0 */
  int height;
  GArray *numbers;
  GArray *row_lengths; /* one entry unless there are slashes */
  bool has_gap;
  int empty_field; /* where in the numbers the likeliest empty cell is, or -1 */
  int empty_field_row;
  int n_words;
  char *first_word;
} Listing;

static void
listing_clear (Listing *listing)
{
  g_array_unref (listing->numbers);
  g_array_unref (listing->row_lengths);
  g_free (listing->first_word);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, listing_clear)

static int *
row_length (const Listing *listing, int row)
{
  return &g_array_index (listing->row_lengths, int, row);
}

static int
last_row (const Listing *listing)
{
  return (int) listing->row_lengths->len - 1;
}

/* Passes over "4x4:". */
static const char *
read_size (Listing *listing, const char *line)
{
  const char *colon = strchr (line, ':');
  g_autoptr (GString) size = g_string_new (NULL);

  if (colon == NULL)
    return line;
  for (const char *at = line; at < colon; at++) {
    if (strchr (PADDING DELIMITERS, *at) == NULL)
      g_string_append_c (size, g_ascii_tolower (*at));
  }
  return size_parse (size->str, &listing->width, &listing->height) ? colon + 1 : line;
}

/* An empty field before the first number may be only a spreadsheet's margin. */
static void
note_empty_field (Listing *listing, bool at_end)
{
  if (listing->empty_field < 0 || (listing->empty_field == 0 && !at_end)) {
    listing->empty_field = (int) listing->numbers->len;
    listing->empty_field_row = last_row (listing);
  }
}

/* Returns the word's length. */
static gsize
note_word (Listing *listing, const char *start)
{
  gsize length = strcspn (start, DELIMITERS PADDING);

  if (listing->n_words++ == 0)
    listing->first_word = g_strndup (start, length);
  return length;
}

static void
read_numbers (Listing *listing, const char *at)
{
  bool has_commas = strpbrk (at, ",;") != NULL; /* tabs then only line things up */
  const char *end = at + strlen (at);
  bool field_is_empty = true;

  while (end > at && !g_ascii_isdigit (*end) && *end != '_')
    end--;

  for (;; at++) {
    if (g_ascii_isdigit (*at) || *at == '_') {
      int number = (int) MIN (g_ascii_strtoull (at, NULL, 10), G_MAXINT);

      g_array_append_val (listing->numbers, number);
      ++*row_length (listing, last_row (listing));
      listing->has_gap = listing->has_gap || number == FIFTEEN_GAP;
      at += strspn (at, *at == '_' ? "_" : DIGITS) - 1;
      field_is_empty = false;
    } else if (*at == '\0' || strchr (DELIMITERS "/", *at) != NULL) {
      if (field_is_empty && (*at != '\t' || !has_commas))
        note_empty_field (listing, at > end);
      if (*at == '\0')
        return;
      if (*at == '/' && at < end)
        g_array_set_size (listing->row_lengths, listing->row_lengths->len + 1);
      field_is_empty = true;
    } else if (strchr (PADDING, *at) == NULL) {
      at += note_word (listing, at) - 1;
    }
  }
}

/* In a table, the position may be one field of numbers between columns of single values. */
static const char *
pick_column (const char *line, GStrv *fields)
{
  const char *spaced = NULL;

  *fields = g_strsplit_set (line, DELIMITERS, MAX_COLUMNS + 1);
  if (g_strv_length (*fields) > MAX_COLUMNS)
    return line;

  for (char **field = *fields; *field != NULL; field++) {
    if (strchr (g_strstrip (*field), ' ') == NULL)
      continue;
    if (spaced != NULL)
      return line;
    spaced = *field;
  }
  return spaced != NULL && strlen (spaced) >= strlen ("0 1 2 3") ? spaced : line;
}

/* False when the line is something else, such as a title. */
static bool
read_listing (Listing *listing, const char *line)
{
  g_autofree char *plain = text_to_plain (line);
  g_auto (GStrv) fields = NULL;
  int gap = FIFTEEN_GAP;

  g_array_set_size (listing->row_lengths, 1);
  read_numbers (listing, pick_column (read_size (listing, plain), &fields));
  if (listing->numbers->len < 3 + NUMBERS_TO_A_SLIP * (guint) listing->n_words)
    return false;

  if (!listing->has_gap && listing->empty_field >= 0) {
    g_array_insert_val (listing->numbers, listing->empty_field, gap);
    ++*row_length (listing, listing->empty_field_row);
  }
  /* A date has slashes too. */
  return *row_length (listing, 0) > 1;
}

static bool
states_its_shape (const Listing *listing)
{
  return listing->width > 0 || listing->row_lengths->len > 1;
}

static bool
find_shape (Listing *listing, GError **error)
{
  int n_cells = (int) listing->numbers->len;

  for (int row = 1; row <= last_row (listing); row++) {
    if (*row_length (listing, row) != *row_length (listing, 0))
      return fail (error, RECESS_ERROR_INVALID, _ ("row %d is not as long as the first"), row + 1);
  }

  if (listing->width == 0 && states_its_shape (listing)) {
    listing->width = *row_length (listing, 0);
    listing->height = last_row (listing) + 1;
  } else if (listing->width == 0) {
    while ((listing->width + 1) * (listing->width + 1) <= n_cells + listing->width)
      listing->width++;
    listing->height = listing->width;
  }

  if ((gint64) listing->width * listing->height == n_cells)
    return true;
  return fail (error, RECESS_ERROR_INVALID,
               /* Translators: as in “15 numbers do not fit a board of 4 × 4”. */
               g_dngettext (GETTEXT_PACKAGE, "%d number does not fit a board of %d × %d",
                            "%d numbers do not fit a board of %d × %d", (gulong) n_cells),
               n_cells, listing->width, listing->height);
}

static GameState *
read_state (Listing *listing, const char *source, int line, GError **error)
{
  g_autoptr (BoardText) text = NULL;

  if (listing->n_words > 0) {
    g_autofree char *word = text_excerpt (listing->first_word);

    fail_at (error, source, line, _ ("“%s” is not the number of a tile"), word);
    return NULL;
  }
  if (!find_shape (listing, error)) {
    error_add_place (error, source, line);
    return NULL;
  }

  if (MAX (listing->width, listing->height) > GRID_MAX_SIDE) {
    fail_at (error, source, line, _ ("this board is %d × %d, but each side must be from %d to %d"),
             listing->width, listing->height, FIFTEEN_MIN_SIDE, FIFTEEN_MAX_SIDE);
    return NULL;
  }

  text = board_text_new (&fifteen_game, listing->width, listing->height);
  memcpy (text->cells, listing->numbers->data, listing->numbers->len * sizeof (int));
  for (int y = 0; y < text->height; y++)
    text->row_lines[y] = line;
  board_text_set_source (text, source);
  return fifteen_read_board (text, NULL, error);
}

/* What the lines have been so far. */
typedef struct {
  int n_listings;
  int n_other_lines;
  int n_cells;
  bool has_shape;
  GError *fault; /* the first */
} Tally;

static void
take_line (const Document *document, const Lines *lines, Tally *tally, GPtrArray *rounds)
{
  g_auto (Listing) listing = {
    .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
    .row_lengths = g_array_new (FALSE, TRUE, sizeof (int)),
    .empty_field = -1,
  };
  GameState *state;

  if (lines->line->len > MAX_LINE_BYTES || !read_listing (&listing, lines->line->str)) {
    tally->n_other_lines += lines->line->str[strspn (lines->line->str, DELIMITERS PADDING)] != '\0';
    return;
  }

  tally->n_listings++;
  tally->n_cells += (int) listing.numbers->len;
  tally->has_shape = tally->has_shape || states_its_shape (&listing);
  state = read_state (&listing, document->name, lines->number,
                      tally->fault == NULL ? &tally->fault : NULL);
  if (state != NULL)
    g_ptr_array_add (rounds, round_new (state, ORIGIN_FILE));
}

/* Whether the lines are positions, rather than rows of one board of this game or another. */
static bool
holds_positions (const Tally *tally, guint n_read)
{
  bool is_alone = tally->n_other_lines == 0;
  bool is_long = tally->n_cells >= 8;

  if (tally->has_shape || n_read > 1)
    return true;
  return tally->n_listings == 1 && (n_read == 1 ? is_alone || is_long : is_alone && is_long);
}

bool
fifteen_import (const Document *document, GPtrArray *rounds, GError **error)
{
  g_auto (Lines) lines = lines_new (document->text);
  guint n_before = rounds->len;
  g_autoptr (GError) fault = NULL;
  Tally tally = { 0 };

  while (tally.n_listings <= MAX_POSITIONS && tally.n_cells <= MAX_TOTAL_CELLS &&
         lines.number <= MAX_LINES && lines_next (&lines) != NULL)
    take_line (document, &lines, &tally, rounds);
  fault = tally.fault;

  if (!holds_positions (&tally, rounds->len - n_before)) {
    fail_no_board (error, document->name);
  } else if (fault != NULL) {
    g_propagate_error (error, g_steal_pointer (&fault));
  } else if (lines_next (&lines) != NULL) {
    fail (error, RECESS_ERROR_TOO_LARGE, "%s", _ ("there are too many boards to open at once"));
    error_add_place (error, document->name, lines.number);
  } else {
    return true;
  }
  g_ptr_array_set_size (rounds, (int) n_before);
  return false;
}
