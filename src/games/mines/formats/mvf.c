/* Minesweeper Clone stores samples of the pointer and its buttons, not events. From version 0.97
 * a file has a header, and a key shuffles the bits of each sample. */
#include "core/error.h"
#include "formats/trail.h"
#include "games/mines/formats/bytes.h"
#include "games/mines/formats/formats.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define MAGIC "\x11Minesweeper Clone"
#define YEAR_OFFSET 27
#define MODE_CHEAT 4
#define MAX_SAMPLE_BITS 48
#define BOARD_MARGIN 32

/* Any bits make a sample, so damage shows only when the time goes back by more milliseconds. */
#define MAX_TIME_SLIP 1000

#define OLD_SAMPLE_SIZE 8
#define OLD_NAME_SIZE 100

typedef struct {
  MousePlace place;
  guint buttons; /* TrailButtons */
} Sample;

/* A move first, then the presses, then the releases. */
static void
play_sample (MinesPlayback *playback, Sample sample)
{
  const guint before = mines_playback_get_buttons (playback);

  mines_playback_act (playback, MOUSE_MOVE, sample.place);
  for (guint is_up = 0; is_up < 2; is_up++) {
    const guint changed = is_up ? before & ~sample.buttons : sample.buttons & ~before;

    for (guint button = 0; button < 3; button++) {
      if ((changed & 1U << button) != 0)
        mines_playback_act (playback, MOUSE_LEFT_DOWN + 2 * button + is_up, sample.place);
    }
  }
}

static MinesPlayback *
take_board (Bytes *bytes, int origin, GError **error)
{
  MineList list = { .origin = origin };
  g_autofree bool *layout = NULL;

  list.width = (int) bytes_take (bytes, 1);
  list.height = (int) bytes_take (bytes, 1);
  list.n_mines = (int) bytes_take (bytes, 2);
  layout = bytes_take_mines (bytes, list, error);
  return layout != NULL
           ? mines_playback_new (list.width, list.height, layout, PLAYBACK_CELL_SIZE, error)
           : NULL;
}

/* The key gives a digit to each bit. Sorted by digit, the bits are in their plain order. */
static void
find_bit_order (guint key, int n_bits, int order[MAX_SAMPLE_BITS])
{
  const double a = sqrt (key);
  const double b = sqrt (key + 1000.0);
  const double c = sqrt (a + 1000);
  const double d = sqrt (b + 1000);
  const double values[] = {
    cos (c + 1000), sin (sqrt (b)), cos (c), sin (sqrt (a) + 1000), cos (d), sin (d),
  };
  g_autoptr (GString) digits = g_string_new (NULL);
  int n_sorted = 0;

  for (int i = 0; i < n_bits / 8; i++)
    g_string_append_printf (digits, "%08ld", lround (fabs (values[i]) * 1e8));

  for (int digit = '0'; digit <= '9'; digit++) {
    for (int bit = 0; bit < n_bits; bit++) {
      if (digits->str[bit] == digit)
        order[n_sorted++] = bit;
    }
  }
}

static gint64
get_bits (const guint8 *data, const int *order, int first, int last)
{
  gint64 number = 0;

  for (int i = last; i >= first; i--)
    number = 2 * number + (data[order[i] / 8] >> order[i] % 8 & 1);
  return number;
}

static Sample
unshuffle (const guint8 *data, const int *order, bool is_wide)
{
  Sample sample = { .buttons = get_bits (data, order, 0, 0) * TRAIL_RIGHT +
                               get_bits (data, order, 1, 1) * TRAIL_MIDDLE +
                               get_bits (data, order, 2, 2) * TRAIL_LEFT };

  if (is_wide)
    sample.place =
      (MousePlace){ get_bits (data, order, 25, 46), get_bits (data, order, 14, 24) - BOARD_MARGIN,
                    get_bits (data, order, 3, 13) - BOARD_MARGIN };
  else
    sample.place =
      (MousePlace){ get_bits (data, order, 21, 27) * 10 + get_bits (data, order, 28, 37) * 1000,
                    get_bits (data, order, 12, 20), get_bits (data, order, 3, 11) };
  return sample;
}

static bool
play_shuffled_samples (Bytes *bytes, bool is_wide, MinesPlayback *playback, GError **error)
{
  const int size = is_wide ? 6 : 5;
  int order[MAX_SAMPLE_BITS] = { 0 };
  gint64 time = 0;

  find_bit_order (bytes_take (bytes, 2), 8 * size, order);
  for (guint count = bytes_take (bytes, 3); count > 0; count--) {
    const guint8 *data = (const guint8 *) bytes_skip (bytes, size);
    Sample sample;

    if (bytes->is_cut_short)
      break;

    sample = unshuffle (data, order, is_wide);
    if (sample.place.time < time - MAX_TIME_SLIP)
      return bytes_fail (bytes, size, error);
    time = sample.place.time;
    play_sample (playback, sample);
  }
  return bytes_check (bytes, error);
}

