/* Pattern tables: a close lower bound on the moves that a 4×4 board needs.
 *
 * The tiles are split into three groups. For every placing of a group, a table says how many moves
 * of that group's tiles it takes to bring them home, while the other tiles move for free. No move
 * counts for two groups, so the three numbers add up. An entry is half a byte, and holds half of
 * what the group needs beyond its tiles' plain distances from home. */
#pragma once

#include "games/fifteen/optimal.h"

#define FIFTEEN_TABLES_NAME "fifteen-patterns.bin"

/* Changes whenever the layout does. */
#define PATTERN_MAGIC "Recess 6-6-3 v2\n"
#define PATTERN_MAGIC_SIZE (sizeof PATTERN_MAGIC - 1)

#define PATTERN_SIDE 4
#define PATTERN_CELLS 16
#define PATTERN_GROUPS 3
#define PATTERN_MAX_TILES 6

/* The ways to put three tiles on the board, and the values of the three digits that say so. */
#define PATTERN_TRIPLES (16 * 15 * 14)
#define PATTERN_TRIPLE_KEYS (16 * 16 * 16)

#define PATTERN_LARGE_ENTRIES ((gsize) PATTERN_TRIPLES * (gsize) PATTERN_TRIPLES)
#define PATTERN_FILE_SIZE (PATTERN_MAGIC_SIZE + PATTERN_LARGE_ENTRIES + PATTERN_TRIPLES / 2)

typedef struct {
  int n_tiles;
  int tiles[PATTERN_MAX_TILES];
} PatternGroup;

/* In the order of their tables. Of the splits that were tried, this does best on the very hardest
 * positions without being slow on ordinary ones. */
static const PatternGroup pattern_groups[PATTERN_GROUPS] = {
  { 6, { 1, 2, 3, 4, 6, 7 } },
  { 6, { 5, 9, 10, 11, 13, 14 } },
  { 3, { 8, 12, 15 } },
};

/* Numbers the triples of different cells. @ranks has PATTERN_TRIPLE_KEYS entries. */
static inline void
pattern_rank_triples (guint16 *ranks)
{
  guint16 next = 0;

  for (int key = 0; key < PATTERN_TRIPLE_KEYS; key++) {
    int a = key % 16;
    int b = key / 16 % 16;
    int c = key / 256;

    ranks[key] = a != b && b != c && a != c ? next++ : 0;
  }
}

/* A key has the cell of each of a group's tiles, as a hexadecimal digit from the lowest up. */
static inline guint32
pattern_entry (const guint16 *ranks, guint32 key)
{
  return (guint32) ranks[key / PATTERN_TRIPLE_KEYS] * PATTERN_TRIPLES +
         ranks[key % PATTERN_TRIPLE_KEYS];
}

/* Whether fifteen_patterns_search() can take this on. */
bool fifteen_patterns_apply (const FifteenPosition *position, const Work *work);

/* As fifteen_find_shortest(). */
GByteArray *fifteen_patterns_search (const FifteenPosition *position, FifteenLimits *limits);
