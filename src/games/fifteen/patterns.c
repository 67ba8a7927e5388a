/* Iterative deepening on a 4×4 board. The board mirrored in its diagonal is just as far from the
 * goal but splits into other groups, so both are looked up, and the larger bound counts.
 *
 * A smaller board is searched as the corner of a 4×4 one whose other tiles are home and stay so. */

#include "games/fifteen/patterns.h"

#include <string.h>

/* No position needs more. */
#define MAX_LENGTH 80

/* The board as it is, or mirrored. */
typedef struct {
  guint32 keys[PATTERN_GROUPS];
  int extras[PATTERN_GROUPS];
} View;

/* Which digit of which key stands for a tile. */
typedef struct {
  guint8 group;
  guint8 shift;
} Digit;

typedef struct {
  int n_cells;
  guint8 cells[N_DIRECTIONS];
} Exits;

typedef struct {
  const guint8 *tables[PATTERN_GROUPS];
  const guint16 *ranks;
  Digit digits[2][PATTERN_CELLS];
  guint8 distances[PATTERN_CELLS][PATTERN_CELLS]; /* by tile and cell */
  Exits exits[PATTERN_CELLS][PATTERN_CELLS];      /* by the gap's cell and its last one */
  guint8 tiles[PATTERN_CELLS];
  View views[2];
  guint8 trail[MAX_LENGTH + 1]; /* the gap's cell, by the moves that are left */
  FifteenLimits limits;
} Search;

static inline guint32
mirror (guint32 cell)
{
  return cell / PATTERN_SIDE + cell % PATTERN_SIDE * PATTERN_SIDE;
}

static inline int
look_up (const Search *search, int group, guint32 key)
{
  guint32 entry = pattern_entry (search->ranks, key);

  return (int) ((guint32) search->tables[group][entry / 2] >> (entry % 2 * 4) & 15U) * 2;
}

static inline int
sum_extras (const View *view)
{
  return view->extras[0] + view->extras[1] + view->extras[2];
}

/* One group of one view, after a move. */
typedef struct {
  int group;
  guint32 key;
  int extra;
} Change;

/* Whether the view's bound stays within @slack once the tile has moved. */
static inline bool
try_change (const Search *search, int side, int tile, guint32 step, int slack, Change *change)
{
  const View *view = &search->views[side];
  Digit digit = search->digits[side][tile];

  change->group = digit.group;
  change->key = view->keys[digit.group] ^ step << digit.shift;
  change->extra = look_up (search, digit.group, change->key);
  return sum_extras (view) - view->extras[digit.group] + change->extra <= slack;
}

/* Doing it twice undoes it. */
static inline void
swap_change (View *view, Change *change)
{
  Change old = { change->group, view->keys[change->group], view->extras[change->group] };

  view->keys[change->group] = change->key;
  view->extras[change->group] = change->extra;
  *change = old;
}

/* @slack is how many of the @left moves are not needed for the tiles' plain distances. */
static bool
descend (Search *search, guint32 gap, guint32 last, int left, int slack)
{
  const Exits *exits = &search->exits[gap][last];

  search->trail[left] = (guint8) gap;
  if (left == 0)
    return true;
  if (!fifteen_limits_spend (&search->limits, 1))
    return false;

  for (int i = 0; i < exits->n_cells; i++) {
    guint32 from = exits->cells[i];
    guint8 tile = search->tiles[from];
    int rest = slack - 1 - search->distances[tile][gap] + search->distances[tile][from];
    Change plain;
    Change mirrored;
    bool found;

    if (!try_change (search, 0, tile, from ^ gap, rest, &plain) ||
        !try_change (search, 1, tile, mirror (from ^ gap), rest, &mirrored))
      continue;

    swap_change (&search->views[0], &plain);
    swap_change (&search->views[1], &mirrored);
    search->tiles[gap] = tile;
    found = descend (search, from, gap, left - 1, rest);
    search->tiles[from] = tile;
    swap_change (&search->views[0], &plain);
    swap_change (&search->views[1], &mirrored);
    if (found)
      return true;
  }
  return false;
}

static const guint16 *
get_ranks (void)
{
  static guint16 ranks[PATTERN_TRIPLE_KEYS];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    pattern_rank_triples (ranks);
    g_once_init_leave (&ready, 1);
  }
  return ranks;
}

static int
embed_cell (const FifteenPosition *position, Cell cell)
{
  return cell_to_index (cell, PATTERN_SIDE) + PATTERN_SIDE - position->width +
         (PATTERN_SIDE - position->height) * PATTERN_SIDE;
}