static MinesPlayback *
read_with_header (Bytes *bytes, GError **error)
{
  const bool has_title = bytes->data[0] != 0;
  const guint8 year = !has_title ? '5' : bytes->size > YEAR_OFFSET ? bytes->data[YEAR_OFFSET] : '5';
  const bool is_wide = year == '6' || year == '7';
  g_autoptr (MinesPlayback) playback = NULL;
  gsize name_length;
  bool has_marks;
  guint mode;

  if (!is_wide && year != '5' && year != '8') {
    bytes->at = YEAR_OFFSET;
    bytes_fail (bytes, 0, error);
    return NULL;
  }

  bytes_skip (bytes, !has_title ? 7 : is_wide ? 71 : 74);
  bytes_skip (bytes, 7 + 1); /* the date and the level */
  mode = bytes_take (bytes, 1);
  bytes_skip (bytes, is_wide ? 3 : 3 + 10); /* the time, and some counts */
  has_marks = bytes_take (bytes, 1) != 0;

  playback = take_board (bytes, 1, error);
  if (playback == NULL)
    return NULL;

  mines_playback_get_habits (playback)->question_marks = has_marks;
  name_length = bytes_take (bytes, 1);
  mines_playback_set_player (playback, bytes_skip (bytes, name_length), name_length);
  if (mode == MODE_CHEAT)
    mines_playback_mark_assisted (playback);
  if (!play_shuffled_samples (bytes, is_wide, playback, error))
    return NULL;

  if (mode == MODE_CHEAT && mines_playback_get_status (playback) == STATUS_LOST) {
    /* Translators: a variant of Minesweeper. */
    bytes_fail_variant ("MVF", _ ("cheat mode, where play goes on after a mine"), error);
    return NULL;
  }
  return g_steal_pointer (&playback);
}

/* How far before the end of a file with no header its final time is. */
static gsize
measure_tail (const Bytes *bytes)
{
  const guint8 *end = bytes->data + bytes->size;

  if (!g_ascii_isdigit (end[-1]) && !g_ascii_isdigit (end[-22]))
    return 3 + OLD_NAME_SIZE + 22;
  return memcmp (end - 13, "   ", 3) == 0 ? 3 + OLD_NAME_SIZE + 10 : 3 + 10;
}

static Sample
take_old_sample (Bytes *bytes)
{
  Sample sample = { .place.time = bytes_take (bytes, 1) * (gint64) 1000 };
  guint buttons;

  sample.place.time += bytes_take (bytes, 1) * (gint64) 10;
  buttons = bytes_take (bytes, 1);
  sample.buttons = (buttons & 1 ? TRAIL_LEFT : 0) | (buttons & 2 ? TRAIL_MIDDLE : 0) |
                   (buttons & 4 ? TRAIL_RIGHT : 0);
  sample.place.x = bytes_take (bytes, 2);
  sample.place.y = bytes_take (bytes, 2);
  bytes_skip (bytes, 1);
  return sample;
}

static MinesPlayback *
read_without_header (Bytes *bytes, GError **error)
{
  g_autoptr (MinesPlayback) playback = take_board (bytes, 0, error);
  const gsize tail_size = measure_tail (bytes);
  Bytes tail = *bytes;
  Sample last = { 0 };
  gint64 final_time;

  if (playback == NULL)
    return NULL;

  mines_playback_get_habits (playback)->question_marks = bytes_take (bytes, 1) != 0;
  bytes_skip (bytes, 1);
  tail.at = MAX (bytes->size, tail_size) - tail_size;
  bytes->size = MAX (tail.at, bytes->at);
  final_time = bytes_take (&tail, 2) * (gint64) 1000;
  final_time += bytes_take (&tail, 1) * (gint64) 10;
  if (tail_size > OLD_NAME_SIZE)
    mines_playback_set_player (playback, bytes_skip (&tail, OLD_NAME_SIZE), OLD_NAME_SIZE);

  while (bytes->at + OLD_SAMPLE_SIZE <= bytes->size) {
    const Sample sample = take_old_sample (bytes);

    if (sample.place.time < last.place.time || sample.place.time > final_time)
      break;
    play_sample (playback, sample);
    last = sample;
  }
  play_sample (playback, (Sample){ last.place, 0 });

  /* Nothing marks the end of such a file, but only finished games were saved. */
  if (mines_playback_get_status (playback) == STATUS_PLAYING) {
    bytes_fail (bytes, 0, error);
    return NULL;
  }
  return g_steal_pointer (&playback);
}

static bool
starts_with (Bytes bytes, const char *start, gsize length)
{
  return bytes.size >= length && memcmp (bytes.data, start, length) == 0;
}

/* An MBF board of a standard level starts in the same way, but ends with its mines. */
static bool
is_headerless (Bytes bytes)
{
  return (starts_with (bytes, "\x08\x08\0\x0a", 4) || starts_with (bytes, "\x10\x10\0\x28", 4) ||
          starts_with (bytes, "\x1e\x10\0\x63", 4)) &&
         bytes.size >= 4 + 2 * (gsize) bytes.data[3] + 2 + OLD_SAMPLE_SIZE + 3 + 10;
}

/* A modified Clone writes two zeros in place of its name, and the month is the first thing after.
 */
static bool
is_untitled (Bytes bytes)
{
  return starts_with (bytes, "\0\0", 2) && bytes.size > 32 && bytes.data[7] >= 1 &&
         bytes.data[7] <= 12;
}

bool
mines_read_mvf (const Document *document, GPtrArray *rounds, GError **error)
{
  const Bytes bytes = bytes_new (document);

  if (starts_with (bytes, MAGIC, strlen (MAGIC)) || is_untitled (bytes) ||
      (starts_with (bytes, "\0\0", 2) && document_is_named (document, ".mvf")))
    return bytes_read_replay (document, read_with_header, rounds, error);
  if (is_headerless (bytes))
    return bytes_read_replay (document, read_without_header, rounds, error);
  return fail_no_board (error, document->name);
}
