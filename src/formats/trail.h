/* The pointer's path through a round. It is kept beside the moves, as the round's EXTRA_PATH. */
#pragma once

#include "core/round.h"

/* Points are placed in this many parts of a cell. */
#define TRAIL_UNITS 16

/* A longer trail is thinned: it keeps its clicks, and fewer of the points between them. */
#define TRAIL_MAX_BYTES 48000

typedef struct Trail Trail;

typedef enum {
  TRAIL_LEFT = 1 << 0,
  TRAIL_RIGHT = 1 << 1,
  TRAIL_MIDDLE = 1 << 2,
} TrailButtons;

typedef struct {
  gint64 time; /* on the round's clock */
  int x;       /* from the board's top left corner; may lie outside the board */
  int y;
  guint buttons; /* the TrailButtons that are down */
} TrailPoint;

Trail *trail_new_empty (void);
void trail_free (Trail *trail);

/* Empty when the round has no trail, or one that cannot be read. */
Trail *trail_load (const Round *round);
void trail_store (const Trail *trail, Round *round);

/* The value of EXTRA_PATH; NULL for an empty trail. */
char *trail_to_string (const Trail *trail);

/* Call it for every motion, press and release. It keeps each click, and samples the motion. */
void trail_add (Trail *trail, TrailPoint point);

/* Of TrailPoint, in order of time. */
const GArray *trail_get_points (const Trail *trail);

/* Where the pointer was at @time. False for an empty trail. */
bool trail_find (const Trail *trail, gint64 time, TrailPoint *point);

/* How far the pointer went after the clock started, in cells. Sampling does not shorten it. */
double trail_get_travel (const Trail *trail);
void trail_set_travel (Trail *trail, double cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trail, trail_free)
