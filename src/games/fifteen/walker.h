/* Leads the gap, and a tile with it, around the cells that must not be disturbed. */
#pragma once

#include "games/fifteen/position.h"

typedef struct {
  FifteenPosition *position;
  GByteArray *path;
  bool *locked; /* by cell */
  int *steps;   /* by cell: how far it is from where the gap is wanted, or 0 */
  Cell *queue;
} FifteenWalker;

/* It borrows both, slides the tiles of @position and adds each move to @path. */
FifteenWalker fifteen_walker_new (FifteenPosition *position, GByteArray *path);
void fifteen_walker_clear (FifteenWalker *self);

void fifteen_walker_lock (FifteenWalker *self, Cell cell, bool locked);

/* Slides the tile at @cell, which is beside the gap. */
void fifteen_walker_slide (FifteenWalker *self, Cell cell);

/* Takes the gap by a shortest way to the nearest of @goals. */
void fifteen_walker_lead_gap (FifteenWalker *self, const Cell *goals, int n_goals);

/* Takes the tile at @from one cell nearer to @goal, and returns where it then is. */
Cell fifteen_walker_nudge (FifteenWalker *self, Cell from, Cell goal);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FifteenWalker, fifteen_walker_clear)
