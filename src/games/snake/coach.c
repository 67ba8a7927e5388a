#include "games/snake/coach.h"

#include "games/snake/pilot.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

/* Where the route wraps, its line runs off one edge and comes back in over the other. */
static void
mark_route (Hint *hint, const SnakeState *snake, const GByteArray *route)
{
  Cell cell = snake->head;

  hint_add_mark (hint, cell, MARK_ROUTE);
  for (guint i = 0; i < route->len; i++) {
    Direction way = route->data[i];
    Cell next = snake_next_cell (snake, cell, way);

    if (!cell_equal (next, cell_step (cell, way))) {
      hint_add_mark (hint, cell_step (cell, way), MARK_ROUTE);
      hint_add_mark (hint, cell_step (next, direction_opposite (way)), MARK_ROUTE);
    }
    hint_add_mark (hint, next, MARK_ROUTE);
    cell = next;
  }
}

static void
count_first_stretch (Hint *hint, const GByteArray *route)
{
  hint->numbers[SNAKE_HINT_DIRECTION] = route->data[0];
  for (guint i = 0; i < route->len && route->data[i] == route->data[0]; i++)
    hint->numbers[SNAKE_HINT_STRETCH]++;
}

static Hint *
find_hint (const HintRequest *request, const Work *work)
{
  const SnakeState *snake = snake_state (request->state);
  const Hint *previous = request->previous;
  g_autoptr (GByteArray) route = g_byte_array_new ();
  GBytes *memo = NULL;
  Hint *hint;

  if (previous != NULL && previous->memo != NULL && request->followed == (int) previous->moves->len)
    memo = g_bytes_ref (previous->memo);

  hint = hint_new ((int) snake_pilot_plan (snake, route, &memo, work));
  hint->memo = memo;
  hint->proved = hint->reason == SNAKE_ROUTE_FILLS;
  for (guint i = 0; i < route->len; i++)
    hint_add_move (hint, snake_move (route->data[i]));
  if (request->to_play || hint->reason == SNAKE_ROUTE_TRAPPED)
    return hint;

  mark_route (hint, snake, route);

  /* At the faster paces, the count would be stale before it was read. */
  if (snake_steps_on_key (&snake->base.options))
    count_first_stretch (hint, route);
  return hint;
}

const Coach snake_coach = {
  /* Translators: hands the snake over to the computer. */
  .autoplay_label = N_ ("Auto_pilot"),
  .autoplay_interval = 120,
  .hint = find_hint,
  .explain = snake_explain,
};

static void
report_body (const SnakeState *snake, Report *report)
{
  g_autofree Cell *cells = g_new (Cell, snake->length);
  Cell cell = snake->tail;

  for (int i = snake->length - 1; i >= 0; i--, cell = snake_follow (snake, cell))
    cells[i] = cell;

  report_begin_list (report, "snake");
  for (int i = 0; i < snake->length; i++)
    report_add_cell (report, NULL, cells[i]);
  report_end_list (report);
}

static void
report_first_foods (const SnakeState *snake, Report *report)
{
  for (int i = 0; i < snake_count_cells (snake); i++)
    if (snake_tile_is_edible (snake->tiles[i]))
      report_add_cell (report, NULL, cell_from_index (i, snake->base.options.width));
}

static void
report_deal (const GameState *state, Report *report)
{
  report_body (snake_state (state), report);
  report_begin_list (report, "foods");
  report_first_foods (snake_state (state), report);
  report_end_list (report);
}

/* The foods are listed in the order in which they appeared. */
static void
report_autoplay (Round *round, Report *report)
{
  g_autoptr (SnakeState) snake = snake_state_copy (snake_state (round_get_start (round)));
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (GArray) events = events_new ();

  report_body (snake, report);
  report_begin_list (report, "foods");
  report_first_foods (snake, report);
  for (int i = 0; i < round_get_cursor (round); i++) {
    Step step = round_get_step (round, i);

    g_string_append_c (moves, step.move.kind);
    g_array_set_size (events, 0);
    game_state_apply (&snake->base, &step.move, step.time, events);
    for (guint e = 0; e < events->len; e++)
      if (g_array_index (events, Event, e).kind == SNAKE_EVENT_SERVED)
        report_add_cell (report, NULL, g_array_index (events, Event, e).to);
  }
  report_end_list (report);
  report_add_string (report, "moves", moves->str);
}

const Reporter snake_reporter = {
  .deal = report_deal,
  .autoplay = report_autoplay,
};
