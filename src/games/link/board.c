#include "games/link/board.h"

#include <string.h>

LinkBoard
link_board_new (int width, int height, LinkShift shift)
{
  g_assert (width <= LINK_MAX_WIDTH && height <= LINK_MAX_HEIGHT);

  return (LinkBoard){ .width = width, .height = height, .shift = shift };
}

bool
link_board_equal (const LinkBoard *a, const LinkBoard *b)
{
  return a->width == b->width && a->height == b->height && a->shift == b->shift &&
         memcmp (a->cells, b->cells, sizeof a->cells) == 0;
}

int
link_board_list_tiles (const LinkBoard *board, Cell tiles[LINK_MAX_CELLS])
{
  int n_tiles = 0;

  for (int y = 0; y < board->height; y++) {
    for (guint32 rest = board->rows[y + 1]; rest != 0; rest &= rest - 1) {
      Cell cell = { __builtin_ctz (rest) - 1, y };

      if (link_board_get (board, cell) != LINK_WALL)
        tiles[n_tiles++] = cell;
    }
  }
  return n_tiles;
}

LinkCensus
link_board_count (const LinkBoard *board)
{
  LinkCensus census = { { 0 } };

  for (int y = 0; y < board->height; y++)
    for (int x = 0; x < board->width; x++)
      census.of[board->cells[y][x]]++;
  return census;
}

int
link_board_find_odd_face (const LinkBoard *board)
{
  LinkCensus census = link_board_count (board);

  for (int face = 1; face <= LINK_N_FACES; face++)
    if (census.of[face] % 2 != 0)
      return face;
  return LINK_EMPTY;
}

int
link_content_from_char (int character)
{
  static const char alphabet[] = LINK_ALPHABET;
  const char *found = character > 0 && character < 128 ? strchr (alphabet, character) : NULL;

  return found != NULL ? (int) (found - alphabet) : -1;
}

LinkPair
link_pair_new (Cell a, Cell b)
{
  bool in_order = a.y < b.y || (a.y == b.y && a.x < b.x);

  return in_order ? (LinkPair){ a, b } : (LinkPair){ b, a };
}

bool
link_pair_equal (LinkPair a, LinkPair b)
{
  return cell_equal (a.first, b.first) && cell_equal (a.second, b.second);
}

bool
link_pair_holds (LinkPair pair, Cell cell)
{
  return cell_equal (pair.first, cell) || cell_equal (pair.second, cell);
}

GArray *
link_pairs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LinkPair));
}
