/* Saves hold only the moves, so these rules never change for options that were released. What is
 * new comes with a new option. */
#include "games/snake/rules.h"

#include <string.h>

#define MEALS_PER_BONUS 4
#define SHORTEST_INTERVAL 70

SnakeState *
snake_state_new (const Options *options)
{
  int n_cells = options->width * options->height;
  SnakeState *snake = g_malloc0 (sizeof (SnakeState) + (gsize) n_cells);

  snake->base.options = *options;
  snake->rules = snake_get_rules (options);
  snake->portals[0] = snake->portals[1] = CELL_NONE;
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
  return snake_step_through (&snake->base.options, snake->portals, cell, direction);
}

bool
snake_can_enter (const SnakeState *snake, Cell cell)
{
  int tile = snake_get_tile (snake, cell);

  return snake_tile_is_body (tile) ? cell_equal (cell, snake->tail) : snake_tile_is_floor (tile);
}

bool
snake_can_go (const SnakeState *snake, Direction direction)
{
  return direction != direction_opposite (snake_get_heading (snake)) &&
         snake_can_enter (snake, snake_next_cell (snake, snake->head, direction));
}

int
snake_get_interval (const SnakeState *snake)
{
  const Options *options = &snake->base.options;
  int interval = snake_get_pace_interval (snake_get_pace (options));

  if (snake_steps_on_key (options))
    return interval;
  return MAX (SHORTEST_INTERVAL, interval - snake->meals * snake->rules.speedup);
}

/* Each meal has a stream of its own, so a position and a seed are all that a save needs. */
static Random
get_food_random (const SnakeState *snake)
{
  return random_new (snake->base.options.seed, (guint64) snake->meals);
}

Cell
snake_pick_free_cell (const Options *options, const guint8 *tiles, Random *random)
{
  const int n_cells = options->width * options->height;
  int n_free = 0;
  int index = -1;

  for (int i = 0; i < n_cells; i++)
    n_free += tiles[i] == SNAKE_TILE_FREE;
  if (n_free == 0)
    return CELL_NONE;

  for (int skip = random_below (random, n_free); skip >= 0;)
    skip -= tiles[++index] == SNAKE_TILE_FREE;
  return cell_from_index (index, options->width);
}

/* Returns the cell, or CELL_NONE when none is free. */
static Cell
serve (SnakeState *snake, Random *random, SnakeTile dish, GArray *events)
{
  const Cell cell = snake_pick_free_cell (&snake->base.options, snake->tiles, random);

  if (!cell_equal (cell, CELL_NONE)) {
    snake_set_tile (snake, cell, dish);
    events_add (events, (Event){ SNAKE_EVENT_SERVED, cell, cell, dish });
  }
  return cell;
}

void
snake_lay_table (SnakeState *snake)
{
  Random random = get_food_random (snake);

  for (int i = 0; i < snake->rules.foods; i++)
    serve (snake, &random, SNAKE_TILE_FOOD, NULL);
}

static void
eat (SnakeState *snake, SnakeTile dish, GArray *events)
{
  const SnakeRules *rules = &snake->rules;
  Random random;

  snake->length++;
  snake->meals++;
  snake->hunger = 0;
  snake->points += dish == SNAKE_TILE_BONUS ? SNAKE_BONUS_POINTS : 1;
  events_add (events, (Event){ SNAKE_EVENT_ATE, snake->head, snake->head, dish });

  if (dish == SNAKE_TILE_BONUS)
    snake->bonus = CELL_NONE;
  if (snake->length == snake->room || snake->meals == rules->target) {
    snake->base.status = STATUS_WON;
    return;
  }
  if (dish == SNAKE_TILE_BONUS)
    return;

  random = get_food_random (snake);
  serve (snake, &random, SNAKE_TILE_FOOD, events);
  if (rules->bonus_steps > 0 && snake->meals % MEALS_PER_BONUS == 0 &&
      cell_equal (snake->bonus, CELL_NONE)) {
    snake->bonus = serve (snake, &random, SNAKE_TILE_BONUS, events);
    snake->bonus_left = rules->bonus_steps;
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
age_bonus (SnakeState *snake, bool eats)
{
  bool has_food;

  if (snake_get_tile (snake, snake->bonus) != SNAKE_TILE_BONUS || --snake->bonus_left > 0)
    return;

  /* A bonus on the last free cell left no room for the food, so it turns into the food. */
  has_food =
    eats || memchr (snake->tiles, SNAKE_TILE_FOOD, (gsize) snake_count_cells (snake)) != NULL;
  snake_set_tile (snake, snake->bonus, has_food ? SNAKE_TILE_FREE : SNAKE_TILE_FOOD);
  snake->bonus = CELL_NONE;
}

static bool
is_boxed_in (const SnakeState *snake)
{
  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (snake_can_go (snake, way))
      return false;
  return true;
}

/* A peaceful game cannot be lost, so a snake that is boxed in draws in its tail until a way opens.
 * Where walls alone hold it, it turns round. */
static void
set_free (SnakeState *snake, GArray *events)
{
  for (; snake->length > 2 && is_boxed_in (snake); snake->length--)
    pull_tail (snake, NULL);

  if (is_boxed_in (snake)) {
    const Direction back = direction_opposite (snake_get_heading (snake));
    const Cell tail = snake->tail;

    snake->tail = snake->head;
    snake->head = tail;
    snake_set_tile (snake, snake->tail, (int) back);
    snake_set_tile (snake, snake->head, (int) back);
  }
  events_add (events, (Event){ SNAKE_EVENT_LAID_OUT, snake->head, snake->head });
}

static bool
bump (SnakeState *snake, Direction direction, GArray *events)
{
  if (snake->stopped && !is_boxed_in (snake))
    return false;

  snake->base.clock_started = true;
  snake->stopped = true;
  snake->crash = direction;
  events_add (events, (Event){ SNAKE_EVENT_BUMPED, snake->head,
                               snake_next_cell (snake, snake->head, direction), (int) direction });
  if (is_boxed_in (snake))
    set_free (snake, events);
  return true;
}

bool
snake_step (SnakeState *snake, Direction direction, GArray *events)
{
  Cell from = snake->head;
  Cell to = snake_next_cell (snake, from, direction);
  int tile = snake_get_tile (snake, to);

  if (direction == direction_opposite (snake_get_heading (snake)))
    return false;
  if (snake->rules.peaceful && !snake_can_enter (snake, to))
    return bump (snake, direction, events);

  snake->base.clock_started = true;
  snake->stopped = false;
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

  age_bonus (snake, snake_tile_is_edible (tile));
  if (snake_tile_is_edible (tile))
    eat (snake, (SnakeTile) tile, events);
  return true;
}
