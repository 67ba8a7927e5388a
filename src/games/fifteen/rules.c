#include "games/fifteen/rules.h"

GameState *
fifteen_state_new (const Options *options, FifteenPosition *position)
{
  FifteenState *self = g_new0 (FifteenState, 1);

  self->position = position;
  self->misplaced = fifteen_count_misplaced (position);
  self->base.options = *options;
  self->base.status = self->misplaced == 0 ? STATUS_WON : STATUS_PLAYING;
  return &self->base;
}

GameState *
fifteen_state_copy (const GameState *state)
{
  FifteenState *copy = g_memdup2 (state, sizeof (FifteenState));

  copy->position = fifteen_position_copy (copy->position);
  return &copy->base;
}

void
fifteen_state_free (GameState *state)
{
  fifteen_position_free (((FifteenState *) state)->position);
  g_free (state);
}

static void
slide_tile (FifteenState *self, Direction direction, GArray *events)
{
  FifteenPosition *position = self->position;
  Cell from = fifteen_mover (position, direction);
  Cell to = position->gap;

  self->misplaced += fifteen_is_home (position, from);
  fifteen_slide (position, direction);
  self->misplaced -= fifteen_is_home (position, to);

  self->runs += self->moves == 0 || direction != self->last_direction;
  self->moves++;
  self->last_direction = direction;
  events_add (events, (Event){ FIFTEEN_EVENT_SLID, from, to, fifteen_tile_at (position, to) });
}

/* The last tile that @move would push, or CELL_NONE. */
static Cell
find_pushed_cell (const FifteenPosition *position, const Move *move)
{
  Direction direction;

  if (move->data != NULL)
    return CELL_NONE;
  if (move->kind == FIFTEEN_MOVE_RUN && move->n_cells == 1)
    return move->cells[0];
  if (move->n_cells == 0 && direction_from_letter (move->kind, &direction))
    return fifteen_mover (position, direction);
  return CELL_NONE;
}

bool
fifteen_apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  FifteenState *self = (FifteenState *) state;
  FifteenPosition *position = self->position;
  Cell cell = find_pushed_cell (position, move);
  Direction direction;

  if (!cell_is_inside (cell, position->width, position->height) || cell_equal (cell, position->gap))
    return false;

  if (!fifteen_find_run (position, cell, &direction)) {
    events_add (events,
                (Event){ FIFTEEN_EVENT_STUCK, cell, cell, fifteen_tile_at (position, cell) });
    return false;
  }

  while (!cell_equal (position->gap, cell))
    slide_tile (self, direction, events);
  state->clock_started = true;
  if (self->misplaced == 0)
    state->status = STATUS_WON;
  return true;
}

bool
fifteen_measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const FifteenState *self = fifteen_state (state);

  switch (metric) {
  case FIFTEEN_METRIC_TIME:
    *value = clock;
    return true;
  case FIFTEEN_METRIC_MOVES:
    *value = self->moves;
    return true;
  case FIFTEEN_METRIC_RUNS:
    *value = self->runs;
    return true;
  case FIFTEEN_METRIC_RATE:
    *value = clock > 0 ? (self->moves * 100 * 1000 + clock / 2) / clock : 0;
    return clock > 0;
  default:
    return false;
  }
}

Move
fifteen_move_toward (Direction direction)
{
  return move_plain (direction_to_letter (direction));
}

Move
fifteen_move_for_cell (const FifteenPosition *position, Cell cell)
{
  Direction direction;

  if (cell_distance (cell, position->gap) == 1 && fifteen_find_run (position, cell, &direction))
    return fifteen_move_toward (direction);
  return move_at (FIFTEEN_MOVE_RUN, cell);
}
