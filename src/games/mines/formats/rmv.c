/* Viennasweeper: a table of sizes, and then those sections. Its events also tell how each square
 * changed, which our own rules work out again. */
#include "core/error.h"
#include "games/mines/formats/bytes.h"
#include "games/mines/formats/formats.h"

#include <string.h>

#define MAGIC "*rmv"
#define LAST_VERSION 2

/* Version 1 counts pixels from the window's corner. */
#define WINDOW_LEFT 12
#define WINDOW_TOP 56

typedef enum {
  SECTION_RESULT,
  SECTION_PROGRAM,
  SECTION_PLAYER,
  SECTION_BOARD,
  SECTION_EARLY_FLAGS,
  SECTION_PROPERTIES,
  SECTION_EXTENSIONS,
  SECTION_EVENTS,
  N_SECTIONS
} Section;

enum {
  PROPERTY_MARKS = 0,
  PROPERTY_MODE = 2,
  PROPERTY_CELL_SIZE = 6,
};

enum {
  EVENT_TIMESTAMP = 0,
  EVENT_FIRST_SQUARE = 9,
  EVENT_LOST = 15,
  EVENT_WON,
  EVENT_ABANDONED,
  EVENT_LAST_SQUARE = 27,
  EVENT_SHORT_MOVE,
};

/* Each section is the same bytes, from its start to its end, so that faults keep their place. */
static bool
find_sections (Bytes *bytes, guint version, Bytes *sections, GError **error)
{
  gsize sizes[N_SECTIONS] = { 0 };

  bytes_skip (bytes, version == 1 ? 4 : 2 + 4); /* the program, and a size that may be wrong */
  for (Section i = 0; i < N_SECTIONS; i++) {
    if (i != (version == 1 ? SECTION_EXTENSIONS : SECTION_RESULT))
      sizes[i] = bytes_take (bytes, i == SECTION_EVENTS ? 4 : 2);
  }
  bytes_skip (bytes, 2); /* the size of the checksum */

  for (Section i = 0; i < N_SECTIONS; i++) {
    sections[i] = *bytes;
    if (i != SECTION_EVENTS) {
      bytes_skip (bytes, sizes[i]);
      sections[i].size = bytes->at;
    }
  }
  return bytes_check (bytes, error);
}

static guint
get_property (Bytes properties, gsize index)
{
  bytes_skip (&properties, index);
  return bytes_take (&properties, 1);
}

static MinesPlayback *
read_board (Bytes *board, Bytes properties, guint version, GError **error)
{
  const int cell_size =
    version == 1 ? PLAYBACK_CELL_SIZE : (int) get_property (properties, PROPERTY_CELL_SIZE);
  g_autofree bool *layout = NULL;
  MineList list = { 0 };

  bytes_skip (board, 4); /* the date */
  list.width = (int) bytes_take (board, 1);
  list.height = (int) bytes_take (board, 1);
  list.n_mines = (int) bytes_take (board, 2);
  layout = bytes_take_mines (board, list, error);

  if (layout == NULL || !(cell_size > 0 || bytes_fail (&properties, 0, error)) ||
      !bytes_check_mode ("RMV", get_property (properties, PROPERTY_MODE), error))
    return NULL;
  return mines_playback_new (list.width, list.height, layout, cell_size, error);
}

static void
read_player (Bytes *player, MinesPlayback *playback)
{
  const gsize length = bytes_take (player, 2) > 0 ? bytes_take (player, 1) : 0;

  mines_playback_set_player (playback, bytes_skip (player, length), length);
}

static void
place_early_flags (Bytes *flags, MinesPlayback *playback)
{
  for (guint count = bytes_take (flags, 2); count > 0; count--) {
    const int x = (int) bytes_take (flags, 1);
    const int y = (int) bytes_take (flags, 1);

    if (!flags->is_cut_short)
      mines_playback_place_flag (playback, (Cell){ x, y });
  }
}

