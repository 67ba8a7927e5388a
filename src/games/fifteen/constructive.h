/* Solves a board of any size the way that people do: a line at a time, a tile at a time. */
#pragma once

#include "games/fifteen/position.h"

typedef enum {
  /* Rows from the top, then the last two rows from the left. Each step is one to learn. */
  FIFTEEN_ORDER_ROWS,

  /* The same steps, along the shorter side: on a square, a row and a column in turn. */
  FIFTEEN_ORDER_FRINGES,

  /* Always along the shorter side. Each move follows from the position alone, so starting afresh
   * after every move also reaches the goal. */
  FIFTEEN_ORDER_SHORT,
} FifteenOrder;

/* Whether a column comes next, when @width by @height cells are left. */
static inline bool
fifteen_order_takes_column (FifteenOrder order, int width, int height)
{
  return order == FIFTEEN_ORDER_ROWS ? height == 2 : width > height;
}

/* The last two tiles of a line go in together, by the three steps in the middle. */
typedef enum {
  FIFTEEN_STEP_PLACE,    /* take the tile home */
  FIFTEEN_STEP_PARK,     /* take the tile to its partner's home */
  FIFTEEN_STEP_JOIN,     /* take the partner next to it */
  FIFTEEN_STEP_TURN,     /* turn both in */
  FIFTEEN_STEP_UNTANGLE, /* they block each other, so work them home within six cells */
  FIFTEEN_STEP_CIRCLE,   /* turn the last three tiles round */
} FifteenStepKind;

typedef struct {
  FifteenStepKind kind;
  int tile;
  int partner; /* or 0 */
  Cell goal;   /* of the tile; of the partner when it joins */
  bool in_column;
} FifteenStep;

/* Adds the next step's moves to @path. @position can be solved, and is not. */
FifteenStep fifteen_construct_step (const FifteenPosition *position, FifteenOrder order,
                                    GByteArray *path);

/* Slides tiles, adding the moves to @path, until all are home but for those in a bottom right
 * corner of at most @side cells each way. A @side of 0 solves the board. */
void fifteen_construct (FifteenPosition *position, int side, GByteArray *path);
