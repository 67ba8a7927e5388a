#include "ui/pages/scores/measure-chooser.h"

#include <glib/gi18n-lib.h>

#define METRIC_KEY "metric"

struct _RecessMeasureChooser {
  GtkBox parent_instance;

  Measure measure;
};

G_DEFINE_FINAL_TYPE (RecessMeasureChooser, recess_measure_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static int
get_metric (gpointer button)
{
  return *(int *) g_object_get_data (G_OBJECT (button), METRIC_KEY);
}

static void
on_metric_toggled (RecessMeasureChooser *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->measure.metric = get_metric (button);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_zero_toggled (RecessMeasureChooser *self, GtkCheckButton *button)
{
  self->measure.zero_metric =
    gtk_check_button_get_active (button) ? get_metric (button) : NO_METRIC;
  g_signal_emit (self, changed_signal, 0);
}

static void
add_button (RecessMeasureChooser *self, GtkWidget *button, int metric)
{
  g_object_set_data_full (G_OBJECT (button), METRIC_KEY, g_memdup2 (&metric, sizeof metric),
                          g_free);
  gtk_box_append (GTK_BOX (self), button);
}

static GArray *
list_metrics (const Options *level, bool for_expert)
{
  const Ranking ranking = level->game->ranking (level);
  GArray *metrics = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (metrics, ranking.metrics, ranking.n_metrics);
  for (int i = 0; i < level->game->n_metrics && for_expert; i++) {
    const MetricFlags flags = level->game->metrics[i].flags;

    if ((flags & METRIC_AVERAGED) != 0 && (flags & METRIC_EXPERT) != 0)
      g_array_append_val (metrics, i);
  }
  return metrics;
}

static void
add_metrics (RecessMeasureChooser *self, const Game *game, const GArray *metrics, int wanted)
{
  GtkWidget *group = NULL;

  self->measure.metric = g_array_index (metrics, int, 0);
  for (guint i = 0; i < metrics->len; i++) {
    if (g_array_index (metrics, int, i) == wanted)
      self->measure.metric = wanted;
  }

  for (guint i = 0; i < metrics->len; i++) {
    const int metric = g_array_index (metrics, int, i);

    group = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (game->metrics[metric].label), "group",
                          group, "has-frame", FALSE, NULL);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (group))),
                             PANGO_ELLIPSIZE_END);
    add_button (self, group, metric);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (group), metric == self->measure.metric);
    g_signal_connect_swapped (group, "toggled", G_CALLBACK (on_metric_toggled), self);
  }
}

void
recess_measure_chooser_show (RecessMeasureChooser *self, const Options *level, bool for_expert,
                             int metric)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GArray) metrics = list_metrics (level, for_expert);
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (widget)) != NULL)
    gtk_box_remove (GTK_BOX (self), button);

  add_metrics (self, level->game, metrics, metric);

  self->measure.zero_metric = NO_METRIC;
  for (int i = 0; i < level->game->n_metrics && for_expert; i++) {
    if (level->game->metrics[i].zero_label == NULL)
      continue;
    button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (level->game->metrics[i].zero_label),
                           "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    add_button (self, button, i);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_zero_toggled), self);
  }

  gtk_widget_set_visible (widget, gtk_widget_get_first_child (widget) !=
                                    gtk_widget_get_last_child (widget));
}

Measure
recess_measure_chooser_get (RecessMeasureChooser *self)
{
  return self->measure;
}

static void
recess_measure_chooser_class_init (RecessMeasureChooserClass *klass)
{
  changed_signal = g_signal_new ("changed", RECESS_TYPE_MEASURE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_measure_chooser_init (RecessMeasureChooser *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 3);
  gtk_widget_add_css_class (GTK_WIDGET (self), "measures");
}
