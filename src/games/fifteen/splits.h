/* When each part of a game was first finished, for those who play against the clock. */
#pragma once

#include "core/round.h"

typedef enum {
  FIFTEEN_SPLIT_ROW,
  FIFTEEN_SPLIT_FRINGE,
  FIFTEEN_SPLIT_BOARD, /* of a series */
  FIFTEEN_SPLIT_END,
} FifteenSplitKind;

typedef struct {
  FifteenSplitKind kind;
  int number;  /* from 1 */
  gint64 time; /* since the round's start, as the moves are */
  gint64 moves;
} FifteenSplit;

/* The FifteenSplits that @round, a copy, has reached at its cursor. A series is split by boards.
 * A blindfold solve has none until it has ended. */
GArray *fifteen_list_splits (Round *round, bool by_fringe);

/* Brings such a list up to date after one more move, and returns whether it grew. */
bool fifteen_add_splits (GArray *splits, const Round *round, bool by_fringe);

/* Translated: "Row 2". */
char *fifteen_split_get_name (const FifteenSplit *split);
