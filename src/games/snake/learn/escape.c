/* A depth-first search over the head's steps. Each cell remembers when the head entered it, so the
 * tail follows by itself. A flood before each step gives up on a pocket that is too small to wait
 * in, or points straight at a place where the body will be gone in time. */
#include "games/snake/learn/escape.h"

/* In cells that floods visit: some 20 ms. */
#define BUDGET 1500000

#define NO_CELL (-1)
#define NEVER G_MININT
#define NO_WAY N_DIRECTIONS

typedef struct {
  int neighbours[N_DIRECTIONS]; /* NO_CELL where there is no floor */
  int entered;                  /* or NEVER */
  int edible_until;             /* the last step on which it can be eaten, or 0 */
  int meal_distance;            /* if the body were not there */

  int flood; /* the last one that came here, and how it did */
  int distance;
  Direction first_way;
} Spot;

typedef struct {
  int cell;
  int length;
  int now;
  Direction heading;
  Direction former_heading;
} Head;

typedef struct {
  Spot *spots;
  int *queue;
  int n_floods;
  int work;
  int winning_length;
  Head head;
  GByteArray *route;
} Scout;

typedef struct {
  SnakePocket pocket;
  int n_dishes;
  int way_out; /* the first step of a route that needs no waiting, or NO_WAY */
} Outlook;

static void
scout_clear (Scout *scout)
{
  g_free (scout->spots);
  g_free (scout->queue);
  g_byte_array_unref (scout->route);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scout, scout_clear)

static Scout
scout_new (const SnakeState *snake)
{
  const int width = snake->base.options.width;
  const int n_cells = snake_count_cells (snake);
  const Direction heading = snake_get_heading (snake);
  Scout scout = {
    .spots = g_new0 (Spot, n_cells),
    .queue = g_new (int, n_cells),
    .winning_length = snake->room,
    .head = { cell_to_index (snake->head, width), snake->length, 0, heading, heading },
    .route = g_byte_array_new (),
  };
  Cell cell = snake->tail;

  if (snake->rules.target > 0)
    scout.winning_length = MIN (snake->room, snake->length + snake->rules.target - snake->meals);

  for (int i = 0; i < n_cells; i++) {
    Spot *spot = &scout.spots[i];

    spot->entered = NEVER;
    if (snake_tile_is_edible (snake->tiles[i]))
      spot->edible_until = snake->tiles[i] == SNAKE_TILE_BONUS ? snake->bonus_left : G_MAXINT;
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      const Cell next = snake_next_cell (snake, cell_from_index (i, width), way);

      spot->neighbours[way] =
        snake_tile_is_floor (snake_get_tile (snake, next)) ? cell_to_index (next, width) : NO_CELL;
    }
  }
  for (int age = snake->length - 1; age >= 0; age--, cell = snake_follow (snake, cell))
    scout.spots[cell_to_index (cell, width)].entered = -age;
  return scout;
}

/* The steps until the head may enter a cell that it has been on. */
static int
get_wait (const Scout *scout, int cell)
{
  return scout->spots[cell].entered + scout->head.length - scout->head.now;
}

/* The cell that a step leads to, or NO_CELL for a reversal or a crash. */
static int
look (const Scout *scout, Direction way)
{
  const int cell = scout->spots[scout->head.cell].neighbours[way];

  if (cell == NO_CELL || way == direction_opposite (scout->head.heading) ||
      (scout->spots[cell].entered != NEVER && get_wait (scout, cell) > 1))
    return NO_CELL;
  return cell;
}

static bool
is_dish (const Scout *scout, int cell)
{
  return scout->spots[cell].entered == NEVER && scout->spots[cell].edible_until > scout->head.now;
}

static void
advance (Scout *scout, Direction way, int cell)
{
  const Head *head = &scout->head;
  const guint8 byte = way;

  scout->head =
    (Head){ cell, head->length + is_dish (scout, cell), head->now + 1, way, head->heading };
  scout->spots[cell].entered = head->now;
  g_byte_array_append (scout->route, &byte, 1);
}

static void
retreat (Scout *scout, Head head, int entered)
{
  scout->spots[scout->head.cell].entered = entered;
  scout->head = head;
  g_byte_array_set_size (scout->route, (guint) head.now);
}

