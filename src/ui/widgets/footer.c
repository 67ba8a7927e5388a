#include "ui/widgets/footer.h"

#include <stdbool.h>

#define SPACING 12
#define ROW_SPACING 6

/* With less than this between the buttons, a sentence would take too many lines. */
#define MESSAGE_ROOM 400

struct _RecessFooter {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RecessFooter, recess_footer, GTK_TYPE_WIDGET)

enum {
  START,
  MESSAGE,
  END,
  N_CHILDREN
};

typedef struct {
  GtkWidget *children[N_CHILDREN];
  GtkAllocation places[N_CHILDREN];
  int height;
} Layout;

static int
measure (GtkWidget *child, GtkOrientation orientation, int for_size, bool natural)
{
  int sizes[2] = { 0 };

  gtk_widget_measure (child, orientation, for_size, &sizes[0], &sizes[1], NULL, NULL);
  return sizes[natural];
}

static int
measure_width (GtkWidget *child, bool natural)
{
  return measure (child, GTK_ORIENTATION_HORIZONTAL, -1, natural);
}

static Layout
find_children (GtkWidget *widget)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);

  return (
    Layout){ { start, gtk_widget_get_next_sibling (start), gtk_widget_get_last_child (widget) } };
}

static Layout
lay_out (GtkWidget *widget, int width)
{
  Layout layout = find_children (widget);
  GtkWidget *const *children = layout.children;
  const int start = measure_width (children[START], true);
  const int end = MAX (MIN (measure_width (children[END], true), width - start - SPACING),
                       measure_width (children[END], false));
  const int between = width - start - end - 2 * SPACING;
  const bool stacked = between < MAX (MESSAGE_ROOM, measure_width (children[MESSAGE], false));
  const int row = MAX (measure (children[START], GTK_ORIENTATION_VERTICAL, -1, true),
                       measure (children[END], GTK_ORIENTATION_VERTICAL, -1, true));
  const int message =
    measure (children[MESSAGE], GTK_ORIENTATION_VERTICAL, stacked ? width : between, true);

  if (stacked) {
    layout.height = row + (message > 0 ? message + ROW_SPACING : 0);
    layout.places[MESSAGE] = (GtkAllocation){ 0, 0, width, message };
  } else {
    layout.height = MAX (row, message);
    layout.places[MESSAGE] = (GtkAllocation){ start + SPACING, 0, between, layout.height };
  }

  layout.places[START] = (GtkAllocation){ 0, layout.height - row, start, row };
  layout.places[END] = (GtkAllocation){ width - end, layout.height - row, end, row };

  return layout;
}

static int
get_width (GtkWidget *widget, bool natural)
{
  const Layout layout = find_children (widget);
  const int buttons = measure_width (layout.children[START], true) + SPACING +
                      measure_width (layout.children[END], natural);

  if (natural)
    return buttons + SPACING + MAX (MESSAGE_ROOM, measure_width (layout.children[MESSAGE], false));

  return MAX (buttons, measure_width (layout.children[MESSAGE], false));
}

static void
recess_footer_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = get_width (widget, false);
    *natural = get_width (widget, true);
  } else {
    const int width = for_size < 0 ? G_MAXINT16 : MAX (for_size, get_width (widget, false));

    *minimum = *natural = lay_out (widget, width).height;
  }
}

static void
recess_footer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Layout layout = lay_out (widget, width);

  for (int i = 0; i < N_CHILDREN; i++) {
    GtkAllocation *place = &layout.places[i];

    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      place->x = width - place->x - place->width;
    if (gtk_widget_should_layout (layout.children[i]))
      gtk_widget_size_allocate (layout.children[i], place, -1);
  }
}

static GtkSizeRequestMode
recess_footer_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
recess_footer_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (recess_footer_parent_class)->dispose (object);
}

static void
recess_footer_class_init (RecessFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_footer_dispose;
  widget_class->measure = recess_footer_measure;
  widget_class->size_allocate = recess_footer_size_allocate;
  widget_class->get_request_mode = recess_footer_get_request_mode;

  gtk_widget_class_set_css_name (widget_class, "footer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recess_footer_init (RecessFooter *self)
{
}
