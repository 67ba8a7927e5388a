#include "ui/board/geometry.h"

#include <glib.h>

static BoardShape
shape_of (int width, int height)
{
  return (BoardShape){
    .width = width, .height = height, .min_cell_size = 20, .max_cell_size = 100, .zoom = 1
  };
}

static void
assert_cell_at (const BoardGeometry *geometry, double x, double y, Cell expected)
{
  Cell cell = board_geometry_cell_at (geometry, (BoardPoint){ x, y });

  g_assert_cmpint (cell.x, ==, expected.x);
  g_assert_cmpint (cell.y, ==, expected.y);
}

static void
test_fits_and_centres (void)
{
  BoardShape shape = shape_of (10, 5);
  BoardGeometry geometry = board_geometry_fit (&shape, 505, 450);

  g_assert_cmpint (geometry.cell_size, ==, 50);
  g_assert_false (board_geometry_overflows (&geometry));
  assert_cell_at (&geometry, 2, 100, (Cell){ 0, 0 });
  assert_cell_at (&geometry, 501.9, 349.9, (Cell){ 9, 4 });
  assert_cell_at (&geometry, 1.9, 100, CELL_NONE);
  assert_cell_at (&geometry, 2, 99.9, CELL_NONE);
  assert_cell_at (&geometry, 502, 349, CELL_NONE);
}

static void
test_margin_and_largest_size (void)
{
  BoardShape shape = shape_of (8, 6);

  shape.margin = 0.5;
  g_assert_cmpint (board_geometry_fit (&shape, 450, 900).cell_size, ==, 50);
  g_assert_cmpint (board_geometry_fit (&shape, 3840, 2160).cell_size, ==, 100);
}

static void
test_padding_yields_before_scrolling (void)
{
  BoardShape shape = shape_of (18, 18);

  shape.padded = true;

  BoardGeometry roomy = board_geometry_fit (&shape, 900, 900);
  BoardGeometry tight = board_geometry_fit (&shape, 360, 360);

  g_assert_cmpint (roomy.cell_size, <, 50);
  g_assert_cmpint (tight.cell_size, ==, 20);
  g_assert_false (board_geometry_overflows (&tight));
}

static void
test_scrolls_below_the_smallest_size (void)
{
  BoardShape shape = shape_of (100, 10);
  BoardGeometry geometry = board_geometry_fit (&shape, 300, 200);

  g_assert_cmpint (geometry.cell_size, ==, 20);
  g_assert_true (board_geometry_overflows (&geometry));

  /* A release beyond the room's edge is on no cell, though one is scrolled away there. */
  assert_cell_at (&geometry, 310, 10, CELL_NONE);

  board_geometry_scroll_to (&geometry, 1e9, 1e9);
  assert_cell_at (&geometry, 299, 199, (Cell){ 99, 9 });
  assert_cell_at (&geometry, -1, 10, CELL_NONE);
}

static void
test_turns_only_in_portrait_and_for_a_gain (void)
{
  BoardShape wide = shape_of (30, 16);
  BoardShape tall = shape_of (16, 30);

  g_assert_false (board_geometry_fit (&wide, 360, 640).turned);

  wide.can_turn = tall.can_turn = true;
  g_assert_true (board_geometry_fit (&wide, 360, 640).turned);
  g_assert_false (board_geometry_fit (&wide, 640, 360).turned);
  g_assert_false (board_geometry_fit (&wide, 600, 620).turned);
  g_assert_false (board_geometry_fit (&wide, 3200, 6400).turned);
  g_assert_false (board_geometry_fit (&tall, 360, 640).turned);
  g_assert_false (board_geometry_fit (&tall, 640, 360).turned);
}

static void
test_turned_steps_follow_the_screen (void)
{
  BoardShape shape = shape_of (30, 16);

  shape.can_turn = true;

  BoardGeometry geometry = board_geometry_fit (&shape, 320, 600);
  Cell cell = board_geometry_cell_at (&geometry, (BoardPoint){ 50, 110 });

  assert_cell_at (&geometry, 50, 110, (Cell){ 5, 2 });
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    Cell offset = cell_step ((Cell){ 0, 0 }, direction);

    assert_cell_at (&geometry, 50 + 20 * offset.x, 110 + 20 * offset.y,
                    cell_step (cell, board_geometry_turn_direction (&geometry, direction)));
  }
}

