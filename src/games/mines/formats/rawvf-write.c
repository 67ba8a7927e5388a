/* Each move is written as the plain clicks that do the same, with the pointer's path between. */
#include "formats/challenge.h"
#include "formats/trail.h"
#include "games/mines/formats/formats.h"
#include "games/mines/metrics.h"
#include "games/mines/rules.h"

/* The format's usual square is as many pixels as a trail's cell has parts. */
G_STATIC_ASSERT (TRAIL_UNITS == 16);

typedef struct {
  GString *text;
  Trail *trail;
  guint n_points_written;
  MinesState *state; /* as the clicks so far leave it */
  gint64 time;
} Writer;

static void
write_event (Writer *writer, gint64 time, const char *kind, int x, int y)
{
  g_string_append_printf (writer->text, "%d.%03d %s %d %d (%d %d)\n", (int) (time / 1000),
                          (int) (time % 1000), kind, x / TRAIL_UNITS + 1, y / TRAIL_UNITS + 1, x,
                          y);
}

static void
write_motion (Writer *writer)
{
  const GArray *points = trail_get_points (writer->trail);

  for (; writer->n_points_written < points->len; writer->n_points_written++) {
    const TrailPoint point = g_array_index (points, TrailPoint, writer->n_points_written);

    if (point.time > writer->time)
      break;
    write_event (writer, point.time, "mv", point.x, point.y);
  }
}

/* Where the pointer was, or the square's middle for a move made with the keys. */
static void
click (Writer *writer, char button, Move move)
{
  const Cell cell = move.cells[0];
  TrailPoint point;

  if (!trail_find (writer->trail, writer->time, &point) || point.x < 0 || point.y < 0 ||
      !cell_equal (cell, (Cell){ point.x / TRAIL_UNITS, point.y / TRAIL_UNITS }))
    point = (TrailPoint){ .x = cell.x * TRAIL_UNITS + TRAIL_UNITS / 2,
                          .y = cell.y * TRAIL_UNITS + TRAIL_UNITS / 2 };

  write_event (writer, writer->time, (char[]){ button, 'c', '\0' }, point.x, point.y);
  write_event (writer, writer->time, (char[]){ button, 'r', '\0' }, point.x, point.y);
  game_state_apply (&writer->state->base, &move, writer->time, NULL);
}

static MinesCover
get_cover (const Writer *writer, Cell cell)
{
  return mines_square_at (writer->state, cell).cover;
}

/* Question marks are switched on only for the click that leaves one. */
static void
mark (Writer *writer, Cell cell, MinesCover wanted)
{
  while (get_cover (writer, cell) != wanted && get_cover (writer, cell) != MINES_OPEN &&
         writer->state->base.status == STATUS_PLAYING) {
    const bool asks = get_cover (writer, cell) == MINES_FLAGGED && wanted == MINES_QUESTIONED;
    const bool is_question = asks || get_cover (writer, cell) == MINES_QUESTIONED;

    if (asks)
      write_event (writer, writer->time, "mt", cell.x * TRAIL_UNITS, cell.y * TRAIL_UNITS);
    click (writer, 'r', move_at (is_question ? MINES_MOVE_QUESTION : MINES_MOVE_SPARE_FLAG, cell));
    if (asks)
      write_event (writer, writer->time, "mt", cell.x * TRAIL_UNITS, cell.y * TRAIL_UNITS);
  }
}

static void
open_square (Writer *writer, Cell cell)
{
  if (get_cover (writer, cell) == MINES_OPEN || writer->state->base.status != STATUS_PLAYING)
    return;
  if (get_cover (writer, cell) == MINES_FLAGGED)
    mark (writer, cell, MINES_COVERED);
  click (writer, 'l', move_at (MINES_MOVE_OPEN, cell));
}

/* A wasted click must do nothing when it is replayed, so it may need another button than its
 * own. */
