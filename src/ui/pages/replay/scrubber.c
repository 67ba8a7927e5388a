/* GtkScale's own marks are a widget each and catch the slider, and a review may have hundreds. */
#include "ui/pages/replay/scrubber.h"

#include "ui/board/paint.h"

#include <adwaita.h>
#include <math.h>

#define PIN_SIZE 7

struct _RecessScrubber {
  GtkScale parent_instance;

  GArray *pins;
};

G_DEFINE_FINAL_TYPE (RecessScrubber, recess_scrubber, GTK_TYPE_SCALE)

void
recess_scrubber_set_pins (RecessScrubber *self, GArray *pins)
{
  g_clear_pointer (&self->pins, g_array_unref);
  self->pins = pins;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_pins (RecessScrubber *self, GtkSnapshot *snapshot)
{
  double length = gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (self)));
  bool dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  double last_x = -PIN_SIZE;
  GdkRectangle trough;
  cairo_t *cr;
  int tip;

  gtk_range_get_range_rect (GTK_RANGE (self), &trough);
  tip = trough.y - 3;
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (trough.x - PIN_SIZE, tip - PIN_SIZE,
                                                       trough.width + 2 * PIN_SIZE, PIN_SIZE));

  for (guint i = 0; i < self->pins->len; i++) {
    double value = (double) g_array_index (self->pins, gint64, i);
    double x = round (trough.x + trough.width * (value / MAX (length, 1)));

    if (x - last_x < 2)
      continue;

    cairo_move_to (cr, x, tip);
    cairo_rel_line_to (cr, -PIN_SIZE * 0.6, -PIN_SIZE);
    cairo_rel_line_to (cr, PIN_SIZE * 1.2, 0);
    last_x = x;
  }

  paint_fill (cr, paint_rgb (dark ? 0xffa348 : 0xc64600));
  cairo_destroy (cr);
}

static void
recess_scrubber_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessScrubber *self = RECESS_SCRUBBER (widget);

  if (self->pins != NULL && self->pins->len > 0)
    draw_pins (self, snapshot);

  GTK_WIDGET_CLASS (recess_scrubber_parent_class)->snapshot (widget, snapshot);
}

static void
recess_scrubber_finalize (GObject *object)
{
  g_clear_pointer (&RECESS_SCRUBBER (object)->pins, g_array_unref);

  G_OBJECT_CLASS (recess_scrubber_parent_class)->finalize (object);
}

static void
recess_scrubber_class_init (RecessScrubberClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_scrubber_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = recess_scrubber_snapshot;
}

static void
recess_scrubber_init (RecessScrubber *self)
{
}
