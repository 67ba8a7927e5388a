/* Three ways to steer, from the surest down:
 *  - on an open field, while the body lies on the lanes, the lane pilot;
 *  - while the body lies on a cycle through all cells, a shortest route that leaves it on one, or
 *    else that cycle;
 *  - otherwise, coiling up until it lies on one; failing that, a shortest route with a way out, or
 *    else a step that keeps one open. */
#include "games/snake/pilot.h"

#include "core/random.h"
#include "games/snake/cycle.h"
#include "games/snake/lane-pilot.h"
#include "games/snake/route.h"

/* Not 0, which is the seed of every board from elsewhere. */
#define IMAGINARY_SEED G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* In laps of the board without a meal. */
#define LAPS_UNTIL_RISK 4
#define LAPS_UNTIL_DESPAIR 8

#define MAX_COILING_STEPS 300

static void
replace_memo (GBytes **memo, gpointer data, gsize size)
{
  g_clear_pointer (memo, g_bytes_unref);
  if (data != NULL)
    *memo = g_bytes_new_take (data, size);
}

/* A memo holds either a cycle or the lanes, which are far larger. */
static bool
memo_is_cycle (GBytes *memo, const SnakeState *snake)
{
  return memo != NULL && g_bytes_get_size (memo) == (gsize) snake_count_cells (snake);
}

/* The food of an open field that has just one and is to be filled, or -1. */
static int
find_lone_food (const SnakeState *snake)
{
  int food = -1;

  if (snake->room < snake_count_cells (snake) || snake->rules.target > 0 ||
      snake->rules.foods > 1 || snake->rules.bonus_steps > 0)
    return -1;
  for (int i = 0; i < snake->room; i++) {
    if (snake_tile_is_edible (snake->tiles[i]) && food >= 0)
      return -1;
    if (snake_tile_is_edible (snake->tiles[i]))
      food = i;
  }
  return food;
}

static SnakeTrail *
find_trail (const SnakeState *snake, GBytes **memo)
{
  const Options *options = &snake->base.options;
  SnakeTrail *trail = NULL;

  if (*memo != NULL && !memo_is_cycle (*memo, snake))
    trail = snake_trail_new (g_bytes_get_data (*memo, NULL), snake);

  for (int clockwise = 0; clockwise < 2 && trail == NULL; clockwise++) {
    g_autofree Lanes *lanes = lanes_new (options->width, options->height, clockwise);
    gsize size = lanes_get_size (lanes);

    trail = snake_trail_new (lanes, snake);
    if (trail != NULL)
      replace_memo (memo, g_steal_pointer (&lanes), size);
  }
  return trail;
}

static bool
plan_on_lanes (const SnakeState *snake, GByteArray *route, GBytes **memo)
{
  int food = find_lone_food (snake);
  g_autoptr (SnakeTrail) trail = food >= 0 ? find_trail (snake, memo) : NULL;

  if (trail != NULL)
    lane_pilot_plan (trail, food, route);
  return trail != NULL;
}

/* A copy to try moves on. Its seed is not the game's, so it cannot tell where food will really
 * fall. */
static SnakeState *
imagine (const SnakeState *snake, const guint8 *route, guint n_steps)
{
  SnakeState *ghost = snake_state_copy (snake);

  ghost->base.options.seed = IMAGINARY_SEED;
  for (guint i = 0; i < n_steps; i++)
    snake_step (ghost, route[i], NULL);
  return ghost;
}

/* Appends a shortest route after which the game is won or a cycle holds the body. */
static bool
take_shortcut (const SnakeState *snake, GByteArray *route, guint8 **cycle)
{
  g_autoptr (GByteArray) shortcut = g_byte_array_new ();

  for (Direction leaning = 0; leaning < N_DIRECTIONS; leaning++) {
    g_autoptr (SnakeState) fed = NULL;
    guint8 *next;

    if (!snake_route_to_food (snake, leaning, shortcut))
      return false;
    fed = imagine (snake, shortcut->data, shortcut->len);
    next = snake_find_cycle (fed, *cycle);
    if (next != NULL || fed->base.status == STATUS_WON) {
      g_free (*cycle);
      *cycle = next;
      g_byte_array_append (route, shortcut->data, shortcut->len);
      return true;
    }
  }
  return false;
}

/* Follows the cycle, if there is one, and appends to @route. It looks for a shortcut less and less
 * often, so that a long way round stays cheap. */
static bool
plan_on_cycle (const SnakeState *snake, GByteArray *route, guint8 **cycle)
{
  g_autoptr (SnakeState) ghost = imagine (snake, NULL, 0);
  guint start = route->len;
  guint next_look = 0;

  while (ghost->meals == snake->meals) {
    guint8 way;

    if (route->len - start == next_look) {
      if (take_shortcut (ghost, route, cycle))
        return true;
      next_look += 1 + next_look / 8;
    }
    if (*cycle == NULL || (int) (route->len - start) > snake->room) {
      g_byte_array_set_size (route, 0);
      return false;
    }
    way = snake_follow_cycle (ghost, *cycle);
    g_byte_array_append (route, &way, 1);
    snake_step (ghost, way, NULL);
  }
  return true;
}

