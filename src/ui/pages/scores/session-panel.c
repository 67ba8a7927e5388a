#include "ui/pages/scores/session-panel.h"

#include "play/task.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

#define N_RECENT 12
#define NO_VALUE "—"

struct _RecessSessionPanel {
  AdwBin parent_instance;

  GtkBox *averages;
  GtkBox *recent;
  GtkWidget *empty;

  RecessStore *store;
  Options level;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (RecessSessionPanel, recess_session_panel, ADW_TYPE_BIN)

/* A screen reader hears a row as one sentence. The overlay takes the focus, since Tab passes over
 * a box, and over a bin on current libadwaita. */
static GtkBox *
add_row (GtkBox *list, const char *spoken)
{
  GtkBox *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_OVERLAY, "child", cells, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE, NULL);

  gtk_widget_add_css_class (row, "figure");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_box_append (list, row);
  return cells;
}

static void
add_cell (GtkBox *row, const char *text, const char *style)
{
  const bool is_first = gtk_widget_get_first_child (GTK_WIDGET (row)) == NULL;

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", is_first ? 0.0 : 1.0,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "numeric", style, NULL }, NULL));
}

static char *
format_if (bool is_known, const MetricSpec *spec, gint64 value)
{
  return is_known ? metric_format (spec, value, true) : g_strdup (NO_VALUE);
}

static void
add_average (RecessSessionPanel *self, const RollingAverage *average, const MetricSpec *spec)
{
  g_autofree char *length = g_strdup_printf ("%d", average->length);
  g_autofree char *current = format_if (average->has_current, spec, average->current);
  g_autofree char *best = format_if (average->has_best, spec, average->best);
  /* Translators: spoken. The number of games, their current average and the best one so far. */
  g_autofree char *spoken =
    g_strdup_printf (_ ("Average of %1$d: %2$s, best %3$s"), average->length, current, best);
  GtkBox *row = add_row (self->averages, spoken);

  add_cell (row, length, "dim-label");
  add_cell (row, current,
            average->has_current && average->current == average->best ? "accent" : NULL);
  add_cell (row, best, "heading");

  if (average->has_needed) {
    g_autofree char *needed = metric_format (spec, average->needed, true);
    /* Translators: %s is the time or the score that the next game needs for a new best average. */
    g_autofree char *text = g_strdup_printf (_ ("%s for a new best"), needed);

    gtk_box_append (add_row (self->averages, text),
                    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "wrap", TRUE,
                                  "css-classes", (const char *[]){ "caption", "dim-label", NULL },
                                  NULL));
  }
}

/* Only a clean result has a value in the averages. */
static void
add_result (RecessSessionPanel *self, const Statistics *statistics, guint index,
            const MetricSpec *spec)
{
  const Result *result = statistics->results->pdata[index];
  const Ranking ranking = self->level.game->ranking (&self->level);
  const Standing standing = result_get_standing (result);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;
  const char *style = "dim-label";
  gint64 value;
  GtkBox *row;

  if (standing_is_clean (standing, &ranking) && result_get_value (result, spec->id, &value)) {
    text = metric_format (spec, value, true);
    style = value == statistics->series[0].best ? "accent" : NULL;
  } else if (standing.status == STATUS_PLAYING) {
    text = g_strdup (C_ ("outcome of a game", "Unfinished"));
  } else {
    text = g_strdup (standing.aid != AID_NONE ? _ ("Assisted") : C_ ("result", "Lost"));
  }

  spoken = g_strdup_printf (_ ("%s: %s"), number, text);
  row = add_row (self->recent, spoken);
  add_cell (row, number, "dim-label");
  add_cell (row, text, style);
}

static void
on_statistics_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  RecessSessionPanel *self = data;
  g_autoptr (Statistics) statistics = NULL;
  const MetricSpec *spec;

  if (task_is_cancelled (result))
    return;
  statistics = recess_store_load_statistics_finish (RECESS_STORE (store), result, NULL);
  if (statistics == NULL)
    return;

  spec = &self->level.game->metrics[self->level.game->ranking (&self->level).metrics[0]];
  widget_remove_children (GTK_WIDGET (self->averages));
  for (int i = 0; i < N_AVERAGES; i++)
    add_average (self, &statistics->series[0].averages[i], spec);

  widget_remove_children (GTK_WIDGET (self->recent));
  for (guint i = 1; i <= MIN (statistics->results->len, N_RECENT); i++)
    add_result (self, statistics, statistics->results->len - i, spec);
  gtk_widget_set_visible (self->empty, statistics->results->len == 0);
}

static void
refresh (RecessSessionPanel *self)
{
  if (self->store != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    recess_store_load_statistics (self->store, &self->level, cancellable_renew (&self->loading),
                                  on_statistics_loaded, self);
}

void
recess_session_panel_set_level (RecessSessionPanel *self, RecessStore *store, const Options *level)
{
  g_return_if_fail (RECESS_IS_SESSION_PANEL (self));
  g_return_if_fail (self->store == NULL || self->store == store);

  if (self->store != NULL && options_same_level (&self->level, level))
    return;

  if (g_set_object (&self->store, store))
    connect_swapped (store, "changed", refresh, self);
  cancellable_stop (&self->loading);
  self->level = *level;
  refresh (self);
}

GtkWidget *
recess_session_panel_new (void)
{
  return g_object_new (RECESS_TYPE_SESSION_PANEL, NULL);
}

static void
recess_session_panel_dispose (GObject *object)
{
  RecessSessionPanel *self = RECESS_SESSION_PANEL (object);

  cancellable_stop (&self->loading);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (recess_session_panel_parent_class)->dispose (object);
}

static void
recess_session_panel_class_init (RecessSessionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_session_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/session-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessSessionPanel, averages);
  gtk_widget_class_bind_template_child (widget_class, RecessSessionPanel, recent);
  gtk_widget_class_bind_template_child (widget_class, RecessSessionPanel, empty);
}

static void
recess_session_panel_init (RecessSessionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
