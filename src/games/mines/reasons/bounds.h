/* Chains as people follow them. One number says how many mines a few squares hold. That tells the
 * next number how many its other squares hold, and so on, until some squares hold none or are full.
 */
#pragma once

#include "games/mines/deduce.h"
#include "games/mines/reasons/pattern.h"

typedef struct {
  bool is_upper; /* at most that many, or else at least */
  bool is_exact; /* both */
  int count;
} MinesBound;

typedef enum {
  MINES_LINK_START, /* some of a number's squares */
  MINES_LINK_REST,  /* a number's squares outside the group before */
  MINES_LINK_PART,  /* a part of the group before; it needs no number */
  MINES_LINK_TAKE,  /* what is left of the group before, once a number has had its share */
} MinesLinkKind;

/* A group of unknown spots, and what is known of its mines. */
typedef struct {
  MinesLinkKind kind;
  int clue;
  int spots[8];
  int size;
  MinesBound bound;
  int share; /* for MINES_LINK_TAKE: the most, or the least, that the number has of the group */
  int before;
} MinesLink;

/* The links of a shortest chain, in order, or NULL. It settles @goal, or any spot for -1. */
GArray *mines_bounds_find_chain (const MinesLogic *logic, int goal);

/* One of the two corners, or just a chain. */
MinesPattern mines_pattern_of_chain (const MinesLogic *logic, const GArray *chain);
