/* Where a board's cells lie, in whole pixels. Plain arithmetic, with no toolkit. */
#pragma once

#include "core/grid.h"

typedef struct {
  double x;
  double y;
} BoardPoint;

/* What is to be laid out. */
typedef struct {
  int width, height; /* in cells, as the rules count them */
  double margin;     /* in cells */
  int min_cell_size, max_cell_size;
  int fixed_cell_size; /* in place of the size that fits, or 0 */
  int grain;           /* if above 1, cell sizes are multiples of it */
  bool can_turn;
  bool padded; /* keeps clear of the room's edges while it can */
  double zoom; /* 1 is the size that fits */
} BoardShape;

typedef struct {
  int room_width, room_height;
  int columns, rows; /* on the screen */
  bool turned;       /* the rules' rows are the screen's columns */
  int cell_size;
  int fitted_size;                   /* at a zoom of 1 */
  int smallest_size, largest_size;   /* the limits of zooming */
  int content_width, content_height; /* what scrolls; never less than the room */
  int scroll_x, scroll_y;
} BoardGeometry;

/* The same shape, for a screen with @scale pixels to each of the shape's. */
BoardShape board_shape_scale (const BoardShape *shape, double scale);

/* The result is not scrolled. */
BoardGeometry board_geometry_fit (const BoardShape *shape, int room_width, int room_height);

bool board_geometry_overflows (const BoardGeometry *geometry);

/* Stops at the content's edges. */
void board_geometry_scroll_to (BoardGeometry *geometry, double x, double y);

/* Scrolls the least that shows @cell, and its neighbours where there is room. */
void board_geometry_reveal (BoardGeometry *geometry, Cell cell);

/* Scrolls so that @point lies under @pixel. */
void board_geometry_pin (BoardGeometry *geometry, BoardPoint point, BoardPoint pixel);

/* Between the rules' points and the widget's pixels. */
BoardPoint board_geometry_to_pixel (const BoardGeometry *geometry, BoardPoint point);
BoardPoint board_geometry_to_point (const BoardGeometry *geometry, BoardPoint pixel);

/* CELL_NONE outside the grid, and where the grid is scrolled out of the room. */
Cell board_geometry_cell_at (const BoardGeometry *geometry, BoardPoint pixel);

/* Between the screen's and the rules' own. Each is its own inverse. */
Cell board_geometry_turn_cell (const BoardGeometry *geometry, Cell cell);
Direction board_geometry_turn_direction (const BoardGeometry *geometry, Direction direction);

/* Clamps @zoom to the smallest and the largest cell size. */
double board_geometry_limit_zoom (const BoardGeometry *geometry, double zoom);
