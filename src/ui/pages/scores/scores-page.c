#include "ui/pages/scores/scores-page.h"

#include "play/task.h"
#include "store/journal.h"
#include "store/settings.h"
#include "store/tables.h"
#include "ui/compat.h"
#include "ui/pages/scores/columns.h"
#include "ui/pages/scores/export.h"
#include "ui/pages/scores/level-chooser.h"
#include "ui/pages/scores/ranked.h"
#include "ui/pages/scores/result-row.h"
#include "ui/pages/scores/statistics-card.h"
#include "ui/signals.h"
#include "ui/widgets/toast.h"

#include <glib/gi18n-lib.h>

#define UNDO_SECONDS 15

struct _RecessScoresPage {
  AdwBin parent_instance;

  RecessLevelChooser *chooser;
  RecessMeasureChooser *measures;
  GtkListBox *table;
  GtkWidget *empty;
  GtkEditable *name_row;
  GtkWidget *statistics_group;
  RecessStatisticsCard *statistics_card;
  GtkWidget *recent_group;
  GtkListBox *recent;

  RecessStore *store;
  bool for_expert;
  Options level;
  char *marked_id;
  Statistics *statistics; /* of the level, once loaded */
  GCancellable *loading_statistics;
  GCancellable *loading_measure;
  GCancellable *loading_replay;
  AdwToast *undo_toast; /* weak */
};

G_DEFINE_FINAL_TYPE (RecessScoresPage, recess_scores_page, ADW_TYPE_BIN)

static guint watch_signal;

/* Where the chosen measure is among the level's Ranking, or -1. */
static int
get_ranking (RecessScoresPage *self)
{
  const Measure measure = recess_measure_chooser_get (self->measures);
  const Ranking ranking = self->level.game->ranking (&self->level);

  for (int i = 0; i < ranking.n_metrics && measure.zero_metric == NO_METRIC; i++) {
    if (ranking.metrics[i] == measure.metric)
      return i;
  }
  return -1;
}

/* Rows are used again, so that the focus stays where it is. */
static void
set_row_count (GtkListBox *list, guint count)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) count)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  while (count > 0 && gtk_list_box_get_row_at_index (list, (int) count - 1) == NULL)
    gtk_list_box_append (list, g_object_new (RECESS_TYPE_RESULT_ROW, NULL));
}

static RecessResultRow *
get_row (GtkListBox *list, guint index)
{
  return RECESS_RESULT_ROW (gtk_list_box_get_row_at_index (list, (int) index));
}

static void
show_table (RecessScoresPage *self, const GPtrArray *results)
{
  gtk_widget_set_visible (GTK_WIDGET (self->table), results->len > 0);
  gtk_widget_set_visible (self->empty, results->len == 0);
  set_row_count (self->table, results->len);
  for (guint i = 0; i < results->len; i++) {
    const Result *result = results->pdata[i];

    recess_result_row_show_ranked (get_row (self->table, i), result, &self->level,
                                   recess_measure_chooser_get (self->measures).metric, (int) i + 1,
                                   (g_strcmp0 (result->id, self->marked_id) == 0 ? ROW_MARKED : 0) |
                                     (self->for_expert ? ROW_FOR_EXPERT : 0));
  }
}

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  const Result *one = *(const Result *const *) a;
  const Result *other = *(const Result *const *) b;

  return (one->date < other->date) - (one->date > other->date);
}

/* An arena has no tables of its own, so its matches stand among its game's. */
static GPtrArray *
list_recent (RecessStore *store, const Game *game)
{
  GPtrArray *results = recess_store_list_recent (store, game);

  if (game->arena != NULL) {
    g_ptr_array_extend_and_steal (results, recess_store_list_recent (store, game->arena));
    g_ptr_array_sort (results, compare_recency);
  }

  return results;
}

static void
show_recent (RecessScoresPage *self)
{
  g_autoptr (GPtrArray) results = list_recent (self->store, self->level.game);

  gtk_widget_set_visible (self->recent_group, results->len > 0);
  set_row_count (self->recent, results->len);
  for (guint i = 0; i < results->len; i++) {
    Options level;
    bool is_known = recess_store_get_level (self->store, results->pdata[i], &level);

    recess_result_row_show_recent (get_row (self->recent, i), results->pdata[i],
                                   is_known ? level.game : self->level.game,
                                   is_known ? &level : NULL, self->for_expert ? ROW_FOR_EXPERT : 0);
  }
}

static void
show_statistics (RecessScoresPage *self, const Series *series)
{
  const bool has_games = self->statistics->played > 0;

  if (has_games)
    recess_statistics_card_show (self->statistics_card, self->statistics, series, &self->level,
                                 recess_measure_chooser_get (self->measures).metric,
                                 self->for_expert);

  gtk_widget_set_visible (self->statistics_group, has_games);
  gtk_widget_set_visible (gtk_widget_get_parent (self->recent_group),
                          has_games || gtk_widget_get_visible (self->recent_group));
}

