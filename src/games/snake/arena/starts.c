/* The starts lie evenly round a ring and all face clockwise, so each snake has one ahead and one
 * behind. Each has a straight lane of its own, with its first food at the same distance. Opposite
 * starts mirror each other where the field does, and seats move on by one start in each bout. */
#include "games/snake/arena/starts.h"

#define START_LENGTH 3
#define LONGEST_RUNWAY 5
#define FOOD_DISTANCE 3

/* In cells, what it costs a lane to face another way than the ring does. */
#define WRONG_WAY_COST 4

typedef struct {
  Cell tail;
  Direction heading;
} Lane;

static Cell
step_along (Cell cell, Direction way, int n_steps)
{
  for (int i = 0; i < n_steps; i++)
    cell = cell_step (cell, way);
  return cell;
}

/* The ring starts in the middle of its left side. It is measured in half cells, so that it has a
 * middle on any field. */
static Lane
find_place_on_ring (const Options *options, int index, int n_starts)
{
  const int inset = 2 * (MIN (options->width, options->height) / 6);
  const int across = 2 * (options->width - 1 - inset);
  const int down = 2 * (options->height - 1 - inset);
  const Direction ways[] = { DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT,
                             DIRECTION_UP };
  const int sides[] = { down / 2, across, down, across, down / 2 };
  int distance = 2 * (across + down) * index / n_starts;
  Cell point = { inset, options->height - 1 };
  int side = 0;

  for (; distance >= sides[side]; side++) {
    point = step_along (point, ways[side], sides[side]);
    distance -= sides[side];
  }
  return (Lane){ step_along (point, ways[side], distance), ways[side] };
}

static bool
lane_is_free (const ArenaState *arena, Lane lane, int length)
{
  for (int i = 0; i < length; i++, lane.tail = cell_step (lane.tail, lane.heading))
    if (arena_get_tile (arena, lane.tail) != SNAKE_TILE_FREE)
      return false;
  return true;
}

static void
fill_lane (ArenaState *arena, Lane lane, int length, int tile)
{
  for (int i = 0; i < length; i++)
    arena_set_tile (arena, step_along (lane.tail, lane.heading, i), tile);
}

/* Finds the free lane whose middle is nearest to @place. A @mirrored search meets the lanes in the
 * opposite order, so that it settles ties the opposite way. */
static bool
find_lane (const ArenaState *arena, Lane place, int length, bool mirrored, Lane *nearest)
{
  const int n_cells = arena_count_cells (arena);
  int least = G_MAXINT;

  for (int i = 0; i < n_cells * N_DIRECTIONS; i++) {
    const int index = mirrored ? n_cells - 1 - i / N_DIRECTIONS : i / N_DIRECTIONS;
    const Direction way = (Direction) (i % N_DIRECTIONS);
    const Lane lane = { cell_from_index (index, arena->base.options.width),
                        mirrored ? direction_opposite (way) : way };
    const Cell middle =
      step_along ((Cell){ 2 * lane.tail.x, 2 * lane.tail.y }, lane.heading, length - 1);
    const int cost =
      cell_distance (middle, place.tail) + (lane.heading != place.heading ? 2 * WRONG_WAY_COST : 0);

    if (cost < least && lane_is_free (arena, lane, length)) {
      least = cost;
      *nearest = lane;
    }
  }
  return least < G_MAXINT;
}

static void
clear_floor (ArenaState *arena)
{
  for (int i = 0; i < arena_count_cells (arena); i++)
    if (snake_tile_is_floor (arena->tiles[i]))
      arena->tiles[i] = SNAKE_TILE_FREE;
}

/* Opposite starts choose one after the other, so that neither side has first pick throughout. */
static bool
find_lanes (ArenaState *arena, int n_starts, int length, Lane *lanes)
{
  bool found = true;

  for (int turn = 0; turn < n_starts && found; turn++) {
    const bool mirrored = turn % 2 != 0;
    const int index = turn / 2 + (mirrored ? (n_starts + 1) / 2 : 0);

    found = find_lane (arena, find_place_on_ring (&arena->base.options, index, n_starts), length,
                       mirrored, &lanes[index]);
    if (found)
      fill_lane (arena, lanes[index], length, SNAKE_TILE_FOOD);
  }
  clear_floor (arena);
  return found;
}

static void
hatch (ArenaState *arena, ArenaSnake *snake, Lane lane, int runway)
{
  *snake = (ArenaSnake){
    .fate = ARENA_FATE_ALIVE,
    .head = step_along (lane.tail, lane.heading, START_LENGTH - 1),
    .tail = lane.tail,
    .length = START_LENGTH,
    .wins = snake->wins,
  };
  fill_lane (arena, lane, START_LENGTH, (int) lane.heading);
  arena_set_tile (arena, step_along (snake->head, lane.heading, MIN (runway, FOOD_DISTANCE)),
                  SNAKE_TILE_FOOD);
}

bool
arena_lay_out (ArenaState *arena)
{
  Lane lanes[MAX_SEATS] = { 0 };
  int seats[MAX_SEATS];
  int n_starts = 0;
  int runway = LONGEST_RUNWAY;

  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_get_seat (&arena->base.options, seat) != ARENA_SEAT_NONE)
      seats[n_starts++] = seat;

  clear_floor (arena);
  while (!find_lanes (arena, n_starts, START_LENGTH + runway, lanes))
    if (--runway == 0)
      return false;

  for (int i = 0; i < n_starts; i++)
    hatch (arena, &arena->snakes[seats[i]], lanes[(i + arena->bout) % n_starts], runway);
  return true;
}