/* Leaves the pocket's cells in the queue, after the head. Unless @whole, it stops at a way out. */
static Outlook
flood (Scout *scout, bool whole)
{
  Outlook outlook = { { 0, G_MAXINT }, 0, NO_WAY };

  scout->n_floods++;
  scout->queue[0] = scout->head.cell;
  scout->spots[scout->head.cell].distance = 0;

  for (int i = 0; i <= outlook.pocket.size && (whole || outlook.way_out == NO_WAY); i++) {
    const Spot *from = &scout->spots[scout->queue[i]];

    scout->work++;
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      const int cell = i == 0 ? look (scout, way) : from->neighbours[way];
      const Direction first_way = i == 0 ? way : from->first_way;
      Spot *spot;

      if (cell == NO_CELL)
        continue;
      spot = &scout->spots[cell];
      if (spot->entered != NEVER) {
        outlook.pocket.opens_in = MIN (outlook.pocket.opens_in, get_wait (scout, cell));
        if (get_wait (scout, cell) <= from->distance + 1 && outlook.way_out == NO_WAY)
          outlook.way_out = (int) first_way;
      } else if (spot->flood != scout->n_floods) {
        spot->flood = scout->n_floods;
        spot->distance = from->distance + 1;
        spot->first_way = first_way;
        outlook.n_dishes += is_dish (scout, cell);
        scout->queue[++outlook.pocket.size] = cell;
      }
    }
  }
  return outlook;
}

/* Lower is better. To wait in a pocket, keep to its edge and do not grow. */
static int
rank_step (const Scout *scout, int cell)
{
  int rank = is_dish (scout, cell) ? N_DIRECTIONS : 0;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    const int next = scout->spots[cell].neighbours[way];

    rank += next != NO_CELL && scout->spots[next].entered == NEVER;
  }
  return rank;
}

/* Takes the best of the ways that are not @tried yet, or returns NO_WAY. */
static int
pick_way (const Scout *scout, int favourite, bool tried[N_DIRECTIONS])
{
  int best = NO_WAY;
  int least = G_MAXINT;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    const int cell = look (scout, way);
    int rank;

    if (cell == NO_CELL || tried[way])
      continue;
    rank = (int) way == favourite ? -1 : 2 * rank_step (scout, cell) + (way != scout->head.heading);
    if (rank < least) {
      least = rank;
      best = (int) way;
    }
  }
  if (best != NO_WAY)
    tried[best] = true;
  return best;
}

/* On success the scout stays at the end of its route. */
static bool
search_way_out (Scout *scout)
{
  const Head head = scout->head;
  bool tried[N_DIRECTIONS] = { false };
  Outlook outlook;
  int way;

  if (head.length == scout->winning_length)
    return true;

  outlook = flood (scout, false);
  if (outlook.way_out == NO_WAY && outlook.pocket.opens_in > outlook.pocket.size + 1 &&
      head.length + outlook.n_dishes < scout->winning_length)
    return false;

  while (scout->work < BUDGET && (way = pick_way (scout, outlook.way_out, tried)) != NO_WAY) {
    const int cell = look (scout, (Direction) way);
    const bool is_track = scout->spots[cell].entered != NEVER;

    advance (scout, (Direction) way, cell);
    if (is_track || search_way_out (scout))
      return true;
    retreat (scout, head, NEVER);
  }
  return false;
}

static SnakeWay
conclude (const Scout *scout, bool found, guint n_steps, GByteArray *route)
{
  if (!found)
    return scout->work < BUDGET ? SNAKE_WAY_NONE : SNAKE_WAY_UNKNOWN;

  if (route != NULL) {
    g_byte_array_set_size (route, 0);
    g_byte_array_append (route, scout->route->data, n_steps);
  }
  return SNAKE_WAY_FOUND;
}

SnakeWay
snake_find_way_out (const SnakeState *snake, GByteArray *route)
{
  g_auto (Scout) scout = scout_new (snake);
  const bool found = snake->base.status == STATUS_WON ||
                     (snake->base.status == STATUS_PLAYING && search_way_out (&scout));

  return conclude (&scout, found, scout.route->len, route);
}

