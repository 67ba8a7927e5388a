/* What a player knows of a board, and the deductions that one or two numbers allow.
 *
 * The board is kept with a border around it, so that looking at a neighbor needs no check. A
 * "spot" is an index into that. Flags are never part of it: they may be wrong. */
#pragma once

#include "games/mines/mines.h"

typedef enum {
  SPOT_BORDER,
  SPOT_UNKNOWN,
  SPOT_MINE, /* proved */
  SPOT_SAFE, /* proved, but its number has not been seen */
  SPOT_OPEN,
} SpotKind;

typedef struct {
  guint32 unknown; /* its unknown neighbors, as three rows of bits, eight bits apart */
  gint8 n_unknown;
  gint8 need; /* its number, once open, less the proved mines around it */
  guint8 kind;
  guint8 number : 4; /* once open */
  guint8 queued : 2; /* a bit for each queue that holds it */
} Spot;

typedef struct {
  int *spots;
  int length;
} SpotStack;

typedef struct {
  int width;
  int height;
  int stride;
  int n_spots;
  int around[8]; /* what to add to a spot for each of its neighbors */
  int n_unknown;
  int mines_left; /* among the unknown spots */
  Spot *spots;
  SpotStack safe;    /* proved safe; the caller takes them from here */
  SpotStack singles; /* numbers that changed since each kind of search last saw them */
  SpotStack pairs;
} MinesLogic;

typedef struct {
  int numbers[2];
  int n_numbers;
  int safe[8];
  int n_safe;
  int mines[8];
  int n_mines;
} MinesDeduction;

/* Nothing is known at first. */
MinesLogic *mines_logic_new (int width, int height, int n_mines);

/* Knows the open squares of @state and its mine count, and nothing else. */
MinesLogic *mines_logic_new_for_state (const MinesState *state);
MinesLogic *mines_logic_copy (const MinesLogic *logic);
void mines_logic_free (MinesLogic *logic);

static inline int
mines_logic_spot (const MinesLogic *logic, Cell cell)
{
  return (cell.y + 2) * logic->stride + cell.x + 1;
}

static inline Cell
mines_logic_cell (const MinesLogic *logic, int spot)
{
  return (Cell){ spot % logic->stride - 1, spot / logic->stride - 2 };
}

/* A clue is a number that still has unknown neighbors. */
static inline bool
spot_is_clue (const Spot *spot)
{
  return spot->kind == SPOT_OPEN && spot->n_unknown > 0;
}

/* Records that an unknown spot is SPOT_MINE or SPOT_SAFE. */
void mines_logic_settle (MinesLogic *logic, int spot, SpotKind kind);

/* Records the number of an unknown or safe spot. */
void mines_logic_open (MinesLogic *logic, int spot, int number);

/* For asking "what if": the first changes an unknown spot, and the second changes it back. They
 * leave the queues alone. @need is how many mines an open spot has among its unknown neighbors. */
void mines_logic_suppose (MinesLogic *logic, int spot, SpotKind kind, int need);
void mines_logic_retract (MinesLogic *logic, int spot, int need);

/* Finds something new, which the caller must apply before the next search. */
bool mines_logic_find_single (MinesLogic *logic, MinesDeduction *deduction);
void mines_logic_apply (MinesLogic *logic, const MinesDeduction *deduction);

/* These look at what is known, and leave the queues alone. The first is false unless the spot is a
 * number that proves something by itself. The second lists MinesDeductions. */
bool mines_logic_use_number (const MinesLogic *logic, int spot, MinesDeduction *deduction);
GArray *mines_logic_list_pairs (const MinesLogic *logic);

/* The unknown spots that touch both @a and @b, in order. Returns how many there are. */
int mines_logic_list_shared (const MinesLogic *logic, int a, int b, int shared[8]);

/* Applies all that single numbers and pairs can prove. */
void mines_logic_deduce (MinesLogic *logic);

/* False when some number has too many mines around it, or too little room. */
bool mines_logic_is_plausible (const MinesLogic *logic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesLogic, mines_logic_free)
