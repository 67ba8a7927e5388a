#include "ui/pages/scores/level-chooser.h"

#include "core/level.h"
#include "games/games.h"
#include "ui/pages/scores/columns.h"

#include <glib/gi18n-lib.h>

struct _RecessLevelChooser {
  AdwBin parent_instance;

  GtkBox *games;
  GtkDropDown *drop_down;
  GtkStringList *titles;

  RecessStore *store;
  GArray *levels; /* of Options, one for each title */
  bool is_updating;
};

G_DEFINE_FINAL_TYPE (RecessLevelChooser, recess_level_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static int
find_level (const GArray *levels, const Options *level)
{
  for (guint i = 0; i < levels->len; i++) {
    const Options *other = &g_array_index (levels, Options, i);

    if (other->game == level->game && options_same_level (other, level))
      return (int) i;
  }

  return -1;
}

static void
add_level (GArray *levels, const Options *level)
{
  if (find_level (levels, level) < 0)
    g_array_append_vals (levels, level, 1);
}

/* Custom levels from small to large, then stages in their order. */
static int
compare_levels (gconstpointer a, gconstpointer b)
{
  const Options *first = a;
  const Options *second = b;
  int order = level_get_stage (first) - level_get_stage (second);

  if (order == 0)
    order = first->width * first->height - second->width * second->height;
  for (int i = 0; i < first->game->n_options && order == 0; i++)
    order = (first->values[i] > second->values[i]) - (first->values[i] < second->values[i]);

  return order;
}

static GArray *
list_levels (RecessStore *store, const Options *shown)
{
  const Game *game = shown->game;
  g_autoptr (GArray) played = recess_store_list_levels (store, game);
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (Options));

  for (int i = 0; i < game->n_presets; i++) {
    Options preset = level_get_preset (game, i);

    add_level (levels, &preset);
  }

  g_array_append_vals (played, shown, 1);
  g_array_sort (played, compare_levels);
  for (guint i = 0; i < played->len; i++)
    add_level (levels, &g_array_index (played, Options, i));

  return levels;
}

/* Two levels may share a title, as a stage does with and without its time limit. */
static char *
get_full_title (const Options *level)
{
  g_autofree char *title = level_get_title (level);
  g_autofree char *description = level->game->describe_level (level);

  if (g_str_has_prefix (description, title) || g_str_has_suffix (description, title))
    return g_steal_pointer (&description);

  return g_strjoin (" · ", title, description, NULL);
}

static void
show_levels (RecessLevelChooser *self, const Options *shown)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) titles = NULL;
  guint n_before = self->levels->len;

  g_array_unref (self->levels);
  self->levels = list_levels (self->store, shown);
  for (guint i = 0; i < self->levels->len; i++) {
    g_autofree char *title = get_full_title (&g_array_index (self->levels, Options, i));

    g_strv_builder_add (builder, title);
  }

  titles = g_strv_builder_end (builder);
  gtk_string_list_splice (self->titles, 0, n_before, (const char *const *) titles);
  gtk_drop_down_set_selected (self->drop_down, find_level (self->levels, shown));
}

void
recess_level_chooser_show (RecessLevelChooser *self, RecessStore *store, const Options *level)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->games));

  self->store = store;
  self->is_updating = true;

  for (const Game *const *game = games_list (); *game != level->game; game++)
    button = gtk_widget_get_next_sibling (button);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  show_levels (self, level);

  self->is_updating = false;
}

static void
on_level_selected (RecessLevelChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->drop_down);

  if (!self->is_updating && index < self->levels->len)
    g_signal_emit (self, chosen_signal, 0, &g_array_index (self->levels, Options, index));
}

/* A game opens on the level that was last played for a score. */
static Options
get_latest_level (RecessStore *store, const Game *game)
{
  g_autoptr (GPtrArray) recent = recess_store_list_recent (store, game);
  Options level;

  for (guint i = 0; i < recent->len; i++) {
    if (result_is_ranked (recent->pdata[i]) &&
        recess_store_get_level (store, recent->pdata[i], &level))
      return level;
  }

  return level_get_default (game);
}

static void
on_game_toggled (RecessLevelChooser *self, GtkToggleButton *button)
{
  Options level;

  if (self->is_updating || !gtk_toggle_button_get_active (button))
    return;

  level = get_latest_level (self->store, g_object_get_data (G_OBJECT (button), "game"));
  recess_level_chooser_show (self, self->store, &level);
  g_signal_emit (self, chosen_signal, 0, &level);
}

/* The stock label would make the page as wide as the longest title. */
static void
set_up_title (RecessLevelChooser *self, GtkListItem *item)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkExpression *string = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, string, "string"),
                       label, "label", item);
  gtk_list_item_set_child (item, label);
}

/* On the game that is shown, or the focus ring would seem to choose another. */
static gboolean
recess_level_chooser_grab_focus (GtkWidget *widget)
{
  for (GtkWidget *button =
         gtk_widget_get_first_child (GTK_WIDGET (RECESS_LEVEL_CHOOSER (widget)->games));
       button != NULL; button = gtk_widget_get_next_sibling (button)) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return gtk_widget_grab_focus (button);
  }

  return FALSE;
}

static void
recess_level_chooser_finalize (GObject *object)
{
  g_array_unref (RECESS_LEVEL_CHOOSER (object)->levels);

  G_OBJECT_CLASS (recess_level_chooser_parent_class)->finalize (object);
}

static void
recess_level_chooser_class_init (RecessLevelChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_level_chooser_finalize;
  widget_class->grab_focus = recess_level_chooser_grab_focus;

  chosen_signal = g_signal_new ("chosen", RECESS_TYPE_LEVEL_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (RECESS_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/level-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessLevelChooser, games);
  gtk_widget_class_bind_template_child (widget_class, RecessLevelChooser, drop_down);
  gtk_widget_class_bind_template_child (widget_class, RecessLevelChooser, titles);
  gtk_widget_class_bind_template_callback (widget_class, on_level_selected);
  gtk_widget_class_bind_template_callback (widget_class, set_up_title);
}

static void
recess_level_chooser_init (RecessLevelChooser *self)
{
  GtkWidget *group = NULL;

  self->levels = g_array_new (FALSE, FALSE, sizeof (Options));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*game)->name), "group",
                                      group, "hexpand", TRUE, NULL);

    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
    g_object_set_data (G_OBJECT (button), "game", (gpointer) *game);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_game_toggled), self);
    gtk_box_append (self->games, button);
    group = button;
  }
}
