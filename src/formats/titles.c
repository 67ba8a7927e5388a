/* Where a game's alphabet has every letter and digit, any word is also a row of cells. A true row
 * is told by its cells being “familiar”: they are on the board too, or twice in the line. */
#include "formats/titles.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define WORD_LETTERS 3
#define YEAR_DIGITS 4

/* A line with this many digits in a row, or groups of them, is no date. */
#define MANY_DIGITS 9
#define MANY_DIGIT_GROUPS 8

/* Any one part of an item is enough, as the others may be what is damaged. */
#define ITEM_PATTERN                                                                \
  "\\dx\\d+(n\\d|[:#][\\d,:;]|:$)"                      /* the size of a game ID */ \
  "|[\\d,][mu][0-9a-f]{4}|[mu][0-9a-f]{12}"             /* its mines */             \
  "|(^|[\\s\"])[a-z]{4,}=\\w"                           /* a header's option */     \
  "|[?&][bm]=\\w"                                       /* a link */                \
  "|:\\s*([udlr]\\d*)+\\s*$"                            /* a solution */            \
  "|(?<![a-z0-9])(?=[a-z]{0,4}\\d)[a-z0-9]{5}-[a-z0-9]" /* the groups of a code */  \
  "|[a-z]-\\d[a-z0-9]{4}|\\d{5}-[a-z0-9]|^[a-z]+-$"

static bool
has_word (const char *plain)
{
  int run = 0;

  for (const char *at = plain; *at != '\0' && run < WORD_LETTERS; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    run = !g_unichar_isalpha (c) ? 0 : run + (g_unichar_iswide (c) ? WORD_LETTERS : 1);
  }
  return run >= WORD_LETTERS;
}

/* “No. 2” or “LEVEL 2”. */
static bool
is_like_heading (const char *plain)
{
  const gsize n_letters = strspn (plain, G_CSET_a_2_z G_CSET_A_2_Z);

  return (g_ascii_isupper (plain[0]) && g_ascii_islower (plain[1])) ||
         (n_letters > WORD_LETTERS && plain[n_letters] == ' ' &&
          g_ascii_isdigit (plain[n_letters + 1]));
}

bool
line_is_capitalised (const char *plain)
{
  gsize length;
  const char *word = row_next_word (&plain, &length);

  return length >= WORD_LETTERS && g_ascii_isupper (word[0]) && g_ascii_islower (word[1]) &&
         g_ascii_islower (word[2]);
}

bool
line_is_comment (const char *plain)
{
  return g_str_has_prefix (plain + strspn (plain, " \t\""), "# ") && has_word (plain);
}

void
row_pattern_add (RowPattern *pattern, const int *cells, int n_cells)
{
  for (int i = 0; i < n_cells && pattern->game->alphabet != NULL; i++)
    pattern->has_cell[cells[i] % G_N_ELEMENTS (pattern->has_cell)] = true;
}

static int
count_familiar (const char *start, gsize length, const RowPattern *pattern)
{
  int counts[256] = { 0 };
  int n_familiar = 0;

  for (gsize i = 0; i < length; i++)
    counts[(guchar) g_ascii_toupper (start[i])]++;

  for (const guchar *c = (const guchar *) pattern->game->alphabet; *c != '\0'; c++) {
    if (!g_ascii_isalnum (*c) || counts[*c] > 1 || pattern->has_cell[*c])
      n_familiar += counts[*c];
  }
  return n_familiar;
}

/* Whether the row has no spaces, or a space between every two cells. */
static bool
is_regular (const Row *row)
{
  return row->n_words == 1 || row->n_words == row->n_cells;
}

/* A whole row, with a label before it or a note after it. */
static bool
holds_row (const char *plain, const RowPattern *pattern)
{
  int n_apart = 0;
  gsize length;

  for (const char *word; (word = row_next_word (&plain, &length)) != NULL;) {
    const bool is_familiar = 2 * (gsize) count_familiar (word, length, pattern) > length;

    n_apart = length == 1 && is_familiar ? n_apart + 1 : 0;
    if (pattern->width > 1 &&
        ((is_familiar && length == (gsize) pattern->width) || n_apart == MIN (pattern->width, 4)))
      return true;
  }
  return false;
}

static bool
could_be_characters (const char *plain, const RowPattern *pattern)
{
  const int n_familiar = count_familiar (plain, strlen (plain), pattern);
  const bool is_capitalised = line_is_capitalised (plain);
  Row row;

  row_split (&row, pattern->game, plain, 0, 0);
  if (row.n_cells == pattern->width && is_regular (&row) &&
      (2 * n_familiar >= row.n_cells || (row.n_faults == 0 && !is_capitalised)))
    return true;
  if (holds_row (plain, pattern) ||
      (row.n_words > 2 && !has_word (plain) && line_count_digit_groups (plain) == row.n_words))
    return true;
  if (2 * n_familiar <= row.n_cells)
    return false;
  if (ABS (row.n_cells - pattern->width) <= 1)
    return is_regular (&row) || !is_like_heading (plain);
  if (pattern->has_capitals && plain[strspn (plain, G_CSET_a_2_z " ")] == '\0')
    return false;
  return row.n_faults <= 1 && !is_capitalised && (is_regular (&row) || !has_word (plain));
}

static bool
could_be_numbers (const char *plain)
{
  const char *at = plain;
  int n_words = 0;
  int n_numbers = 0;
  int run = 0;
  gsize length;

  for (const char *word; (word = row_next_word (&at, &length)) != NULL; n_words++) {
    const gsize n_digits = strspn (word, G_CSET_DIGITS);
    const bool is_number = row_parse_number (word, at) >= 0;

    n_numbers += is_number && n_digits != YEAR_DIGITS;
    run = is_number ? run + 1 : 0;
    if (run >= 3 || (run == 2 && n_numbers >= 2) || n_digits >= MANY_DIGITS)
      return true;
  }
  return line_count_digit_groups (plain) >= MANY_DIGIT_GROUPS ||
         (has_word (plain) || is_like_heading (plain) ? 2 * n_numbers > n_words : n_numbers > 0);
}

bool
line_could_be_row (const char *plain, const RowPattern *pattern)
{
  if (line_is_comment (plain))
    return false;
  return pattern->game->alphabet != NULL ? could_be_characters (plain, pattern)
                                         : could_be_numbers (plain);
}

int
line_rate_as_row (const char *plain, const Row *row, const Game *game)
{
  const RowPattern empty = { .game = game };
  int rating = 1;

  if (game->alphabet == NULL)
    return row->n_cells > 1 && line_could_be_row (plain, &empty) ? ROWS_MAKE_BOARD : 0;

  if (2 * row->n_faults >= row->n_cells ||
      (has_word (plain) && (row->n_faults > 1 || !is_regular (row))))
    return 0;
  if (row->n_faults == 0 && is_regular (row) && !line_is_capitalised (plain))
    rating++;
  if (2 * count_familiar (plain, strlen (plain), &empty) > row->n_cells)
    rating += 2;
  return rating;
}

bool
line_could_be_item (const char *plain)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (ITEM_PATTERN, G_REGEX_CASELESS, 0, NULL));
  return !line_is_comment (plain) && g_regex_match (regex, plain, 0, NULL);
}

bool
fail_doubtful_title (GError **error, const char *source, int line)
{
  return fail_at (error, source, line,
                  _ ("this line cannot be read; if it is a title, start it with “# ”"));
}

bool
fail_not_the_size (GError **error, const char *source, int line, int width, int height)
{
  return fail_at (error, source, line,
                  _ ("this line is neither a row nor the size of the %d × %d board below"), width,
                  height);
}
