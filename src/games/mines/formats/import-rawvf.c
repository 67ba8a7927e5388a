/* "Key: value" lines, then "Board:" and its rows, then the mouse, an event a line. */
#include "core/error.h"
#include "formats/document.h"
#include "games/mines/formats/import.h"
#include "games/mines/layout.h"
#include "games/mines/mouse.h"
#include "games/mines/rules.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define SEPARATORS " \t,;\""
#define MAX_CLICKS 200000

typedef struct {
  Lines lines;
  int width;
  int height;
  int n_mines;
  int square_size;
  MinesHabits habits;

  MinesState *state; /* as the events so far leave it */
  MinesMouse mouse;
  GArray *steps;
  gint64 clock_start;
} Replay;

static void
replay_clear (Replay *replay)
{
  lines_clear (&replay->lines);
  g_free (replay->state);
  g_array_unref (replay->steps);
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
  for (const char *line; replay->lines.number < MINES_MAX_TITLES && (line = next_line (replay));) {
    read_number (line, "width", &replay->width);
    read_number (line, "height", &replay->height);
    read_number (line, "mines", &replay->n_mines);
    read_number (line, "squaresize", &replay->square_size);
    read_switch (line, "superclick", &replay->habits.left_chords);
    read_switch (line, "marks", &replay->habits.question_marks);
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

  return n_mines == replay->n_mines ||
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
read_cell (const Replay *replay, const char *at, Cell *cell)
{
  gint64 pixels[2];

  at = strchr (at, '(');
  for (int i = 0; i < 2; i++) {
    char *end;

    if (at == NULL)
      return false;
    at += strspn (at, "(" SEPARATORS);
    pixels[i] = g_ascii_strtoll (at, &end, 10);
    if (end == at)
      return false;
    at = end;
  }

  *cell = CELL_NONE;
  if (pixels[0] >= 0 && pixels[0] / replay->square_size < replay->width && pixels[1] >= 0 &&
      pixels[1] / replay->square_size < replay->height)
    *cell =
      (Cell){ (int) (pixels[0] / replay->square_size), (int) (pixels[1] / replay->square_size) };
  return true;
}

static void
play (Replay *replay, Move move, gint64 time)
{
  GameState *state = &replay->state->base;

  if (move.kind == MINES_MOVE_FLAG && replay->state->n_flags >= replay->n_mines)
    move.kind = MINES_MOVE_SPARE_FLAG;
  if (!state->clock_started)
    replay->clock_start = time;

  Step step = { move, MAX (time - replay->clock_start, 0) };

  if (game_state_apply (state, &move, step.time, NULL))
    g_array_append_val (replay->steps, step);
}

static void
read_event (Replay *replay, char *line)
{
  static const char buttons[] = "lrms"; /* in the order of MinesButton */
  gint64 time;
  Cell cell;
  Move move;

  if (!take_time (&line, &time) || line[0] == '\0' || strchr (buttons, line[0]) == NULL ||
      (line[1] != 'c' && line[1] != 'r') || g_ascii_isalpha (line[2]) ||
      !read_cell (replay, line, &cell))
    return;

  MinesButton button = (MinesButton) (strchr (buttons, line[0]) - buttons);

  if ((line[1] == 'c' ? mines_mouse_press : mines_mouse_release) (
        &replay->mouse, replay->state, replay->habits, button, cell, &move))
    play (replay, move, time);
}

static Round *
read_game (Replay *replay, GError **error)
{
  if (!mines_check_size (replay->width, replay->height, error))
    return NULL;

  g_autofree bool *layout = g_new0 (bool, replay->width * replay->height);
  MinesState *start = NULL;

  if (read_layout (replay, layout, error))
    start = mines_state_from_layout (replay->width, replay->height, layout, CELL_NONE, error);
  if (start == NULL)
    return NULL;

  replay->state = (MinesState *) game_state_copy (&start->base);
  options_set_cell (&replay->state->base.options, MINES_OPTION_START, CELL_NONE);
  for (char *line; replay->state->base.status == STATUS_PLAYING &&
                   replay->steps->len <= MAX_CLICKS && (line = next_line (replay)) != NULL;)
    read_event (replay, line);
  if (replay->state->base.clock_started)
    start->base.options = replay->state->base.options; /* with the start that was played */

  g_autoptr (Round) round = round_new (&start->base, ORIGIN_FILE);

  if (replay->steps->len > MAX_CLICKS) {
    fail (error, RECESS_ERROR_TOO_LARGE, _ ("this replay has too many clicks; the limit is %d"),
          MAX_CLICKS);
    return NULL;
  }
  for (guint i = 0; i < replay->steps->len; i++) {
    const Step *step = &g_array_index (replay->steps, Step, i);

    round_play (round, &step->move, step->time, NULL);
  }
  return g_steal_pointer (&round);
}

bool
mines_import_rawvf (const Document *document, GPtrArray *rounds, GError **error)
{
  g_auto (Replay) replay = { .lines = lines_new (document->text),
                             .square_size = 16,
                             .steps = g_array_new (FALSE, FALSE, sizeof (Step)) };
  bool is_rawvf = false;
  bool has_board = read_header (&replay, &is_rawvf);

  if (!is_rawvf)
    return fail_no_board (error, document->name);
  if (!has_board || replay.width == 0 || replay.height == 0 || replay.n_mines == 0 ||
      replay.square_size == 0)
    return fail_at (error, document->name, 0,
                    _ ("a RAWVF replay needs “Width:”, “Height:” and “Mines:”, and then “Board:”"));

  Round *round = read_game (&replay, error);

  if (round == NULL) {
    error_add_place (error, document->name, replay.lines.number);
    return false;
  }
  g_ptr_array_add (rounds, round);
  return true;
}
