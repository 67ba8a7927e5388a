#include "core/error.h"
#include "formats/document.h"
#include "games/mines/formats/import.h"
#include "games/mines/layout.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHA1_SIZE 20
#define MAX_LINE 8192

/* In squares: more than this in one file is not a list that anyone plays through. */
#define MAX_TOTAL_SQUARES 20000000

/* A spreadsheet takes an ID for three fields. */
#define COMMA "[\\s\"]*[,;\\t][\\s\"]*"

/* "9x9n10:4,4,m3fa0…", or "9x9n10#seed" */
#define ID_PATTERN                                                             \
  "(?<![0-9a-z])(?<width>\\d{1,6})x(?<height>\\d{1,6})(n\\d+)?a?"              \
  "(?:(?<unlaid>#|\\s*:\\s*r\\d)|"                                             \
  "\\s*:\\s*(?:(?<x>\\d{1,6})" COMMA "(?<y>\\d{1,6})" COMMA ")?(?<mask>[mu]?)" \
  "(?<hex>[0-9a-f]+)(?![0-9a-z]))"

/* XORs @data with SHA-1 (@seed + "0"), SHA-1 (@seed + "1")… */
static void
apply_mask (guint8 *data, size_t length, const guint8 *seed, size_t seed_length)
{
  for (size_t first = 0; first < length; first += SHA1_SIZE) {
    g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
    g_autofree char *counter = g_strdup_printf ("%zu", first / SHA1_SIZE);
    guint8 digest[SHA1_SIZE];
    gsize size = sizeof digest;

    g_checksum_update (checksum, seed, (gssize) seed_length);
    g_checksum_update (checksum, (const guchar *) counter, -1);
    g_checksum_get_digest (checksum, digest, &size);
    for (size_t i = first; i < MIN (length, first + SHA1_SIZE); i++)
      data[i] ^= digest[i - first];
  }
}

/* The mask works on the same bits as a layout, packed into bytes. */
static void
unmask (bool *layout, int n_squares)
{
  size_t length = (n_squares + 7) / 8;
  size_t half = length / 2;
  g_autofree guint8 *bytes = g_new0 (guint8, length);

  for (int i = 0; i < n_squares; i++)
    bytes[i / 8] |= layout[i] << (7 - i % 8);
  apply_mask (bytes + half, length - half, bytes, half);
  bytes[length - 1] &= 0xff << (8 * length - n_squares);
  apply_mask (bytes, half, bytes + half, length - half);
  for (int i = 0; i < n_squares; i++)
    layout[i] = (bytes[i / 8] & (0x80 >> i % 8)) != 0;
}

/* -1 for a group that did not match. */
static int
fetch_number (const GMatchInfo *match, const char *name)
{
  g_autofree char *digits = g_match_info_fetch_named (match, name);

  return digits != NULL && *digits != '\0' ? (int) g_ascii_strtoll (digits, NULL, 10) : -1;
}

static bool
is_unlaid (const GMatchInfo *match)
{
  g_autofree char *mark = g_match_info_fetch_named (match, "unlaid");

  return *mark != '\0';
}

/* A line may give the puzzle's seed before its full ID. */
static MinesState *
read_id (GMatchInfo *match, GError **error)
{
  while (is_unlaid (match)) {
    if (!g_match_info_next (match, NULL)) {
      fail (error, RECESS_ERROR_INVALID,
            _ ("this game ID holds no mines yet; the ID taken after the first click works"));
      return NULL;
    }
  }

  g_autofree char *mask = g_match_info_fetch_named (match, "mask");
  g_autofree char *hex = g_match_info_fetch_named (match, "hex");
  int width = fetch_number (match, "width");
  int height = fetch_number (match, "height");
  Cell start = { fetch_number (match, "x"), fetch_number (match, "y") };

  if (!mines_check_size (width, height, error))
    return NULL;

  g_autofree bool *layout = mines_layout_from_hex (hex, width * height);

  if (layout == NULL) {
    fail (error, RECESS_ERROR_INVALID,
          _ ("this game ID does not fit its size; part of it may be missing or changed"));
    return NULL;
  }
  if (g_ascii_tolower (*mask) == 'm')
    unmask (layout, width * height);
  return mines_state_from_layout (width, height, layout, start, error);
}

/* A link to the puzzle's web page spells the same ID with escapes. */
static char *
tidy_line (const char *line)
{
  g_autofree char *plain = text_to_plain (line);
  char *unescaped = g_uri_unescape_string (plain, NULL);

  if (unescaped != NULL && g_utf8_validate (unescaped, -1, NULL))
    return unescaped;
  g_free (unescaped);
  return g_steal_pointer (&plain);
}

bool
mines_import_tatham (const Document *document, GPtrArray *rounds, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (ID_PATTERN, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_auto (Lines) lines = lines_new (document->text);
  int n_squares = 0;
  int n_others = 0;

  for (const char *line; n_others < MINES_MAX_TITLES && (line = lines_next (&lines)) != NULL;) {
    g_autofree char *tidy = lines.line->len < MAX_LINE ? tidy_line (line) : NULL;
    g_autoptr (GMatchInfo) match = NULL;

    if (tidy == NULL || strpbrk (tidy, ":#") == NULL || !g_regex_match (regex, tidy, 0, &match)) {
      n_others += rounds->len == 0;
      continue;
    }

    MinesState *state = read_id (match, error);

    if (state == NULL) {
      error_add_place (error, document->name, lines.number);
      return false;
    }
    g_ptr_array_add (rounds, round_new (&state->base, ORIGIN_FILE));
    n_squares += MAX (mines_count_squares (state), 500);
    if (n_squares > MAX_TOTAL_SQUARES)
      return fail_at (error, document->name, lines.number, _ ("this file holds too many boards"));
  }
  return n_squares > 0 || fail_no_board (error, document->name);
}