static void
test_zoom_keeps_the_point_under_the_pointer (void)
{
  BoardShape shape = shape_of (20, 20);
  BoardGeometry geometry = board_geometry_fit (&shape, 500, 500);
  BoardPoint pixel = { 310, 140 };
  BoardPoint point = board_geometry_to_point (&geometry, pixel);

  shape.zoom = 3;
  geometry = board_geometry_fit (&shape, 500, 500);
  board_geometry_pin (&geometry, point, pixel);

  g_assert_cmpint (geometry.cell_size, ==, 75);
  g_assert_cmpfloat_with_epsilon (board_geometry_to_pixel (&geometry, point).x, pixel.x, 0.51);
  g_assert_cmpfloat_with_epsilon (board_geometry_to_pixel (&geometry, point).y, pixel.y, 0.51);
}

static void
test_zooms_out_to_the_whole_board (void)
{
  BoardShape shape = shape_of (100, 100);
  BoardGeometry geometry = board_geometry_fit (&shape, 800, 600);

  g_assert_cmpfloat (board_geometry_limit_zoom (&geometry, 1e6), ==, 5);

  shape.zoom = board_geometry_limit_zoom (&geometry, 0);
  geometry = board_geometry_fit (&shape, 800, 600);
  g_assert_cmpint (geometry.cell_size, ==, 6);
  g_assert_false (board_geometry_overflows (&geometry));
}

static void
test_every_cell_can_be_reached (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++) {
    BoardShape shape =
      shape_of (g_rand_int_range (random, 1, 101), g_rand_int_range (random, 1, 101));
    Cell cell = { g_rand_int_range (random, 0, shape.width),
                  g_rand_int_range (random, 0, shape.height) };

    shape.margin = g_rand_double (random);
    shape.can_turn = g_rand_boolean (random);
    shape.padded = g_rand_boolean (random);
    shape.zoom = g_rand_double_range (random, 0.1, 5);

    BoardGeometry geometry = board_geometry_fit (&shape, g_rand_int_range (random, 200, 3840),
                                                 g_rand_int_range (random, 200, 2160));

    board_geometry_scroll_to (&geometry, g_rand_int_range (random, 0, 5000),
                              g_rand_int_range (random, 0, 5000));
    board_geometry_reveal (&geometry, cell);

    BoardPoint corner = board_geometry_to_pixel (&geometry, (BoardPoint){ cell.x, cell.y });
    double last = geometry.cell_size - 0.5;

    assert_cell_at (&geometry, corner.x + 0.01, corner.y + 0.01, cell);
    assert_cell_at (&geometry, corner.x + last, corner.y + last, cell);
  }
}

static void
test_no_room_at_all (void)
{
  BoardShape shape = shape_of (9, 9);

  shape.min_cell_size = 1;
  shape.padded = true;

  BoardGeometry geometry = board_geometry_fit (&shape, 0, 0);

  g_assert_cmpint (geometry.cell_size, ==, 1);
  assert_cell_at (&geometry, 0, 0, CELL_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/fits-and-centres", test_fits_and_centres);
  g_test_add_func ("/geometry/margin-and-largest-size", test_margin_and_largest_size);
  g_test_add_func ("/geometry/padding-yields", test_padding_yields_before_scrolling);
  g_test_add_func ("/geometry/scrolls", test_scrolls_below_the_smallest_size);
  g_test_add_func ("/geometry/turns", test_turns_only_in_portrait_and_for_a_gain);
  g_test_add_func ("/geometry/turned-steps", test_turned_steps_follow_the_screen);
  g_test_add_func ("/geometry/zoom-keeps-the-point", test_zoom_keeps_the_point_under_the_pointer);
  g_test_add_func ("/geometry/zooms-out", test_zooms_out_to_the_whole_board);
  g_test_add_func ("/geometry/every-cell", test_every_cell_can_be_reached);
  g_test_add_func ("/geometry/no-room", test_no_room_at_all);
  return g_test_run ();
}
