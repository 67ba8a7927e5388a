#include "ui/pages/scores/chart.h"

#include "ui/board/paint.h"
#include "ui/compat.h"
#include "ui/pages/scores/result-row.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A longer series is drawn as the means of equal parts of it. */
#define MAX_POINTS 60
#define MAX_STEPS 4
#define GAP 8

struct _RecessChart {
  GtkWidget parent_instance;

  const MetricSpec *spec;
  double points[MAX_POINTS];
  int n_points;
  int best_point;
  gint64 first_date;
  gint64 last_date;

  /* The lines of the grid are at bottom, bottom + step, … */
  gint64 bottom;
  gint64 step;
  int n_steps;
};

G_DEFINE_FINAL_TYPE (RecessChart, recess_chart, GTK_TYPE_WIDGET)

/* The next round number: of 1, 2, 5, 10…, or of seconds and minutes as a clock has them. */
static gint64
get_next_step (gint64 step, MetricUnit unit)
{
  static const int seconds[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600 };
  gint64 leading = step;

  for (gsize i = 0; i < G_N_ELEMENTS (seconds) && unit == UNIT_MILLISECONDS; i++) {
    if (seconds[i] * 1000 > step)
      return seconds[i] * 1000;
  }

  while (leading >= 10)
    leading /= 10;

  return leading == 2 ? step / 2 * 5 : step * 2;
}

static void
choose_grid (RecessChart *self)
{
  double lowest = self->points[0];
  double highest = self->points[0];

  for (int i = 1; i < self->n_points; i++) {
    lowest = MIN (lowest, self->points[i]);
    highest = MAX (highest, self->points[i]);
  }

  for (self->step = self->spec->unit == UNIT_MILLISECONDS ? 1000 : 1;;
       self->step = get_next_step (self->step, self->spec->unit)) {
    double first = floor (lowest / (double) self->step);
    double n_steps = ceil (highest / (double) self->step) - first;

    if (n_steps <= MAX_STEPS) {
      self->bottom = (gint64) first * self->step;
      self->n_steps = MAX ((int) n_steps, 1);
      return;
    }
  }
}

void
recess_chart_set_series (RecessChart *self, const Series *series, const MetricSpec *spec)
{
  const Sample *samples = &g_array_index (series->samples, Sample, 0);
  gsize length = series->samples->len;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  g_autofree char *label = NULL;

  self->spec = spec;
  self->n_points = (int) MIN (length, MAX_POINTS);
  self->first_date = samples[0].date;
  self->last_date = samples[length - 1].date;
  self->best_point = 0;

  for (int i = 0; i < self->n_points; i++) {
    gsize first = i * length / self->n_points;
    gsize end = (i + 1) * length / self->n_points;
    double sum = 0;

    for (gsize j = first; j < end; j++)
      sum += (double) samples[j].value;
    self->points[i] = sum / (double) (end - first);
    if (metric_is_better (spec, (gint64) self->points[i], (gint64) self->points[self->best_point]))
      self->best_point = i;
  }

  choose_grid (self);

  from = metric_format (spec, llround (self->points[0]), false);
  to = metric_format (spec, llround (self->points[self->n_points - 1]), false);
  /* Translators: spoken for a chart. Each %s is a result, such as a time or a number of points. */
  label = g_strdup_printf (_ ("Results over time, from %s to %s"), from, to);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Takes @text, and returns its size. @anchor is the part of its box that lies at @x and @y, from
 * 0 to 1 each way. With a NULL @cr it only measures. */
static graphene_size_t
draw_text (RecessChart *self, cairo_t *cr, char *text, double x, double y, graphene_point_t anchor)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (cr != NULL) {
    cairo_move_to (cr, round (x - anchor.x * (double) width),
                   round (y - anchor.y * (double) height));
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }

  g_object_unref (layout);
  g_free (text);
  return (graphene_size_t){ (float) width, (float) height };
}

static char *
format_step (RecessChart *self, int step)
{
  return metric_format (self->spec, self->bottom + step * self->step, false);
}

