#include "ui/board/geometry.h"

#include <glib.h>
#include <math.h>

#define MAX_PADDING 16
#define SMALLEST_ZOOMED_SIZE 4

/* Turning is unsettling, so it has to make the cells this much larger. */
#define GAIN_WORTH_TURNING 1.05

/* The largest cell size that shows the whole board. */
static int
whole_size (const BoardShape *shape, bool turned, int room_width, int room_height)
{
  double across = (turned ? shape->height : shape->width) + 2 * shape->margin;
  double down = (turned ? shape->width : shape->height) + 2 * shape->margin;

  return MAX (1, (int) MIN (room_width / across, room_height / down));
}

static bool
should_turn (const BoardShape *shape, int room_width, int room_height)
{
  int upright = whole_size (shape, false, room_width, room_height);
  int turned = MIN (whole_size (shape, true, room_width, room_height), shape->max_cell_size);

  return shape->can_turn && room_height > room_width && turned >= upright * GAIN_WORTH_TURNING;
}

static int
content_length (const BoardShape *shape, int n_cells, int cell_size, int room)
{
  return MAX (room, (int) ((n_cells + 2 * shape->margin) * cell_size));
}

BoardShape
board_shape_scale (const BoardShape *shape, double scale)
{
  BoardShape scaled = *shape;

  scaled.min_cell_size = (int) (shape->min_cell_size * scale);
  scaled.max_cell_size = (int) (shape->max_cell_size * scale);
  scaled.fixed_cell_size = (int) round (shape->fixed_cell_size * scale);
  scaled.grain = scale == floor (scale) ? (int) scale : 1;
  return scaled;
}

BoardGeometry
board_geometry_fit (const BoardShape *shape, int room_width, int room_height)
{
  bool turned = should_turn (shape, room_width, room_height);
  int padding = shape->padded ? MIN (MIN (room_width, room_height) / 50, MAX_PADDING) : 0;
  int whole = whole_size (shape, turned, room_width - 2 * padding, room_height - 2 * padding);
  BoardGeometry geometry = {
    .room_width = room_width,
    .room_height = room_height,
    .columns = turned ? shape->height : shape->width,
    .rows = turned ? shape->width : shape->height,
    .turned = turned,
    .fitted_size = shape->fixed_cell_size > 0
                     ? shape->fixed_cell_size
                     : CLAMP (whole, shape->min_cell_size, shape->max_cell_size),
  };

  geometry.smallest_size =
    MIN (MIN (shape->min_cell_size, geometry.fitted_size), MAX (whole, SMALLEST_ZOOMED_SIZE));
  geometry.largest_size = MAX (shape->max_cell_size, 2 * geometry.fitted_size);
  geometry.cell_size = (int) CLAMP (round (geometry.fitted_size * shape->zoom),
                                    geometry.smallest_size, geometry.largest_size);
  if (shape->grain > 1)
    geometry.cell_size = MAX (1, geometry.cell_size / shape->grain) * shape->grain;
  geometry.content_width = content_length (shape, geometry.columns, geometry.cell_size, room_width);
  geometry.content_height = content_length (shape, geometry.rows, geometry.cell_size, room_height);
  return geometry;
}

bool
board_geometry_overflows (const BoardGeometry *geometry)
{
  return geometry->content_width > geometry->room_width ||
         geometry->content_height > geometry->room_height;
}

void
board_geometry_scroll_to (BoardGeometry *geometry, double x, double y)
{
  geometry->scroll_x = (int) CLAMP (round (x), 0, geometry->content_width - geometry->room_width);
  geometry->scroll_y = (int) CLAMP (round (y), 0, geometry->content_height - geometry->room_height);
}

/* How far to scroll along one axis so that a cell which begins at @start is in the room. */
static double
distance_to_reveal (double start, int cell_size, int room)
{
  double spare = CLAMP ((room - cell_size) / 2, 0, cell_size);

  if (start < spare)
    return start - spare;
  return MAX (0, start + cell_size + spare - room);
}

void
board_geometry_reveal (BoardGeometry *geometry, Cell cell)
{
  BoardPoint corner = board_geometry_to_pixel (geometry, (BoardPoint){ cell.x, cell.y });
  double dx = distance_to_reveal (corner.x, geometry->cell_size, geometry->room_width);
  double dy = distance_to_reveal (corner.y, geometry->cell_size, geometry->room_height);

  board_geometry_scroll_to (geometry, geometry->scroll_x + dx, geometry->scroll_y + dy);
}

void
board_geometry_pin (BoardGeometry *geometry, BoardPoint point, BoardPoint pixel)
{
  BoardPoint now = board_geometry_to_pixel (geometry, point);

  board_geometry_scroll_to (geometry, geometry->scroll_x + now.x - pixel.x,
                            geometry->scroll_y + now.y - pixel.y);
}

static BoardPoint
turn_point (const BoardGeometry *geometry, BoardPoint point)
{
  return geometry->turned ? (BoardPoint){ point.y, point.x } : point;
}

/* Always a whole pixel, so that sprites stay sharp. */
static BoardPoint
get_origin (const BoardGeometry *geometry)
{
  int left = (geometry->content_width - geometry->columns * geometry->cell_size) / 2;
  int top = (geometry->content_height - geometry->rows * geometry->cell_size) / 2;

  return (BoardPoint){ left - geometry->scroll_x, top - geometry->scroll_y };
}

BoardPoint
board_geometry_to_pixel (const BoardGeometry *geometry, BoardPoint point)
{
  BoardPoint origin = get_origin (geometry);
  BoardPoint shown = turn_point (geometry, point);

  return (BoardPoint){ origin.x + shown.x * geometry->cell_size,
                       origin.y + shown.y * geometry->cell_size };
}

BoardPoint
board_geometry_to_point (const BoardGeometry *geometry, BoardPoint pixel)
{
  BoardPoint origin = get_origin (geometry);

  return turn_point (geometry, (BoardPoint){ (pixel.x - origin.x) / geometry->cell_size,
                                             (pixel.y - origin.y) / geometry->cell_size });
}

Cell
board_geometry_cell_at (const BoardGeometry *geometry, BoardPoint pixel)
{
  BoardPoint point = board_geometry_to_point (geometry, pixel);
  Cell cell = { (int) floor (point.x), (int) floor (point.y) };
  Cell shown = board_geometry_turn_cell (geometry, cell);

  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= geometry->room_width ||
      pixel.y >= geometry->room_height)
    return CELL_NONE;
  return cell_is_inside (shown, geometry->columns, geometry->rows) ? cell : CELL_NONE;
}

Cell
board_geometry_turn_cell (const BoardGeometry *geometry, Cell cell)
{
  return geometry->turned ? (Cell){ cell.y, cell.x } : cell;
}

Direction
board_geometry_turn_direction (const BoardGeometry *geometry, Direction direction)
{
  static const Direction transposed[N_DIRECTIONS] = {
    [DIRECTION_UP] = DIRECTION_LEFT,
    [DIRECTION_DOWN] = DIRECTION_RIGHT,
    [DIRECTION_LEFT] = DIRECTION_UP,
    [DIRECTION_RIGHT] = DIRECTION_DOWN,
  };

  return geometry->turned ? transposed[direction] : direction;
}

double
board_geometry_limit_zoom (const BoardGeometry *geometry, double zoom)
{
  double fitted = geometry->fitted_size;

  return CLAMP (zoom, geometry->smallest_size / fitted, geometry->largest_size / fitted);
}
