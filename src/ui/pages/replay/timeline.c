#include "ui/pages/replay/timeline.h"

#include "play/recording.h"
#include "ui/pages/replay/scrubber.h"
#include "ui/signals.h"

#include <math.h>
#include <string.h>

/* A game of fewer milliseconds is timed to the hundredth. */
#define SHORT_GAME 60000

struct _RecessTimeline {
  GtkBox parent_instance;

  RecessMatch *match;
  guint tick;

  GtkLabel *elapsed;
  GtkRange *scrubber;
  GtkLabel *duration;
};

G_DEFINE_FINAL_TYPE (RecessTimeline, recess_timeline, GTK_TYPE_BOX)

static guint moved_signal;

static char *
format_time (RecessTimeline *self, gint64 time)
{
  return duration_format (time, recess_match_get_duration (self->match) < SHORT_GAME);
}

static void
on_scrubbed (RecessTimeline *self)
{
  if (self->match == NULL)
    return;

  recess_match_seek (self->match, llround (gtk_range_get_value (self->scrubber)));
  recess_timeline_update (self);
}

void
recess_timeline_update (RecessTimeline *self)
{
  const gint64 time = CLAMP (recess_clock_get_time (recess_match_get_clock (self->match)), 0,
                             recess_match_get_duration (self->match));
  g_autofree char *elapsed = format_time (self, time);

  gtk_label_set_label (self->elapsed, elapsed);
  g_signal_handlers_block_by_func (self->scrubber, on_scrubbed, self);
  gtk_range_set_value (self->scrubber, (double) time);
  g_signal_handlers_unblock_by_func (self->scrubber, on_scrubbed, self);
  g_signal_emit (self, moved_signal, 0);
}

/* A scale's arrow keys would go by one millisecond. Here they go by one move. */
static gboolean
on_change_value (RecessTimeline *self, GtkScrollType scroll, double value)
{
  const bool goes_on = scroll == GTK_SCROLL_STEP_RIGHT || scroll == GTK_SCROLL_STEP_FORWARD ||
                       scroll == GTK_SCROLL_STEP_UP;

  if (scroll == GTK_SCROLL_JUMP || fabs (value - gtk_range_get_value (self->scrubber)) > 1 ||
      scroll == GTK_SCROLL_START || scroll == GTK_SCROLL_END)
    return FALSE;

  return gtk_widget_activate_action (GTK_WIDGET (self),
                                     goes_on ? "replay.step-forward" : "replay.step-back", NULL);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  recess_timeline_update (RECESS_TIMELINE (widget));
  return G_SOURCE_CONTINUE;
}

static void
tick_while_playing (RecessTimeline *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;

  if (self->match != NULL && recess_clock_is_running (recess_match_get_clock (self->match)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
show_length (RecessTimeline *self, gint64 length)
{
  g_autofree char *duration = duration_format (length, length < SHORT_GAME);

  gtk_label_set_label (self->duration, duration);
  gtk_label_set_width_chars (self->elapsed, (int) strlen (duration));
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), 0, 0, (double) length, 1,
                            (double) length / 10, 0);
}

void
recess_timeline_set_match (RecessTimeline *self, RecessMatch *match)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (recess_match_get_clock (self->match), self);
  g_clear_object (&self->match);

  if (match != NULL) {
    show_length (self, recess_match_get_duration (match));
    self->match = g_object_ref (match);
    connect_swapped (recess_match_get_clock (match), "notify::running", tick_while_playing, self);
  }

  tick_while_playing (self);
}

void
recess_timeline_set_review (RecessTimeline *self, const GPtrArray *review)
{
  GArray *pins = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; review != NULL && i < review->len; i++) {
    const Hint *hint = review->pdata[i];
    const gint64 time =
      MAX (0, recording_get_time (recess_match_get_round (self->match), hint->step));

    g_array_append_val (pins, time);
  }

  recess_scrubber_set_pins (RECESS_SCRUBBER (self->scrubber), pins);
}

static void
recess_timeline_dispose (GObject *object)
{
  recess_timeline_set_match (RECESS_TIMELINE (object), NULL);

  G_OBJECT_CLASS (recess_timeline_parent_class)->dispose (object);
}

static void
recess_timeline_class_init (RecessTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_timeline_dispose;

  moved_signal = g_signal_new ("moved", RECESS_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  g_type_ensure (RECESS_TYPE_SCRUBBER);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessTimeline, elapsed);
  gtk_widget_class_bind_template_child (widget_class, RecessTimeline, scrubber);
  gtk_widget_class_bind_template_child (widget_class, RecessTimeline, duration);
  gtk_widget_class_bind_template_callback (widget_class, on_change_value);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
recess_timeline_init (RecessTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