static MousePlace
take_place (Bytes *events, guint version)
{
  MousePlace place = { .time = bytes_take (events, 3) };

  bytes_skip (events, 1); /* which buttons are down */
  place.x =
    version == 1 ? (int) bytes_take (events, 2) - WINDOW_LEFT : bytes_take_signed (events, 2);
  place.y =
    version == 1 ? (int) bytes_take (events, 2) - WINDOW_TOP : bytes_take_signed (events, 2);
  return place;
}

/* Two signed steps of four bits each. */
static void
take_short_move (Bytes *events, MousePlace *place)
{
  int steps;

  place->time += bytes_take (events, 1);
  steps = (int) bytes_take (events, 1);
  place->x += (steps / 16 + 8) % 16 - 8;
  place->y += (steps % 16 + 8) % 16 - 8;
}

static bool
play_events (Bytes *events, guint version, MinesPlayback *playback, GError **error)
{
  MousePlace place = { 0 };
  bool has_pressed = false;

  for (;;) {
    const guint kind = bytes_take (events, 1);

    if (!bytes_check (events, error))
      return false;

    if (kind >= MOUSE_MOVE && kind <= MOUSE_MIDDLE_UP) {
      place = take_place (events, version);
      /* The press of the first click is not stored. */
      if (kind == MOUSE_LEFT_UP && !has_pressed)
        mines_playback_act (playback, MOUSE_LEFT_DOWN, place);
      has_pressed = has_pressed || kind == MOUSE_LEFT_DOWN || kind == MOUSE_LEFT_UP;
      mines_playback_act (playback, kind, place);
    } else if (kind == EVENT_SHORT_MOVE && version > 1) {
      take_short_move (events, &place);
      mines_playback_act (playback, MOUSE_MOVE, place);
    } else if (kind == EVENT_LOST || kind == EVENT_WON) {
      return bytes_check_ending (events, playback, kind == EVENT_WON ? STATUS_WON : STATUS_LOST,
                                 error);
    } else if (kind == EVENT_ABANDONED) {
      return true;
    } else if (kind >= EVENT_FIRST_SQUARE && kind <= EVENT_LAST_SQUARE) {
      bytes_skip (events, 2);
    } else if (kind == EVENT_TIMESTAMP && version == 1) {
      bytes_skip (events, 4);
    } else {
      return bytes_fail (events, 1, error);
    }
  }
}

static MinesPlayback *
read_replay (Bytes *bytes, GError **error)
{
  g_autoptr (MinesPlayback) playback = NULL;
  Bytes sections[N_SECTIONS];
  guint version;

  bytes_skip (bytes, strlen (MAGIC));
  version = bytes_take (bytes, 2);
  if (!bytes_check (bytes, error) ||
      !((version >= 1 && version <= LAST_VERSION) || bytes_fail_version ("RMV", version, error)) ||
      !find_sections (bytes, version, sections, error))
    return NULL;

  playback = read_board (&sections[SECTION_BOARD], sections[SECTION_PROPERTIES], version, error);
  if (playback == NULL)
    return NULL;

  mines_playback_get_habits (playback)->question_marks =
    get_property (sections[SECTION_PROPERTIES], PROPERTY_MARKS) != 0;
  read_player (&sections[SECTION_PLAYER], playback);
  place_early_flags (&sections[SECTION_EARLY_FLAGS], playback);
  return play_events (&sections[SECTION_EVENTS], version, playback, error)
           ? g_steal_pointer (&playback)
           : NULL;
}

bool
mines_read_rmv (const Document *document, GPtrArray *rounds, GError **error)
{
  const Bytes bytes = bytes_new (document);

  if (bytes.size < strlen (MAGIC) || memcmp (bytes.data, MAGIC, strlen (MAGIC)) != 0)
    return fail_no_board (error, document->name);
  return bytes_read_replay (document, read_replay, rounds, error);
}
