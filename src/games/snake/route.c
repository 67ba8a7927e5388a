#include "games/snake/route.h"

typedef struct {
  int free_after; /* the steps for which the body still covers the cell */
  int depth;      /* 0 until it is reached */
  Direction came_by;
} Spot;

typedef bool (*IsGoal) (const SnakeState *snake, int cell, int depth);

static Spot *
spots_new (const SnakeState *snake)
{
  Spot *spots = g_new0 (Spot, snake_count_cells (snake));
  Cell cell = snake->tail;

  for (int i = 0; i < snake->length; i++, cell = snake_follow (snake, cell))
    spots[cell_to_index (cell, snake->base.options.width)].free_after = i;
  return spots;
}

/* Returns the first goal that is reached, or CELL_NONE. @is_goal may be NULL. */
static Cell
flood (const SnakeState *snake, Spot *spots, Direction leaning, IsGoal is_goal)
{
  int width = snake->base.options.width;
  g_autofree Cell *queue = g_new (Cell, snake_count_cells (snake));
  Direction back = direction_opposite (snake_get_heading (snake));
  int n_queued = 1;

  queue[0] = snake->head;
  for (int i = 0; i < n_queued; i++) {
    int depth = spots[cell_to_index (queue[i], width)].depth + 1;

    for (int k = 0; k < N_DIRECTIONS; k++) {
      Direction way = (leaning + k) % N_DIRECTIONS;
      Cell next = snake_next_cell (snake, queue[i], way);
      Spot *spot;

      if (snake_get_tile (snake, next) == SNAKE_TILE_WALL || cell_equal (next, snake->head) ||
          (i == 0 && way == back))
        continue;
      spot = &spots[cell_to_index (next, width)];
      if (spot->depth > 0 || depth <= spot->free_after)
        continue;

      spot->depth = depth;
      spot->came_by = way;
      if (is_goal != NULL && is_goal (snake, cell_to_index (next, width), depth))
        return next;
      queue[n_queued++] = next;
    }
  }
  return CELL_NONE;
}

static bool
is_meal (const SnakeState *snake, int cell, int depth)
{
  return snake->tiles[cell] == SNAKE_TILE_FOOD ||
         (snake->tiles[cell] == SNAKE_TILE_BONUS && depth <= snake->bonus_left);
}

static bool
is_track (const SnakeState *snake, int cell, int depth)
{
  return snake_tile_is_body (snake->tiles[cell]);
}

bool
snake_route_to_food (const SnakeState *snake, Direction leaning, GByteArray *route)
{
  int width = snake->base.options.width;
  g_autofree Spot *spots = spots_new (snake);
  Cell cell = flood (snake, spots, leaning, is_meal);

  if (cell_equal (cell, CELL_NONE))
    return false;

  g_byte_array_set_size (route, (guint) spots[cell_to_index (cell, width)].depth);
  for (guint i = route->len; i > 0; i--) {
    Direction way = spots[cell_to_index (cell, width)].came_by;

    route->data[i - 1] = way;
    cell = snake_next_cell (snake, cell, direction_opposite (way));
  }
  return true;
}

bool
snake_can_escape (const SnakeState *snake)
{
  g_autofree Spot *spots = spots_new (snake);

  return !cell_equal (flood (snake, spots, DIRECTION_UP, is_track), CELL_NONE);
}

int
snake_count_reach (const SnakeState *snake)
{
  g_autofree Spot *spots = spots_new (snake);
  int reach = 0;

  flood (snake, spots, DIRECTION_UP, NULL);
  for (int i = 0; i < snake_count_cells (snake); i++)
    reach += spots[i].depth > 0;
  return reach;
}
