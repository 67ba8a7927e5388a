#include "games/mines/metrics.h"

#include "formats/trail.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FOR_EXPERTS (METRIC_IN_RESULT | METRIC_EXPERT)

const MetricSpec mines_metrics[MINES_N_METRICS] = {
  { "time", N_ ("Time"), UNIT_MILLISECONDS, METRIC_IN_STATUS | METRIC_IN_RESULT },
  { "mines-left", N_ ("Mines Left"), UNIT_COUNT, METRIC_IN_STATUS },
  /* Translators: the fewest clicks that clear a board. Players know it by this name. */
  { "bbbv", N_ ("3BV"), UNIT_COUNT, FOR_EXPERTS | METRIC_IN_ROW },
  /* Translators: 3BV per second. */
  { "bbbv-rate", N_ ("3BV/s"), UNIT_HUNDREDTHS,
    FOR_EXPERTS | METRIC_HIGHER_IS_BETTER | METRIC_AVERAGED },
  { "efficiency", N_ ("Efficiency"), UNIT_PERCENT,
    FOR_EXPERTS | METRIC_HIGHER_IS_BETTER | METRIC_AVERAGED },
  { "bbbv-solved", N_ ("3BV Solved"), UNIT_COUNT, FOR_EXPERTS | METRIC_HIGHER_IS_BETTER },
  /* Translators: how long a lost game would have taken, at its speed. */
  { "estimated-time", N_ ("Estimated Time"), UNIT_MILLISECONDS, FOR_EXPERTS },
  { "left-clicks", N_ ("Left Clicks"), UNIT_COUNT, FOR_EXPERTS },
  { "right-clicks", N_ ("Right Clicks"), UNIT_COUNT, FOR_EXPERTS },
  /* Translators: clicks on a number that open all of its other neighbors. */
  { "chords", N_ ("Chords"), UNIT_COUNT, FOR_EXPERTS },
  /* Translators: how many flags were placed in a game. */
  { "flags", N_ ("Flags"), UNIT_COUNT, FOR_EXPERTS, .zero_label = N_ ("No Flags") },
  /* Translators: the share of clicks that changed the board. */
  { "correctness", N_ ("Correctness"), UNIT_PERCENT, FOR_EXPERTS | METRIC_HIGHER_IS_BETTER },
  { "zini", N_ ("ZiNi"), UNIT_COUNT, FOR_EXPERTS },
  /* Translators: how far the pointer went, in squares. */
  { "path", N_ ("Path"), UNIT_COUNT, FOR_EXPERTS },
};

static bool
give (gint64 figure, gint64 *value)
{
  *value = figure;
  return true;
}

static bool
divide (gint64 dividend, gint64 divisor, gint64 *value)
{
  return divisor > 0 && give ((dividend + divisor / 2) / divisor, value);
}

/* A replay shows these as they run. Those of the whole layout are kept back until the end. */
static bool
measure_play (const MinesState *state, MinesMetric metric, gint64 clock, gint64 *value)
{
  const Status status = state->base.status;
  const MinesClicks clicks = state->clicks;
  const int n_clicks = clicks.left + clicks.right + clicks.chords;

  switch (metric) {
  case MINES_METRIC_BBBV:
    return status != STATUS_PLAYING && give (mines_count_bbbv (state), value);
  case MINES_METRIC_RATE:
    return divide ((gint64) 100000 * mines_count_solved_bbbv (state), clock, value);
  case MINES_METRIC_EFFICIENCY:
    return divide ((gint64) 100 * mines_count_solved_bbbv (state), n_clicks, value);
  case MINES_METRIC_SOLVED:
    return status != STATUS_WON && give (mines_count_solved_bbbv (state), value);
  case MINES_METRIC_ESTIMATE:
    return status == STATUS_LOST && clock > 0 &&
           divide (clock * mines_count_bbbv (state), mines_count_solved_bbbv (state), value);
  case MINES_METRIC_LEFT_CLICKS:
    return give (clicks.left, value);
  case MINES_METRIC_RIGHT_CLICKS:
    return give (clicks.right, value);
  case MINES_METRIC_CHORDS:
    return give (clicks.chords, value);
  case MINES_METRIC_FLAGS:
    return give (clicks.flags, value);
  case MINES_METRIC_CORRECTNESS:
    return divide ((gint64) 100 * (n_clicks - clicks.wasted), n_clicks, value);
  case MINES_METRIC_ZINI:
    return status == STATUS_WON && give (mines_count_zini (state), value);
  default:
    return false;
  }
}

bool
mines_measure (const GameState *base, int metric, gint64 clock, gint64 *value)
{
  const MinesState *state = mines_state (base);

  if (metric == MINES_METRIC_TIME)
    return give (clock, value);
  if (metric == MINES_METRIC_MINES_LEFT)
    return give (base->status == STATUS_WON ? 0 : state->n_mines - state->n_flags, value);
  return base->clock_started && measure_play (state, metric, clock, value);
}

bool
mines_measure_round (const Round *round, int metric, gint64 *value)
{
  if (metric != MINES_METRIC_PATH || round_get_state (round)->status == STATUS_PLAYING)
    return false;

  g_autoptr (Trail) trail = trail_load (round);

  return trail_get_points (trail)->len > 0 && give (llround (trail_get_travel (trail)), value);
}

double
mines_measure_progress (const GameState *base, const GameState *start)
{
  const MinesState *state = mines_state (base);
  const int n_given = mines_state (start)->n_open;
  const int n_to_open = mines_count_squares (state) - state->n_mines - n_given;

  return n_to_open > 0 ? (double) (state->n_open - n_given) / n_to_open : 1;
}
