#include "games/fifteen/rules.h"

#include "games/fifteen/deal.h"
#include "games/fifteen/stages.h"

/* Takes @position. */
static void
set_board (FifteenState *self, FifteenPosition *position)
{
  fifteen_position_free (self->position);
  self->position = position;
  self->distance = self->dealt_distance = fifteen_sum_distances (position);
  self->is_in_run = false;
}

GameState *
fifteen_state_new (const Options *options, FifteenPosition *position)
{
  FifteenState *self = g_new0 (FifteenState, 1);

  set_board (self, position);
  self->base.options = *options;
  self->base.status = self->distance == 0 ? STATUS_WON : STATUS_PLAYING;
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

GameState *
fifteen_deal (const Options *options)
{
  const FifteenStage *stage = fifteen_get_stage (options);

  return fifteen_state_new (
    options, stage != NULL
               ? fifteen_position_new_from_tiles (stage->width, stage->height, stage->tiles)
               : fifteen_deal_position (options->width, options->height, options->seed, 0));
}

bool
fifteen_is_blind (const GameState *state)
{
  return fifteen_get_mode (&state->options) == FIFTEEN_MODE_BLINDFOLD &&
         state->status == STATUS_PLAYING && fifteen_state (state)->moves > 0;
}

static void
slide_tile (FifteenState *self, Direction direction, GArray *events)
{
  FifteenPosition *position = self->position;
  Cell from = fifteen_mover (position, direction);
  Cell to = position->gap;
  int tile = fifteen_tile_at (position, from);
  Cell home = fifteen_home_of (position, tile);

  fifteen_slide (position, direction);
  self->distance += cell_distance (to, home) - cell_distance (from, home);
  self->runs += !self->is_in_run || direction != self->last_direction;
  self->moves++;
  self->last_direction = direction;
  self->is_in_run = true;
  events_add (events, (Event){ FIFTEEN_EVENT_SLID, from, to, tile });
}

static void
finish_board (FifteenState *self, GArray *events)
{
  const Options *options = &self->base.options;
  Cell size;

  if (self->board + 1 == fifteen_count_boards (options)) {
    self->base.status = STATUS_WON;
    return;
  }

  size = fifteen_get_board_size (options, ++self->board);
  set_board (self, fifteen_deal_position (size.x, size.y, options->seed, self->board));
  events_add (events, (Event){ FIFTEEN_EVENT_NEXT_BOARD, CELL_NONE, CELL_NONE, self->board });
}

static bool
declare_end (FifteenState *self, const Move *move)
{
  if (!fifteen_is_blind (&self->base) || move->n_cells > 0 || move->data != NULL)
    return false;

  self->base.status = self->distance == 0 ? STATUS_WON : STATUS_LOST;
  return true;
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

  if (move->kind == FIFTEEN_MOVE_DECLARE)
    return declare_end (self, move);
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
  if (self->distance == 0 && !fifteen_is_blind (state))
    finish_board (self, events);
  return true;
}

bool
fifteen_measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const FifteenState *self = fifteen_state (state);
  const FifteenStage *stage = fifteen_get_stage (&state->options);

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
  case FIFTEEN_METRIC_BOARDS_LEFT:
    *value = fifteen_count_boards (&state->options) - self->board - (state->status == STATUS_WON);
    return fifteen_count_boards (&state->options) > 1;
  case FIFTEEN_METRIC_STARS:
    *value = stage != NULL && state->status == STATUS_WON
               ? fifteen_stage_count_stars (stage, self->moves)
               : 0;
    return stage != NULL;
  default:
    return false;
  }
}

/* The moves that a board takes grow with its cells, and with how far each tile has to go. */
static double
weigh_board (const Options *options, int board)
{
  Cell size = fifteen_get_board_size (options, board);

  return (double) size.x * size.y * (size.x + size.y);
}

double
fifteen_get_progress (const GameState *state, const GameState *start)
{
  const FifteenState *self = fifteen_state (state);
  double done = 0;
  double whole = 0;

  if (state->status == STATUS_WON)
    return 1;
  if (fifteen_is_blind (state))
    return 0;

  for (int board = 0; board < fifteen_count_boards (&state->options); board++) {
    double weight = weigh_board (&state->options, board);

    whole += weight;
    if (board < self->board)
      done += weight;
    else if (board == self->board && self->distance < self->dealt_distance)
      done += weight * (self->dealt_distance - self->distance) / self->dealt_distance;
  }
  return done / whole;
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
