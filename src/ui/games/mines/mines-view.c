/* Which face each square shows, and how faces arrive. */
#include "games/mines/coach.h"
#include "ui/board/paint.h"
#include "ui/games/mines/mines-art.h"
#include "ui/games/mines/mines-board-private.h"

#include <math.h>

#define MARGIN 0.18

/* In milliseconds. A change spreads out from the move at so much a square, within a limit. */
#define ARRIVAL_TIME 150
#define FLOOD_DELAY 14
#define FLOOD_LIMIT 220
#define ENDING_DELAY 55
#define ENDING_LIMIT 800
#define BLAST_TIME 450

#define BLAST_RADIUS 2.5

/* More squares than this change at once, since drawing them on every frame would lag. */
#define MAX_ANIMATED_SQUARES 1000

static MinesFace
face_in_play (MinesSquare square)
{
  static const MinesFace faces[] = {
    [MINES_COVERED] = FACE_COVERED,
    [MINES_FLAGGED] = FACE_FLAG,
    [MINES_QUESTIONED] = FACE_QUESTION,
    [MINES_OPEN] = FACE_NUMBER,
  };

  return square.cover == MINES_OPEN && square.mine ? FACE_EXPLODED : faces[square.cover];
}

static MinesFace
face_of (MinesSquare square, Status status)
{
  if (status == STATUS_PLAYING || square.cover == MINES_OPEN)
    return face_in_play (square);
  if (status == STATUS_WON)
    return FACE_CLEARED;
  if (square.cover == MINES_FLAGGED)
    return square.mine ? FACE_RIGHT_FLAG : FACE_WRONG_FLAG;
  return square.mine ? FACE_MINE : face_in_play (square);
}

/* What the pointer and the overlay do to a covered square during play. */
static void
dress_cover (RecessMinesBoard *self, const MinesState *state, Cell cell, MinesLook *look)
{
  look->hovered = !self->classic && cell_equal (cell, self->hovered);
  if (look->face == FACE_FLAG)
    return;

  if (mines_mouse_depresses (&self->mouse, state, self->habits, cell)) {
    look->face = FACE_PRESSED;
  } else if (state->n_open == 0) {
    look->face = cell_equal (cell, mines_get_start (state)) ? FACE_START : look->face;
  } else if (self->overlay != NULL) {
    look->value = self->overlay->percents[cell_to_index (cell, state->base.options.width)];
    look->face = self->overlay->exact || look->value % 100 == 0 ? FACE_ODDS : FACE_ESTIMATE;
  }
}

static RecessLook
get_look (RecessBoard *board, Cell cell)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = mines_board_get_state (self);
  int index = cell_to_index (cell, state->base.options.width);
  MinesSquare square = state->squares[index];
  gint64 arrival = self->arrivals[index];
  double progress = arrival != 0 ? recess_board_get_progress (board, arrival, ARRIVAL_TIME) : 1;
  MinesLook look = { 0 };

  look.odd = (cell.x + cell.y) % 2;
  if (progress == 0) {
    look.face = square.cover == MINES_FLAGGED ? FACE_FLAG : FACE_COVERED;
    if (look.face == FACE_FLAG && state->base.status == STATUS_PLAYING)
      look.frames_left = MINES_ARRIVAL_FRAMES;
    return look.packed;
  }

  look.face = face_of (square, state->base.status);
  look.frames_left = (guint) ceil ((1 - progress) * MINES_ARRIVAL_FRAMES);
  if (look.face == FACE_COVERED && self->tints != NULL)
    look.tint = self->tints[index];
  if (look.face == FACE_NUMBER) {
    look.value = square.number;
    look.odd = false;
  } else if (state->base.status == STATUS_PLAYING) {
    dress_cover (self, state, cell, &look);
  }
  return look.packed;
}

static void
draw_look (RecessBoard *board, cairo_t *cr, RecessLook packed, int size)
{
  MinesLook look = { .packed = packed };

  if (RECESS_MINES_BOARD (board)->classic)
    mines_art_draw_classic (cr, look, size, recess_board_get_palette (board));
  else
    mines_art_draw_modern (cr, look, size, recess_board_get_palette (board));
}

static void
snapshot_under (RecessBoard *board, GtkSnapshot *snapshot)
{
  const Options *options = &recess_board_get_state (board)->options;
  graphene_rect_t grid =
    recess_board_locate (board, GRAPHENE_RECT_INIT (0, 0, options->width, options->height));
  float margin = floorf (MARGIN * recess_board_get_cell_size (board));

  if (RECESS_MINES_BOARD (board)->classic)
    mines_art_append_classic_ground (snapshot, grid, margin, recess_board_get_palette (board));
  else
    mines_art_append_modern_ground (snapshot, grid, margin, recess_board_get_palette (board));
}

