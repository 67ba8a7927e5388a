#include "games/link/generator-1/layout.h"

#include "games/link/shift.h"

#include <string.h>

static int
get_shape_content (LinkShape shape, Cell cell, int width, int height)
{
  int from_side = MIN (cell.x, width - 1 - cell.x);
  int from_end = MIN (cell.y, height - 1 - cell.y);
  bool has_tile = true;

  if (shape == LINK_SHAPE_PILLARS && from_side % 3 == 1 && from_end % 3 == 1)
    return LINK_WALL;

  if (shape == LINK_SHAPE_DIAMOND)
    has_tile = 2 * (from_side + 1) * height + 2 * (from_end + 1) * width > width * height;
  else if (shape == LINK_SHAPE_RING)
    has_tile = MIN (from_side, from_end) < MAX (1, (MIN (width, height) + 1) / 3);
  return has_tile ? 1 : LINK_EMPTY;
}

LinkBoard
link_layout_from_shape (LinkShape shape, int width, int height, LinkShift shift)
{
  LinkBoard board = link_board_new (width, height, shift);
  Cell tiles[LINK_MAX_CELLS];

  for (int i = 0; i < width * height; i++) {
    Cell cell = cell_from_index (i, width);

    link_board_set (&board, cell, get_shape_content (shape, cell, width, height));
  }

  if (link_board_list_tiles (&board, tiles) % 2 != 0)
    link_board_set (&board, tiles[board.n_tiles / 2], LINK_EMPTY);
  link_shift_pack (&board, NULL);
  return board;
}

LinkBoard
link_layout_from_rows (const char *rows, LinkShift shift)
{
  int width = (int) strcspn (rows, "\n");
  LinkBoard board = link_board_new (width, (int) strlen (rows) / (width + 1), shift);

  for (int y = 0; y < board.height; y++)
    for (int x = 0; x < width; x++)
      link_board_set (&board, (Cell){ x, y }, link_content_from_char (rows[y * (width + 1) + x]));
  return board;
}
