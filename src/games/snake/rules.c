#include "games/snake/rules.h"

#include "core/random.h"
#include "games/snake/levels.h"

#include <string.h>

#define MEALS_PER_BONUS 4
#define SHORTEST_INTERVAL 70

SnakeState *
snake_state_new (const Options *options)
{
  int n_cells = options->width * options->height;
  SnakeState *snake = g_malloc0 (sizeof (SnakeState) + (gsize) n_cells);

  snake->base.options = *options;
  snake->room = n_cells;
  snake->bonus = CELL_NONE;
  memset (snake->tiles, SNAKE_TILE_FREE, (gsize) n_cells);
  return snake;
}

SnakeState *
snake_state_copy (const SnakeState *snake)
{
  return g_memdup2 (snake, sizeof (SnakeState) + (gsize) snake_count_cells (snake));
}

Cell
snake_next_cell (const SnakeState *snake, Cell cell, Direction direction)
{
  const Options *options = &snake->base.options;
  Cell next = cell_step (cell, direction);

  if (options->values[SNAKE_OPTION_WRAP]) {
    next.x = (next.x + options->width) % options->width;
    next.y = (next.y + options->height) % options->height;
  }
  return next;
}

bool
snake_can_enter (const SnakeState *snake, Cell cell)
{
  int tile = snake_get_tile (snake, cell);

  return snake_tile_is_body (tile) ? cell_equal (cell, snake->tail) : tile != SNAKE_TILE_WALL;
}

int
snake_get_interval (const SnakeState *snake)
{
  static const int intervals[] = {
    [SNAKE_PACE_SLOW] = 220,    [SNAKE_PACE_NORMAL] = 150, [SNAKE_PACE_FAST] = 95,
    [SNAKE_PACE_STROLL] = 1000, [SNAKE_PACE_STEP] = 0,
  };
  const Options *options = &snake->base.options;
  int interval = intervals[snake_get_pace (options)];

  if (snake_steps_on_key (options))
    return interval;
  return MAX (SHORTEST_INTERVAL, interval - snake->meals * snake_get_stage (options)->speedup);
}

/* On a narrow board, a snake that lay across the middle would cut the field in two. */
static Cell
usual_start (const Options *options)
{
  bool narrow = options->width < 4 || options->height < 4;

  return (Cell){ MAX (0, options->width / 4 - 1), narrow ? 0 : (options->height - 1) / 2 };
}

static bool
hatch_facing (SnakeState *snake, Direction heading)
{
  const Options *options = &snake->base.options;
  Cell usual = usual_start (options);
  int nearest = G_MAXINT;

  for (int i = 0; i < snake_count_cells (snake); i++) {
    Cell tail = cell_from_index (i, options->width);
    Cell head = cell_step (tail, heading);
    int distance = cell_distance (tail, usual);

    if (distance < nearest && snake->tiles[i] == SNAKE_TILE_FREE &&
        snake_get_tile (snake, head) == SNAKE_TILE_FREE) {
      nearest = distance;
      snake->tail = tail;
      snake->head = head;
    }
  }
  if (nearest == G_MAXINT)
    return false;

  snake_set_tile (snake, snake->tail, (int) heading);
  snake_set_tile (snake, snake->head, (int) heading);
  snake->length = 2;
  return true;
}

bool
snake_hatch (SnakeState *snake)
{
  return hatch_facing (snake, DIRECTION_RIGHT) || hatch_facing (snake, DIRECTION_DOWN);
}

/* Each meal has a stream of its own, so a position and a seed are all that a save needs. */
static Random
kitchen_random (const SnakeState *snake)
{
  return random_new (snake->base.options.seed, (guint64) snake->meals);
}

