#include "games/mines/rules.h"

#include "games/mines/layout.h"

static size_t
state_size (const Options *options)
{
  return sizeof (MinesState) + sizeof (MinesSquare) * options->width * options->height;
}

MinesState *
mines_state_new (const Options *options, int n_mines)
{
  MinesState *state = g_malloc0 (state_size (options));

  state->base.options = *options;
  state->n_mines = n_mines;
  return state;
}

GameState *
mines_state_copy (const GameState *state)
{
  return g_memdup2 (state, state_size (&state->options));
}

MinesState *
mines_state_new_covered (const MinesState *state)
{
  g_autofree bool *layout = mines_layout_of (state);
  MinesState *covered = mines_state_new (&state->base.options, state->n_mines);

  mines_layout_apply (covered, layout);
  return covered;
}

GameState *
mines_restart (const GameState *base)
{
  const MinesState *state = mines_state (base);

  if (!state->laid || cell_equal (mines_get_start (state), CELL_NONE))
    return NULL;
  return &mines_state_new_covered (state)->base;
}

static bool
can_open (MinesSquare square)
{
  return square.cover == MINES_COVERED || square.cover == MINES_QUESTIONED;
}

static MinesNeighbors
neighbors_of (const MinesState *state, Cell cell)
{
  return mines_neighbors (&state->base.options, cell_to_index (cell, state->base.options.width));
}

int
mines_count_flags_around (const MinesState *state, Cell cell)
{
  MinesNeighbors around = neighbors_of (state, cell);
  int n_flags = 0;

  for (int k = 0; k < around.n; k++)
    n_flags += state->squares[around.indices[k]].cover == MINES_FLAGGED;
  return n_flags;
}

static int
count_openable_around (const MinesState *state, Cell cell)
{
  MinesNeighbors around = neighbors_of (state, cell);
  int count = 0;

  for (int k = 0; k < around.n; k++)
    count += can_open (state->squares[around.indices[k]]);
  return count;
}

bool
mines_can_chord (const MinesState *state, Cell cell)
{
  MinesSquare square = mines_square_at (state, cell);

  return square.cover == MINES_OPEN && mines_count_flags_around (state, cell) == square.number &&
         count_openable_around (state, cell) > 0;
}

bool
mines_can_flag_around (const MinesState *state, Cell cell)
{
  MinesSquare square = mines_square_at (state, cell);
  int n_missing = square.number - mines_count_flags_around (state, cell);

  return square.cover == MINES_OPEN && n_missing > 0 &&
         count_openable_around (state, cell) == n_missing;
}

bool
mines_can_choose_start (const MinesState *state)
{
  return !state->laid && state->n_open == 0 && cell_equal (mines_get_start (state), CELL_NONE);
}

bool
mines_can_finish (const MinesState *state)
{
  return state->base.status == STATUS_PLAYING && state->laid && state->n_open > 0 &&
         state->n_flags == state->n_mines;
}

void
mines_list_targets (const MinesState *state, const Move *move, GArray *indices)
{
  if (move->kind == MINES_MOVE_OPEN) {
    int index = cell_to_index (move->cells[0], state->base.options.width);

    g_array_append_val (indices, index);
  } else if (move->kind == MINES_MOVE_CHORD) {
    MinesNeighbors around = neighbors_of (state, move->cells[0]);

    for (int k = 0; k < around.n; k++)
      if (can_open (state->squares[around.indices[k]]))
        g_array_append_val (indices, around.indices[k]);
  } else if (move->kind == MINES_MOVE_FINISH) {
    for (int i = 0; i < mines_count_squares (state); i++)
      if (can_open (state->squares[i]))
        g_array_append_val (indices, i);
  }
}

static void
uncover (MinesState *state, int index, GArray *events)
{
  MinesSquare *square = &state->squares[index];

  square->cover = MINES_OPEN;
  if (square->mine)
    state->base.status = STATUS_LOST;
  else
    state->n_open++;
  events_add (events, (Event){ .kind = square->mine ? MINES_EVENT_EXPLODED : MINES_EVENT_OPENED,
                               .to = cell_from_index (index, state->base.options.width) });
}

static void
open_and_flood (MinesState *state, int index, GArray *events)
{
  if (!can_open (state->squares[index]))
    return;

  uncover (state, index, events);
  if (state->squares[index].mine || state->squares[index].number != 0)
    return;

  g_autofree int *zeros = g_new (int, mines_count_squares (state));
  int n_zeros = 0;

  zeros[n_zeros++] = index;
  for (int i = 0; i < n_zeros; i++) {
    MinesNeighbors around = mines_neighbors (&state->base.options, zeros[i]);

    for (int k = 0; k < around.n; k++) {
      int next = around.indices[k];

      if (!can_open (state->squares[next]))
        continue;
      uncover (state, next, events);
      if (state->squares[next].number == 0)
        zeros[n_zeros++] = next;
    }
  }
}

static void
set_cover (MinesState *state, int index, MinesCover cover)
{
  state->n_flags += (cover == MINES_FLAGGED) - (state->squares[index].cover == MINES_FLAGGED);
  state->clicks.flags += cover == MINES_FLAGGED;
  state->squares[index].cover = cover;
}

static bool
lay_mines (MinesState *state, const char *hex, int start)
{
  int n_squares = mines_count_squares (state);
  g_autofree bool *layout = hex != NULL ? mines_layout_from_hex (hex, n_squares) : NULL;

  if (layout == NULL || layout[start] || mines_layout_count (layout, n_squares) != state->n_mines)
    return false;
  mines_layout_apply (state, layout);
  return true;
}

