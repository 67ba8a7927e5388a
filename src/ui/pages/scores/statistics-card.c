#include "ui/pages/scores/statistics-card.h"

#include "ui/pages/scores/chart.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 2

struct _RecessStatisticsCard {
  AdwBin parent_instance;

  GtkGrid *figures;
  RecessChart *chart;

  int n_figures;
};

G_DEFINE_FINAL_TYPE (RecessStatisticsCard, recess_statistics_card, ADW_TYPE_BIN)

static GtkWidget *
create_label (const char *text, const char *style, const char *other_style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, other_style, NULL }, NULL);
}

/* Takes @value. */
static void
add_figure (RecessStatisticsCard *self, const char *caption, char *value)
{
  GtkWidget *figure =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE, NULL);
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), caption, value);

  gtk_widget_add_css_class (figure, "figure");
  gtk_box_append (GTK_BOX (figure), create_label (caption, "caption", "dim-label"));
  gtk_box_append (GTK_BOX (figure), create_label (value, "title-3", "numeric"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (figure), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  gtk_grid_attach (self->figures, figure, self->n_figures % N_COLUMNS, self->n_figures / N_COLUMNS,
                   1, 1);
  self->n_figures++;
  g_free (value);
}

static char *
format_count (gint64 count)
{
  return metric_format (&(MetricSpec){ .unit = UNIT_COUNT }, count, false);
}

static void
add_wins (RecessStatisticsCard *self, const Statistics *statistics)
{
  g_autofree char *count = format_count (statistics->won);
  g_autofree char *share = metric_format (&(MetricSpec){ .unit = UNIT_PERCENT },
                                          100LL * statistics->won / statistics->played, false);

  /* Translators: how many games were won. */
  add_figure (self, C_ ("statistics", "Won"), g_strdup_printf ("%s · %s", count, share));
  /* Translators: a streak is a number of wins in a row. */
  add_figure (self, _ ("Current Streak"), format_count (statistics->streak));
  add_figure (self, _ ("Best Streak"), format_count (statistics->best_streak));
}

static void
add_series (RecessStatisticsCard *self, const Series *series, const MetricSpec *spec,
            bool has_averages)
{
  /* Translators: the best result. */
  add_figure (self, C_ ("statistics", "Best"), metric_format (spec, series->best, true));
  add_figure (self, _ ("Average"), metric_format (spec, series->mean, true));

  for (int i = 0; i < N_AVERAGES && has_averages; i++) {
    const RollingAverage *average = &series->averages[i];
    /* Translators: the average of the last 5, 12, 50 or 100 results. */
    g_autofree char *current = g_strdup_printf (_ ("Average of %d"), average->length);
    /* Translators: the best average so far of that many results in a row. */
    g_autofree char *best = g_strdup_printf (_ ("Best Average of %d"), average->length);

    if (average->has_best) {
      add_figure (self, current,
                  average->has_current ? metric_format (spec, average->current, true)
                                       : g_strdup ("—"));
      add_figure (self, best, metric_format (spec, average->best, true));
    }
  }
}

void
recess_statistics_card_show (RecessStatisticsCard *self, const Statistics *statistics,
                             const Series *series, const Options *level, int metric,
                             bool for_expert)
{
  Ranking rankings = level->game->ranking (level);
  const MetricSpec *spec = &level->game->metrics[metric];
  GtkWidget *figure;

  while ((figure = gtk_widget_get_first_child (GTK_WIDGET (self->figures))) != NULL)
    gtk_grid_remove (self->figures, figure);
  self->n_figures = 0;

  if (series->samples->len > 0)
    add_series (self, series, spec, for_expert || (spec->flags & METRIC_AVERAGED) != 0);

  /* Translators: how many games were played. */
  add_figure (self, C_ ("statistics", "Played"), format_count (statistics->played));

  /* Where a game is played for points until it is lost, no wins is nothing to dwell on. */
  if (statistics->won > 0 || (statistics->played > 0 && !rankings.losses_count))
    add_wins (self, statistics);

  gtk_widget_set_visible (GTK_WIDGET (self->chart), series->samples->len >= 2);
  if (series->samples->len >= 2)
    recess_chart_set_series (self->chart, series, spec);
}

static void
recess_statistics_card_class_init (RecessStatisticsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RECESS_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/statistics-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessStatisticsCard, figures);
  gtk_widget_class_bind_template_child (widget_class, RecessStatisticsCard, chart);
}

static void
recess_statistics_card_init (RecessStatisticsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
