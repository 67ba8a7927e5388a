#include "games/fifteen/walking.h"

/* A census is packed at three bits a count. */
#define COUNT_BITS 3U
#define COUNT_MASK 7U

/* An open hash table, a little over twice as large as it need be. */
#define SLOT_BITS 16U
#define N_SLOTS (1U << SLOT_BITS)

static WalkingTable table;
static guint64 packed[WALKING_STATES];
static guint16 slots[N_SLOTS]; /* a state plus one, or 0 */

static guint
get_shift (int line, int home)
{
  return COUNT_BITS * (guint) (line * WALKING_LINES + home);
}

static guint64
one_tile (int line, int home)
{
  return (guint64) 1 << get_shift (line, home);
}

static guint
count_tiles (guint64 census, int line, int home)
{
  return census >> get_shift (line, home) & COUNT_MASK;
}

static int
find_gap (guint64 census)
{
  for (int line = 0;; line++) {
    guint n_tiles = 0;

    for (int home = 0; home < WALKING_LINES; home++)
      n_tiles += count_tiles (census, line, home);
    if (n_tiles < WALKING_LINES)
      return line;
  }
}

static guint16 *
find_slot (guint64 census)
{
  guint slot = (guint) (census * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));

  while (slots[slot] != 0 && packed[slots[slot] - 1] != census)
    slot = (slot + 1) % N_SLOTS;
  return &slots[slot];
}

/* Numbers @census if it is new. */
static guint16
reach (guint64 census, int distance, int *n_states)
{
  guint16 *slot = find_slot (census);

  if (*slot == 0) {
    packed[*n_states] = census;
    table.distances[*n_states] = (guint8) distance;
    *slot = (guint16)++ * n_states;
  }
  return *slot - 1;
}

/* Breadth first from the goal. */
static void
fill_table (void)
{
  int last = WALKING_LINES - 1;
  guint64 goal = 0;
  int n_states = 0;

  for (int line = 0; line < WALKING_LINES; line++)
    goal += WALKING_LINES * one_tile (line, line);
  reach (goal - one_tile (last, last), 0, &n_states);

  for (int state = 0; state < n_states; state++) {
    int gap = find_gap (packed[state]);

    for (int from = gap - 1; from <= gap + 1; from += 2) {
      for (int home = 0; home < WALKING_LINES && from >= 0 && from <= last; home++) {
        if (count_tiles (packed[state], from, home) > 0)
          table.next[state][from > gap][home] =
            reach (packed[state] - one_tile (from, home) + one_tile (gap, home),
                   table.distances[state] + 1, &n_states);
      }
    }
  }
}

const WalkingTable *
walking_get_table (void)
{
  static gsize is_filled;

  if (g_once_init_enter (&is_filled)) {
    fill_table ();
    g_once_init_leave (&is_filled, 1);
  }
  return &table;
}

guint16
walking_find_state (const WalkingCensus *census)
{
  guint64 key = 0;

  walking_get_table ();
  for (int line = 0; line < WALKING_LINES; line++) {
    for (int home = 0; home < WALKING_LINES; home++)
      key += census->counts[line][home] * one_tile (line, home);
  }
  return *find_slot (key) - 1;
}
