#include "games/mines/metrics.h"

#include "games/mines/layout.h"

#include <glib/gi18n-lib.h>

const MetricSpec mines_metrics[MINES_N_METRICS] = {
  { "time", N_ ("Time"), UNIT_MILLISECONDS, METRIC_IN_STATUS | METRIC_IN_RESULT },
  { "mines-left", N_ ("Mines Left"), UNIT_COUNT, METRIC_IN_STATUS },
  /* Translators: the fewest clicks that clear a board. Players know it by this name. */
  { "bbbv", N_ ("3BV"), UNIT_COUNT, METRIC_IN_RESULT },
  /* Translators: 3BV per second. */
  { "bbbv-rate", N_ ("3BV/s"), UNIT_HUNDREDTHS, METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
  { "efficiency", N_ ("Efficiency"), UNIT_PERCENT, METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

static bool
is_zero (MinesSquare square)
{
  return !square.mine && square.number == 0;
}

/* Marks all that a click on the zero at @first would open. */
static void
mark_opening (const MinesState *state, int first, bool *reached, int *stack)
{
  int depth = 0;

  reached[first] = true;
  stack[depth++] = first;
  while (depth > 0) {
    MinesNeighbors around = mines_neighbors (&state->base.options, stack[--depth]);

    for (int k = 0; k < around.n; k++) {
      int next = around.indices[k];

      if (!reached[next] && is_zero (state->squares[next]))
        stack[depth++] = next;
      reached[next] = true;
    }
  }
}

int
mines_count_bbbv (const MinesState *state)
{
  int n_squares = mines_count_squares (state);
  g_autofree bool *reached = g_new0 (bool, n_squares);
  g_autofree int *stack = g_new (int, n_squares);
  int clicks = 0;

  for (int i = 0; i < n_squares; i++) {
    if (!reached[i] && is_zero (state->squares[i])) {
      mark_opening (state, i, reached, stack);
      clicks++;
    }
  }
  for (int i = 0; i < n_squares; i++)
    clicks += !reached[i] && !state->squares[i].mine;
  return clicks;
}

static bool
divide_bbbv (const MinesState *state, gint64 scale, gint64 divisor, gint64 *value)
{
  if (state->base.status != STATUS_WON || divisor <= 0)
    return false;
  *value = (scale * mines_count_bbbv (state) + divisor / 2) / divisor;
  return true;
}

bool
mines_measure (const GameState *base, int metric, gint64 clock, gint64 *value)
{
  const MinesState *state = mines_state (base);

  switch (metric) {
  case MINES_METRIC_TIME:
    *value = clock;
    return true;
  case MINES_METRIC_MINES_LEFT:
    *value = base->status == STATUS_WON ? 0 : state->n_mines - state->n_flags;
    return true;
  case MINES_METRIC_BBBV:
    return divide_bbbv (state, 1, 1, value);
  case MINES_METRIC_RATE:
    return divide_bbbv (state, 100000, clock, value);
  case MINES_METRIC_EFFICIENCY:
    return divide_bbbv (state, 100, state->n_clicks, value);
  default:
    return false;
  }
}
