#include "ui/games/snake/snake-route.h"

struct SnakeRoute {
  GArray *cells; /* from the head, with a cell off the board or on a portal at each end of a leap */
  int first_step;
};

SnakeRoute *
snake_route_new (const Hint *hint, const SnakeField *field)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  SnakeRoute *route;

  for (guint i = 0; hint != NULL && i < hint->marks->len; i++) {
    const Mark mark = hint_get_mark (hint, i);

    if (mark.role == MARK_ROUTE)
      g_array_append_val (cells, mark.cell);
  }
  if (cells->len == 0 ||
      !cell_equal (g_array_index (cells, Cell, 0), snake_field_get_body (field, 0).head))
    return NULL;

  route = g_new (SnakeRoute, 1);
  *route = (SnakeRoute){ g_steal_pointer (&cells), field->steps };
  return route;
}

void
snake_route_free (SnakeRoute *route)
{
  g_array_unref (route->cells);
  g_free (route);
}

static Direction
get_direction (Cell from, Cell to)
{
  if (from.x != to.x)
    return from.x < to.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
  return from.y < to.y ? DIRECTION_DOWN : DIRECTION_UP;
}

/* Of a cell that the route passes twice, the first pass shows. */
void
snake_route_fill_looks (const SnakeRoute *route, const SnakeField *field, SnakeLook *looks)
{
  const Cell *cells = &g_array_index (route->cells, Cell, 0);
  const int last = (int) route->cells->len - 1;
  int steps_ahead = field->state->status == STATUS_LOST ? 0 : route->first_step - field->steps;

  for (int i = 1; i <= last; i++) {
    const int tile = snake_field_get_tile (field, cells[i]);
    SnakeBend *bend;

    if (!snake_tile_is_floor (tile) || ++steps_ahead <= 0 || snake_tile_is_edible (tile))
      continue;

    bend = &looks[cell_to_index (cells[i], field->width)].route;
    if (!bend->is_there) {
      bend->is_there = true;
      bend->in = get_direction (cells[i - 1], cells[i]);
      bend->out = i < last ? get_direction (cells[i], cells[i + 1]) : bend->in;
    }
  }
}
