/* Keeps the geometry in step with the widget's size, its scrollbars and the zoom. */
#include "ui/board/board-private.h"

#include <math.h>

#define ZOOM_STEP 1.25
#define NATURAL_CELL_SIZE 36

static BoardView *
get_view (RecessBoard *self)
{
  return &board_get_private (self)->view;
}

static BoardShape
get_shape (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Options *options = &recess_board_get_state (self)->options;
  bool is_scene = board_get_private (self)->is_scene;
  bool has_room = gtk_widget_get_width (GTK_WIDGET (self)) > 0;

  return (BoardShape){
    .width = options->width,
    .height = options->height,
    .margin = klass->margin,
    .min_cell_size = is_scene ? 1 : MAX (1, klass->min_cell_size),
    .max_cell_size = klass->max_cell_size,
    .can_turn = has_room && !is_scene && klass->can_turn != NULL && klass->can_turn (self),
    .padded = !is_scene,
    .zoom = get_view (self)->zoom,
  };
}

/* Lays the board out again, scrolled as it was. */
static void
fit (RecessBoard *self)
{
  BoardGeometry *geometry = &get_view (self)->geometry;
  BoardGeometry before = *geometry;
  BoardShape shape = get_shape (self);

  *geometry = board_geometry_fit (&shape, gtk_widget_get_width (GTK_WIDGET (self)),
                                  gtk_widget_get_height (GTK_WIDGET (self)));
  board_geometry_scroll_to (geometry, before.scroll_x, before.scroll_y);
  if (geometry->turned != before.turned)
    recess_board_forget_looks (self);
}

static void
configure (GtkAdjustment *adjustment, int scroll, int content, int room, int cell_size)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, scroll, 0, content, cell_size, room * 0.9, room);
}

/* Tells everything that depends on the geometry. */
static void
publish (RecessBoard *self)
{
  BoardView *view = get_view (self);
  const BoardGeometry *geometry = &view->geometry;

  view->is_configuring = true;
  configure (view->adjustments[GTK_ORIENTATION_HORIZONTAL], geometry->scroll_x,
             geometry->content_width, geometry->room_width, geometry->cell_size);
  configure (view->adjustments[GTK_ORIENTATION_VERTICAL], geometry->scroll_y,
             geometry->content_height, geometry->room_height, geometry->cell_size);
  view->is_configuring = false;

  board_accessible_place (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_scrolled (RecessBoard *self, GtkAdjustment *adjustment)
{
  BoardView *view = get_view (self);
  BoardGeometry *geometry = &view->geometry;
  double value = gtk_adjustment_get_value (adjustment);

  if (view->is_configuring)
    return;

  view->scrolled_at = g_get_monotonic_time ();
  if (adjustment == view->adjustments[GTK_ORIENTATION_HORIZONTAL])
    board_geometry_scroll_to (geometry, value, geometry->scroll_y);
  else
    board_geometry_scroll_to (geometry, geometry->scroll_x, value);
  board_accessible_place (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
board_view_set_adjustment (RecessBoard *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &get_view (self)->adjustments[orientation];

  if (*slot == adjustment)
    return;

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);
  if (adjustment == NULL)
    return;

  *slot = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  BoardShape shape = get_shape (RECESS_BOARD (widget));
  int n_cells = orientation == GTK_ORIENTATION_HORIZONTAL ? shape.width : shape.height;

  *minimum = 0;
  *natural = (int) ceil ((n_cells + 2 * shape.margin) * NATURAL_CELL_SIZE);
}

void
board_view_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecessBoard *self = RECESS_BOARD (widget);
  BoardView *view = get_view (self);

  fit (self);
  if (board_has_cell (self, view->wanted))
    board_geometry_reveal (&view->geometry, view->wanted);
  view->wanted = CELL_NONE;
  publish (self);
  board_cover_allocate (self, width, height);
}

void
board_view_reset (RecessBoard *self)
{
  BoardView *view = get_view (self);
  const Options *options = &recess_board_get_state (self)->options;
  Cell size = board_geometry_turn_cell (&view->geometry, (Cell){ options->width, options->height });

  if (size.x != view->geometry.columns || size.y != view->geometry.rows) {
    view->zoom = 1;
    view->wanted = recess_board_get_cursor (self);
    recess_board_forget_looks (self);
    gtk_widget_queue_resize (GTK_WIDGET (self));
  }
  fit (self);
  publish (self);
}

void
board_view_reveal (RecessBoard *self, Cell cell)
{
  BoardView *view = get_view (self);

  /* The room may be about to shrink, as when a hint's sentence appears under the board. */
  view->wanted = cell;
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  if (board_geometry_overflows (&view->geometry)) {
    board_geometry_reveal (&view->geometry, cell);
    publish (self);
  }
}

void
board_view_pin (RecessBoard *self, double zoom, BoardPoint point, BoardPoint pixel)
{
  BoardView *view = get_view (self);

  view->zoom = zoom;
  fit (self);
  board_geometry_pin (&view->geometry, point, pixel);
  publish (self);
}

void
board_view_zoom_by (RecessBoard *self, double steps, BoardPoint pixel)
{
  const BoardView *view = get_view (self);
  double zoom = board_geometry_limit_zoom (&view->geometry, view->zoom * pow (ZOOM_STEP, steps));

  board_view_pin (self, zoom, board_geometry_to_point (&view->geometry, pixel), pixel);
}

/* The keyboard zooms about the middle, and keeps a cursor that is in use in view. */
static void
zoom_from_keyboard (RecessBoard *self, double steps)
{
  const BoardGeometry *geometry = &get_view (self)->geometry;

  board_view_zoom_by (self, steps,
                      (BoardPoint){ geometry->room_width / 2.0, geometry->room_height / 2.0 });
  if (board_get_private (self)->cursor.is_shown)
    board_view_reveal (self, recess_board_get_cursor (self));
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_from_keyboard (self, 1);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_from_keyboard (self, -1);
}

static void
on_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  get_view (self)->zoom = 1;
  zoom_from_keyboard (self, 0);
}

void
board_view_init (RecessBoard *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", on_zoom_in },
    { "zoom-out", on_zoom_out },
    { "zoom-reset", on_zoom_reset },
  };

  get_view (self)->zoom = 1;
  g_action_map_add_action_entries (recess_board_get_actions (self), entries, G_N_ELEMENTS (entries),
                                   self);
}

void
board_view_dispose (RecessBoard *self)
{
  board_view_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  board_view_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
}

int
recess_board_get_cell_size (RecessBoard *self)
{
  return get_view (self)->geometry.cell_size;
}

graphene_rect_t
recess_board_locate (RecessBoard *self, graphene_rect_t area)
{
  const BoardGeometry *geometry = &get_view (self)->geometry;
  BoardPoint start = { area.origin.x, area.origin.y };
  BoardPoint end = { start.x + area.size.width, start.y + area.size.height };

  start = board_geometry_to_pixel (geometry, start);
  end = board_geometry_to_pixel (geometry, end);
  return GRAPHENE_RECT_INIT (start.x, start.y, end.x - start.x, end.y - start.y);
}

Direction
recess_board_turn_direction (RecessBoard *self, Direction direction)
{
  return board_geometry_turn_direction (&get_view (self)->geometry, direction);
}
