#include "games/snake/arena/rules.h"

#include "games/snake/arena/starts.h"

#include <string.h>

/* What one snake is about to do. */
typedef struct {
  Direction way;
  Cell to;
  bool eats;
} Stride;

ArenaState *
arena_state_new (const Options *options)
{
  const gsize n_cells = (gsize) options->width * (gsize) options->height;
  ArenaState *arena = g_malloc0 (sizeof (ArenaState) + n_cells);

  arena->base.options = *options;
  arena->base.clock_started = true;
  arena->portals[0] = arena->portals[1] = CELL_NONE;
  arena->bout_winner = arena->winner = ARENA_NOBODY;
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (arena_get_seat (options, seat) != ARENA_SEAT_NONE)
      arena->n_seats = seat + 1;
  memset (arena->tiles, SNAKE_TILE_FREE, n_cells);
  return arena;
}

ArenaState *
arena_state_copy (const ArenaState *arena)
{
  return g_memdup2 (arena, sizeof (ArenaState) + (gsize) arena_count_cells (arena));
}

static bool
is_person (const ArenaState *arena, int seat)
{
  return arena_get_seat (&arena->base.options, seat) == ARENA_SEAT_PERSON;
}

bool
arena_has_people (const ArenaState *arena)
{
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (is_person (arena, seat))
      return true;
  return false;
}

bool
arena_has_living_person (const ArenaState *arena)
{
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (is_person (arena, seat) && arena_is_alive (arena, seat))
      return true;
  return false;
}

int
arena_find_owner (const ArenaState *arena, Cell cell)
{
  if (!snake_tile_is_body (arena_get_tile (arena, cell)))
    return ARENA_NOBODY;

  for (;; cell = arena_follow (arena, cell))
    for (int seat = 0; seat < arena->n_seats; seat++)
      if (arena_is_alive (arena, seat) && cell_equal (cell, arena->snakes[seat].head))
        return seat;
}

static void
add_event (GArray *events, SnakeEventKind kind, int seat, Cell from, Cell to, int value)
{
  events_add (events, (Event){ (int) kind, from, to, seat * ARENA_EVENT_SEAT_STRIDE + value });
}

static bool
read_strides (const ArenaState *arena, const char *ways, Stride *strides)
{
  if (arena->bout_is_over || strlen (ways) != (size_t) arena->n_seats)
    return false;

  for (int seat = 0; seat < arena->n_seats; seat++) {
    Stride *stride = &strides[seat];

    if (!arena_is_alive (arena, seat)) {
      if (ways[seat] != ARENA_NO_WAY)
        return false;
      continue;
    }
    if (!direction_from_letter (ways[seat], &stride->way) ||
        stride->way == direction_opposite (arena_get_heading (arena, seat)))
      return false;
    stride->to = arena_next_cell (arena, arena->snakes[seat].head, stride->way);
    stride->eats = arena_get_tile (arena, stride->to) == SNAKE_TILE_FOOD;
  }
  return true;
}

/* The new head is counted, but not yet on the tiles. */
static void
grow_or_pull_tail (ArenaState *arena, int seat, const Stride *stride, GArray *events)
{
  ArenaSnake *snake = &arena->snakes[seat];
  const Cell from = snake->tail;
  const int way = arena_get_tile (arena, from);

  if (stride->eats) {
    snake->length++;
    return;
  }
  snake->tail = arena_follow (arena, from);
  arena_set_tile (arena, from, SNAKE_TILE_FREE);
  add_event (events, SNAKE_EVENT_TAIL_LEFT, seat, from, snake->tail, way);
}

static ArenaFate
judge (const ArenaState *arena, int seat, const Stride *strides, int *culprit)
{
  const Cell to = strides[seat].to;

  if (!snake_tile_is_floor (arena_get_tile (arena, to)))
    return ARENA_FATE_WALL;

  *culprit = arena_find_owner (arena, to);
  if (*culprit != ARENA_NOBODY)
    return ARENA_FATE_BODY;

  for (int other = 0; other < arena->n_seats; other++) {
    if (other != seat && arena_is_alive (arena, other) && cell_equal (strides[other].to, to) &&
        arena->snakes[other].length >= arena->snakes[seat].length) {
      *culprit = other;
      return ARENA_FATE_HEAD;
    }
  }
  return ARENA_FATE_ALIVE;
}

static void
advance_head (ArenaState *arena, int seat, const Stride *stride, GArray *events)
{
  ArenaSnake *snake = &arena->snakes[seat];

  add_event (events, SNAKE_EVENT_STEPPED, seat, snake->head, stride->to, (int) stride->way);
  if (stride->eats)
    add_event (events, SNAKE_EVENT_ATE, seat, stride->to, stride->to, SNAKE_TILE_FOOD);
  arena_set_tile (arena, snake->head, (int) stride->way);
  arena_set_tile (arena, stride->to, (int) stride->way);
  snake->head = stride->to;
}