static bool
plan_with_escape (const SnakeState *snake, GByteArray *route)
{
  for (Direction leaning = 0; leaning < N_DIRECTIONS; leaning++) {
    g_autoptr (SnakeState) fed = NULL;

    if (!snake_route_to_food (snake, leaning, route))
      break;
    fed = imagine (snake, route->data, route->len);
    if (snake_can_escape (fed))
      return true;
  }
  g_byte_array_set_size (route, 0);
  return false;
}

/* Prefers a way out, then not growing or else room, then a wall or the body at its side. Chance
 * settles the rest, so that the snake does not circle in one shape for ever. */
static int
rate_step (const SnakeState *after, Random *random)
{
  int n_blocked = 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++)
    n_blocked += !snake_can_enter (after, snake_next_cell (after, after->head, way));

  if (snake_can_escape (after) && after->hunger == 0)
    return 8 * after->room;
  if (snake_can_escape (after))
    return 16 * after->room + 2 * n_blocked + random_below (random, 3);
  return 4 * snake_count_reach (after) + n_blocked;
}

static SnakeRouteKind
play_for_time (const SnakeState *snake, GByteArray *route)
{
  Random random = random_new ((guint64) snake->steps, 0);
  guint8 best = snake_get_heading (snake);
  bool escapes = false;
  int highest = -1;

  for (guint8 way = 0; way < N_DIRECTIONS; way++) {
    g_autoptr (SnakeState) after = imagine (snake, &way, 1);
    int rating;

    if (after->steps == snake->steps || after->base.status == STATUS_LOST)
      continue;
    rating = rate_step (after, &random);
    if (rating > highest) {
      highest = rating;
      best = way;
      escapes = snake_can_escape (after);
    }
  }

  g_byte_array_append (route, &best, 1);
  return escapes ? SNAKE_ROUTE_WAITS : SNAKE_ROUTE_TRAPPED;
}

/* Coils up without eating until a cycle holds the body, and goes on from there. */
static bool
plan_to_untangle (const SnakeState *snake, GByteArray *route, guint8 **cycle, const Work *work)
{
  g_autoptr (SnakeState) ghost = imagine (snake, NULL, 0);

  for (int i = 0; i < MIN (MAX_COILING_STEPS, 4 * snake->length); i++) {
    if (work_is_cancelled (work) || play_for_time (ghost, route) != SNAKE_ROUTE_WAITS)
      break;
    snake_step (ghost, route->data[route->len - 1], NULL);
    if (ghost->meals > snake->meals)
      break;

    *cycle = snake_find_cycle (ghost, NULL);
    if (*cycle != NULL)
      return plan_on_cycle (ghost, route, cycle);
  }
  g_byte_array_set_size (route, 0);
  return false;
}

static SnakeRouteKind
plan_off_cycle (const SnakeState *snake, GByteArray *route)
{
  if (plan_with_escape (snake, route))
    return SNAKE_ROUTE_ESCAPES;
  if (snake->hunger > LAPS_UNTIL_RISK * snake->room &&
      snake_route_to_food (snake, DIRECTION_UP, route))
    return SNAKE_ROUTE_RISKS;
  if (snake->hunger > LAPS_UNTIL_DESPAIR * snake->room)
    return SNAKE_ROUTE_TRAPPED;
  return play_for_time (snake, route);
}

SnakeRouteKind
snake_pilot_plan (const SnakeState *snake, GByteArray *route, GBytes **memo, const Work *work)
{
  gsize n_cells = (gsize) snake_count_cells (snake);
  g_autofree guint8 *cycle = NULL;
  bool fills = snake->rules.target == 0;
  bool found;

  if (plan_on_lanes (snake, route, memo))
    return SNAKE_ROUTE_FILLS;

  if (memo_is_cycle (*memo, snake))
    cycle = g_memdup2 (g_bytes_get_data (*memo, NULL), n_cells);
  else
    cycle = snake_find_cycle (snake, NULL);

  found = plan_on_cycle (snake, route, &cycle);

  /* A stage ends long before a tangle matters, and a hungry snake has tried this often enough. */
  if (!found && cycle == NULL && fills && snake->hunger < snake->room)
    found = plan_to_untangle (snake, route, &cycle, work);

  if (!found) {
    replace_memo (memo, NULL, 0);
    return plan_off_cycle (snake, route);
  }

  replace_memo (memo, g_steal_pointer (&cycle), n_cells);
  return fills ? SNAKE_ROUTE_FILLS : SNAKE_ROUTE_ESCAPES;
}
