#include "ui/games/mines/mines-effects.h"

#include "ui/board/paint.h"
#include "ui/games/mines/mines-art.h"

#include <math.h>

/* In milliseconds. A change spreads out from the move at so much a square, within a limit. */
#define ARRIVAL_TIME 150
#define FLOOD_DELAY 14
#define FLOOD_LIMIT 220
#define ENDING_DELAY 55
#define ENDING_LIMIT 800
#define BLAST_TIME 450

#define BLAST_RADIUS 2.5

/* A change to more squares than this is not animated, since the frames would lag. */
#define MAX_ANIMATED_SQUARES 1000

struct MinesEffects {
  RecessBoard *board;
  Cell blast;
  gint64 blast_start;
  gint64 arrivals[]; /* by square: when its present face began to arrive, or 0 */
};

MinesEffects *
mines_effects_new (RecessBoard *board)
{
  const int n_squares = mines_count_squares (mines_state (recess_board_get_state (board)));
  MinesEffects *self = g_malloc0 (sizeof (MinesEffects) + n_squares * sizeof (gint64));

  self->board = board;
  self->blast = CELL_NONE;
  return self;
}

void
mines_effects_free (MinesEffects *self)
{
  g_free (self);
}

static void
schedule (MinesEffects *self, Cell cell, Cell origin, int delay_per_square, int limit)
{
  const double distance = hypot (cell.x - origin.x, cell.y - origin.y);
  const int delay = (int) (limit * tanh (distance * delay_per_square / limit));
  const int index = cell_to_index (cell, recess_board_get_state (self->board)->options.width);

  self->arrivals[index] =
    recess_board_animate (self->board, delay + ARRIVAL_TIME) + delay * G_TIME_SPAN_MILLISECOND;
}

static void
schedule_ending (MinesEffects *self, const MinesState *state, Cell origin)
{
  for (int i = 0; i < mines_count_squares (state); i++)
    if (mines_art_get_face (state->squares[i], state->base.status) !=
        mines_art_get_face (state->squares[i], STATUS_PLAYING))
      schedule (self, cell_from_index (i, state->base.options.width), origin, ENDING_DELAY,
                ENDING_LIMIT);
}

void
mines_effects_start (MinesEffects *self, const RecessMoved *moved)
{
  const MinesState *state = mines_state (recess_board_get_state (self->board));
  const Event first = g_array_index (moved->events, Event, 0);
  const Cell origin = moved->move->kind == MINES_MOVE_CHORD ? moved->move->cells[0] : first.to;

  for (guint i = 0; i < moved->events->len; i++) {
    const Event event = g_array_index (moved->events, Event, i);

    if (event.kind == MINES_EVENT_EXPLODED) {
      self->blast = event.to;
      self->blast_start = recess_board_animate (self->board, BLAST_TIME);
    } else if (moved->events->len <= MAX_ANIMATED_SQUARES &&
               mines_square_at (state, event.to).cover != MINES_COVERED) {
      schedule (self, event.to, origin, FLOOD_DELAY, FLOOD_LIMIT);
    }
  }
  if (state->base.status != STATUS_PLAYING && state->n_mines <= MAX_ANIMATED_SQUARES)
    schedule_ending (self, state, cell_equal (self->blast, CELL_NONE) ? origin : self->blast);
}

double
mines_effects_get_arrival (const MinesEffects *self, int index)
{
  const gint64 start = self->arrivals[index];

  return start != 0 ? recess_board_get_progress (self->board, start, ARRIVAL_TIME) : 1;
}

/* A ring and a few sparks fly out from the mine that went off. */
void
mines_effects_snapshot (const MinesEffects *self, GtkSnapshot *snapshot)
{
  const double progress = recess_board_get_progress (self->board, self->blast_start, BLAST_TIME);

  if (cell_equal (self->blast, CELL_NONE) || progress == 1)
    return;

  const double x = self->blast.x + 0.5;
  const double y = self->blast.y + 0.5;
  const double radius = (BLAST_RADIUS - 0.2) * paint_ease_out (progress);
  cairo_t *cr =
    recess_board_begin_layer (self->board, GRAPHENE_RECT_INIT (x - BLAST_RADIUS, y - BLAST_RADIUS,
                                                               2 * BLAST_RADIUS, 2 * BLAST_RADIUS));

  paint_circle (cr, x, y, 0.8 * radius);
  paint_stroke (cr, paint_fade (paint_rgb (0xff7800), 0.8 * (1 - progress)), 0.45 * (1 - progress));

  for (int spark = 0; spark < 12; spark++) {
    const double reach = spark % 2 == 0 ? radius : 0.6 * radius;

    paint_circle (cr, x + reach * cos (spark * G_PI / 6 + 0.3),
                  y + reach * sin (spark * G_PI / 6 + 0.3), 0.14 * (1 - progress));
  }
  paint_fill (cr, paint_rgb (0xf6b32d));
  recess_board_end_layer (self->board, snapshot, cr);
}