static void
remove_snake (ArenaState *arena, int seat, const Stride *stride, GArray *events)
{
  ArenaSnake *snake = &arena->snakes[seat];
  Cell cell = snake->tail;

  for (int i = 1; i < snake->length; i++) {
    const Cell next = arena_follow (arena, cell);

    arena_set_tile (arena, cell, SNAKE_TILE_FREE);
    cell = next;
  }
  snake->crash = stride->way;
  snake->crash_step = arena->steps;
  add_event (events, SNAKE_EVENT_CRASHED, seat, snake->head, stride->to, (int) stride->way);
}

/* Each step has a stream of its own, so a position and a seed are all that a save needs. */
static void
serve (ArenaState *arena, GArray *events)
{
  const Options *options = &arena->base.options;
  Random random =
    random_new (options->seed, (guint64) arena->bout * ARENA_MAX_STEPS + (guint64) arena->steps);

  for (; arena->n_owed > 0; arena->n_owed--) {
    const Cell cell = snake_pick_free_cell (options, arena->tiles, &random);

    if (cell_equal (cell, CELL_NONE))
      return;
    arena_set_tile (arena, cell, SNAKE_TILE_FOOD);
    add_event (events, SNAKE_EVENT_SERVED, 0, cell, cell, SNAKE_TILE_FOOD);
  }
}

/* The seat with the highest of @values if it stands alone, or else nobody. Sets @lead to how far it
 * is ahead. */
static int
find_leader (const int values[MAX_SEATS], int *lead)
{
  int first = 0;
  int second = 0;

  for (int seat = 1; seat < MAX_SEATS; seat++)
    if (values[seat] > values[first])
      first = seat;
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (seat != first)
      second = MAX (second, values[seat]);

  *lead = values[first] - second;
  return *lead > 0 ? first : ARENA_NOBODY;
}

/* A match ends when its leader cannot be caught. A tie is played off, in fewer bouts than the match
 * had. */
static void
judge_match (ArenaState *arena)
{
  const int n_bouts = arena->base.options.values[ARENA_OPTION_BOUTS];
  const int n_played = arena->bout + 1;
  int wins[MAX_SEATS];
  int leader;
  int lead;

  for (int seat = 0; seat < MAX_SEATS; seat++)
    wins[seat] = arena->snakes[seat].wins;
  leader = find_leader (wins, &lead);
  if (lead <= MAX (0, n_bouts - n_played) && n_played < 2 * n_bouts - 1)
    return;

  arena->winner = leader;
  arena->base.status =
    leader != ARENA_NOBODY && (is_person (arena, leader) || !arena_has_people (arena))
      ? STATUS_WON
      : STATUS_LOST;
}

static void
judge_bout (ArenaState *arena)
{
  int lengths[MAX_SEATS];
  int n_alive = 0;
  int lead;

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    lengths[seat] = arena_is_alive (arena, seat) ? arena->snakes[seat].length : 0;
    n_alive += arena_is_alive (arena, seat);
  }
  if (n_alive > 1 && arena->steps < ARENA_MAX_STEPS)
    return;

  arena->bout_is_over = true;
  arena->bout_winner = find_leader (lengths, &lead);
  if (arena->bout_winner != ARENA_NOBODY)
    arena->snakes[arena->bout_winner].wins++;
  judge_match (arena);
}

bool
arena_step (ArenaState *arena, const char *ways, GArray *events)
{
  Stride strides[MAX_SEATS] = { 0 };
  ArenaFate fates[MAX_SEATS] = { 0 };

  if (!read_strides (arena, ways, strides))
    return false;
  arena->steps++;

  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_is_alive (arena, seat))
      grow_or_pull_tail (arena, seat, &strides[seat], events);

  /* Every fate is judged before any snake moves or leaves, so the order of seats cannot matter. */
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_is_alive (arena, seat))
      fates[seat] = judge (arena, seat, strides, &arena->snakes[seat].culprit);

  for (int seat = 0; seat < arena->n_seats; seat++) {
    if (strides[seat].eats && arena_get_tile (arena, strides[seat].to) == SNAKE_TILE_FOOD) {
      arena_set_tile (arena, strides[seat].to, SNAKE_TILE_FREE);
      arena->n_owed++;
    }
  }

  for (int seat = 0; seat < arena->n_seats; seat++) {
    if (!arena_is_alive (arena, seat))
      continue;
    arena->snakes[seat].fate = fates[seat];
    if (fates[seat] == ARENA_FATE_ALIVE)
      advance_head (arena, seat, &strides[seat], events);
    else
      remove_snake (arena, seat, &strides[seat], events);
  }

  serve (arena, events);
  judge_bout (arena);
  return true;
}

bool
arena_begin_next_bout (ArenaState *arena, GArray *events)
{
  if (!arena->bout_is_over)
    return false;

  arena->bout++;
  arena->steps = 0;
  arena->n_owed = 0;
  arena->bout_is_over = false;
  arena->bout_winner = ARENA_NOBODY;
  arena_lay_out (arena);
  add_event (events, SNAKE_EVENT_LAID_OUT, 0, CELL_NONE, CELL_NONE, 0);
  return true;
}
