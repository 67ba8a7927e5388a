/* Every way to fill the frontier, as a graph that is far smaller than a list of them.
 *
 * Take a part's groups one at a time. All that the rest of it needs to know about the groups so
 * far is how many mines each half-done clue has been given. Fillings that agree on that meet in
 * one node, so a filling is a path from the part's first node to its last. */
#pragma once

#include "games/mines/frontier.h"

typedef struct {
  guint64 given[2]; /* four bits for each half-done clue */
  int fewest;       /* mines on a path to here */
  int most;
  int weights; /* where its most - fewest + 1 weights start, for whoever counts */
} MinesNode;

typedef struct {
  int from;
  int to;
  int group;
  int mines;
} MinesEdge;

typedef struct {
  int first_node;
  int last_node;
} MinesPart;

typedef enum {
  MINES_COUNT_EXACT,
  MINES_COUNT_IMPOSSIBLE, /* no layout fits */
  MINES_COUNT_TOO_HARD,
} MinesCount;

typedef struct {
  MinesNode *nodes;
  MinesEdge *edges; /* each comes after all that lead to it */
  MinesPart *parts;
  int n_nodes;
  int n_edges;
  int n_weights;

  int *table; /* finds a node by what was given */
  int *slots; /* by clue: where in @given it is kept */
  int node_capacity;
  int edge_capacity;
  int table_capacity;
} MinesSweep;

MinesSweep *mines_sweep_new (const MinesLogic *logic);
MinesCount mines_sweep_build (MinesSweep *sweep, MinesFrontier *frontier);
void mines_sweep_free (MinesSweep *sweep);
