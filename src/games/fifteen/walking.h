/* Walking distance: a lower bound on the moves up and down that a 4×4 board needs.
 *
 * Forget the columns, and keep only how many tiles of each home row lie in each row. There are few
 * such states, so the moves that each needs are known exactly. The same table serves for columns,
 * and the two bounds add up. It sees tiles that are in each other's way, which makes it closer than
 * the pattern tables on the very hardest positions. */
#pragma once

#include <glib.h>

#define WALKING_LINES 4
#define WALKING_STATES 24964

typedef struct {
  /* By a state, whether the gap goes to the next line or the one before, and the home line of the
   * tile that takes its place. */
  guint16 next[WALKING_STATES][2][WALKING_LINES];
  guint8 distances[WALKING_STATES];
} WalkingTable;

/* By the line that the tiles are in, then by their home line. */
typedef struct {
  guint8 counts[WALKING_LINES][WALKING_LINES];
} WalkingCensus;

/* Made on first use, and kept. */
const WalkingTable *walking_get_table (void);

guint16 walking_find_state (const WalkingCensus *census);
