/* Where the mines lie. A layout is one bool a square, by row. */
#pragma once

#include "games/mines/mines.h"

typedef struct {
  int n;
  int indices[8];
} MinesNeighbors;

MinesNeighbors mines_neighbors (const Options *options, int index);

/* Puts the mines on a board that has none, and works out its numbers. */
void mines_layout_apply (MinesState *state, const bool *layout);
bool *mines_layout_of (const MinesState *state);
int mines_layout_count (const bool *layout, int n_squares);

/* One bit a square, high bit first, in as few digits as hold them. */
char *mines_layout_to_hex (const bool *layout, int n_squares);

/* NULL unless @hex is exactly that. */
bool *mines_layout_from_hex (const char *hex, int n_squares);
