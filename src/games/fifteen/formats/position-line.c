/* A position written on one line. */
#include "core/error.h"
#include "formats/board-row.h"
#include "games/fifteen/formats/formats.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MIN_CELLS (FIFTEEN_MIN_SIDE * FIFTEEN_MIN_SIDE)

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
  const char *label; /* the last word before the numbers */
  const char *slip;  /* the first word among them */
  const char *note;  /* the first word after them */
} Listing;

static void
listing_clear (Listing *listing)
{
  g_array_unref (listing->numbers);
  g_array_unref (listing->row_lengths);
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

static int
count_numbers (const char *start, const char *end)
{
  int count = 0;

  while (start < end) {
    const char *stop = MIN (start + strcspn (start, DELIMITERS PADDING "/"), end);

    count += stop > start && row_parse_number (start, stop) >= 0;
    start = stop + 1;
  }
  return count;
}

static bool
is_square (guint count)
{
  guint side = 1;

  while (side * side < count)
    side++;
  return side * side == count;
}

/* In a table, the position may be one field. The line is cut at that field's end. */
static char *
pick_column (char *line)
{
  char *picked = NULL;
  char *picked_end = NULL;
  int n_picked = 0;
  int n_others = 0;

  for (char *field = line, *end; *field != '\0'; field = end + (*end != '\0')) {
    int count;

    end = field + strcspn (field, DELIMITERS);
    count = count_numbers (field, end);
    n_others += MIN (count, n_picked);
    if (count > n_picked) {
      picked = field;
      picked_end = end;
      n_picked = count;
    }
  }

  /* With as many numbers beside it, it may be only part of a larger position. */
  if (n_picked < MIN_CELLS || n_others >= n_picked ||
      (!is_square (n_picked) && memchr (picked, '/', picked_end - picked) == NULL))
    return line;
  if (!fifteen_is_solution (picked_end))
    *picked_end = '\0';
  return picked;
}

/* Passes over "4x4" as the first word. */
static char *
read_leading_size (Listing *listing, char *line)
{
  const gsize length = strcspn (line, DELIMITERS " ");
  g_autofree char *word = g_strndup (line, length);

  if (size_parse (word, &listing->width, &listing->height) &&
      count_numbers (line + length, line + strlen (line)) >= MIN_CELLS)
    return line + length + 1;

  listing->width = listing->height = 0;
  return line;
}

/* Passes over "4x4:", and whatever is before it, such as the rest of a link. */
static char *
read_size (Listing *listing, char *line)
{
  for (char *colon = strchr (line, ':'); colon != NULL; colon = strchr (colon + 1, ':')) {
    g_autoptr (GString) size = g_string_new (NULL);

    for (const char *at = colon; at > line && strchr (G_CSET_DIGITS "xX \"", at[-1]) != NULL;
         at--) {
      if (g_ascii_isalnum (at[-1]))
        g_string_prepend_c (size, g_ascii_tolower (at[-1]));
      else if (strchr (size->str, 'x') != NULL && *size->str != 'x')
        break;
    }
    if (size_parse (size->str, &listing->width, &listing->height))
      return colon + 1;
    listing->width = listing->height = 0;
  }
  return line;
}

/* Passes over "Puzzle 7:" or "Week 2,". */
static char *
skip_name (char *line)
{
  char *end = line + strcspn (line, DELIMITERS ":");
  const int n_numbers = count_numbers (line, end);

  if (*end == ':' && n_numbers < MIN_CELLS - 1)
    return end + 1;
  return *end != '\0' && n_numbers == 1 && g_ascii_isalpha (line[strspn (line, PADDING)]) ? end + 1
                                                                                          : line;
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

static void
take_word (Listing *listing, const char *start, const char *end)
{
  const int number = row_parse_number (start, end);

  if (number < 0 && listing->numbers->len == 0) {
    listing->label = start;
  } else if (number < 0) {
    listing->note = listing->note != NULL ? listing->note : start;
  } else {
    listing->slip = listing->slip != NULL ? listing->slip : listing->note;
    listing->has_gap = listing->has_gap || number == FIFTEEN_GAP;
    g_array_append_val (listing->numbers, number);
    ++*row_length (listing, last_row (listing));
  }
}

static void
read_numbers (Listing *listing, const char *at)
{
  const bool has_commas = strpbrk (at, ",;") != NULL; /* tabs then only line things up */
  const char *end = at + strlen (at);
  bool field_is_empty = true;

  while (end > at && !g_ascii_isdigit (*end) && *end != '_')
    end--;

  for (;; at++) {
    if (*at == '\0' || strchr (DELIMITERS "/", *at) != NULL) {
      if (field_is_empty && (*at != '\t' || !has_commas))
        note_empty_field (listing, at > end);
      if (*at == '\0')
        return;
      if (*at == '/' && at < end && listing->numbers->len > 0)
        g_array_set_size (listing->row_lengths, listing->row_lengths->len + 1);
      field_is_empty = true;
    } else if (strchr (PADDING, *at) == NULL) {
      const char *start = at;

      at += strcspn (at, DELIMITERS PADDING "/") - 1;
      take_word (listing, start, at + 1);
      field_is_empty = false;
    }
  }
}

/* One number too many is the line's own if it stands apart, or is too large for a tile. */
static void
drop_line_number (Listing *listing, const char *text)
{
  const guint count = listing->numbers->len;
  int number;
  const char *rest = line_skip_number (text, &number);

  if (rest == NULL || listing->label != NULL || count <= MIN_CELLS || !is_square (count - 1) ||
      last_row (listing) > 0 || listing->width > 0)
    return;
  if (number >= (int) count || rest[-1] == ')' || g_str_has_prefix (rest, "  ")) {
    g_array_remove_index (listing->numbers, 0);
    --*row_length (listing, 0);
  }
}

/* False when the line is something else, such as a title or a date. */
static bool
read_listing (Listing *listing, char *line)
{
  const char *text = read_size (listing, line);
  const int gap = FIFTEEN_GAP;

  if (text == line)
    text = skip_name (pick_column (read_leading_size (listing, line)));
  g_array_set_size (listing->row_lengths, 1);
  read_numbers (listing, text);
  drop_line_number (listing, text);

  /* A short word beside the numbers may be the gap, mistyped. */
  if (!listing->has_gap && listing->empty_field >= 0 && listing->numbers->len >= MIN_CELLS - 1 &&
      (listing->label == NULL || strcspn (listing->label, DELIMITERS PADDING) > 1) &&
      listing->note == NULL &&
      (listing->width > 0 || last_row (listing) > 0 || !is_square (listing->numbers->len))) {
    g_array_insert_val (listing->numbers, listing->empty_field, gap);
    ++*row_length (listing, listing->empty_field_row);
  }
  if (listing->slip != NULL && listing->numbers->len < 2 * MIN_CELLS - 2 && listing->width == 0)
    return false;
  return listing->numbers->len >= (listing->width > 0 ? 2 : MIN_CELLS) &&
         *row_length (listing, 0) > 1;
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

static bool
is_like_number (const char *word)
{
  return word != NULL && strspn (word, G_CSET_DIGITS "OoIl") == strcspn (word, DELIMITERS PADDING);
}

static bool
check_words (const Listing *listing, GError **error)
{
  const char *word = listing->slip;
  g_autofree char *text = NULL;
  g_autofree char *excerpt = NULL;

  /* A word at either end is a slip too if a tile is missing there, and so is a comment's mark. */
  if (word == NULL && !states_its_shape (listing) && is_square (listing->numbers->len + 1))
    word = is_like_number (listing->note)    ? listing->note
           : is_like_number (listing->label) ? listing->label
                                             : NULL;
  if (word == NULL && listing->label != NULL && g_str_has_prefix (listing->label, "# "))
    word = listing->label;
  if (word == NULL)
    return true;

  text = g_strndup (word, strcspn (word, DELIMITERS PADDING));
  excerpt = text_excerpt (text);
  return fail (error, RECESS_ERROR_INVALID, _ ("“%s” is not the number of a tile"), excerpt);
}

static GameState *
read_state (Listing *listing, GError **error)
{
  g_autoptr (BoardText) text = NULL;

  if (!check_words (listing, error) || !find_shape (listing, error))
    return NULL;
  if (MAX (listing->width, listing->height) > GRID_MAX_SIDE) {
    fail_board_size (error, NULL, 0);
    return NULL;
  }

  text = board_text_new (&fifteen_game, listing->width, listing->height);
  memcpy (text->cells, listing->numbers->data, listing->numbers->len * sizeof (int));
  board_text_set_source (text, NULL);
  return fifteen_read_board (text, NULL, error);
}

/* In “[[1, 2], [3, 0]]”, the brackets between two rows do what a slash does. */
static void
mark_rows (char *text)
{
  char *start = strstr (text, "[[");

  for (char *end = start != NULL ? strchr (start, ']') : NULL; end != NULL;
       end = strchr (end + 1, ']')) {
    const gsize length = 1 + strspn (end + 1, ", ");

    if (end[length] == '[') {
      memset (end, ' ', length);
      end[length] = '/';
    }
  }
}

bool
fifteen_read_position (const char *line, GPtrArray *rounds, GError **error)
{
  g_autofree char *text = text_unescape (line);
  g_auto (Listing) listing = {
    .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
    .row_lengths = g_array_new (FALSE, TRUE, sizeof (int)),
    .empty_field = -1,
  };
  GameState *state;

  mark_rows (text);
  if (!read_listing (&listing, text))
    return fail_no_board (error, NULL);

  state = read_state (&listing, error);
  if (state == NULL)
    return false;

  g_ptr_array_add (rounds, round_new (state, ORIGIN_FILE));
  return listing.note == NULL || !fifteen_is_solution (listing.note) ||
         fifteen_play_solution (rounds->pdata[rounds->len - 1], listing.note, error);
}
