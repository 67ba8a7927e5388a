/* Hints: the shortest way, or the next step of the method. */
#pragma once

#include "core/coach.h"
#include "games/fifteen/constructive.h"

typedef enum {
  FIFTEEN_STYLE_SHORTEST,
  FIFTEEN_STYLE_METHOD,
} FifteenStyle;

/* Each says what the hint's numbers are. A step is a FifteenStep's kind, tile, partner and
 * in_column, with its goal as the first mark. */
typedef enum {
  FIFTEEN_REASON_SHORTEST,   /* tile, direction, moves left */
  FIFTEEN_REASON_PLAN,       /* tile, direction, moves left */
  FIFTEEN_REASON_MOVE,       /* tile, direction */
  FIFTEEN_REASON_STEP,       /* two that are unused, then a step */
  FIFTEEN_REASON_STEP_MOVE,  /* tile, direction, a step */
  FIFTEEN_REASON_IMPOSSIBLE, /* none */
  FIFTEEN_REASON_DECLARE,    /* none */
  FIFTEEN_REASON_COMPARED,   /* moves made, the fewest possible */
  FIFTEEN_REASON_WASTE,      /* a FifteenTopic, the moves wasted, a step */
  FIFTEEN_REASON_DISTURBED,  /* tile */
  FIFTEEN_REASON_RETREATED,  /* tile */
  FIFTEEN_REASON_TOO_LONG,   /* tile, unused, the method's moves */
} FifteenReason;

enum {
  FIFTEEN_NUMBER_TILE,
  FIFTEEN_NUMBER_DIRECTION,
  FIFTEEN_NUMBER_MOVES,
  FIFTEEN_NUMBER_WASTE_TOPIC = 0,
  FIFTEEN_NUMBER_WASTE,
  FIFTEEN_NUMBER_STEP,
  FIFTEEN_NUMBER_STEP_TILE,
  FIFTEEN_NUMBER_STEP_PARTNER,
  FIFTEEN_NUMBER_STEP_IN_COLUMN,
};

extern const Coach fifteen_coach;

/* A hint that marks the tile to slide that way, and has the first two numbers. */
Hint *fifteen_hint_new (FifteenReason reason, const FifteenPosition *position, Direction direction);

/* The first marks what @step is about, and leaves the moves to the player. The second adds one. */
Hint *fifteen_hint_new_for_step (const FifteenPosition *position, const FifteenStep *step);
Hint *fifteen_hint_new_for_step_move (const FifteenPosition *position, const FifteenStep *step,
                                      Direction direction);
