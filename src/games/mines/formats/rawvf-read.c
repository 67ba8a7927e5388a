/* "Key: value" lines, then "Board:" and its rows, then the mouse, an event a line. */
#include "core/error.h"
#include "games/mines/formats/formats.h"
#include "games/mines/formats/playback.h"
#include "games/mines/layout.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define SEPARATORS " \t,;\""
#define MAX_HEADER_LINES 500

typedef struct {
  Lines lines;
  int width;
  int height;
  int n_mines; /* or 0, where the writer left it out */
  int square_size;
  MinesHabits habits;
  bool is_assisted;
  bool is_won; /* by the file's own word */
  bool has_pointer;
  double travel;      /* as Recess writes it, or negative */
  const char *player; /* the rest of the text, from the name on */
} Replay;

static void
replay_clear (Replay *replay)
{
  lines_clear (&replay->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

/* In lower case and without what surrounds it. */
static char *
next_line (Replay *replay)
{
  char *line = lines_next (&replay->lines);

  if (line == NULL)
    return NULL;
  if (!g_str_is_ascii (line)) {
    g_autofree char *plain = text_to_plain (line);

    g_string_assign (replay->lines.line, plain);
  }
  line = g_string_ascii_down (replay->lines.line)->str;
  return line + strspn (line, SEPARATORS);
}

/* What follows "@key:", or NULL. */
static const char *
value_of (const char *line, const char *key)
{
  if (!g_str_has_prefix (line, key))
    return NULL;
  line += strlen (key);
  line += strspn (line, SEPARATORS);
  return *line == ':' ? line + 1 + strspn (line + 1, SEPARATORS) : NULL;
}

static void
read_number (const char *line, const char *key, int *number)
{
  const char *value = value_of (line, key);

  if (value != NULL)
    *number = (int) MIN (g_ascii_strtoull (value, NULL, 10), G_MAXUINT16);
}

static void
read_switch (const char *line, const char *key, bool *on)
{
  const char *value = value_of (line, key);

  if (value != NULL)
    *on = g_str_has_prefix (value, "on");
}

/* True when the header ended where it should, at the board. */
static bool
read_header (Replay *replay, bool *is_rawvf)
{
  const char *start = replay->lines.rest;

  for (const char *line; replay->lines.number < MAX_HEADER_LINES && (line = next_line (replay));
       start = replay->lines.rest) {
    if (value_of (line, "player") != NULL && start[strcspn (start, ":\n")] == ':')
      replay->player = strchr (start, ':') + 1;
    read_number (line, "width", &replay->width);
    read_number (line, "height", &replay->height);
    read_number (line, "mines", &replay->n_mines);
    read_number (line, "squaresize", &replay->square_size);
    read_switch (line, "superclick", &replay->habits.left_chords);
    read_switch (line, "marks", &replay->habits.question_marks);
    read_switch (line, "questionmarks", &replay->habits.question_marks);
    if (value_of (line, "recesspath") != NULL)
      replay->travel = g_ascii_strtod (value_of (line, "recesspath"), NULL);
    read_switch (line, "recesspointer", &replay->has_pointer);
    read_switch (line, "assisted", &replay->is_assisted);
    if (value_of (line, "status") != NULL)
      replay->is_won = g_str_has_prefix (value_of (line, "status"), "won");
    *is_rawvf = *is_rawvf || value_of (line, "rawvf_version") != NULL ||
                (replay->width > 0 && replay->height > 0);
    if (value_of (line, "board") != NULL)
      return true;
  }
  return false;
}

/* The number of squares on the line, or -1 if it is no row. */
static int
read_row (const char *line, int width, bool *row)
{
  int length = 0;

  for (; *line != '\0'; line++) {
    if (strchr (SEPARATORS, *line) != NULL)
      continue;
    if (length == width || (*line != '*' && *line != '.' && !g_ascii_isdigit (*line)))
      return -1;
    row[length++] = *line == '*';
  }
  return length;
}

static bool
read_layout (Replay *replay, bool *layout, GError **error)
{
  for (int y = 0; y < replay->height;) {
    const char *line = next_line (replay);
    int length = line != NULL ? read_row (line, replay->width, &layout[y * replay->width]) : -1;

    if (length != 0 && length != replay->width)
      return fail (error, RECESS_ERROR_INVALID,
                   _ ("the rows under “Board:” do not make a board of %d × %d"), replay->width,
                   replay->height);
    y += length > 0;
  }

  int n_mines = mines_layout_count (layout, replay->width * replay->height);

  return replay->n_mines == 0 || n_mines == replay->n_mines ||
         fail (error, RECESS_ERROR_INVALID,
               _ ("the number of mines is given as %1$d, but the board has %2$d"), replay->n_mines,
               n_mines);
}

/* Seconds, with a decimal point or comma. */
static bool
take_time (char **at, gint64 *time)
{
  char *point = *at + strspn (*at, "-0123456789");
  char *end;

  if (*point == ',' && g_ascii_isdigit (point[1]))
    *point = '.';

  double seconds = g_ascii_strtod (*at, &end);

  if (end == *at || !(fabs (seconds) * 2000 < ROUND_MAX_TIME))
    return false;
  *time = llround (seconds * 1000);
  *at = end + strspn (end, SEPARATORS);
  return true;
}

/* From the pixels in brackets, which are surer than the column and row before them. */
static bool
read_pixels (const char *line, MousePlace *place)
{
  const char *at = strchr (line, '(');

  for (int i = 0; i < 2 && at != NULL; i++) {
    char *end;

    at += strspn (at, "(" SEPARATORS);
    *(i == 0 ? &place->x : &place->y) = g_ascii_strtoll (at, &end, 10);
    at = end > at ? end : NULL;
  }
  return at != NULL && !g_ascii_isalpha (*at) && strchr (at, ')') != NULL;
}

static bool
holds_click (const char *line)
{
  const char *end = strchr (line, '(');

  for (const char *at = line; end != NULL && at + 3 < end; at++) {
    if (strchr (SEPARATORS, at[0]) != NULL && strchr ("lrm", at[1]) != NULL &&
        strchr ("cr", at[2]) != NULL && strchr (SEPARATORS, at[3]) != NULL)
      return true;
  }
  return false;
}

/* Lines of any other kind are skipped. False for a click with no time or no place. */
static bool
read_event (MinesPlayback *playback, char *line)
{
  static const char *const kinds[] = { "mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc" };
  MinesHabits *habits = mines_playback_get_habits (playback);
  MousePlace place;

  if (!take_time (&line, &place.time) || strlen (line) < 2 || g_ascii_isalpha (line[2]))
    return !holds_click (line);
  if (g_str_has_prefix (line, "mt"))
    habits->question_marks = !habits->question_marks;

  for (MouseAction action = MOUSE_MOVE; action <= MOUSE_SHIFT_LEFT_DOWN; action++) {
    if (strncmp (line, kinds[action - MOUSE_MOVE], 2) != 0)
      continue;
    if (!read_pixels (line, &place))
      return action == MOUSE_MOVE;
    mines_playback_act (playback, action, place);
    return true;
  }
  return !holds_click (line);
}

static bool
read_events (Replay *replay, MinesPlayback *playback, GError **error)
{
  for (char *line; (line = next_line (replay)) != NULL;) {
    const bool is_over = mines_playback_is_over (playback);

    /* It has too many clicks. */
    if (is_over && mines_playback_get_status (playback) == STATUS_PLAYING)
      return true;
    if (value_of (line, "board") != NULL)
      return fail_second_game (error, NULL, 0);
    if (!is_over && !read_event (playback, line))
      return fail (error, RECESS_ERROR_INVALID, _ ("this line cannot be read"));
  }

  return !replay->is_won || mines_playback_check_ending (playback, STATUS_WON, error);
}

static bool
read_game (Replay *replay, GPtrArray *rounds, GError **error)
{
  g_autofree bool *layout = NULL;
  g_autoptr (MinesPlayback) playback = NULL;

  if (!mines_check_size (replay->width, replay->height, error))
    return false;

  layout = g_new0 (bool, (gsize) replay->width * replay->height);
  if (read_layout (replay, layout, error))
    playback =
      mines_playback_new (replay->width, replay->height, layout, replay->square_size, error);
  if (playback == NULL)
    return false;

  *mines_playback_get_habits (playback) = replay->habits;
  mines_playback_set_player (playback, replay->player, strcspn (replay->player, "\n"));
  if (replay->is_assisted)
    mines_playback_mark_assisted (playback);

  if (!read_events (replay, playback, error))
    return false;
  if (replay->travel >= 0)
    mines_playback_set_travel (playback, replay->travel);
  if (!replay->has_pointer)
    mines_playback_forget_path (playback);
  return mines_playback_finish (playback, rounds, error);
}

bool
mines_read_rawvf (const Document *document, GPtrArray *rounds, GError **error)
{
  g_auto (Replay) replay = {
    .lines = lines_new (document->text),
    .square_size = PLAYBACK_CELL_SIZE,
    .has_pointer = true,
    .travel = -1,
    .player = "",
  };
  bool is_rawvf = false;
  const bool has_board = read_header (&replay, &is_rawvf);

  if (!is_rawvf)
    return fail_no_board (error, document->name);
  if (!has_board || replay.width == 0 || replay.height == 0 || replay.square_size == 0)
    return fail_at (error, document->name, 0,
                    _ ("a RAWVF replay needs “Width:” and “Height:”, and then “Board:”"));

  if (read_game (&replay, rounds, error))
    return true;
  error_add_place (error, document->name, replay.lines.number);
  return false;
}
