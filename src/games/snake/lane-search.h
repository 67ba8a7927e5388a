/* Short routes on the lanes that keep the invariant, knowing that the tail moves on meanwhile.
 * There is none while the head is in a pocket that has to be filled first; the snake then packs
 * itself against whatever is beside it, and searches again. */
#pragma once

#include "games/snake/lanes.h"

#define LANE_UNSEEN (-1)

/* The first route found to a cell. */
typedef struct {
  int depth;
  int parent;
  int contact;  /* sides along the route that touch the body or the rim: the more, the tidier */
  int rim_time; /* when the route, or else the body, last touched the rim */
  Direction direction;
} LaneLabel;

typedef struct {
  LaneLabel *labels; /* by cell */
  int *queue;        /* the cells that the last run reached */
  int n_seen;
  int work; /* cells visited by all runs */
} LaneSearch;

LaneSearch *lane_search_new (const Lanes *lanes);
void lane_search_free (LaneSearch *search);

/* Whether @food can be reached. With LANES_NO_CELL, it labels every cell that can. */
bool lane_search_run (LaneSearch *search, const SnakeTrail *trail, int food);

/* Plays the route that the last run found, eats, and appends the Directions to @route. */
void lane_search_follow (const LaneSearch *search, SnakeTrail *trail, int food, GByteArray *route);

/* Takes the exit with the most contact, and says whether there was a choice. @route may be NULL. */
bool lane_pack_step (SnakeTrail *trail, int food, bool grows, GByteArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LaneSearch, lane_search_free)