/* Draws the grid and its labels, and returns the room inside them. */
static graphene_rect_t
draw_grid (RecessChart *self, cairo_t *cr, int width, int height)
{
  GdkRGBA text = compat_get_text_color (GTK_WIDGET (self));
  bool high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  graphene_size_t label =
    draw_text (self, NULL, format_step (self, self->n_steps), 0, 0, (graphene_point_t){ 0 });
  double left = label.width + GAP;
  double top = ceil (label.height / 2);
  double right = width - GAP;
  double bottom = (double) height - label.height - GAP;

  for (int i = 0; i <= self->n_steps; i++) {
    double y = round (bottom - (bottom - top) * i / self->n_steps);

    paint_set_color (cr, paint_fade (text, high_contrast ? 0.5 : 0.12));
    cairo_rectangle (cr, left, y, right - left, 1);
    cairo_fill (cr);
    paint_set_color (cr, paint_fade (text, high_contrast ? 1 : 0.65));
    draw_text (self, cr, format_step (self, i), label.width, y, (graphene_point_t){ 1, 0.5F });
  }

  draw_text (self, cr, date_format (self->first_date, false), left, height,
             (graphene_point_t){ 0, 1 });
  draw_text (self, cr, date_format (self->last_date, false), right, height,
             (graphene_point_t){ 1, 1 });

  return GRAPHENE_RECT_INIT (left, top, right - left, bottom - top);
}

static graphene_point_t
locate_point (RecessChart *self, graphene_rect_t plot, int index)
{
  double across = (double) index / (self->n_points - 1);
  double up = (self->points[index] - (double) self->bottom) / (double) (self->step * self->n_steps);

  return GRAPHENE_POINT_INIT (plot.origin.x + plot.size.width * across,
                              plot.origin.y + plot.size.height * (1 - up));
}

static void
draw_line (RecessChart *self, cairo_t *cr, graphene_rect_t plot, GdkRGBA color)
{
  double bottom = plot.origin.y + plot.size.height;
  cairo_pattern_t *wash = cairo_pattern_create_linear (0, plot.origin.y, 0, bottom);

  for (int i = 0; i < self->n_points; i++) {
    graphene_point_t point = locate_point (self, plot, i);

    cairo_line_to (cr, point.x, point.y);
  }

  paint_set_color (cr, color);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, plot.origin.x + plot.size.width, bottom);
  cairo_line_to (cr, plot.origin.x, bottom);
  cairo_pattern_add_color_stop_rgba (wash, 0, color.red, color.green, color.blue, 0.3);
  cairo_pattern_add_color_stop_rgba (wash, 1, color.red, color.green, color.blue, 0.03);
  cairo_set_source (cr, wash);
  cairo_fill (cr);
  cairo_pattern_destroy (wash);
}

static void
draw_dots (RecessChart *self, cairo_t *cr, graphene_rect_t plot, GdkRGBA color)
{
  graphene_point_t best = locate_point (self, plot, self->best_point);
  bool has_room = plot.size.width >= (float) (self->n_points * 12);

  paint_set_color (cr, color);
  for (int i = 0; i < self->n_points; i++) {
    graphene_point_t point = locate_point (self, plot, i);

    if (has_room || i == self->best_point)
      paint_circle (cr, point.x, point.y, 3);
  }
  cairo_fill (cr);

  paint_circle (cr, best.x, best.y, 6);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
recess_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessChart *self = RECESS_CHART (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  GdkRGBA color = compat_get_accent_color ();
  graphene_rect_t plot;
  cairo_t *cr;

  if (self->n_points < 2)
    return;

  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    color = paint_mix (color, paint_rgb (0xffffff), 0.35);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  plot = draw_grid (self, cr, width, height);
  draw_line (self, cr, plot, color);
  draw_dots (self, cr, plot, color);
  cairo_destroy (cr);
}

static void
on_style_changed (gpointer chart)
{
  gtk_widget_queue_draw (chart);
}

static void
recess_chart_class_init (RecessChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = recess_chart_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recess_chart_init (RecessChart *self)
{
  compat_watch_style (on_style_changed, self);
}
