#include "ui/widgets/flow.h"

#include "ui/widgets/labels.h"

/* How far centering may move a child down, so that a tall neighbor does not push it out of view. */
#define MAX_CENTERING 20

struct _RecessFlow {
  GtkWidget parent_instance;

  int column_width;
  int max_columns;
  int spacing;
  bool spread;
  bool centered;
};

G_DEFINE_FINAL_TYPE (RecessFlow, recess_flow, GTK_TYPE_WIDGET)

enum {
  PROP_COLUMN_WIDTH = 1,
  PROP_MAX_COLUMNS,
  PROP_SPACING,
  PROP_SPREAD,
  PROP_CENTERED,
  N_PROPS
};

GtkWidget *
recess_flow_new (int column_width, int max_columns)
{
  return g_object_new (RECESS_TYPE_FLOW, "column-width", column_width, "max-columns", max_columns,
                       NULL);
}

void
recess_flow_append (RecessFlow *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

static GPtrArray *
list_children (RecessFlow *self)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_should_layout (child))
      g_ptr_array_add (children, child);
  }

  return children;
}

static int
measure_widest (const GPtrArray *children)
{
  int widest = 0;

  for (guint i = 0; i < children->len; i++) {
    int width;

    gtk_widget_measure (children->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                        NULL);
    widest = MAX (widest, width);
  }

  return widest;
}

static int
count_columns (RecessFlow *self, const GPtrArray *children, int width)
{
  const int n_children = MAX ((int) children->len, 1);
  const int pitch = MAX (self->column_width, measure_widest (children)) + self->spacing;
  const int most = CLAMP ((width + self->spacing) / pitch, 1, self->max_columns);
  const int n_rows = (n_children + most - 1) / most;

  return self->spread ? (n_children + n_rows - 1) / n_rows : most;
}

/* The child that asks for what the others do not need, or -1. It gets that only in a single row. */
static int
find_greedy_child (const GPtrArray *children, int n_columns)
{
  for (int i = 0; (int) children->len == n_columns && i < n_columns; i++) {
    if (gtk_widget_get_hexpand (children->pdata[i]))
      return i;
  }

  return -1;
}

/* Returns the height that the rows take. */
static int
lay_out (RecessFlow *self, int width, bool allocate)
{
  g_autoptr (GPtrArray) children = list_children (self);
  const int n_columns = count_columns (self, children, width);
  const int greedy = find_greedy_child (children, n_columns);
  const int widest = measure_widest (children);
  const int share = MAX ((width + self->spacing) / n_columns - self->spacing, widest);
  const int narrow = greedy >= 0 ? CLAMP (self->column_width, widest, share) : share;
  const int wide = share + (share - narrow) * (n_columns - 1);
  const bool is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (int first = 0; first < (int) children->len; first += n_columns) {
    const int n_in_row = MIN (n_columns, (int) children->len - first);
    int row_height = 0;

    for (int i = 0; i < n_in_row; i++) {
      int height;

      gtk_widget_measure (children->pdata[first + i], GTK_ORIENTATION_VERTICAL,
                          i == greedy ? wide : narrow, NULL, &height, NULL, NULL);
      row_height = MAX (row_height, height);
    }

    for (int i = 0, start = 0; allocate && i < n_in_row; i++) {
      const int child_width = i == greedy ? wide : narrow;
      const int x = is_mirrored ? width - start - child_width : start;
      int height = row_height;

      /* A child's own valign would have GTK search for the width that suits its height, which lays
       * wrapped text out hundreds of times. */
      if (self->centered)
        gtk_widget_measure (children->pdata[first + i], GTK_ORIENTATION_VERTICAL, child_width, NULL,
                            &height, NULL, NULL);
      gtk_widget_size_allocate (
        children->pdata[first + i],
        &(GtkAllocation){ x, y + MIN ((row_height - height) / 2, MAX_CENTERING), child_width,
                          height },
        -1);
      start += child_width + self->spacing;
    }

    y += row_height + self->spacing;
  }

  return MAX (y - self->spacing, 0);
}

static void
recess_flow_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  RecessFlow *self = RECESS_FLOW (widget);
  g_autoptr (GPtrArray) children = list_children (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = measure_widest (children);
    *natural = (MAX (*minimum, self->column_width) + self->spacing) * self->max_columns;
  } else {
    *minimum = *natural = lay_out (self, for_size < 0 ? G_MAXINT16 : for_size, false);
  }
}

static void
recess_flow_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (RECESS_FLOW (widget), width, true);
}

static GtkSizeRequestMode
recess_flow_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
recess_flow_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RecessFlow *self = RECESS_FLOW (object);

  switch (id) {
  case PROP_COLUMN_WIDTH:
    self->column_width = g_value_get_int (value);
    break;
  case PROP_MAX_COLUMNS:
    self->max_columns = g_value_get_int (value);
    break;
  case PROP_SPACING:
    self->spacing = g_value_get_int (value);
    break;
  case PROP_SPREAD:
    self->spread = g_value_get_boolean (value);
    break;
  case PROP_CENTERED:
    self->centered = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_flow_dispose (GObject *object)
{
  widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (recess_flow_parent_class)->dispose (object);
}

static void
recess_flow_class_init (RecessFlowClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_COLUMN_WIDTH] = g_param_spec_int ("column-width", NULL, NULL, 1, G_MAXINT16, 240, flags),
    [PROP_MAX_COLUMNS] = g_param_spec_int ("max-columns", NULL, NULL, 1, 100, 3, flags),
    [PROP_SPACING] = g_param_spec_int ("spacing", NULL, NULL, 0, 100, 10, flags),
    [PROP_SPREAD] = g_param_spec_boolean ("spread", NULL, NULL, FALSE, flags),
    [PROP_CENTERED] = g_param_spec_boolean ("centered", NULL, NULL, FALSE, flags),
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_flow_dispose;
  object_class->set_property = recess_flow_set_property;
  widget_class->measure = recess_flow_measure;
  widget_class->size_allocate = recess_flow_size_allocate;
  widget_class->get_request_mode = recess_flow_get_request_mode;

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recess_flow_init (RecessFlow *self)
{
}
