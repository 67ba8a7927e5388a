/* Metasweeper: a header of numbers and strings, a bitmap of the mines, and the events. Up to
 * version 3 each event has its own time and place; from version 4 it has steps from the last. */
#include "core/error.h"
#include "formats/trail.h"
#include "games/mines/formats/bytes.h"
#include "games/mines/formats/formats.h"
#include "games/mines/layout.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LAST_VERSION 4
#define SUMMARY_WON 0x80
#define SUMMARY_CONVERTED 0x08
#define SETTING_MARKS 0x80

enum {
  EVENT_END = 0,
  EVENT_EARLY_FLAG = 8,
  EVENT_BOTH_DOWN,
  EVENT_TOGGLE_LEFT,
  EVENT_TOGGLE_RIGHT,
  EVENT_TOGGLE_MIDDLE,
  EVENT_FIRST_STATE = 81,
  EVENT_FIRST_CELL = 100,
  EVENT_LAST_CELL = 121,
  EVENT_NUMBER_METRIC = 200,
  EVENT_TEXT_METRIC,
  EVENT_WAIT = 255, /* up to version 3, an end with no checksum */
};

typedef struct {
  guint version;
  guint summary;
  guint settings;
  int width;
  int height;
  int n_mines;
  int cell_size;
  guint mode;
  const char *player;
  const guint8 *bitmap;
} Header;

static void
skip_strings (Bytes *bytes, guint count)
{
  while (count-- > 0 && !bytes->is_cut_short)
    bytes_skip_string (bytes);
}

static void
take_names (Bytes *bytes, Header *header)
{
  if (header->version < 4) {
    skip_strings (bytes, 1);
    header->player = bytes_skip_string (bytes);
    skip_strings (bytes, header->version < 2 ? 5 : 6);
    return;
  }

  bytes_skip (bytes, 2 + 8 + 8); /* the country, the start and the end */
  skip_strings (bytes, (header->summary & SUMMARY_CONVERTED) != 0 ? 3 : 1);
  header->player = bytes_skip_string (bytes);
  skip_strings (bytes, 2);
  bytes_skip (bytes, bytes_take (bytes, 2));
}

static Header
take_header (Bytes *bytes)
{
  Header header = { .version = bytes_take (bytes, 1) };

  header.summary = bytes_take (bytes, 1);
  header.settings = header.version >= 3 ? bytes_take (bytes, 1) : 0;
  header.height = (int) bytes_take (bytes, 1);
  header.width = (int) bytes_take (bytes, 1);
  header.n_mines = (int) bytes_take (bytes, 2);
  header.cell_size = (int) bytes_take (bytes, 1);
  header.mode = bytes_take (bytes, 2);
  bytes_skip (bytes, header.version < 4 ? 2 + 3 : 2 + 4); /* the 3BV and the time */
  take_names (bytes, &header);
  header.bitmap = (const guint8 *) bytes_skip (bytes, (header.width * header.height + 7) / 8);
  return header;
}

/* NULL unless the bitmap holds as many mines as the header says. */
static bool *
unpack_mines (const Bytes *bytes, const Header *header)
{
  const int n_squares = header->width * header->height;
  g_autofree bool *layout = g_new0 (bool, n_squares);

  for (int i = 0; i < n_squares && !bytes->is_cut_short; i++)
    layout[i] = (header->bitmap[i / 8] & 0x80 >> i % 8) != 0;
  return header->n_mines > 0 && header->cell_size > 0 &&
             mines_layout_count (layout, n_squares) == header->n_mines
           ? g_steal_pointer (&layout)
           : NULL;
}

static void
act (MinesPlayback *playback, const Header *header, guint kind, MousePlace place)
{
  const guint buttons = mines_playback_get_buttons (playback);

  if (kind == EVENT_EARLY_FLAG) {
    mines_playback_place_flag (playback,
                               (Cell){ (int) CLAMP (place.x / header->cell_size, -1, G_MAXSHORT),
                                       (int) CLAMP (place.y / header->cell_size, -1, G_MAXSHORT) });
  } else if (kind == EVENT_BOTH_DOWN) {
    /* Left goes first, so that right never flags. */
    if ((buttons & TRAIL_LEFT) == 0)
      mines_playback_act (playback, MOUSE_LEFT_DOWN, place);
    if ((buttons & TRAIL_RIGHT) == 0 || (buttons & TRAIL_LEFT) != 0)
      mines_playback_act (playback, MOUSE_RIGHT_DOWN, place);
  } else if (kind >= EVENT_TOGGLE_LEFT) {
    const guint button = kind - EVENT_TOGGLE_LEFT;

    mines_playback_act (playback, MOUSE_LEFT_DOWN + 2 * button + ((buttons & 1U << button) != 0),
                        place);
  } else {
    mines_playback_act (playback, kind, place);
  }
}

