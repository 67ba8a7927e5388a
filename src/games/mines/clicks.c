#include "games/mines/clicks.h"

#include "games/mines/layout.h"
#include "games/mines/rules.h"

#include <string.h>

#define NO_UNIT (-1)
#define MAX_PREMIUM 8

typedef struct {
  int *of_square; /* the unit of a zero or of a lone square; NO_UNIT for a rim or a mine */
  int n_units;
  int n_solved;
} Units;

static bool
is_zero (MinesSquare square)
{
  return !square.mine && square.number == 0;
}

/* Marks all that a click on the zero at @first would open, and says whether all of it is open. */
static bool
add_opening (const MinesState *state, int first, Units *units, bool *reached, int *stack)
{
  bool solved = true;
  int depth = 0;

  reached[first] = true;
  stack[depth++] = first;
  while (depth > 0) {
    const int zero = stack[--depth];
    const MinesNeighbors around = mines_neighbors (&state->base.options, zero);

    units->of_square[zero] = units->n_units;
    solved &= state->squares[zero].cover == MINES_OPEN;
    for (int k = 0; k < around.n; k++) {
      const int next = around.indices[k];

      if (!reached[next] && is_zero (state->squares[next]))
        stack[depth++] = next;
      reached[next] = true;
      solved &= state->squares[next].cover == MINES_OPEN;
    }
  }
  return solved;
}

static Units
find_units (const MinesState *state)
{
  const int n_squares = mines_count_squares (state);
  g_autofree bool *reached = g_new0 (bool, n_squares);
  g_autofree int *stack = g_new (int, n_squares);
  Units units = { g_new (int, n_squares) };

  memset (units.of_square, NO_UNIT, sizeof (int) * n_squares);
  for (int i = 0; i < n_squares; i++) {
    if (!reached[i] && is_zero (state->squares[i])) {
      units.n_solved += add_opening (state, i, &units, reached, stack);
      units.n_units++;
    }
  }
  for (int i = 0; i < n_squares; i++) {
    if (!reached[i] && !state->squares[i].mine) {
      units.n_solved += state->squares[i].cover == MINES_OPEN;
      units.of_square[i] = units.n_units++;
    }
  }
  return units;
}

static void
units_clear (Units *units)
{
  g_free (units->of_square);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Units, units_clear)

int
mines_count_bbbv (const MinesState *state)
{
  g_auto (Units) units = find_units (state);

  return units.n_units;
}

int
mines_count_solved_bbbv (const MinesState *state)
{
  g_auto (Units) units = find_units (state);

  return units.n_solved;
}

/* ZiNi plays a covered copy of the board through the rules. */
typedef struct {
  MinesState *board;
  const int *unit_of;
  gint8 *premiums; /* by column and then by row, the order in which ties are broken */
  GArray *events;
  int n_clicks;
} Greedy;

static Cell
cell_by_column (const Greedy *greedy, int position)
{
  const int height = greedy->board->base.options.height;

  return (Cell){ position / height, position % height };
}

/* The clicks that chording on a square would save. */
static int
find_premium (const Greedy *greedy, int index)
{
  const MinesSquare *squares = greedy->board->squares;
  const MinesNeighbors around = mines_neighbors (&greedy->board->base.options, index);
  int premium = squares[index].cover == MINES_OPEN ? -1 : -2;
  int units[9];
  int n_units = 0;

  if (squares[index].mine)
    return -1;

  for (int k = 0; k <= around.n; k++) {
    const int near = k < around.n ? around.indices[k] : index;
    bool is_new = greedy->unit_of[near] != NO_UNIT && squares[near].cover != MINES_OPEN;

    for (int i = 0; i < n_units; i++)
      is_new &= units[i] != greedy->unit_of[near];
    if (is_new)
      units[n_units++] = greedy->unit_of[near];
    premium -= squares[near].mine && squares[near].cover != MINES_FLAGGED;
  }
  return premium + n_units;
}

static void
update_premium (Greedy *greedy, int index)
{
  const Options *options = &greedy->board->base.options;
  const Cell cell = cell_from_index (index, options->width);

  greedy->premiums[cell.x * options->height + cell.y] = (gint8) find_premium (greedy, index);
}

static void
click (Greedy *greedy, MinesMoveKind kind, Cell cell)
{
  const Move move = move_at (kind, cell);

  g_array_set_size (greedy->events, 0);
  greedy->n_clicks += game_state_apply (&greedy->board->base, &move, 0, greedy->events);

  for (guint i = 0; i < greedy->events->len; i++) {
    const Options *options = &greedy->board->base.options;
    const int index = cell_to_index (g_array_index (greedy->events, Event, i).to, options->width);
    const MinesNeighbors around = mines_neighbors (options, index);

    update_premium (greedy, index);
    for (int k = 0; k < around.n; k++)
      update_premium (greedy, around.indices[k]);
  }
}

/* False when no chord is worth it. */
static bool
chord_at_best (Greedy *greedy)
{
  const Options *options = &greedy->board->base.options;
  const gint8 *best = NULL;

  for (int premium = MAX_PREMIUM; premium >= 0 && best == NULL; premium--)
    best = memchr (greedy->premiums, premium, mines_count_squares (greedy->board));
  if (best == NULL)
    return false;

  const Cell cell = cell_by_column (greedy, (int) (best - greedy->premiums));
  const MinesNeighbors around = mines_neighbors (options, cell_to_index (cell, options->width));

  click (greedy, MINES_MOVE_OPEN, cell);
  for (int k = 0; k < around.n; k++) {
    const MinesSquare square = greedy->board->squares[around.indices[k]];

    if (square.mine && square.cover != MINES_FLAGGED)
      click (greedy, MINES_MOVE_FLAG, cell_from_index (around.indices[k], options->width));
  }
  click (greedy, MINES_MOVE_CHORD, cell);
  return true;
}

int
mines_count_zini (const MinesState *state)
{
  const int n_squares = mines_count_squares (state);
  g_autoptr (MinesState) board = mines_state_new_covered (state);
  g_auto (Units) units = find_units (board);
  g_autofree gint8 *premiums = g_new (gint8, n_squares);
  g_autoptr (GArray) events = events_new ();
  Greedy greedy = { board, units.of_square, premiums, events };

  options_set_cell (&board->base.options, MINES_OPTION_START, CELL_NONE);
  for (int i = 0; i < n_squares; i++)
    update_premium (&greedy, i);

  for (int next = 0; next < n_squares && board->base.status == STATUS_PLAYING;) {
    if (chord_at_best (&greedy))
      continue;

    const Cell cell = cell_by_column (&greedy, next++);

    if (units.of_square[cell_to_index (cell, board->base.options.width)] != NO_UNIT)
      click (&greedy, MINES_MOVE_OPEN, cell);
  }
  return greedy.n_clicks;
}
