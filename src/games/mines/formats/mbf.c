/* Width, height, a big-endian count of two bytes, and each mine's x and y. With no magic number,
 * the format is known by its length agreeing with its count. */
#include "core/error.h"
#include "formats/titles.h"
#include "games/mines/formats/bytes.h"
#include "games/mines/formats/formats.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HEADER_SIZE 4
#define MAX_SIZE (HEADER_SIZE + 2 * G_MAXUINT16)
#define MAX_TITLE_LINE 200
#define SEPARATORS " \t\n,;:-\""

static gsize
stated_size (const guint8 *data)
{
  return HEADER_SIZE + 2 * (gsize) (data[2] << 8 | data[3]);
}

/* Text has no bytes this small, so it never has a header that makes sense. */
static bool
has_header (const guint8 *data, gsize size)
{
  return size >= HEADER_SIZE + 2 && data[0] > 0 && data[1] > 0 &&
         stated_size (data) > HEADER_SIZE && (data[2] << 8 | data[3]) < data[0] * data[1] &&
         data[4] < data[0] && data[5] < data[1];
}

/* Adds the bytes of a line such as "08 0b 00 07" or "0x08,0x0b". */
static bool
decode_line (const char *line, GByteArray *bytes)
{
  for (line += strspn (line, SEPARATORS); *line != '\0'; line += strspn (line, SEPARATORS)) {
    if (g_ascii_strncasecmp (line, "0x", 2) == 0)
      line += 2;
    if (!g_ascii_isxdigit (line[0]) || !g_ascii_isxdigit (line[1]))
      return false;

    guint8 byte = g_ascii_xdigit_value (line[0]) << 4 | g_ascii_xdigit_value (line[1]);

    g_byte_array_append (bytes, &byte, 1);
    line += 2;
  }
  return true;
}

/* Nothing at all unless each line is hex or a title. */
static GBytes *
decode_hex (const char *text)
{
  const RowPattern numbers = { .game = &(const Game){ .alphabet = NULL } };
  GByteArray *bytes = g_byte_array_new ();
  g_auto (Lines) lines = lines_new (text);

  for (const char *line; (line = lines_next (&lines)) != NULL;) {
    g_autofree char *plain = text_to_plain (line);
    const guint length = bytes->len;

    if (decode_line (plain, bytes))
      continue;
    if (line_could_be_item (plain) || line_could_be_row (plain, &numbers) ||
        lines.number > MAX_TITLE_LINE)
      return g_byte_array_free_to_bytes (g_byte_array_set_size (bytes, 0));
    g_byte_array_set_size (bytes, length);
  }
  return g_byte_array_free_to_bytes (bytes);
}

static MinesState *
read_board (GBytes *data, GError **error)
{
  Bytes bytes = { .data = g_bytes_get_data (data, NULL), .size = g_bytes_get_size (data) };
  g_autofree bool *layout = NULL;
  MineList list = { 0 };

  list.width = (int) bytes_take (&bytes, 1);
  list.height = (int) bytes_take (&bytes, 1);
  list.n_mines = (int) bytes_take (&bytes, 2);
  layout = bytes_take_mines (&bytes, list, error);
  return layout != NULL
           ? mines_state_from_layout (list.width, list.height, layout, CELL_NONE, error)
           : NULL;
}

static bool
is_whole (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return has_header (data, size) && stated_size (data) == size;
}

/* Only what is named or looks like binary is blamed for its length: hex may be another game. */
static bool
fail_unless_other (const Document *document, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (document->bytes, &size);

  if (!has_header (data, size) || (data[2] > 3 && !document_is_named (document, ".mbf")))
    return fail_no_board (error, document->name);
  return fail_at (error, document->name, 0,
                  _ ("the number of mines is given as %1$d, but the board has %2$d"),
                  data[2] << 8 | data[3], (int) (size - HEADER_SIZE) / 2);
}

bool
mines_read_mbf (const Document *document, GPtrArray *rounds, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_ref (document->bytes);

  if (!is_whole (bytes) && document->bad_line == 0 && g_bytes_get_size (bytes) <= 12 * MAX_SIZE) {
    g_bytes_unref (bytes);
    bytes = decode_hex (document->text);
  }
  if (!is_whole (bytes))
    return fail_unless_other (document, error);

  MinesState *state = read_board (bytes, error);

  if (state == NULL) {
    error_add_place (error, document->name, 0);
    return false;
  }
  g_ptr_array_add (rounds, round_new (&state->base, ORIGIN_FILE));
  return true;
}

GBytes *
mines_write_mbf (const Round *round, GError **error)
{
  const MinesState *state = mines_state (round_get_state (round));
  const int width = state->base.options.width;
  const guint8 header[] = { width, state->base.options.height, state->n_mines / 256,
                            state->n_mines % 256 };
  GByteArray *bytes;

  if (!mines_check_laid (round, error))
    return NULL;

  bytes = g_byte_array_append (g_byte_array_new (), header, sizeof header);
  for (int i = 0; i < mines_count_squares (state); i++) {
    const guint8 mine[] = { i % width, i / width };

    if (state->squares[i].mine)
      g_byte_array_append (bytes, mine, sizeof mine);
  }
  return g_byte_array_free_to_bytes (bytes);
}
