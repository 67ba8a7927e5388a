/* Snake's table of functions, with its options and metrics. */
#pragma once

#include "core/game.h"

/* How far one Undo goes back while there is a beat. */
#define SNAKE_REWIND_MILLISECONDS 2000

typedef enum {
  SNAKE_OPTION_PACE,
  SNAKE_OPTION_WRAP,
  SNAKE_OPTION_MAZE,
  SNAKE_OPTION_STAGE,
  SNAKE_OPTION_UNTIMED, /* plays a stage at the Step pace */
  SNAKE_OPTION_FRUITS,
  SNAKE_OPTION_BONUS,
  SNAKE_OPTION_SPEEDUP,
  SNAKE_OPTION_PORTALS,
  SNAKE_OPTION_PEACEFUL,
} SnakeOption;

typedef enum {
  SNAKE_PACE_SLOW,
  SNAKE_PACE_NORMAL,
  SNAKE_PACE_FAST,
  SNAKE_PACE_STROLL,
  SNAKE_PACE_STEP,
} SnakePace;

typedef enum {
  SNAKE_METRIC_POINTS,
  SNAKE_METRIC_FOOD_LEFT,
  SNAKE_METRIC_STEPS,
  SNAKE_METRIC_TIME,
  SNAKE_METRIC_STARS,
} SnakeMetric;

extern const Game snake_game;

static inline SnakePace
snake_get_pace (const Options *options)
{
  return (SnakePace) options->values[SNAKE_OPTION_PACE];
}

/* Whether a key steps at once, instead of waiting for the beat. */
static inline bool
snake_steps_on_key (const Options *options)
{
  return snake_get_pace (options) >= SNAKE_PACE_STROLL;
}
