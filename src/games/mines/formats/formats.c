#include "games/mines/formats/formats.h"

#include "core/error.h"
#include "games/mines/mines.h"

#include <glib/gi18n-lib.h>

/* Formats with the surest signatures are tried first. MBF has none, and an old MVF file starts just
 * like one, so it comes after MVF. */
const Format mines_formats[] = {
  { "rmv", .read = mines_read_rmv, .allows_any_bytes = true },
  { "rawvf", .read = mines_read_rawvf, .allows_any_bytes = true,
    .label = N_ ("Save as RA_WVF Replay…"), .write = mines_write_rawvf },
  { "avf", .read = mines_read_avf, .allows_any_bytes = true },
  { "evf", .read = mines_read_evf, .allows_any_bytes = true },
  { "mvf", .read = mines_read_mvf, .allows_any_bytes = true },
  { "sav", .read = mines_read_tatham_save },
  { "mbf", .read = mines_read_mbf, .allows_any_bytes = true, .label = N_ ("Save as _MBF Board…"),
    .write = mines_write_mbf },
  { "tatham", .read_line = mines_read_tatham_line },
  { "pttacg", .read_line = mines_read_pttacg_line },
  { NULL },
};

bool
mines_check_laid (const Round *round, GError **error)
{
  return mines_state (round_get_state (round))->laid ||
         fail (error, RECESS_ERROR_INVALID, _ ("This game cannot be written in that format"));
}
