/* Minesweeper Arbiter: a level, the mines, some filler around a line of text, and then events of
 * eight bytes. The time in that text may be wrong, so only the events count. */
#include "core/error.h"
#include "games/mines/formats/bytes.h"
#include "games/mines/formats/formats.h"

#include <string.h>

#define LEVEL_OFFSET 5
#define FIRST_LEVEL 3
#define CUSTOM_LEVEL 6
#define MARKS_ON 17
#define EVENT_SIZE 8
#define MAX_FILLER 4096

static bool
has_level (Bytes bytes)
{
  return bytes.size > LEVEL_OFFSET && bytes.data[LEVEL_OFFSET] >= FIRST_LEVEL &&
         bytes.data[LEVEL_OFFSET] <= CUSTOM_LEVEL;
}

static MineList
take_level (Bytes *bytes)
{
  static const int levels[][3] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  MineList list = { .origin = 1, .row_comes_first = true };
  guint level;

  bytes_skip (bytes, LEVEL_OFFSET);
  level = bytes_take (bytes, 1) - FIRST_LEVEL;
  list.width = level < G_N_ELEMENTS (levels) ? levels[level][0] : (int) bytes_take (bytes, 1) + 1;
  list.height = level < G_N_ELEMENTS (levels) ? levels[level][1] : (int) bytes_take (bytes, 1) + 1;
  list.n_mines = level < G_N_ELEMENTS (levels) ? levels[level][2] : (int) bytes_take (bytes, 2);
  return list;
}

/* The text starts like "[2|". The filler before it may hold a stray bracket. */
static bool
find_text (Bytes *bytes)
{
  for (gsize at = bytes->at; at + 3 <= bytes->size && at < bytes->at + MAX_FILLER; at++) {
    const guint8 *here = bytes->data + at;

    if (here[0] == '[' && here[1] >= '0' && here[1] <= '3' && here[2] == '|') {
      bytes->at = at;
      return true;
    }
  }
  bytes->is_cut_short = bytes->size - bytes->at < MAX_FILLER;
  return false;
}

/* The first event is in second 1, and the high byte of its x is 0 or 1. */
static bool
find_events (Bytes *bytes)
{
  while (bytes_take (bytes, 1) != ']' && !bytes->is_cut_short)
    continue;
  while (bytes->at + EVENT_SIZE <= bytes->size &&
         (bytes->data[bytes->at + 2] != 1 || bytes->data[bytes->at + 1] > 1))
    bytes->at++;
  return !bytes->is_cut_short;
}

static MouseAction
find_action (guint8 kind)
{
  static const MouseAction actions[256] = {
    [1] = MOUSE_MOVE,        [3] = MOUSE_LEFT_DOWN,        [5] = MOUSE_LEFT_UP,
    [9] = MOUSE_RIGHT_DOWN,  [17] = MOUSE_RIGHT_UP,        [33] = MOUSE_MIDDLE_DOWN,
    [65] = MOUSE_MIDDLE_UP,  [21] = MOUSE_LEFT_UP,         [145] = MOUSE_RIGHT_UP,
    [193] = MOUSE_MIDDLE_UP, [11] = MOUSE_SHIFT_LEFT_DOWN,
  };

  return actions[kind];
}

static bool
play_events (Bytes *bytes, MinesPlayback *playback, GError **error)
{
  while (!mines_playback_is_over (playback)) {
    const guint8 *event = (const guint8 *) bytes_skip (bytes, EVENT_SIZE);
    int seconds;

    if (!bytes_check (bytes, error))
      return false;
    seconds = event[6] << 8 | event[2];
    if (seconds == 0)
      break;
    if (find_action (event[0]) == 0 || event[4] >= 100)
      return bytes_fail (bytes, EVENT_SIZE, error);

    mines_playback_act (playback, find_action (event[0]),
                        (MousePlace){ (seconds - 1) * (gint64) 1000 + event[4] * (gint64) 10,
                                      event[1] << 8 | event[3], event[5] << 8 | event[7] });
  }
  return true;
}

/* The player is on the last line but one, before the program's name. */
static void
read_player (const Bytes *bytes, MinesPlayback *playback)
{
  gsize ends[2];
  int n_ends = 0;

  for (gsize at = bytes->size; at > bytes->at && n_ends < 2; at--) {
    if (bytes->data[at - 1] == '\r')
      ends[n_ends++] = at - 1;
  }
  if (n_ends == 2 && g_strstr_len ((const char *) bytes->data + ends[0],
                                   (gssize) (bytes->size - ends[0]), "Minesweeper") != NULL)
    mines_playback_set_player (playback, (const char *) bytes->data + ends[1] + 1,
                               ends[0] - ends[1] - 1);
}

static MinesPlayback *
read_replay (Bytes *bytes, GError **error)
{
  const MineList list = take_level (bytes);
  g_autofree bool *layout = NULL;
  g_autoptr (MinesPlayback) playback = NULL;

  if (!has_level (*bytes)) {
    bytes->at = MIN (LEVEL_OFFSET, bytes->size);
    bytes_fail (bytes, 0, error);
    return NULL;
  }

  layout = bytes_take_mines (bytes, list, error);
  if (layout != NULL)
    playback = mines_playback_new (list.width, list.height, layout, PLAYBACK_CELL_SIZE, error);
  if (playback == NULL || !(find_text (bytes) || bytes_fail (bytes, 0, error)))
    return NULL;

  mines_playback_get_habits (playback)->question_marks = bytes->data[bytes->at - 2] == MARKS_ON;
  if (!(find_events (bytes) || bytes_check (bytes, error)) || !play_events (bytes, playback, error))
    return NULL;

  read_player (bytes, playback);
  return g_steal_pointer (&playback);
}

static bool
is_avf (Bytes bytes)
{
  const MineList list = take_level (&bytes);

  bytes_skip (&bytes, 2 * (gsize) list.n_mines);
  return has_level (bytes) && find_text (&bytes);
}

bool
mines_read_avf (const Document *document, GPtrArray *rounds, GError **error)
{
  if (!is_avf (bytes_new (document)) &&
      !(document_is_named (document, ".avf") && document->bad_line > 0))
    return fail_no_board (error, document->name);
  return bytes_read_replay (document, read_replay, rounds, error);
}