/* Fills the board, and @cells by tile. */
static void
embed (Search *search, const FifteenPosition *position, guint8 *cells)
{
  for (int cell = 0; cell < PATTERN_CELLS; cell++)
    search->tiles[cell] = (guint8) (cell + 1);

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    int tile = position->tiles[i];

    search->tiles[embed_cell (position, cell_from_index (i, position->width))] =
      (guint8) (tile == FIFTEEN_GAP ? tile
                                    : embed_cell (position, fifteen_home_of (position, tile)) + 1);
  }

  for (int cell = 0; cell < PATTERN_CELLS; cell++)
    cells[search->tiles[cell]] = (guint8) cell;
}

static void
measure_board (Search *search, const FifteenPosition *position)
{
  for (int cell = 0; cell < PATTERN_CELLS; cell++) {
    for (int other = 0; other < PATTERN_CELLS; other++) {
      Cell place = cell_from_index (other, PATTERN_SIDE);
      int distance = cell_distance (cell_from_index (cell, PATTERN_SIDE), place);
      bool is_exit = distance == 1 && place.x >= PATTERN_SIDE - position->width &&
                     place.y >= PATTERN_SIDE - position->height;

      search->distances[(other + 1) % PATTERN_CELLS][cell] = (guint8) distance;
      for (int last = 0; is_exit && last < PATTERN_CELLS; last++) {
        Exits *exits = &search->exits[cell][last];

        if (last != other)
          exits->cells[exits->n_cells++] = (guint8) other;
      }
    }
  }
}

static void
load_group (Search *search, int group, const guint8 *cells)
{
  for (int slot = 0; slot < pattern_groups[group].n_tiles; slot++) {
    int tile = pattern_groups[group].tiles[slot];
    int twin = (int) mirror ((guint32) tile - 1) + 1;
    Digit digit = { (guint8) group, (guint8) (4 * slot) };

    search->digits[0][tile] = search->digits[1][twin] = digit;
    search->views[0].keys[group] |= (guint32) cells[tile] << digit.shift;
    search->views[1].keys[group] |= mirror (cells[twin]) << digit.shift;
  }

  for (int side = 0; side < 2; side++)
    search->views[side].extras[group] = look_up (search, group, search->views[side].keys[group]);
}

static GByteArray *
read_trail (const Search *search, int length)
{
  GByteArray *path = g_byte_array_new ();

  for (int left = length; left > 0; left--) {
    int step = search->trail[left - 1] - search->trail[left];

    if (ABS (step) == 1)
      fifteen_path_add (path, step > 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    else
      fifteen_path_add (path, step > 0 ? DIRECTION_UP : DIRECTION_DOWN);
  }
  return path;
}

bool
fifteen_patterns_apply (const FifteenPosition *position, const Work *work)
{
  return position->width <= PATTERN_SIDE && position->height <= PATTERN_SIDE && work != NULL &&
         work->tables != NULL && g_bytes_get_size (work->tables) == PATTERN_FILE_SIZE &&
         memcmp (g_bytes_get_data (work->tables, NULL), PATTERN_MAGIC, PATTERN_MAGIC_SIZE) == 0;
}

GByteArray *
fifteen_patterns_search (const FifteenPosition *position, FifteenLimits *limits)
{
  g_autofree Search *search = g_new0 (Search, 1);
  const guint8 *file = g_bytes_get_data (limits->work->tables, NULL);
  guint32 gap = (guint32) embed_cell (position, position->gap);
  guint8 cells[PATTERN_CELLS];
  GByteArray *path = NULL;
  int distance = 0;

  search->limits = *limits;
  search->ranks = get_ranks ();
  embed (search, position, cells);
  measure_board (search, position);
  for (int group = 0; group < PATTERN_GROUPS; group++) {
    search->tables[group] = file + PATTERN_MAGIC_SIZE + (gsize) group * PATTERN_LARGE_ENTRIES / 2;
    load_group (search, group, cells);
  }
  for (guint32 cell = 0; cell < PATTERN_CELLS; cell++)
    distance += cell == gap ? 0 : search->distances[search->tiles[cell]][cell];

  for (int length = distance; path == NULL && length <= MIN (limits->max_length, MAX_LENGTH);
       length += 2) {
    if (descend (search, gap, gap, length, length - distance))
      path = read_trail (search, length);
  }
  limits->budget = search->limits.budget;
  return path;
}
