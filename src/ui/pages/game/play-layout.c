#include "ui/pages/game/play-layout.h"

#include "ui/widgets/labels.h"

#define SIDE_WIDTH 290
#define MIN_BOARD_WIDTH 320
#define MIN_BOARD_HEIGHT 80
#define BOARD_PADDING 24

/* The board gives up this much of its size for a panel beside it, where more can be shown. */
#define SIDE_ALLOWANCE 0.85

/* The least share of the height that a panel below the board gets. */
#define PANEL_SHARE 0.19
#define NARROW_PANEL_SHARE 0.14

enum {
  COUNTERS,
  BOARD,
  PANEL,
  BUTTONS,
  N_CHILDREN
};

struct _RecessPlayLayout {
  GtkWidget parent_instance;

  BoardShape shape;
  bool fills;
  bool is_beside;
  guint notify_idle;
};

G_DEFINE_FINAL_TYPE (RecessPlayLayout, recess_play_layout, GTK_TYPE_WIDGET)

enum {
  PROP_BESIDE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct {
  GtkAllocation places[N_CHILDREN];
  int cell_size;
} Plan;

void
recess_play_layout_set_shape (RecessPlayLayout *self, const BoardShape *shape)
{
  self->fills = shape == NULL;
  if (shape != NULL)
    self->shape = *shape;

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkWidget *
get_child (RecessPlayLayout *self, int index)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (int i = 0; i < index; i++)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static int
measure (RecessPlayLayout *self, int index, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure (get_child (self, index), orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static int
measure_least_width (RecessPlayLayout *self)
{
  int width = 0;

  for (int i = 0; i < N_CHILDREN; i++)
    width = MAX (width, measure (self, i, GTK_ORIENTATION_HORIZONTAL));

  return width;
}

/* The room that @n_cells take, with the margins and the padding round them. */
static int
measure_cells (RecessPlayLayout *self, const BoardGeometry *geometry, int n_cells)
{
  return (int) ((n_cells + 2 * self->shape.margin) * geometry->cell_size) + BOARD_PADDING;
}

static Plan
plan_beside (RecessPlayLayout *self, int width, int height)
{
  const int top = measure (self, COUNTERS, GTK_ORIENTATION_VERTICAL);
  const int bottom = measure (self, BUTTONS, GTK_ORIENTATION_VERTICAL);
  const int room = width - SIDE_WIDTH;
  /* A board would lie on its side in a room that is taller than wide, though the window is not. */
  const int tall = board_geometry_fit (&self->shape, room, height).turned ? room : height;
  const BoardGeometry geometry = board_geometry_fit (&self->shape, room, tall);
  const int board = MIN (MAX (measure_cells (self, &geometry, geometry.columns), height), room);
  const int x = (room - board) / 2 + board;

  return (Plan){
    .places = {
      [COUNTERS] = { x, 0, SIDE_WIDTH, top },
      [BOARD] = { x - board, (height - tall) / 2, board, tall },
      [PANEL] = { x, top, SIDE_WIDTH, height - top - bottom },
      [BUTTONS] = { x, height - bottom, SIDE_WIDTH, bottom },
    },
    .cell_size = geometry.cell_size,
  };
}

static Plan
plan_stacked (RecessPlayLayout *self, int width, int height)
{
  const int top = measure (self, COUNTERS, GTK_ORIENTATION_VERTICAL);
  const int bottom = measure (self, BUTTONS, GTK_ORIENTATION_VERTICAL);
  const bool is_narrow = width < height;
  const int room = height - top - bottom;
  const int most = room - (int) (height * (is_narrow ? NARROW_PANEL_SHARE : PANEL_SHARE));
  const BoardGeometry geometry = board_geometry_fit (&self->shape, width, MAX (most, 1));
  const int needed =
    geometry.turned || self->fills ? most : measure_cells (self, &geometry, geometry.rows);
  const int board = MAX (MIN (needed, most), MIN_BOARD_HEIGHT);

  return (Plan){
    .places = {
      [COUNTERS] = { 0, 0, width, top },
      [BOARD] = { 0, top, width, board },
      [PANEL] = { 0, top + board, width, room - board },
      [BUTTONS] = { 0, height - bottom, width, bottom },
    },
    .cell_size = geometry.cell_size,
  };
}

static void
notify_beside (gpointer data)
{
  RecessPlayLayout *self = data;

  self->notify_idle = 0;
  widget_set_css_class (GTK_WIDGET (self), "beside", self->is_beside);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BESIDE]);
}

static void
recess_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecessPlayLayout *self = RECESS_PLAY_LAYOUT (widget);
  const Plan stacked = plan_stacked (self, width, height);
  const Plan beside = plan_beside (self, width, height);
  const bool is_beside = !self->fills && width >= SIDE_WIDTH + MIN_BOARD_WIDTH &&
                         beside.cell_size >= stacked.cell_size * SIDE_ALLOWANCE;

  for (int i = 0; i < N_CHILDREN; i++) {
    GtkAllocation place = (is_beside ? beside : stacked).places[i];

    place.width = MAX (place.width, measure (self, i, GTK_ORIENTATION_HORIZONTAL));
    place.height = MAX (place.height, measure (self, i, GTK_ORIENTATION_VERTICAL));
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      place.x = width - place.x - place.width;

    gtk_widget_size_allocate (get_child (self, i), &place, -1);
  }

  /* Whoever listens will show and hide things, which must wait until the layout is done. */
  if (self->is_beside != is_beside && self->notify_idle == 0)
    self->notify_idle = g_idle_add_once (notify_beside, self);
  self->is_beside = is_beside;
}

static void
recess_play_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  RecessPlayLayout *self = RECESS_PLAY_LAYOUT (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_least_width (self);
  else
    *minimum = measure (self, COUNTERS, orientation) + MIN_BOARD_HEIGHT +
               measure (self, BUTTONS, orientation);

  *natural = *minimum;
}

static void
recess_play_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BESIDE)
    g_value_set_boolean (value, RECESS_PLAY_LAYOUT (object)->is_beside);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_play_layout_dispose (GObject *object)
{
  g_clear_handle_id (&RECESS_PLAY_LAYOUT (object)->notify_idle, g_source_remove);
  widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (recess_play_layout_parent_class)->dispose (object);
}

static void
recess_play_layout_class_init (RecessPlayLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_play_layout_dispose;
  object_class->get_property = recess_play_layout_get_property;
  widget_class->measure = recess_play_layout_measure;
  widget_class->size_allocate = recess_play_layout_size_allocate;

  properties[PROP_BESIDE] =
    g_param_spec_boolean ("beside", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recess_play_layout_init (RecessPlayLayout *self)
{
  self->shape = (BoardShape){ 1, 1, .min_cell_size = 1, .max_cell_size = 1, .zoom = 1 };
}