/* Returns the cell, uniform over the free ones, or CELL_NONE when none is free. */
static Cell
serve (SnakeState *snake, Random *random, SnakeTile dish, GArray *events)
{
  int n_cells = snake_count_cells (snake);
  int n_free = 0;
  int index = -1;
  Cell cell;

  for (int i = 0; i < n_cells; i++)
    n_free += snake->tiles[i] == SNAKE_TILE_FREE;
  if (n_free == 0)
    return CELL_NONE;

  for (int skip = random_below (random, n_free); skip >= 0;)
    skip -= snake->tiles[++index] == SNAKE_TILE_FREE;

  cell = cell_from_index (index, snake->base.options.width);
  snake_set_tile (snake, cell, dish);
  events_add (events, (Event){ SNAKE_EVENT_SERVED, cell, cell, dish });
  return cell;
}

void
snake_lay_table (SnakeState *snake)
{
  Random random = kitchen_random (snake);

  for (int i = 0; i < snake_get_stage (&snake->base.options)->foods; i++)
    serve (snake, &random, SNAKE_TILE_FOOD, NULL);
}

static void
eat (SnakeState *snake, SnakeTile dish, GArray *events)
{
  const SnakeStage *stage = snake_get_stage (&snake->base.options);
  Random random;

  snake->length++;
  snake->meals++;
  snake->hunger = 0;
  snake->points += dish == SNAKE_TILE_BONUS ? SNAKE_BONUS_POINTS : 1;
  events_add (events, (Event){ SNAKE_EVENT_ATE, snake->head, snake->head, dish });

  if (dish == SNAKE_TILE_BONUS)
    snake->bonus = CELL_NONE;
  if (snake->length == snake->room || snake->meals == stage->target) {
    snake->base.status = STATUS_WON;
    return;
  }
  if (dish == SNAKE_TILE_BONUS)
    return;

  random = kitchen_random (snake);
  serve (snake, &random, SNAKE_TILE_FOOD, events);
  if (stage->bonus_steps > 0 && snake->meals % MEALS_PER_BONUS == 0 &&
      cell_equal (snake->bonus, CELL_NONE)) {
    snake->bonus = serve (snake, &random, SNAKE_TILE_BONUS, events);
    snake->bonus_left = stage->bonus_steps;
  }
}

static void
pull_tail (SnakeState *snake, GArray *events)
{
  Cell from = snake->tail;
  int direction = snake_get_tile (snake, from);

  snake->tail = snake_follow (snake, from);
  snake_set_tile (snake, from, SNAKE_TILE_FREE);
  events_add (events, (Event){ SNAKE_EVENT_TAIL_LEFT, from, snake->tail, direction });
}

static void
age_bonus (SnakeState *snake)
{
  if (snake_get_tile (snake, snake->bonus) != SNAKE_TILE_BONUS || --snake->bonus_left > 0)
    return;

  /* On the last free cell, it has kept the food from being served. */
  snake_set_tile (snake, snake->bonus,
                  snake->length + 1 == snake->room ? SNAKE_TILE_FOOD : SNAKE_TILE_FREE);
  snake->bonus = CELL_NONE;
}

bool
snake_step (SnakeState *snake, Direction direction, GArray *events)
{
  Cell from = snake->head;
  Cell to = snake_next_cell (snake, from, direction);
  int tile = snake_get_tile (snake, to);

  if (direction == direction_opposite (snake_get_heading (snake)))
    return false;

  snake->base.clock_started = true;
  snake->steps++;
  snake->hunger++;
  if (!snake_can_enter (snake, to)) {
    snake->base.status = STATUS_LOST;
    snake->crash = direction;
    events_add (events, (Event){ SNAKE_EVENT_CRASHED, from, to, (int) direction });
    return true;
  }

  events_add (events, (Event){ SNAKE_EVENT_STEPPED, from, to, (int) direction });
  if (!snake_tile_is_edible (tile))
    pull_tail (snake, events);
  snake_set_tile (snake, from, (int) direction);
  snake_set_tile (snake, to, (int) direction);
  snake->head = to;

  age_bonus (snake);
  if (snake_tile_is_edible (tile))
    eat (snake, (SnakeTile) tile, events);
  return true;
}