static void
measure_meal_distances (Scout *scout, int n_cells)
{
  int n_queued = 0;

  for (int i = 0; i < n_cells; i++) {
    scout->spots[i].meal_distance = is_dish (scout, i) ? 0 : n_cells;
    if (is_dish (scout, i))
      scout->queue[n_queued++] = i;
  }
  for (int i = 0; i < n_queued; i++) {
    const Spot *from = &scout->spots[scout->queue[i]];

    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      const int cell = from->neighbours[way];

      if (cell != NO_CELL && scout->spots[cell].meal_distance == n_cells) {
        scout->spots[cell].meal_distance = from->meal_distance + 1;
        scout->queue[n_queued++] = cell;
      }
    }
  }
}

typedef struct {
  int limit;
  SnakeBan ban;
  bool needs_way_out;
  int n_steps; /* to the meal that was found */
} Errand;

static bool
is_banned (const Scout *scout, SnakeBan ban, Direction way, int cell)
{
  if (ban == SNAKE_BAN_U_TURN)
    return way == direction_opposite (scout->head.former_heading);
  return ban == SNAKE_BAN_TAIL_CELL && scout->spots[cell].entered != NEVER &&
         get_wait (scout, cell) == 1;
}

/* The route to a meal may cross itself, so the track that the tail has left need not be a loop that
 * can be followed. It is open floor again to the search for a way out. */
static bool
search_way_out_after_meal (Scout *scout, int n_cells)
{
  g_autofree int *entered = g_new (int, n_cells);

  for (int i = 0; i < n_cells; i++) {
    entered[i] = scout->spots[i].entered;
    if (entered[i] != NEVER && get_wait (scout, i) <= 0)
      scout->spots[i].entered = NEVER;
  }
  if (search_way_out (scout))
    return true;
  for (int i = 0; i < n_cells; i++)
    scout->spots[i].entered = entered[i];
  return false;
}

static bool
search_meal (Scout *scout, Errand *errand, int n_cells)
{
  const Head head = scout->head;

  for (int i = 0; i < N_DIRECTIONS && scout->work++ < BUDGET; i++) {
    const Direction way = (head.heading + i) % N_DIRECTIONS;
    const int cell = look (scout, way);
    int entered;

    if (cell == NO_CELL || head.now + 1 + scout->spots[cell].meal_distance > errand->limit ||
        is_banned (scout, errand->ban, way, cell))
      continue;

    entered = scout->spots[cell].entered;
    advance (scout, way, cell);
    errand->n_steps = scout->head.now;
    if (scout->head.length == head.length
          ? search_meal (scout, errand, n_cells)
          : !errand->needs_way_out || search_way_out_after_meal (scout, n_cells))
      return true;
    retreat (scout, head, entered);
  }
  return false;
}

/* Tries ever longer routes, so that it finds a shortest one. */
static SnakeWay
run_errand (const SnakeState *snake, Errand errand, GByteArray *route)
{
  g_auto (Scout) scout = scout_new (snake);
  const int limit = errand.limit;
  bool found = false;

  measure_meal_distances (&scout, snake_count_cells (snake));
  for (errand.limit = 1; errand.limit <= limit && !found; errand.limit++)
    found = search_meal (&scout, &errand, snake_count_cells (snake));
  return conclude (&scout, found, (guint) errand.n_steps, route);
}

SnakeWay
snake_find_safe_meal (const SnakeState *snake, int limit, SnakeBan ban, GByteArray *route)
{
  return run_errand (snake, (Errand){ limit, ban, true }, route);
}

bool
snake_can_eat_within (const SnakeState *snake, int limit)
{
  return run_errand (snake, (Errand){ limit }, NULL) != SNAKE_WAY_NONE;
}

SnakePocket
snake_measure_pocket (const SnakeState *snake, GArray *cells)
{
  g_auto (Scout) scout = scout_new (snake);
  const SnakePocket pocket = flood (&scout, true).pocket;

  for (int i = 1; i <= pocket.size && cells != NULL; i++) {
    const Cell cell = cell_from_index (scout.queue[i], snake->base.options.width);

    g_array_append_val (cells, cell);
  }
  return pocket;
}

SnakeState *
snake_foresee (const SnakeState *snake, Direction way)
{
  g_autoptr (GArray) events = events_new ();
  SnakeState *after = snake_state_copy (snake);

  snake_step (after, way, events);
  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);

    if (event->kind == SNAKE_EVENT_SERVED)
      snake_set_tile (after, event->to, SNAKE_TILE_FREE);
  }
  return after;
}