static void
on_measure_loaded (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (Ranked) ranked = ranked_load_finish (result);

  if (ranked != NULL) {
    show_table (self, ranked->table);
    show_statistics (self, &ranked->series);
  }
}

/* Whatever needs the history. What was on show stays until that has come. */
static void
show_history (RecessScoresPage *self)
{
  const int ranking = get_ranking (self);

  cancellable_stop (&self->loading_measure);
  if (self->statistics != NULL && ranking >= 0)
    show_statistics (self, &self->statistics->series[ranking]);
  else if (self->statistics != NULL)
    ranked_load (self->statistics->results, &self->level,
                 recess_measure_chooser_get (self->measures),
                 cancellable_renew (&self->loading_measure), on_measure_loaded, self);
}

/* The tables of the level's Ranking are at hand. */
static void
show_measure (RecessScoresPage *self)
{
  if (get_ranking (self) >= 0) {
    g_autoptr (GPtrArray) table =
      recess_store_list_table (self->store, &self->level, get_ranking (self));

    show_table (self, table);
  }
  show_history (self);
}

static void
on_statistics_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  RecessScoresPage *self = data;

  if (task_is_cancelled (result))
    return;

  self->statistics = recess_store_load_statistics_finish (RECESS_STORE (store), result, NULL);
  show_history (self);
}

static void
refresh (RecessScoresPage *self)
{
  if (self->level.game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->statistics, statistics_free);
  recess_store_load_statistics (self->store, &self->level,
                                cancellable_renew (&self->loading_statistics), on_statistics_loaded,
                                self);
  show_measure (self);
  show_recent (self);
}

static void
on_level_chosen (RecessScoresPage *self, const Options *level)
{
  const int metric = level->game == self->level.game
                       ? recess_measure_chooser_get (self->measures).metric
                       : NO_METRIC;

  self->level = *level;
  recess_measure_chooser_show (self->measures, level, self->for_expert, metric);
  refresh (self);
}

/* The index of the marked result in one of the level's tables, or -1. */
static int
find_marked (RecessScoresPage *self, int ranking)
{
  g_autoptr (GPtrArray) results =
    recess_store_list_table (self->store, &self->level, MAX (ranking, 0));

  for (guint i = 0; i < results->len; i++) {
    if (g_strcmp0 (((const Result *) results->pdata[i])->id, self->marked_id) == 0)
      return (int) i;
  }

  return -1;
}

/* The page scrolls to the focus, but only once the row has been given its place. */
static gboolean
focus_marked_row (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RecessScoresPage *self = RECESS_SCORES_PAGE (widget);
  GtkWidget *row = GTK_WIDGET (
    gtk_list_box_get_row_at_index (self->table, find_marked (self, get_ranking (self))));

  if (row == NULL || !gtk_widget_get_mapped (row))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

void
recess_scores_page_show (RecessScoresPage *self, const Options *level, const char *marked_id)
{
  bool is_only_in_second;

  self->level = marked_id != NULL ? *level : level_chooser_pick (self->store, level);
  g_clear_pointer (&self->statistics, statistics_free);
  g_free (self->marked_id);
  self->marked_id = g_strdup (marked_id);

  is_only_in_second = find_marked (self, 0) < 0 && find_marked (self, 1) >= 0;
  recess_measure_chooser_show (self->measures, &self->level, self->for_expert,
                               level->game->ranking (&self->level).metrics[is_only_in_second]);
  recess_level_chooser_show (self->chooser, self->store, &self->level);
  gtk_editable_set_text (self->name_row, recess_store_get_name (self->store));
  gtk_widget_set_visible (self->statistics_group, FALSE);
  refresh (self);

  if (marked_id != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_marked_row, NULL, NULL);
}

static void
on_replay_loaded (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Round) round = recess_store_load_replay_finish (RECESS_STORE (store), result, &error);

  if (round != NULL)
    g_signal_emit (self, watch_signal, 0, round);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    compat_alert (self, _ ("Could Not Open the Replay"), error->message, NULL, NULL, NULL);
}

static void
on_row_activated (RecessScoresPage *self, RecessResultRow *row)
{
  recess_store_load_replay (self->store, recess_result_row_get_id (row),
                            cancellable_renew (&self->loading_replay), on_replay_loaded, self);
}

/* The name is meant for the game just played, too. */
static void
on_name_applied (RecessScoresPage *self)
{
  recess_store_set_name (self->store, gtk_editable_get_text (self->name_row));
  if (self->marked_id != NULL)
    recess_store_rename (self->store, self->marked_id, recess_store_get_name (self->store));
}

