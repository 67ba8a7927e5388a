/* Hints, the last word on a game, and its review. */
#pragma once

#include "core/coach.h"
#include "games/fifteen/position.h"

typedef enum {
  FIFTEEN_STYLE_SHORTEST,
  FIFTEEN_STYLE_METHOD,
} FifteenStyle;

/* Each says what the hint's numbers are. */
typedef enum {
  FIFTEEN_REASON_SHORTEST,   /* tile, direction, moves left */
  FIFTEEN_REASON_PLAN,       /* tile, direction, moves left */
  FIFTEEN_REASON_MOVE,       /* tile, direction */
  FIFTEEN_REASON_METHOD,     /* tile, direction, and a FifteenStep's kind, tile, partner, column */
  FIFTEEN_REASON_IMPOSSIBLE, /* none */
  FIFTEEN_REASON_DECLARE,    /* none */
  FIFTEEN_REASON_COMPARED,   /* moves made, the fewest possible */
  FIFTEEN_REASON_DETOUR,     /* the better tile, its direction, moves added */
  FIFTEEN_REASON_LOOP,       /* moves wasted */
} FifteenReason;

enum {
  FIFTEEN_NUMBER_TILE,
  FIFTEEN_NUMBER_DIRECTION,
  FIFTEEN_NUMBER_MOVES,
  FIFTEEN_NUMBER_STEP = FIFTEEN_NUMBER_MOVES,
  FIFTEEN_NUMBER_STEP_TILE,
  FIFTEEN_NUMBER_STEP_PARTNER,
  FIFTEEN_NUMBER_STEP_IN_COLUMN,
};

extern const Coach fifteen_coach;

/* A hint that marks the tile to slide that way, and has the first two numbers. */
Hint *fifteen_hint_new (FifteenReason reason, const FifteenPosition *position, Direction direction);

Hint *fifteen_verdict (Round *round, const Work *work);
GPtrArray *fifteen_review (Round *round, const Work *work);
