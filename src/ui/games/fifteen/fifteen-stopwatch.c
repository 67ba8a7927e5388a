#include "ui/games/fifteen/fifteen-stopwatch.h"

#include "games/fifteen/rules.h"
#include "games/fifteen/splits.h"
#include "play/task.h"
#include "ui/compat.h"
#include "ui/dialogs/parts.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

struct _FifteenStopwatch {
  GObject parent_instance;

  RecessCourt *court;
  RecessStore *store;
  bool by_fringe;
  GArray *splits;
  GArray *best_splits; /* NULL until they have come, and where there is no best */
  GCancellable *loading;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (FifteenStopwatch, fifteen_stopwatch, G_TYPE_OBJECT)

static void
on_best_loaded (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Round) best = recess_store_load_replay_finish (RECESS_STORE (store), result, NULL);
  FifteenStopwatch *self = user_data;

  /* The loading fails when it is cancelled, and then @self may be gone. */
  if (best == NULL)
    return;

  round_seek (best, round_get_length (best));
  self->best_splits = fifteen_list_splits (best, self->by_fringe);
  g_signal_emit (self, changed_signal, 0);
}

/* A round that has set the record is compared with the one that it beat. */
static const Result *
find_best (const GPtrArray *table, const Round *round)
{
  for (guint i = 0; i < table->len; i++) {
    const Result *result = table->pdata[i];

    if (!result->assisted && g_strcmp0 (result->id, round_get_extra (round, EXTRA_ID)) != 0)
      return result;
  }
  return NULL;
}

static void
start_over (FifteenStopwatch *self)
{
  g_autoptr (Round) round = round_copy (recess_court_get_round (self->court));
  g_autoptr (GPtrArray) table =
    recess_store_list_table (self->store, &round_get_start (round)->options, 0);
  const Result *best = find_best (table, round);

  cancellable_stop (&self->loading);
  g_clear_pointer (&self->best_splits, g_array_unref);
  g_clear_pointer (&self->splits, g_array_unref);
  self->splits = fifteen_list_splits (round, self->by_fringe);
  if (best != NULL)
    recess_store_load_replay (self->store, best->id, cancellable_renew (&self->loading),
                              on_best_loaded, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_moved (FifteenStopwatch *self, const RecessMoved *moved)
{
  const Round *round = recess_court_get_round (self->court);

  if (!moved->accepted || fifteen_is_blind (round_get_state (round)))
    return;

  if (moved->move->kind == FIFTEEN_MOVE_DECLARE)
    start_over (self);
  else if (fifteen_add_splits (self->splits, round, self->by_fringe))
    g_signal_emit (self, changed_signal, 0);
}

static const FifteenSplit *
get_split (const GArray *splits, guint index)
{
  return splits != NULL && index < splits->len ? &g_array_index (splits, FifteenSplit, index)
                                               : NULL;
}

/* In seconds, with a sign: "−1.25". */
static char *
format_lead (const FifteenSplit *split, const FifteenSplit *best)
{
  return g_strdup_printf ("\u2066%s%.2f\u2069", split->time < best->time ? "−" : "+",
                          (double) ABS (split->time - best->time) / 1000);
}

static char *
describe_split (const FifteenSplit *split)
{
  g_autofree char *time = duration_format (split->time, true);

  /* Translators: a time, then the moves that were made by then. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%s, %d move", "%s, %d moves", (gulong) split->moves), time,
    (int) split->moves);
}

char *
fifteen_stopwatch_describe_latest (FifteenStopwatch *self)
{
  const FifteenSplit *split = get_split (self->splits, self->splits->len - 1);
  const FifteenSplit *best = get_split (self->best_splits, self->splits->len - 1);
  g_autofree char *name = split != NULL ? fifteen_split_get_name (split) : NULL;
  g_autofree char *figures = split != NULL ? describe_split (split) : NULL;
  g_autofree char *lead = split != NULL && best != NULL ? format_lead (split, best) : NULL;

  return split != NULL ? g_strjoin (" · ", name, figures, lead, NULL) : NULL;
}

static GtkWidget *
create_lead_label (const FifteenSplit *split, const FifteenSplit *best)
{
  g_autofree char *lead = format_lead (split, best);
  GtkWidget *label = gtk_label_new (lead);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (label, split->time <= best->time ? "success" : "error");
  return label;
}

/* One of the two may be NULL. */
static GtkWidget *
create_row (const FifteenSplit *split, const FifteenSplit *best)
{
  GtkWidget *row = adw_action_row_new ();
  g_autofree char *name = fifteen_split_get_name (split != NULL ? split : best);
  g_autofree char *own = split != NULL ? describe_split (split) : g_strdup ("–");
  g_autofree char *title = g_strjoin (" · ", name, own, NULL);

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (best != NULL) {
    g_autofree char *figures = describe_split (best);
    g_autofree char *subtitle = g_strdup_printf (_ ("Best: %s"), figures);

    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  }
  if (split != NULL && best != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), create_lead_label (split, best));
  return row;
}

void
fifteen_stopwatch_present (FifteenStopwatch *self, GtkWidget *parent)
{
  AdwPreferencesPage *page = NULL;
  GtkWidget *content = dialog_content_new (&page);
  AdwPreferencesGroup *group = dialog_add_group (page, NULL);
  guint n_rows = MAX (self->splits->len, self->best_splits != NULL ? self->best_splits->len : 0);

  for (guint i = 0; i < n_rows; i++)
    adw_preferences_group_add (
      group, create_row (get_split (self->splits, i), get_split (self->best_splits, i)));
  if (n_rows == 0)
    adw_preferences_group_set_description (
      group, _ ("Each part that you finish is timed here, against your best game."));

  /* Translators: the times at which the parts of a puzzle were finished, as in a race. */
  compat_dialog_present (parent, content, _ ("Splits"), 380, 420);
}

FifteenStopwatch *
fifteen_stopwatch_new (RecessCourt *court, RecessStore *store, bool by_fringe)
{
  FifteenStopwatch *self = g_object_new (FIFTEEN_TYPE_STOPWATCH, NULL);

  self->court = g_object_ref (court);
  self->store = g_object_ref (store);
  self->by_fringe = by_fringe;
  connect_swapped (court, "reset", start_over, self);
  connect_swapped (court, "moved", on_moved, self);
  start_over (self);
  return self;
}

static void
fifteen_stopwatch_finalize (GObject *object)
{
  FifteenStopwatch *self = FIFTEEN_STOPWATCH (object);

  cancellable_stop (&self->loading);
  g_clear_pointer (&self->best_splits, g_array_unref);
  g_array_unref (self->splits);
  g_object_unref (self->store);
  g_object_unref (self->court);

  G_OBJECT_CLASS (fifteen_stopwatch_parent_class)->finalize (object);
}

static void
fifteen_stopwatch_class_init (FifteenStopwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fifteen_stopwatch_finalize;

  changed_signal = g_signal_new ("changed", FIFTEEN_TYPE_STOPWATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
fifteen_stopwatch_init (FifteenStopwatch *self)
{
}
