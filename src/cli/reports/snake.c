#include "cli/reports/reporters.h"

#include "cli/reports/snake-arena.h"
#include "games/snake/rules.h"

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
  .autoplay_entries = arena_autoplay_entries,
  .wants_autoplay = arena_wants_autoplay,
  .autoplay_instead = arena_autoplay,
};
