#include "games/snake/coach.h"

#include "games/snake/learn/review.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

/* Where the route wraps or takes a portal, its line runs on into the edge or the portal, and
 * comes back out of the other. */
void
snake_hint_mark_route (Hint *hint, const SnakeState *snake, const GByteArray *route)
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

void
snake_hint_count_stretch (Hint *hint, const GByteArray *route)
{
  hint->numbers[SNAKE_HINT_DIRECTION] = route->data[0];
  for (guint i = 0; i < route->len && route->data[i] == route->data[0]; i++)
    hint->numbers[SNAKE_HINT_STRETCH]++;
}

void
snake_hint_add_plan (Hint *hint, const GByteArray *route)
{
  for (guint i = 0; i < route->len; i++)
    hint_add_move (hint, snake_move (route->data[i]));
}

void
snake_hint_mark_step (Hint *hint, const SnakeState *snake, Direction way, MarkRole role)
{
  const Options *options = &snake->base.options;
  const Cell cell = snake_next_cell (snake, snake->head, way);

  hint_add_mark (hint, cell_is_inside (cell, options->width, options->height) ? cell : snake->head,
                 role);
}

static Hint *
give_hint (const HintRequest *request, const Work *work)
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
  snake_hint_add_plan (hint, route);
  if (request->to_play || hint->reason == SNAKE_ROUTE_TRAPPED)
    return hint;

  snake_hint_mark_route (hint, snake, route);

  /* At the faster paces, the count would be stale before it was read. */
  if (snake_steps_on_key (&snake->base.options))
    snake_hint_count_stretch (hint, route);
  return hint;
}

const Coach snake_coach = {
  /* Translators: hands the snake over to the computer. */
  .autoplay_label = N_ ("A_utopilot"),
  .autoplay_interval = 120,
  .paces = { [PACE_EASY] = 12, [PACE_STEADY] = 28, [PACE_QUICK] = 55 },
  .hint = give_hint,
  .explain = snake_explain,
  .verdict = snake_give_verdict,
  .review = snake_review,
};
