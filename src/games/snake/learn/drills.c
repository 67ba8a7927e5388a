/* A snake is laid by a random walk and a fruit is dropped, until the search shows that the position
 * can be solved with the topic's idea and cannot be solved without it. */
#include "games/snake/learn/drills.h"

#define WIDTH 7
#define HEIGHT 6

/* In percent, how often the walk goes straight on where it can. */
#define STRAIGHTNESS 60

#define SHORTEST_ROUTE 4
#define LONGEST_ROUTE 11

/* The steps that a player may waste on the way to a fruit. */
#define SLACK 2

#define SMALLEST_POCKET 11
#define LARGEST_POCKET 18

/* The cells of a pocket that may be left out. */
#define SPARE_CELLS 1

typedef struct {
  int shortest;
  int longest;
  bool (*set_task) (const SnakeState *snake, SnakeTask *task);
} Recipe;

Drill *
snake_drill_new (SnakeTopic topic, SnakeState *start, SnakeTask task)
{
  return drill_new ((int) topic, &start->base, g_bytes_new (&task, sizeof task));
}

const SnakeTask *
snake_drill_get_task (const Drill *drill)
{
  return g_bytes_get_data (drill->memo, NULL);
}

static bool
grow_at_random (SnakeState *snake, Random *random)
{
  Direction ways[N_DIRECTIONS];
  Direction way = snake_get_heading (snake);
  int n_ways = 0;

  for (Direction open = 0; open < N_DIRECTIONS; open++)
    if (snake_get_tile (snake, cell_step (snake->head, open)) == SNAKE_TILE_FREE)
      ways[n_ways++] = open;
  if (n_ways == 0)
    return false;

  if (snake_get_tile (snake, cell_step (snake->head, way)) != SNAKE_TILE_FREE ||
      random_below (random, 100) >= STRAIGHTNESS)
    way = ways[random_below (random, n_ways)];
  snake_set_tile (snake, snake->head, (int) way);
  snake->head = cell_step (snake->head, way);
  snake_set_tile (snake, snake->head, (int) way);
  snake->length++;
  return true;
}

/* NULL when the walk runs into a dead end. */
static SnakeState *
lay_at_random (const Options *options, const Recipe *recipe, Random *random)
{
  g_autoptr (SnakeState) snake = snake_state_new (options);
  const int length =
    recipe->shortest + random_below (random, recipe->longest - recipe->shortest + 1);

  snake->head = snake->tail = snake_pick_free_cell (options, snake->tiles, random);
  snake_set_tile (snake, snake->head, random_below (random, N_DIRECTIONS));
  snake->length = 1;
  while (snake->length < length)
    if (!grow_at_random (snake, random))
      return NULL;

  snake_set_tile (snake, snake_pick_free_cell (options, snake->tiles, random), SNAKE_TILE_FOOD);
  return g_steal_pointer (&snake);
}

/* Asks for the shortest safe meal, with some slack. */
static bool
ask_for_meal (const SnakeState *snake, SnakeTask *task)
{
  g_autoptr (GByteArray) route = g_byte_array_new ();

  if (snake_find_safe_meal (snake, LONGEST_ROUTE, SNAKE_BAN_NOTHING, route) != SNAKE_WAY_FOUND)
    return false;
  *task = (SnakeTask){ true, (int) route->len + SLACK };
  return route->len >= SHORTEST_ROUTE;
}

static bool
has_shortcut (const SnakeState *snake, const SnakeTask *task)
{
  return snake_can_eat_within (snake, task->steps - SLACK - 1);
}

static bool
needs (const SnakeState *snake, const SnakeTask *task, SnakeBan idea)
{
  return snake_find_safe_meal (snake, task->steps, idea, NULL) == SNAKE_WAY_NONE;
}

static bool
set_tight_turn (const SnakeState *snake, SnakeTask *task)
{
  return ask_for_meal (snake, task) && needs (snake, task, SNAKE_BAN_U_TURN) &&
         !needs (snake, task, SNAKE_BAN_TAIL_CELL) && !has_shortcut (snake, task);
}

static bool
set_tail_chase (const SnakeState *snake, SnakeTask *task)
{
  return ask_for_meal (snake, task) && needs (snake, task, SNAKE_BAN_TAIL_CELL) &&
         !has_shortcut (snake, task);
}

/* Every shortest way to the fruit is a trap. */
static bool
set_pocket (const SnakeState *snake, SnakeTask *task)
{
  return ask_for_meal (snake, task) && has_shortcut (snake, task);
}

/* The snake is shut in, with the fruit outside, and needs nearly every cell to outlast its body. */
static bool
set_lanes (const SnakeState *snake, SnakeTask *task)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  const SnakePocket pocket = snake_measure_pocket (snake, cells);

  if (pocket.size < SMALLEST_POCKET || pocket.size > LARGEST_POCKET ||
      pocket.opens_in <= pocket.size - SPARE_CELLS)
    return false;
  for (guint i = 0; i < cells->len; i++)
    if (snake_get_tile (snake, g_array_index (cells, Cell, i)) == SNAKE_TILE_FOOD)
      return false;

  *task = (SnakeTask){ false, pocket.size + 1 };
  return snake_find_way_out (snake, NULL) == SNAKE_WAY_FOUND;
}

Drill *
snake_deal_drill (int topic, guint64 seed, const Work *work)
{
  static const Recipe recipes[] = {
    [SNAKE_TOPIC_TIGHT_TURNS] = { 9, 16, set_tight_turn },
    [SNAKE_TOPIC_TAIL] = { 12, 22, set_tail_chase },
    [SNAKE_TOPIC_POCKETS] = { 13, 22, set_pocket },
    [SNAKE_TOPIC_LANES] = { 20, 28, set_lanes },
  };
  Random random = random_new (seed, (guint64) topic);
  Options options = options_new (&snake_game);

  options.width = WIDTH;
  options.height = HEIGHT;
  options.values[SNAKE_OPTION_PACE] = SNAKE_PACE_STEP;
  options.generator = 0;

  while (!work_is_cancelled (work)) {
    g_autoptr (SnakeState) snake = lay_at_random (&options, &recipes[topic], &random);
    SnakeTask task;

    if (snake != NULL && recipes[topic].set_task (snake, &task))
      return snake_drill_new ((SnakeTopic) topic, g_steal_pointer (&snake), task);
  }
  return NULL;
}
