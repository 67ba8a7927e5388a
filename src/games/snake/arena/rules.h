/* The arena's state and rules.
 *
 * A move is one step of every snake at once, spelled "j:UR-L": a letter a seat, up to the last that
 * is taken, and '-' for one that is empty or out. Between two bouts, the only move is "n". */
#pragma once

#include "games/snake/arena/arena.h"
#include "games/snake/rules.h"

#define ARENA_MOVE_STEP 'j'
#define ARENA_MOVE_NEXT 'n'
#define ARENA_NO_WAY '-'

/* After so many steps of a bout, the longest snake wins it. */
#define ARENA_MAX_STEPS 1000

#define ARENA_NOBODY (-1)

typedef enum {
  ARENA_FATE_ABSENT,
  ARENA_FATE_ALIVE,
  ARENA_FATE_WALL,
  ARENA_FATE_BODY, /* that of the culprit, which may be its own */
  ARENA_FATE_HEAD, /* met the culprit's, and was not the longer */
} ArenaFate;

/* One that has crashed has left the tiles, but keeps its last head and length. */
typedef struct {
  ArenaFate fate;
  Cell head;
  Cell tail;
  int length;
  int wins;
  int culprit;
  Direction crash;
  int crash_step;
} ArenaSnake;

typedef struct {
  GameState base;
  Cell portals[2];
  int n_seats; /* up to the last that is taken */
  ArenaSnake snakes[MAX_SEATS];
  int bout;   /* from 0 */
  int steps;  /* of this bout */
  int n_owed; /* foods for which no cell was free */
  bool bout_is_over;
  int bout_winner;
  int winner;     /* of the match, once it has ended */
  guint8 tiles[]; /* as in solo Snake */
} ArenaState;

/* Events are those of solo Snake, with the seat added to the value. SNAKE_EVENT_LAID_OUT begins
 * each bout after the first. */
#define ARENA_EVENT_SEAT_STRIDE 16

/* An empty field, with no snakes yet. */
ArenaState *arena_state_new (const Options *options);
ArenaState *arena_state_copy (const ArenaState *arena);

/* False, with nothing changed, unless @ways has a letter for each seat and none is a reversal. */
bool arena_step (ArenaState *arena, const char *ways, GArray *events);

/* False unless a bout is over. */
bool arena_begin_next_bout (ArenaState *arena, GArray *events);

/* Whether people take part, and whether one of them is still in this bout. */
bool arena_has_people (const ArenaState *arena);
bool arena_has_living_person (const ArenaState *arena);

static inline const ArenaState *
arena_state (const GameState *state)
{
  return (const ArenaState *) state;
}

static inline int
arena_count_cells (const ArenaState *arena)
{
  return arena->base.options.width * arena->base.options.height;
}

/* Everything outside the field is wall. */
static inline int
arena_get_tile (const ArenaState *arena, Cell cell)
{
  const Options *options = &arena->base.options;

  if (!cell_is_inside (cell, options->width, options->height))
    return SNAKE_TILE_WALL;
  return arena->tiles[cell_to_index (cell, options->width)];
}

static inline void
arena_set_tile (ArenaState *arena, Cell cell, int tile)
{
  arena->tiles[cell_to_index (cell, arena->base.options.width)] = (guint8) tile;
}

static inline Cell
arena_next_cell (const ArenaState *arena, Cell cell, Direction direction)
{
  return snake_step_through (&arena->base.options, arena->portals, cell, direction);
}

/* The cell of a body that is one nearer to its head. */
static inline Cell
arena_follow (const ArenaState *arena, Cell cell)
{
  return arena_next_cell (arena, cell, (Direction) arena_get_tile (arena, cell));
}

static inline bool
arena_is_alive (const ArenaState *arena, int seat)
{
  return arena->snakes[seat].fate == ARENA_FATE_ALIVE;
}

/* Of a snake that is alive. */
static inline Direction
arena_get_heading (const ArenaState *arena, int seat)
{
  return (Direction) arena_get_tile (arena, arena->snakes[seat].head);
}

/* The seat whose living snake lies on @cell, or ARENA_NOBODY. */
int arena_find_owner (const ArenaState *arena, Cell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArenaState, g_free)
