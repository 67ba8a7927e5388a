#include "ui/pages/replay/trail-view.h"

#include "formats/trail.h"
#include "ui/board/paint.h"
#include "ui/signals.h"

/* In milliseconds. */
#define TAIL_TIME 600
#define TAIL_STEP 15
#define RIPPLE_TIME 350

/* In pixels. */
#define ARROW_SIZE 22
#define DOT_RADIUS 2.5
#define RIPPLE_RADIUS 20

struct _RecessTrailView {
  GtkWidget parent_instance;

  RecessBoard *board;
  Trail *trail;
};

G_DEFINE_FINAL_TYPE (RecessTrailView, recess_trail_view, GTK_TYPE_WIDGET)

static graphene_rect_t
get_square (RecessTrailView *self, TrailPoint point, double radius)
{
  graphene_rect_t square =
    recess_board_locate (self->board, GRAPHENE_RECT_INIT ((float) point.x / TRAIL_UNITS,
                                                          (float) point.y / TRAIL_UNITS, 0, 0));

  graphene_rect_inset (&square, (float) -radius, (float) -radius);
  return square;
}

static void
append_tail (RecessTrailView *self, GtkSnapshot *snapshot, gint64 now)
{
  TrailPoint point;

  for (int age = (int) MIN (now, TAIL_TIME); age > 0; age -= TAIL_STEP) {
    if (trail_find (self->trail, now - age, &point))
      paint_append_plate (snapshot, get_square (self, point, DOT_RADIUS), DOT_RADIUS,
                          paint_fade (paint_rgb (0xff7800), 1 - (double) age / TAIL_TIME));
  }
}

/* The left button leaves a round ripple, the right a square one, and a chord both. */
static void
append_ripple (RecessTrailView *self, GtkSnapshot *snapshot, TrailPoint press, double progress)
{
  double radius = RIPPLE_RADIUS * (0.4 + 0.6 * paint_ease_out (progress));
  graphene_rect_t square = get_square (self, press, radius);

  if (press.buttons != TRAIL_RIGHT)
    paint_append_border (snapshot, square, radius, 3,
                         paint_fade (paint_rgb (0xff7800), 1 - progress));
  if (press.buttons != TRAIL_LEFT)
    paint_append_border (snapshot, square, 2, 3, paint_fade (paint_rgb (0xe01b24), 1 - progress));
}

static void
append_clicks (RecessTrailView *self, GtkSnapshot *snapshot, gint64 now)
{
  const GArray *points = trail_get_points (self->trail);
  guint held = 0;

  for (guint i = 0; i < points->len; i++) {
    TrailPoint point = g_array_index (points, TrailPoint, i);

    if (point.time > now)
      break;
    if ((point.buttons & ~held) != 0 && now - point.time < RIPPLE_TIME)
      append_ripple (self, snapshot, point, (double) (now - point.time) / RIPPLE_TIME);
    held = point.buttons;
  }
}

static void
append_arrow (RecessTrailView *self, GtkSnapshot *snapshot, TrailPoint point)
{
  static const graphene_point_t outline[] = {
    { 0.1F, 0.1F },   { 0.1F, 0.8F },  { 0.27F, 0.65F }, { 0.39F, 0.92F },
    { 0.51F, 0.87F }, { 0.39F, 0.6F }, { 0.62F, 0.6F },
  };
  graphene_rect_t square = get_square (self, point, ARROW_SIZE / 2.0);

  graphene_rect_offset (&square, 0.4F * ARROW_SIZE, 0.4F * ARROW_SIZE);

  cairo_t *cr = recess_board_begin_square (self->board, square);

  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x, outline[i].y);
  cairo_close_path (cr);
  paint_set_round_pen (cr);
  paint_set_color (cr, paint_rgb (0xffffff));
  cairo_set_line_width (cr, 0.13);
  cairo_stroke_preserve (cr);
  paint_fill (cr, paint_rgb (point.buttons != 0 ? 0xe66100 : 0x241f31));
  recess_board_end_layer (self->board, snapshot, cr);
}

static void
recess_trail_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessTrailView *self = RECESS_TRAIL_VIEW (widget);
  gint64 now = MAX (0, recess_clock_get_time (recess_board_get_clock (self->board)));
  TrailPoint point;

  if (!trail_find (self->trail, now, &point))
    return;

  append_tail (self, snapshot, now);
  append_clicks (self, snapshot, now);
  append_arrow (self, snapshot, point);
}

void
recess_trail_view_update (RecessTrailView *self)
{
  if (trail_get_points (self->trail)->len > 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
recess_trail_view_finalize (GObject *object)
{
  trail_free (RECESS_TRAIL_VIEW (object)->trail);
  g_object_unref (RECESS_TRAIL_VIEW (object)->board);

  G_OBJECT_CLASS (recess_trail_view_parent_class)->finalize (object);
}

static void
recess_trail_view_class_init (RecessTrailViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_trail_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = recess_trail_view_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recess_trail_view_init (RecessTrailView *self)
{
  g_object_set (self, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

GtkWidget *
recess_trail_view_new (RecessBoard *board)
{
  RecessTrailView *self = g_object_new (RECESS_TYPE_TRAIL_VIEW, NULL);
  GtkScrollable *scrollable = GTK_SCROLLABLE (board);
  GtkAdjustment *pans[] = { gtk_scrollable_get_hadjustment (scrollable),
                            gtk_scrollable_get_vadjustment (scrollable) };

  self->board = g_object_ref (board);
  self->trail = trail_load (recess_board_get_round (board));
  for (gsize i = 0; i < G_N_ELEMENTS (pans); i++) {
    connect_swapped (pans[i], "changed", recess_trail_view_update, self);
    connect_swapped (pans[i], "value-changed", recess_trail_view_update, self);
  }
  return GTK_WIDGET (self);
}