static void
rename_result (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessScoresPage *self = RECESS_SCORES_PAGE (widget);
  const char *id;
  const char *name;

  g_variant_get (parameter, "(&s&s)", &id, &name);
  recess_store_rename (self->store, id, name);

  if (g_strcmp0 (id, self->marked_id) == 0) {
    recess_store_set_name (self->store, name);
    gtk_editable_set_text (self->name_row, recess_store_get_name (self->store));
  }
}

static void
on_toast_dismissed (RecessScoresPage *self, AdwToast *toast)
{
  if (self->undo_toast == toast)
    g_clear_weak_pointer (&self->undo_toast);
}

static void
clear_scores (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessScoresPage *self = RECESS_SCORES_PAGE (widget);
  AdwToast *toast = compat_toast_new (_ ("Scores cleared"));

  /* Only the latest clearing can be undone. */
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_set_weak_pointer (&self->undo_toast, toast);

  recess_store_clear (self->store, g_str_equal (action, "scores.clear-all") ? NULL : &self->level);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  connect_swapped (toast, "button-clicked", recess_store_undo_clear, self->store);
  connect_swapped (toast, "dismissed", on_toast_dismissed, self);
  toast_add (widget, toast);
}

static void
on_export_file_chosen (gpointer owner, GFile *file)
{
  export_history (owner, file, RECESS_SCORES_PAGE (owner)->store);
}

static void
choose_export_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  compat_save_file (widget, _ ("Export History"), "recess-history.csv", on_export_file_chosen,
                    widget);
}

GtkWidget *
recess_scores_page_new (RecessStore *store)
{
  RecessScoresPage *self = g_object_new (RECESS_TYPE_SCORES_PAGE, NULL);
  g_autoptr (GSettings) settings = recess_settings_new (NULL);

  self->for_expert = g_settings_get_boolean (settings, "expert-figures");
  self->store = g_object_ref (store);
  connect_swapped (store, "changed", refresh, self);
  return GTK_WIDGET (self);
}

static void
stop_loading (RecessScoresPage *self)
{
  cancellable_stop (&self->loading_statistics);
  cancellable_stop (&self->loading_measure);
  cancellable_stop (&self->loading_replay);
}

/* A name that was typed is meant, even without Enter. */
static void
on_unmap (RecessScoresPage *self)
{
  if (!g_str_equal (gtk_editable_get_text (self->name_row), recess_store_get_name (self->store)))
    on_name_applied (self);

  stop_loading (self);
}

/* Coming back from a replay, the focus is still on its row. */
static gboolean
recess_scores_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return (focus != NULL && gtk_widget_is_ancestor (focus, widget) &&
          gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX) != NULL) ||
         gtk_widget_grab_focus (GTK_WIDGET (RECESS_SCORES_PAGE (widget)->chooser));
}

static void
recess_scores_page_finalize (GObject *object)
{
  RecessScoresPage *self = RECESS_SCORES_PAGE (object);

  stop_loading (self);
  g_clear_weak_pointer (&self->undo_toast);
  g_clear_object (&self->store);
  g_clear_pointer (&self->statistics, statistics_free);
  g_free (self->marked_id);

  G_OBJECT_CLASS (recess_scores_page_parent_class)->finalize (object);
}

static void
recess_scores_page_class_init (RecessScoresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_scores_page_finalize;
  widget_class->grab_focus = recess_scores_page_grab_focus;

  watch_signal = g_signal_new ("watch", RECESS_TYPE_SCORES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "scores.rename", "(ss)", rename_result);
  gtk_widget_class_install_action (widget_class, "scores.clear-level", NULL, clear_scores);
  gtk_widget_class_install_action (widget_class, "scores.clear-all", NULL, clear_scores);
  gtk_widget_class_install_action (widget_class, "scores.export", NULL, choose_export_file);

  g_type_ensure (RECESS_TYPE_COLUMNS);
  g_type_ensure (RECESS_TYPE_LEVEL_CHOOSER);
  g_type_ensure (RECESS_TYPE_MEASURE_CHOOSER);
  g_type_ensure (RECESS_TYPE_STATISTICS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/scores-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, measures);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, table);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, empty);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, name_row);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, statistics_group);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, statistics_card);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, RecessScoresPage, recent);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_measure);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_name_applied);
}

static void
recess_scores_page_init (RecessScoresPage *self)
{
  g_autofree char *note = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Replays are kept for every high score and the last %d game.",
                 "Replays are kept for every high score and the last %d games.", RECENT_REPLAYS),
    RECENT_REPLAYS);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->recent_group), note);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}
