/* Width, height, a big-endian count of two bytes, and each mine's x and y. With no magic number,
 * the format is known by its length agreeing with its count. */
#include "core/error.h"
#include "formats/document.h"
#include "games/mines/formats/import.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HEADER_SIZE 4
#define MAX_SIZE (HEADER_SIZE + 2 * G_MAXUINT16)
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

/* The lines that are hex; any others are taken for titles. */
static GBytes *
decode_hex (const char *text)
{
  GByteArray *bytes = g_byte_array_new ();
  g_auto (Lines) lines = lines_new (text);

  for (const char *line; (line = lines_next (&lines)) != NULL;) {
    g_autofree char *plain = text_to_plain (line);
    guint length = bytes->len;

    if (!decode_line (plain, bytes))
      g_byte_array_set_size (bytes, length);
  }
  return g_byte_array_free_to_bytes (bytes);
}

static MinesState *
read_board (const guint8 *data, gsize size, GError **error)
{
  int width = data[0];
  int height = data[1];

  if (!mines_check_size (width, height, error))
    return NULL;

  g_autofree bool *layout = g_new0 (bool, width *height);

  for (gsize i = HEADER_SIZE; i < size; i += 2) {
    Cell cell = { data[i], data[i + 1] };

    if (!cell_is_inside (cell, width, height) || layout[cell_to_index (cell, width)]) {
      fail (error, RECESS_ERROR_INVALID,
            _ ("the mine at %d,%d is outside the board, or is listed twice"), cell.x, cell.y);
      return NULL;
    }
    layout[cell_to_index (cell, width)] = true;
  }
  return mines_state_from_layout (width, height, layout, CELL_NONE, error);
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
  g_autofree char *name = g_ascii_strdown (document->name, -1);

  if (!has_header (data, size) || (data[2] > 3 && !g_str_has_suffix (name, ".mbf")) ||
      text_is_utf16 (data, size))
    return fail_no_board (error, document->name);
  return fail_at (error, document->name, 0,
                  _ ("the number of mines is given as %1$d, but the board has %2$d"),
                  data[2] << 8 | data[3], (int) (size - HEADER_SIZE) / 2);
}

bool
mines_import_mbf (const Document *document, GPtrArray *rounds, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_ref (document->bytes);

  if (!is_whole (bytes) && g_bytes_get_size (bytes) <= 12 * MAX_SIZE) {
    g_bytes_unref (bytes);
    bytes = decode_hex (document->text);
  }
  if (!is_whole (bytes))
    return fail_unless_other (document, error);

  MinesState *state = read_board (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);

  if (state == NULL) {
    error_add_place (error, document->name, 0);
    return false;
  }
  g_ptr_array_add (rounds, round_new (&state->base, ORIGIN_FILE));
  return true;
}