/* A ring and a few sparks fly out from the mine that went off. */
static void
snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  double progress = recess_board_get_progress (board, self->blast_start, BLAST_TIME);

  if (cell_equal (self->blast, CELL_NONE) || progress == 1)
    return;

  double x = self->blast.x + 0.5;
  double y = self->blast.y + 0.5;
  double radius = (BLAST_RADIUS - 0.2) * paint_ease_out (progress);
  cairo_t *cr = recess_board_append_cairo (
    board, snapshot,
    GRAPHENE_RECT_INIT (x - BLAST_RADIUS, y - BLAST_RADIUS, 2 * BLAST_RADIUS, 2 * BLAST_RADIUS));

  paint_circle (cr, x, y, 0.8 * radius);
  paint_stroke (cr, paint_fade (paint_rgb (0xff7800), 0.8 * (1 - progress)), 0.45 * (1 - progress));

  for (int spark = 0; spark < 12; spark++) {
    double reach = spark % 2 == 0 ? radius : 0.6 * radius;

    paint_circle (cr, x + reach * cos (spark * G_PI / 6 + 0.3),
                  y + reach * sin (spark * G_PI / 6 + 0.3), 0.14 * (1 - progress));
  }
  paint_fill (cr, paint_rgb (0xf6b32d));
  cairo_destroy (cr);
}

void
mines_view_update_tints (RecessMinesBoard *self)
{
  const MinesState *state = mines_board_get_state (self);
  const Hint *hint = recess_board_get_hint (RECESS_BOARD (self));

  g_free (self->tints);
  self->tints = hint != NULL ? g_new0 (guint8, mines_count_squares (state)) : NULL;
  for (guint i = 0; hint != NULL && i < hint->marks->len; i++) {
    Mark mark = hint_get_mark (hint, i);
    int index = cell_to_index (mark.cell, state->base.options.width);

    /* A guess is not painted as if it were certain. */
    if (mark.role == MARK_TARGET && hint->reason != MINES_REASON_GUESS &&
        hint->reason != MINES_REASON_ESTIMATE)
      self->tints[index] = TINT_SAFE;
    else if (mark.role == MARK_DANGER && hint->reason != MINES_REASON_NEEDLESS_GUESS &&
             hint->reason != MINES_REASON_WRONG_FLAG)
      self->tints[index] = TINT_MINE;
  }
}

void
mines_view_stop_effects (RecessMinesBoard *self)
{
  g_clear_pointer (&self->tints, g_free);
  g_free (self->arrivals);
  self->arrivals = g_new0 (gint64, mines_count_squares (mines_board_get_state (self)));
  self->blast = CELL_NONE;
}

static void
schedule (RecessMinesBoard *self, Cell cell, Cell origin, int delay_per_square, int limit)
{
  double distance = hypot (cell.x - origin.x, cell.y - origin.y);
  int delay = (int) (limit * tanh (distance * delay_per_square / limit));
  int index = cell_to_index (cell, mines_board_get_state (self)->base.options.width);

  self->arrivals[index] = recess_board_animate (RECESS_BOARD (self), delay + ARRIVAL_TIME) +
                          delay * G_TIME_SPAN_MILLISECOND;
}

static void
schedule_ending (RecessMinesBoard *self, Cell origin)
{
  const MinesState *state = mines_board_get_state (self);

  for (int i = 0; i < mines_count_squares (state) && state->n_mines <= MAX_ANIMATED_SQUARES; i++)
    if (face_of (state->squares[i], state->base.status) != face_in_play (state->squares[i]))
      schedule (self, cell_from_index (i, state->base.options.width), origin, ENDING_DELAY,
                ENDING_LIMIT);
}

/* The classic look changes at once, as it always has. */
void
mines_view_start_effects (RecessMinesBoard *self, const RecessMoved *moved)
{
  Event first = g_array_index (moved->events, Event, 0);
  Cell origin = moved->move->kind == MINES_MOVE_CHORD ? moved->move->cells[0] : first.to;

  if (self->classic)
    return;

  for (guint i = 0; i < moved->events->len; i++) {
    Event event = g_array_index (moved->events, Event, i);

    if (event.kind == MINES_EVENT_EXPLODED) {
      self->blast = event.to;
      self->blast_start = recess_board_animate (RECESS_BOARD (self), BLAST_TIME);
    } else if (moved->events->len <= MAX_ANIMATED_SQUARES &&
               mines_square_at (mines_board_get_state (self), event.to).cover != MINES_COVERED) {
      schedule (self, event.to, origin, FLOOD_DELAY, FLOOD_LIMIT);
    }
  }
  if (mines_board_get_state (self)->base.status != STATUS_PLAYING)
    schedule_ending (self, cell_equal (self->blast, CELL_NONE) ? origin : self->blast);
}

static bool
can_turn (RecessBoard *board)
{
  return true;
}

void
mines_view_class_init (RecessBoardClass *klass)
{
  klass->margin = MARGIN;
  klass->min_cell_size = 20;
  klass->max_cell_size = 96;
  klass->get_look = get_look;
  klass->draw_look = draw_look;
  klass->snapshot_under = snapshot_under;
  klass->snapshot_over = snapshot_over;
  klass->can_turn = can_turn;
}
