/* Simon Tatham's Mines: game IDs, links that hold one, and saves. */
#include "core/error.h"
#include "formats/tatham-save.h"
#include "games/mines/formats/formats.h"
#include "games/mines/layout.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHA1_SIZE 20

/* A spreadsheet takes an ID for three fields. */
#define COMMA "[\\s\"]*[,;\\t][\\s\"]*"

/* "9x9n10:4,4,m3fa0…", or "9x9n10#seed". A list of numbers is a sliding puzzle's ID. */
#define ID_PATTERN                                                               \
  "(?<![0-9a-z])(?<width>\\d{1,6})x(?<height>\\d{1,6})"                          \
  "(?:(?<unlaid>n\\d+a?#|(?:n\\d+)?a?\\s*:\\s*r\\d)|"                            \
  "(?:n\\d+)?a?\\s*:(?!(?:[\\s,;\"/]*+\\d++){4})"                                \
  "(?:\\s*(?<x>\\d{1,6})" COMMA "(?<y>\\d{1,6})" COMMA "|(?=[mu]?[0-9a-f]+\\b))" \
  "(?<mask>[mu]|(?=\\w{3}))(?<hex>[0-9a-z]*))"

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

static MinesState *
read_id (const GMatchInfo *match, GError **error)
{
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

bool
mines_read_tatham_line (const char *line, GPtrArray *rounds, GError **error)
{
  static GRegex *regex;
  g_autofree char *text = text_unescape (line);
  g_autoptr (GMatchInfo) match = NULL;
  const guint n_before = rounds->len;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (ID_PATTERN, G_REGEX_CASELESS, 0, NULL));
  if (strpbrk (text, ":#") == NULL || !g_regex_match (regex, text, 0, &match))
    return fail_no_board (error, NULL);

  /* A line may give the puzzle's seed as well as its full ID. */
  do {
    MinesState *state;

    if (is_unlaid (match))
      continue;
    state = read_id (match, error);
    if (state == NULL)
      return false;
    g_ptr_array_add (rounds, round_new (&state->base, ORIGIN_FILE));
  } while (g_match_info_next (match, NULL));

  return rounds->len > n_before ||
         fail (error, RECESS_ERROR_INVALID,
               _ ("this game ID holds no mines yet; the ID taken after the first click works"));
}

/* One or more of "O3,0", "F1,1" and "C2,2", with semicolons between them. A save has no times. */
static bool
play_move (Round *round, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ";", -1);

  for (char **part = parts; *part != NULL; part++) {
    Move move =
      move_at (**part == 'F' ? MINES_MOVE_SPARE_FLAG : g_ascii_tolower (**part), CELL_NONE);

    if (**part == '\0' || strchr ("OFC", **part) == NULL || !cell_parse (*part + 1, &move.cells[0]))
      return false;
    round_play (round, &move, 0, NULL);
  }
  return *parts != NULL;
}

bool
mines_read_tatham_save (const Document *document, GPtrArray *rounds, GError **error)
{
  static const TathamPuzzle puzzle = { "Mines", mines_read_tatham_line, play_move };

  return tatham_save_read (&puzzle, document, rounds, error);
}