static char
find_idle_button (const Writer *writer, const Move *move)
{
  const MinesCover cover = get_cover (writer, move->cells[0]);

  if (move->kind == MINES_MOVE_WASTED_RIGHT && cover == MINES_OPEN)
    return 'r';
  if (move->kind == MINES_MOVE_WASTED_CHORD && !mines_can_chord (writer->state, move->cells[0]))
    return 'm';
  return cover == MINES_OPEN || cover == MINES_FLAGGED ? 'l' : 'm';
}

static void
write_move (Writer *writer, const Move *move, const MinesState *after, const GArray *events)
{
  if (move->kind == MINES_MOVE_CHORD) {
    click (writer, 'm', *move);
  } else if (move_is_aside (move) && move->kind != MINES_MOVE_FIX_START && move->n_cells == 1) {
    click (writer, find_idle_button (writer, move), *move);
  } else {
    /* The first event of a flood is the square that was clicked, and the rest are then open. */
    for (guint i = 0; i < events->len; i++) {
      const Event event = g_array_index (events, Event, i);

      if (event.kind == MINES_EVENT_MARKED)
        mark (writer, event.to, mines_square_at (after, event.to).cover);
      else
        open_square (writer, event.to);
    }
  }
}

static void
write_header (const Round *round, const Trail *trail, GString *text)
{
  const MinesState *state = mines_state (round_get_state (round));
  const Options *options = &state->base.options;
  const char *player = round_get_extra (round, EXTRA_PLAYER);
  const gint64 time = round_get_cursor_time (round);
  char travel[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, "RawVF_Version: Rev6\nProgram: Recess\n");
  if (player != NULL)
    g_string_append_printf (text, "Player: %s\n", player);
  if (trail_get_points (trail)->len == 0)
    g_string_append (text, "RecessPointer: Off\n");
  else
    g_string_append_printf (text, "RecessPath: %s\n",
                            g_ascii_dtostr (travel, sizeof travel, trail_get_travel (trail)));
  if (round_is_assisted (round))
    g_string_append (text, "Assisted: On\n");
  g_string_append_printf (text, "Width: %d\nHeight: %d\nMines: %d\nMarks: Off\n", options->width,
                          options->height, state->n_mines);
  g_string_append_printf (text, "Time: %d.%03d\nBBBV: %d\nBoard:\n", (int) (time / 1000),
                          (int) (time % 1000), mines_count_bbbv (state));

  for (int i = 0; i < mines_count_squares (state); i++) {
    g_string_append_c (text, state->squares[i].mine ? '*' : '0');
    if ((i + 1) % options->width == 0)
      g_string_append_c (text, '\n');
  }
  g_string_append (text, "Events:\n");
}

GBytes *
mines_write_rawvf (const Round *round, GError **error)
{
  g_autoptr (GameState) state = game_state_copy (round_get_start (round));
  g_autoptr (Trail) trail = trail_load (round);
  g_autoptr (GArray) events = events_new ();
  g_autoptr (MinesState) clicked = NULL;
  Writer writer = { .trail = trail };

  if (!mines_check_laid (round, error))
    return NULL;

  clicked = mines_state_new_covered (mines_state (round_get_state (round)));
  options_set_cell (&clicked->base.options, MINES_OPTION_START, CELL_NONE);
  writer.state = clicked;
  writer.text = g_string_new (NULL);
  write_header (round, trail, writer.text);

  /* A board from a file may have been begun already. */
  for (int i = 0; i < mines_count_squares (clicked); i++) {
    const Cell cell = cell_from_index (i, state->options.width);

    if (mines_state (state)->squares[i].cover == MINES_OPEN)
      open_square (&writer, cell);
    else if (get_cover (&writer, cell) != MINES_OPEN)
      mark (&writer, cell, mines_state (state)->squares[i].cover);
  }

  for (int i = 0; i < round_get_cursor (round); i++) {
    const Step step = round_get_step (round, i);

    writer.time = step.time;
    write_motion (&writer);
    game_state_apply (state, &step.move, step.time, g_array_set_size (events, 0));
    write_move (&writer, &step.move, mines_state (state), events);
  }
  return g_string_free_to_bytes (writer.text);
}
