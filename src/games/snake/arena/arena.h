/* The arena: a match between two to six snakes on one field, as a game of its own. The whole match
 * is one Round, so what the player calls its rounds are bouts here. */
#pragma once

#include "core/steering.h"
#include "games/snake/snake.h"

#define ARENA_MAX_PEOPLE 4

/* The first three are those of solo Snake, so that both share their fields. */
typedef enum {
  ARENA_OPTION_PACE = SNAKE_OPTION_PACE,
  ARENA_OPTION_WRAP = SNAKE_OPTION_WRAP,
  ARENA_OPTION_MAZE = SNAKE_OPTION_MAZE,
  ARENA_OPTION_PORTALS,
  ARENA_OPTION_BOUTS,
  ARENA_OPTION_SEAT, /* the first of MAX_SEATS, each an ArenaSeat */
} ArenaOption;

typedef enum {
  ARENA_SEAT_NONE,
  ARENA_SEAT_PERSON, /* only in the first ARENA_MAX_PEOPLE seats */
  ARENA_SEAT_EASY,
  ARENA_SEAT_NORMAL,
  ARENA_SEAT_HARD,
} ArenaSeat;

typedef enum {
  ARENA_METRIC_BOUT,
  ARENA_METRIC_TIME,
} ArenaMetric;

extern const Game arena_game;

static inline ArenaSeat
arena_get_seat (const Options *options, int seat)
{
  return (ArenaSeat) options->values[ARENA_OPTION_SEAT + seat];
}
