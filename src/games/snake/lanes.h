/* One-way lanes, on which it takes one look to see whether a step keeps the board fillable.
 *
 * Cut the field into 2×2 blocks and let rows and columns run in alternate directions, so that
 * traffic circles each block. A cell then has two exits: on around its block, or over into the
 * next block. Think of a post in the middle of each block, and another at each corner where blocks
 * meet, with the whole rim as one corner post. Every cell lies between one post of each kind, and
 * every step keeps one of its two posts and changes the other, as if laying a fence between them.
 *
 * A cycle through every cell is the walk between two such fences that are both spanning trees. So
 * a body on the lanes can be completed to that cycle exactly when neither fence has a loop: when
 * it never comes back to a post that it touches, except along the other side of its own fence.
 *
 * An odd side leaves a spare row or column, which the lane along that edge takes in as detours.
 * With two odd sides the cycle misses one cell, and a fork lets it be either of two. */
#pragma once

#include "games/snake/rules.h"

#define LANES_RIM 0
#define LANES_NO_CELL (-1)

/* Cells are indices. */
typedef struct {
  int to;
  Direction direction;
  int post;      /* the one that this exit newly touches */
  int others[2]; /* that post's cells besides @to and the twin; not set for the rim */
} LaneExit;

typedef struct {
  LaneExit exits[2];
  int n_exits;
  int twin; /* the other cell with the same two exits, which runs along the fence's far side */
  int block_post;
  int corner_post;
  int neighbours[N_DIRECTIONS];
} LaneCell;

typedef struct {
  int width;
  int n_cells;
  int n_posts;
  int cycle_length;
  LaneCell cells[];
} Lanes;

Lanes *lanes_new (int width, int height, bool clockwise);
gsize lanes_get_size (const Lanes *lanes);

/* A snake on the lanes. The body is the cells that the head entered in its last @length steps, so
 * the tail follows by itself. */
typedef struct {
  const Lanes *lanes;
  int head;
  int length;
  int now;
  int times[]; /* when the head last entered each cell, and then when it last touched each post */
} SnakeTrail;

/* NULL unless the snake lies on the lanes and can be completed to a cycle. */
SnakeTrail *snake_trail_new (const Lanes *lanes, const SnakeState *snake);
SnakeTrail *snake_trail_copy (const SnakeTrail *trail);

/* Whether the body can still be completed after the head takes this exit of its cell. */
bool snake_trail_may_take (const SnakeTrail *trail, const LaneExit *exit, bool eats);
void snake_trail_advance (SnakeTrail *trail, int cell);

/* When the head entered the cell that will be the tail after @steps more. */
static inline int
snake_trail_get_oldest (const SnakeTrail *trail, int steps, bool last_eats)
{
  return trail->now + steps - trail->length + !last_eats;
}

static inline int
snake_trail_get_post_time (const SnakeTrail *trail, int post)
{
  return trail->times[trail->lanes->n_cells + post];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeTrail, g_free)