/* A board that names its start is only known to be fair from there, so any click goes to it. */
static bool
open_first (MinesState *state, const Move *move, GArray *events)
{
  Cell start = mines_get_start (state);

  if (cell_equal (start, CELL_NONE))
    start = move->cells[0];

  int index = cell_to_index (start, state->base.options.width);

  if (!state->laid && !lay_mines (state, move->data, index))
    return false;

  if (!state->squares[index].mine)
    options_set_cell (&state->base.options, MINES_OPTION_START, start);
  set_cover (state, index, MINES_COVERED);
  open_and_flood (state, index, events);
  return true;
}

static bool
open_square (MinesState *state, const Move *move, GArray *events)
{
  int index = cell_to_index (move->cells[0], state->base.options.width);

  if (!can_open (state->squares[index]) || mines_is_view (state))
    return false;
  if (state->n_open == 0)
    return open_first (state, move, events);
  open_and_flood (state, index, events);
  return true;
}

static bool
open_targets (MinesState *state, const Move *move, GArray *events)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));

  mines_list_targets (state, move, targets);
  for (guint i = 0; i < targets->len; i++)
    open_and_flood (state, g_array_index (targets, int, i), events);
  return true;
}

static bool
toggle_mark (MinesState *state, const Move *move, MinesCover mark, GArray *events)
{
  Cell cell = move->cells[0];
  MinesCover cover = mines_square_at (state, cell).cover;

  if (cover == MINES_OPEN)
    return false;
  if (move->kind == MINES_MOVE_FLAG && cover != mark && state->n_flags >= state->n_mines) {
    events_add (events, (Event){ .kind = MINES_EVENT_NO_FLAG_LEFT, .to = cell });
    return false;
  }

  set_cover (state, cell_to_index (cell, state->base.options.width),
             cover == mark ? MINES_COVERED : mark);
  events_add (events, (Event){ .kind = MINES_EVENT_MARKED, .to = cell });
  return true;
}

static bool
flag_around (MinesState *state, Cell cell, GArray *events)
{
  MinesNeighbors around = neighbors_of (state, cell);

  if (state->n_flags + count_openable_around (state, cell) > state->n_mines) {
    events_add (events, (Event){ .kind = MINES_EVENT_NO_FLAG_LEFT, .to = cell });
    return false;
  }

  for (int k = 0; k < around.n; k++) {
    Move flag =
      move_at (MINES_MOVE_FLAG, cell_from_index (around.indices[k], state->base.options.width));

    if (can_open (state->squares[around.indices[k]]))
      toggle_mark (state, &flag, MINES_FLAGGED, events);
  }
  return true;
}

static bool
fix_start (MinesState *state, Cell cell)
{
  if (!mines_can_choose_start (state))
    return false;
  options_set_cell (&state->base.options, MINES_OPTION_START, cell);
  return true;
}

static bool
play (MinesState *state, const Move *move, GArray *events)
{
  if (move->n_cells != (move->kind == MINES_MOVE_FINISH ? 0 : 1))
    return false;

  switch (move->kind) {
  case MINES_MOVE_OPEN:
    return open_square (state, move, events);
  case MINES_MOVE_CHORD:
    return state->laid && mines_can_chord (state, move->cells[0]) &&
           open_targets (state, move, events);
  case MINES_MOVE_FINISH:
    return mines_can_finish (state) && open_targets (state, move, events);
  case MINES_MOVE_FLAG:
  case MINES_MOVE_SPARE_FLAG:
    return toggle_mark (state, move, MINES_FLAGGED, events);
  case MINES_MOVE_QUESTION:
    return toggle_mark (state, move, MINES_QUESTIONED, events);
  case MINES_MOVE_FLAG_AROUND:
    return mines_can_flag_around (state, move->cells[0]) &&
           flag_around (state, move->cells[0], events);
  case MINES_MOVE_FIX_START:
    return fix_start (state, move->cells[0]);
  case MINES_MOVE_WASTED:
  case MINES_MOVE_WASTED_RIGHT:
  case MINES_MOVE_WASTED_CHORD:
    return state->base.clock_started;
  default:
    return false;
  }
}

static void
count_click (MinesClicks *clicks, const Move *move)
{
  switch (move->kind) {
  case MINES_MOVE_FIX_START:
    return;
  case MINES_MOVE_OPEN:
  case MINES_MOVE_FINISH:
  case MINES_MOVE_WASTED:
    clicks->left++;
    break;
  case MINES_MOVE_CHORD:
  case MINES_MOVE_FLAG_AROUND:
  case MINES_MOVE_WASTED_CHORD:
    clicks->chords++;
    break;
  default:
    clicks->right++;
  }
  clicks->wasted += move_is_aside (move);
}

bool
mines_apply (GameState *base, const Move *move, gint64 time, GArray *events)
{
  MinesState *state = (MinesState *) base;
  int was_open = state->n_open;

  if (!play (state, move, events))
    return false;

  count_click (&state->clicks, move);
  if (state->n_open > was_open || base->status == STATUS_LOST)
    base->clock_started = true;
  if (base->status == STATUS_PLAYING && state->laid &&
      state->n_open == mines_count_squares (state) - state->n_mines)
    base->status = STATUS_WON;
  return true;
}
