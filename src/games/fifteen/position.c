#include "games/fifteen/position.h"

static gsize
size_in_bytes (int width, int height)
{
  return sizeof (FifteenPosition) + sizeof (guint16) * (gsize) (width * height);
}

FifteenPosition *
fifteen_position_new (int width, int height)
{
  FifteenPosition *position = g_malloc0 (size_in_bytes (width, height));

  position->width = width;
  position->height = height;
  position->gap = (Cell){ width - 1, height - 1 };
  for (int i = 0; i < width * height - 1; i++)
    position->tiles[i] = (guint16) (i + 1);
  return position;
}

FifteenPosition *
fifteen_position_new_from_tiles (int width, int height, const int *tiles)
{
  FifteenPosition *position = fifteen_position_new (width, height);

  for (int i = 0; i < width * height; i++)
    position->tiles[i] = (guint16) tiles[i];
  position->gap = fifteen_find_tile (position, FIFTEEN_GAP);
  return position;
}

FifteenPosition *
fifteen_position_copy (const FifteenPosition *position)
{
  return g_memdup2 (position, size_in_bytes (position->width, position->height));
}

void
fifteen_position_free (FifteenPosition *position)
{
  g_free (position);
}

FifteenPosition *
fifteen_position_get_corner (const FifteenPosition *position, int width, int height)
{
  int left = position->width - width;
  int top = position->height - height;
  FifteenPosition *corner;

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    Cell cell = cell_from_index (i, position->width);

    if ((cell.x < left || cell.y < top) && !fifteen_is_home (position, cell))
      return NULL;
  }

  corner = fifteen_position_new (width, height);
  corner->gap = (Cell){ position->gap.x - left, position->gap.y - top };
  for (int i = 0; i < width * height; i++) {
    int tile = fifteen_tile_at (position, (Cell){ left + i % width, top + i / width });
    Cell home = fifteen_home_of (position, tile);

    home = (Cell){ home.x - left, home.y - top };
    corner->tiles[i] = (guint16) (tile == FIFTEEN_GAP ? tile : cell_to_index (home, width) + 1);
  }
  return corner;
}

Cell
fifteen_find_tile (const FifteenPosition *position, int tile)
{
  for (int i = fifteen_count_cells (position) - 1; i >= 0; i--) {
    if (position->tiles[i] == tile)
      return cell_from_index (i, position->width);
  }
  return CELL_NONE;
}

int
fifteen_count_misplaced (const FifteenPosition *position)
{
  int misplaced = 0;

  for (int i = 0; i < fifteen_count_cells (position); i++)
    misplaced += position->tiles[i] != FIFTEEN_GAP && position->tiles[i] != i + 1;
  return misplaced;
}

int
fifteen_sum_distances (const FifteenPosition *position)
{
  int sum = 0;

  for (int i = 0; i < fifteen_count_cells (position); i++) {
    if (position->tiles[i] != FIFTEEN_GAP)
      sum += cell_distance (cell_from_index (i, position->width),
                            fifteen_home_of (position, position->tiles[i]));
  }
  return sum;
}

/* Every move swaps the gap with a tile and takes the gap one step. So the number of swaps that
 * would sort the board, and the gap's distance from its corner, stay both odd or both even. */
bool
fifteen_is_solvable (const FifteenPosition *position)
{
  int n_cells = fifteen_count_cells (position);
  g_autofree bool *seen = g_new0 (bool, n_cells);
  Cell corner = { position->width - 1, position->height - 1 };
  int swaps = n_cells;

  for (int start = 0; start < n_cells; start++) {
    swaps -= !seen[start];
    for (int i = start; !seen[i]; i = (position->tiles[i] + n_cells - 1) % n_cells)
      seen[i] = true;
  }
  return swaps % 2 == cell_distance (position->gap, corner) % 2;
}

bool
fifteen_find_run (const FifteenPosition *position, Cell cell, Direction *direction)
{
  Cell gap = position->gap;

  if (!cell_is_inside (cell, position->width, position->height) ||
      (cell.x == gap.x) == (cell.y == gap.y))
    return false;

  if (cell.x == gap.x)
    *direction = cell.y > gap.y ? DIRECTION_UP : DIRECTION_DOWN;
  else
    *direction = cell.x > gap.x ? DIRECTION_LEFT : DIRECTION_RIGHT;
  return true;
}

bool
fifteen_slide (FifteenPosition *position, Direction direction)
{
  Cell from = fifteen_mover (position, direction);
  guint16 *tile;

  if (!cell_is_inside (from, position->width, position->height))
    return false;

  tile = &position->tiles[cell_to_index (from, position->width)];
  position->tiles[cell_to_index (position->gap, position->width)] = *tile;
  *tile = FIFTEEN_GAP;
  position->gap = from;
  return true;
}

void
fifteen_swap_tiles (FifteenPosition *position, int first, int second)
{
  for (int i = 0; i < fifteen_count_cells (position); i++) {
    if (position->tiles[i] == first || position->tiles[i] == second)
      position->tiles[i] = (guint16) (first + second - position->tiles[i]);
  }
}

FifteenPosition *
fifteen_position_turn (const FifteenPosition *position)
{
  int n_cells = fifteen_count_cells (position);
  FifteenPosition *turned = fifteen_position_new (position->width, position->height);

  for (int i = 0; i < n_cells; i++)
    turned->tiles[n_cells - 1 - i] = (guint16) ((n_cells - position->tiles[i]) % n_cells);
  turned->gap = fifteen_find_tile (turned, FIFTEEN_GAP);
  return turned;
}

void
fifteen_path_add (GByteArray *path, Direction direction)
{
  guint8 byte = (guint8) direction;

  g_byte_array_append (path, &byte, 1);
}
