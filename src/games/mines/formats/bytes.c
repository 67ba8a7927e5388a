#include "games/mines/formats/bytes.h"

#include "core/error.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FIRST_RECURSIVE_MODE 11
#define LAST_RECURSIVE_MODE 16

Bytes
bytes_new (const Document *document)
{
  return (Bytes){ .data = g_bytes_get_data (document->bytes, NULL),
                  .size = g_bytes_get_size (document->bytes) };
}

bool
bytes_read_replay (const Document *document, BytesReader read, GPtrArray *rounds, GError **error)
{
  Bytes bytes = bytes_new (document);
  g_autoptr (MinesPlayback) playback = read (&bytes, error);

  if (playback != NULL && mines_playback_finish (playback, rounds, error))
    return true;
  error_add_place (error, document->name, 0);
  return false;
}

bool
document_is_named (const Document *document, const char *suffix)
{
  const char *dot = document->name != NULL ? strrchr (document->name, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, suffix) == 0;
}

const char *
bytes_skip (Bytes *bytes, gsize length)
{
  if (length > bytes->size - bytes->at) {
    bytes->at = bytes->size;
    bytes->is_cut_short = true;
    return "";
  }
  bytes->at += length;
  return length > 0 ? (const char *) bytes->data + bytes->at - length : "";
}

const char *
bytes_skip_string (Bytes *bytes)
{
  const gsize n_left = bytes->size - bytes->at;

  return bytes_skip (bytes,
                     n_left > 0 ? strnlen ((const char *) bytes->data + bytes->at, n_left) + 1 : 1);
}

guint32
bytes_take (Bytes *bytes, int length)
{
  const guint8 *start = (const guint8 *) bytes_skip (bytes, length);
  guint32 number = 0;

  for (int i = 0; i < length && !bytes->is_cut_short; i++)
    number = number << 8 | start[i];
  return number;
}

int
bytes_take_signed (Bytes *bytes, int length)
{
  const gint64 range = (gint64) 1 << 8 * length;
  const gint64 number = bytes_take (bytes, length);

  return (int) (2 * number >= range ? number - range : number);
}

bool *
bytes_take_mines (Bytes *bytes, MineList list, GError **error)
{
  g_autofree bool *layout = NULL;

  if (!bytes_check (bytes, error) || !mines_check_size (list.width, list.height, error))
    return NULL;

  layout = g_new0 (bool, (gsize) list.width *list.height);
  for (int i = 0; i < list.n_mines; i++) {
    const int first = (int) bytes_take (bytes, 1) - list.origin;
    const int second = (int) bytes_take (bytes, 1) - list.origin;
    const Cell cell = list.row_comes_first ? (Cell){ second, first } : (Cell){ first, second };

    if (!bytes_check (bytes, error))
      return NULL;
    if (!cell_is_inside (cell, list.width, list.height) ||
        layout[cell_to_index (cell, list.width)]) {
      fail (error, RECESS_ERROR_INVALID,
            _ ("the mine at %d,%d is outside the board, or is listed twice"), cell.x, cell.y);
      g_prefix_error (error, _ ("byte %d: "), (int) bytes->at - 2);
      return NULL;
    }
    layout[cell_to_index (cell, list.width)] = true;
  }
  return g_steal_pointer (&layout);
}

bool
bytes_check (const Bytes *bytes, GError **error)
{
  if (!bytes->is_cut_short)
    return true;
  fail (error, RECESS_ERROR_INVALID, _ ("the file ends before the game does"));
  /* Translators: the place of a fault in a file, before the words that say what it is. */
  g_prefix_error (error, _ ("byte %d: "), (int) bytes->size);
  return false;
}

bool
bytes_fail (const Bytes *bytes, gsize back, GError **error)
{
  if (bytes_check (bytes, error)) {
    fail (error, RECESS_ERROR_INVALID, _ ("the replay is damaged here"));
    g_prefix_error (error, _ ("byte %d: "), (int) (bytes->at - MIN (back, bytes->at)));
  }
  return false;
}

bool
bytes_fail_variant (const char *format, const char *variant, GError **error)
{
  /* Translators: a file format such as EVF, then a variant such as “recursive chording”. */
  return fail (error, RECESS_ERROR_INVALID, _ ("Recess cannot play this kind of %1$s replay: %2$s"),
               format, variant);
}

bool
bytes_fail_version (const char *format, guint version, GError **error)
{
  /* Translators: of a file format. */
  g_autofree char *variant = g_strdup_printf (_ ("version %u"), version);

  return bytes_fail_variant (format, variant, error);
}

bool
bytes_check_mode (const char *format, guint mode, GError **error)
{
  g_autofree char *variant = NULL;

  if (mode < FIRST_RECURSIVE_MODE)
    return true;

  /* Translators: a variant of Minesweeper in which one chord sets off the next. */
  variant = mode <= LAST_RECURSIVE_MODE ? g_strdup_printf (_ ("recursive chording (mode %u)"), mode)
                                        : g_strdup_printf (_ ("mode %u"), mode);
  return bytes_fail_variant (format, variant, error);
}

bool
bytes_check_ending (const Bytes *bytes, const MinesPlayback *playback, Status stated,
                    GError **error)
{
  if (mines_playback_check_ending (playback, stated, error))
    return true;
  g_prefix_error (error, _ ("byte %d: "), (int) bytes->at);
  return false;
}
