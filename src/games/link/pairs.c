/* A line of at most two turns is two parallel legs, one from each tile, and a bridge between their
 * ends; any of the three may have no length. So two tiles join when a column that both see along
 * their rows is clear between those rows, or the same with rows and columns exchanged. With a mask
 * for each row and column, both questions take a few instructions. */
#include "games/link/pairs.h"

/* The cells that a tile sees, itself included. Coordinates count from the lane, like the masks. */
typedef struct {
  int x;
  int y;
  guint32 in_row;
  guint32 in_column;
} Sight;

/* The run of clear bits on both sides of @position, in a line that is @size cells long. */
static inline guint32
clear_run (guint32 blocked, int position, int size)
{
  guint32 own = 1U << position;
  guint32 after = blocked & ~(2 * own - 1);
  guint32 before = blocked & (own - 1);
  guint32 up_to = (after - 1) & ~after & (G_MAXUINT32 >> (LINK_MAX_WIDTH - size));

  return up_to & (G_MAXUINT32 << (31 - __builtin_clz (before << 1 | 1)));
}

static inline Sight
look_from (const LinkBoard *board, Cell cell)
{
  int x = cell.x + 1;
  int y = cell.y + 1;

  return (Sight){ x, y, clear_run (board->rows[y], x, board->width),
                  clear_run (board->columns[x], y, board->height) };
}

/* Whether one of the @candidates among @lines is clear strictly between two positions. */
static inline bool
has_bridge (const guint32 *lines, guint32 candidates, int from, int to)
{
  guint32 between = ((1U << MAX (from, to)) - 1) & ~((2U << MIN (from, to)) - 1);

  for (; candidates != 0; candidates &= candidates - 1)
    if ((lines[__builtin_ctz (candidates)] & between) == 0)
      return true;
  return false;
}

static inline bool
sights_join (const LinkBoard *board, const Sight *a, const Sight *b)
{
  guint32 columns = a->in_row & b->in_row;
  guint32 rows = a->in_column & b->in_column;

  return (columns | rows) != 0 && (has_bridge (board->columns, columns, a->y, b->y) ||
                                   has_bridge (board->rows, rows, a->x, b->x));
}

bool
link_pairs_can_join (const LinkBoard *board, Cell a, Cell b)
{
  Sight from = look_from (board, a);
  Sight to = look_from (board, b);

  return sights_join (board, &from, &to);
}

int
link_pairs_find (const LinkBoard *board, GArray *pairs)
{
  Cell tiles[LINK_MAX_CELLS];
  Sight sights[LINK_MAX_CELLS];
  int next_twin[LINK_MAX_CELLS]; /* 0 for none, since the first tile follows no other */
  int first_of_face[LINK_N_FACES + 1] = { 0 };
  int n_tiles = link_board_list_tiles (board, tiles);
  int n_pairs = 0;

  for (int i = n_tiles - 1; i >= 0; i--) {
    int face = link_board_get (board, tiles[i]);

    sights[i] = look_from (board, tiles[i]);
    next_twin[i] = first_of_face[face];
    first_of_face[face] = i;
  }

  for (int i = 0; i < n_tiles; i++) {
    for (int twin = next_twin[i]; twin != 0; twin = next_twin[twin]) {
      if (!sights_join (board, &sights[i], &sights[twin]))
        continue;

      n_pairs++;
      if (pairs != NULL)
        g_array_append_vals (pairs, &(LinkPair){ tiles[i], tiles[twin] }, 1);
    }
  }
  return n_pairs;
}
