#include "ui/pages/scores/columns.h"

#include <stdbool.h>

#define GUTTER 24
#define COMFORTABLE_WIDTH 370

struct _RecessColumns {
  GtkWidget parent_instance;

  int spacing; /* one under another */
};

G_DEFINE_FINAL_TYPE (RecessColumns, recess_columns, GTK_TYPE_WIDGET)

static GPtrArray *
list_columns (GtkWidget *widget, int *min_width)
{
  GPtrArray *columns = g_ptr_array_new ();

  *min_width = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    int width;

    if (!gtk_widget_should_layout (child))
      continue;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    *min_width = MAX (*min_width, width);
    g_ptr_array_add (columns, child);
  }

  return columns;
}

/* Returns the height that @width calls for. Places the children too when @allocate is set. */
static int
lay_out (GtkWidget *widget, int width, bool allocate)
{
  int min_width;
  g_autoptr (GPtrArray) columns = list_columns (widget, &min_width);
  int share = (width + GUTTER) / (int) MAX (columns->len, 1) - GUTTER;
  bool side_by_side = share >= MAX (min_width, COMFORTABLE_WIDTH);
  GtkAllocation box = { .width = side_by_side ? share : MAX (width, min_width) };
  int height = 0;

  for (guint i = 0; i < columns->len; i++) {
    int x = side_by_side ? (int) i * (share + GUTTER) : 0;

    box.x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - box.width - x : x;
    box.y = side_by_side || i == 0 ? 0 : height + RECESS_COLUMNS (widget)->spacing;
    gtk_widget_measure (columns->pdata[i], GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height,
                        NULL, NULL);
    height = MAX (height, box.y + box.height);
    if (allocate)
      gtk_widget_size_allocate (columns->pdata[i], &box, -1);
  }

  return height;
}

static GtkSizeRequestMode
recess_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
recess_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    g_ptr_array_unref (list_columns (widget, minimum));
  else
    *minimum = lay_out (widget, for_size >= 0 ? for_size : G_MAXSHORT, false);

  *natural = *minimum;
}

static void
recess_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, true);
}

static void
recess_columns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RECESS_COLUMNS (object)->spacing = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
recess_columns_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (recess_columns_parent_class)->dispose (object);
}

static void
recess_columns_class_init (RecessColumnsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = recess_columns_dispose;
  object_class->set_property = recess_columns_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXSHORT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  widget_class->get_request_mode = recess_columns_get_request_mode;
  widget_class->measure = recess_columns_measure;
  widget_class->size_allocate = recess_columns_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recess_columns_init (RecessColumns *self)
{
}