static bool
play_whole_events (Bytes *bytes, const Header *header, MinesPlayback *playback, GError **error)
{
  for (guint kind; (kind = bytes_take (bytes, 1)) != EVENT_END && kind != EVENT_WAIT;) {
    MousePlace place;

    if (kind > EVENT_TOGGLE_MIDDLE)
      return bytes_fail (bytes, 1, error);
    place.time = bytes_take (bytes, 3);
    place.x = bytes_take (bytes, 2);
    place.y = bytes_take (bytes, 2);
    act (playback, header, kind, place);
  }
  return bytes_check (bytes, error);
}

static bool
play_steps (Bytes *bytes, const Header *header, MinesPlayback *playback, GError **error)
{
  MousePlace place = { 0 };

  skip_strings (bytes, bytes_take (bytes, 2)); /* the names of the metrics */

  for (guint kind; (kind = bytes_take (bytes, 1)) != EVENT_END;) {
    if (kind >= EVENT_FIRST_CELL && kind <= EVENT_LAST_CELL)
      /* Translators: a variant of a replay format. */
      return bytes_fail_variant ("EVF", _ ("events for single squares"), error);

    place.time += bytes_take (bytes, kind == EVENT_WAIT ? 2 : 1);
    if (kind <= EVENT_TOGGLE_MIDDLE) {
      place.x += bytes_take_signed (bytes, 2);
      place.y += bytes_take_signed (bytes, 2);
      act (playback, header, kind, place);
    } else if (kind == EVENT_NUMBER_METRIC) {
      bytes_skip (bytes, 2 + 8);
    } else if (kind == EVENT_TEXT_METRIC) {
      bytes_skip (bytes, 2);
      bytes_skip_string (bytes);
    } else if (kind != EVENT_WAIT && (kind < EVENT_FIRST_STATE || kind > EVENT_LAST_CELL)) {
      return bytes_fail (bytes, 2, error);
    }
  }
  return bytes_check (bytes, error);
}

static MinesPlayback *
read_replay (Bytes *bytes, GError **error)
{
  const Header header = take_header (bytes);
  g_autofree bool *layout = unpack_mines (bytes, &header);
  g_autoptr (MinesPlayback) playback = NULL;

  if (header.version > LAST_VERSION)
    bytes_fail_version ("EVF", header.version, error);
  else if (layout == NULL)
    bytes_fail (bytes, (header.width * header.height + 7) / 8, error);
  else if (bytes_check_mode ("EVF", header.mode, error) &&
           mines_check_size (header.width, header.height, error))
    playback = mines_playback_new (header.width, header.height, layout, header.cell_size, error);
  if (playback == NULL)
    return NULL;

  mines_playback_set_player (playback, header.player, strlen (header.player));
  mines_playback_get_habits (playback)->question_marks = (header.settings & SETTING_MARKS) != 0;
  if (!(header.version < 4 ? play_whole_events : play_steps) (bytes, &header, playback, error) ||
      ((header.summary & SUMMARY_WON) != 0 &&
       !bytes_check_ending (bytes, playback, STATUS_WON, error)))
    return NULL;
  return g_steal_pointer (&playback);
}

static bool
is_evf (Bytes bytes)
{
  g_autofree bool *layout = NULL;
  Header header;

  if (bytes.size == 0 || bytes.data[0] > LAST_VERSION)
    return false;
  header = take_header (&bytes);
  layout = unpack_mines (&bytes, &header);
  return layout != NULL;
}

bool
mines_read_evf (const Document *document, GPtrArray *rounds, GError **error)
{
  if (!is_evf (bytes_new (document)) &&
      !(document_is_named (document, ".evf") && document->bad_line > 0))
    return fail_no_board (error, document->name);
  return bytes_read_replay (document, read_replay, rounds, error);
}
