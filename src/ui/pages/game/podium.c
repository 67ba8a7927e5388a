#include "ui/pages/game/podium.h"

#include "ui/games/boards.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

#define N_PLACES 5

struct _RecessPodium {
  GtkBox parent_instance;

  RecessShelf *shelf;
};

G_DEFINE_FINAL_TYPE (RecessPodium, recess_podium, GTK_TYPE_BOX)

static void
add_place (RecessPodium *self, int place, const Result *result, const MetricSpec *spec)
{
  const Outcome *outcome = recess_shelf_get_outcome (self->shelf);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (result->date);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : NULL;
  g_autofree char *number = g_strdup_printf ("%d", place);
  g_autofree char *score = NULL;
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *figure;
  gint64 value = 0;

  result_get_value (result, spec->id, &value);
  score = metric_format (spec, value, true);
  figure = label_new_wrapped (score, "numeric");
  gtk_widget_set_hexpand (figure, TRUE);

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                                (const char *[]){ "place", NULL }, NULL));
  gtk_box_append (GTK_BOX (line), figure);
  gtk_box_append (GTK_BOX (line), label_new_wrapped (date, "dim-label"));
  widget_set_css_class (line, "accent",
                        outcome != NULL && g_strcmp0 (outcome->id, result->id) == 0);
  gtk_box_append (GTK_BOX (self), line);
}

static void
update (RecessPodium *self)
{
  const Options *level = &round_get_start (recess_shelf_peek_round (self->shelf))->options;
  const RecessLesson *lesson = recess_board_class_for_game (level->game)->lessons;
  g_autoptr (GPtrArray) table =
    level->game->ranking (level).n_metrics > 0
      ? recess_store_list_table (recess_shelf_get_store (self->shelf), level, 0)
      : results_new ();
  guint n_clean = 0;

  while (n_clean < MIN (table->len, N_PLACES) &&
         !((const Result *) table->pdata[n_clean])->assisted)
    n_clean++;

  widget_remove_children (GTK_WIDGET (self));
  gtk_box_append (
    GTK_BOX (self),
    label_new_wrapped (n_clean > 0 ? _ ("High Scores") : _ ("How to Play"), "heading"));

  if (n_clean == 0)
    gtk_box_append (
      GTK_BOX (self),
      label_new_wrapped (_ (level->game->coach != NULL ? lesson->text : level->game->tagline),
                         "dim-label"));
  for (guint i = 0; i < n_clean; i++)
    add_place (self, (int) i + 1, table->pdata[i], words_get_score_spec (level));
}

GtkWidget *
recess_podium_new (RecessShelf *shelf)
{
  RecessPodium *self = g_object_new (RECESS_TYPE_PODIUM, NULL);

  self->shelf = g_object_ref (shelf);
  connect_swapped (recess_shelf_get_match (shelf), "loaded", update, self);
  connect_swapped (recess_shelf_get_store (shelf), "changed", update, self);
  connect_swapped (shelf, "notify::outcome", update, self);
  update (self);

  return GTK_WIDGET (self);
}

static void
recess_podium_dispose (GObject *object)
{
  g_clear_object (&RECESS_PODIUM (object)->shelf);

  G_OBJECT_CLASS (recess_podium_parent_class)->dispose (object);
}

static void
recess_podium_class_init (RecessPodiumClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_podium_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "podium");
}

static void
recess_podium_init (RecessPodium *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}
