/* The program that makes the pattern tables during the build.
 *
 * It searches breadth first from the goal, over the placings of one group. The other tiles move
 * for free, so all that matters of the gap is which pocket of free cells it is in. Sets of cells
 * are 16-bit masks, and each placing keeps the set that the gap has been seen in.
 *
 * It links only libc. */

#include "games/fifteen/patterns.h"

#include <stdio.h>
#include <stdlib.h>

/* Entries that are checked at once. It divides PATTERN_TRIPLES. */
#define BLOCK 32

#define ALL_CELLS 0xffffU
#define LEFT_EDGE 0x1111U
#define RIGHT_EDGE 0x8888U

typedef struct {
  const PatternGroup *group;
  guint8 *table;
  guint16 *seen;     /* by entry */
  guint16 *fresh[2]; /* what this depth and the next have reached, in turn */
  int depth;
  guint16 ranks[PATTERN_TRIPLE_KEYS];
  guint16 triples[PATTERN_TRIPLES]; /* the other way round */
  bool rows_to_visit[2][PATTERN_TRIPLES];
} Search;

static inline guint32
neighbours (guint32 cells)
{
  return (cells >> 4U | cells << 4U | (cells & ~LEFT_EDGE) >> 1U | (cells & ~RIGHT_EDGE) << 1U) &
         ALL_CELLS;
}

static inline guint32
flood (guint32 cells, guint32 free_cells)
{
  for (guint32 before = 0; cells != before;) {
    before = cells;
    cells |= neighbours (cells) & free_cells;
  }
  return cells;
}

static inline guint32
cell_of (guint32 key, int slot)
{
  return key >> (4U * (guint32) slot) & 15U;
}

static void
write_entry (Search *search, guint32 entry, guint32 key)
{
  int extra = search->depth;

  for (int slot = 0; slot < search->group->n_tiles; slot++) {
    extra -= cell_distance (cell_from_index ((int) cell_of (key, slot), PATTERN_SIDE),
                            cell_from_index (search->group->tiles[slot] - 1, PATTERN_SIDE));
  }
  search->table[entry / 2] |= (guint8) ((guint32) (extra / 2) << (entry % 2 * 4));
}

static inline void
reach (Search *search, guint32 key, guint32 gap, int depth)
{
  guint32 entry = pattern_entry (search->ranks, key);

  search->fresh[depth % 2][entry] |= (guint16) (1U << gap);
  search->rows_to_visit[depth % 2][entry / PATTERN_TRIPLES] = true;
}

static void
visit (Search *search, guint32 entry, guint32 key, guint32 gaps)
{
  guint32 free_cells = ALL_CELLS;

  for (int slot = 0; slot < search->group->n_tiles; slot++)
    free_cells ^= 1U << cell_of (key, slot);
  gaps = flood (gaps, free_cells);

  if (search->seen[entry] == 0)
    write_entry (search, entry, key);
  search->seen[entry] |= (guint16) gaps;

  for (int slot = 0; slot < search->group->n_tiles; slot++) {
    guint32 from = cell_of (key, slot);

    for (guint32 ways = neighbours (1U << from) & gaps; ways != 0; ways &= ways - 1) {
      guint32 to = (guint32) __builtin_ctz (ways);

      reach (search, key ^ (from ^ to) << (4U * (guint32) slot), from, search->depth + 1);
    }
  }
}

/* Going through the placings in order, not by a queue, keeps the work in the processor's cache.
 * Listing those that are due before visiting any spares it a branch that it cannot predict. */
static void
visit_row (Search *search, guint32 row)
{
  guint32 high = search->group->n_tiles > 3 ? search->triples[row] * PATTERN_TRIPLE_KEYS : 0;
  const guint16 *fresh = &search->fresh[search->depth % 2][row * PATTERN_TRIPLES];
  const guint16 *seen = &search->seen[row * PATTERN_TRIPLES];
  guint16 due[PATTERN_TRIPLES];
  int n_due = 0;

  for (int block = 0; block < PATTERN_TRIPLES; block += BLOCK) {
    guint16 any = 0;

    for (int column = block; column < block + BLOCK; column++)
      any |= fresh[column] & ~seen[column];
    for (int column = block; any != 0 && column < block + BLOCK; column++) {
      due[n_due] = (guint16) column;
      n_due += (fresh[column] & ~seen[column]) != 0;
    }
  }

  for (int i = 0; i < n_due; i++)
    visit (search, row * PATTERN_TRIPLES + due[i], high + search->triples[due[i]],
           fresh[due[i]] & ~seen[due[i]]);
}

static bool
visit_depth (Search *search)
{
  bool *rows = search->rows_to_visit[search->depth % 2];
  bool any = false;

  for (guint32 row = 0; row < PATTERN_TRIPLES; row++) {
    if (rows[row])
      visit_row (search, row);
    any = any || rows[row];
    rows[row] = false;
  }
  return any;
}

static void
fill_table (Search *search)
{
  guint32 home = 0;

  for (int slot = search->group->n_tiles - 1; slot >= 0; slot--)
    home = home * 16 + (guint32) search->group->tiles[slot] - 1;

  reach (search, home, PATTERN_CELLS - 1, 0);
  for (search->depth = 0; visit_depth (search);)
    search->depth++;
}

static bool
write_table (const PatternGroup *group, FILE *file)
{
  gsize n_entries = group->n_tiles > 3 ? PATTERN_LARGE_ENTRIES : PATTERN_TRIPLES;
  Search search = {
    .group = group,
    .table = calloc (n_entries / 2, 1),
    .seen = calloc (3 * n_entries, sizeof (guint16)),
  };
  bool written = false;

  pattern_rank_triples (search.ranks);
  for (int key = 0; key < PATTERN_TRIPLE_KEYS; key++) {
    /* Keys with a repeated cell share rank 0 with the first true triple. */
    if (search.ranks[key] != 0 || key == 0x012)
      search.triples[search.ranks[key]] = (guint16) key;
  }

  if (search.table != NULL && search.seen != NULL) {
    search.fresh[0] = search.seen + n_entries;
    search.fresh[1] = search.seen + 2 * n_entries;
    fill_table (&search);
    written = fwrite (search.table, n_entries / 2, 1, file) == 1;
  }
  free (search.table);
  free (search.seen);
  return written;
}

int
main (int argc, char **argv)
{
  FILE *file;
  bool written;

  if (argc != 2) {
    (void) fputs ("Usage: make-patterns FILE\n", stderr);
    return EXIT_FAILURE;
  }

  file = fopen (argv[1], "wb");
  written = file != NULL && fputs (PATTERN_MAGIC, file) != EOF;
  for (int group = 0; written && group < PATTERN_GROUPS; group++)
    written = write_table (&pattern_groups[group], file);

  if ((file != NULL && fclose (file) != 0) || !written) {
    perror (argv[1]);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
