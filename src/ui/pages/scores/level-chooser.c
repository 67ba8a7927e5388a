#include "ui/pages/scores/level-chooser.h"

#include "core/level.h"
#include "games/games.h"
#include "ui/pages/scores/columns.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _RecessLevelChooser {
  AdwBin parent_instance;

  GtkBox *games;
  GtkMenuButton *button;
  GtkLabel *title;
  GSimpleAction *choice; /* its state is the index of the level that is shown */

  RecessStore *store;
  GArray *levels; /* of Options, one for each item of the menu */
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

typedef enum {
  GROUP_PRESETS,
  GROUP_DAILY,
  GROUP_CUSTOM,
  GROUP_FIRST_CHAPTER,
} Group;

static int
find_group (const Options *level)
{
  const Game *game = level->game;
  const int stage = level_get_stage (level);
  int chapter = 0;

  if (stage > 0) {
    const Chapter *chapters = game->campaign->chapters;

    while (chapters[chapter + 1].title != NULL && chapters[chapter + 1].first_stage <= stage)
      chapter++;
    return GROUP_FIRST_CHAPTER + chapter;
  }
  if (level_find_preset (level) >= 0)
    return GROUP_PRESETS;

  for (int day = 0; day < 7 && game->week != NULL; day++) {
    const Options daily = options_from_literal (game, game->week[day].options);

    if (options_same_level (&daily, level))
      return GROUP_DAILY;
  }
  return GROUP_CUSTOM;
}

static const char *
get_group_title (const Game *game, int group)
{
  static const char *const titles[] = { N_ ("Levels"), N_ ("Daily Deals"), N_ ("Custom Game") };

  return _ (group < GROUP_FIRST_CHAPTER
              ? titles[group]
              : game->campaign->chapters[group - GROUP_FIRST_CHAPTER].title);
}

/* By group; then presets and stages in their order, and other levels from small to large. */
static int
compare_levels (gconstpointer a, gconstpointer b)
{
  const Options *first = a;
  const Options *second = b;
  int order = find_group (first) - find_group (second);

  if (order == 0)
    order = level_get_stage (first) - level_get_stage (second);
  if (order == 0)
    order = level_find_preset (first) - level_find_preset (second);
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
  for (guint i = 0; i < played->len; i++)
    add_level (levels, &g_array_index (played, Options, i));

  g_array_sort (levels, compare_levels);
  return levels;
}

/* Two levels may share a title, as a stage does with and without its time limit. */
static char *
get_full_title (const Options *level)
{
  g_autofree char *title = level_get_title (level);
  g_autofree char *description = level->game->describe_level (level);
  g_auto (GStrv) parts = g_strsplit (title, " · ", -1);

  for (char **part = parts; *part != NULL; part++) {
    if (strstr (description, *part) == NULL)
      return g_strjoin (" · ", title, description, NULL);
  }

  return g_steal_pointer (&description);
}

static void
select_level (RecessLevelChooser *self, int index)
{
  g_autofree char *title = get_full_title (&g_array_index (self->levels, Options, index));
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), _ ("Level"), title);

  g_simple_action_set_state (self->choice, g_variant_new_int32 (index));
  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

/* A menu cannot shorten its items, so each is a level's title alone unless the one before has the
 * same. Chapters are submenus, as a campaign has dozens of stages. */
static GMenuModel *
create_menu (const GArray *levels)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) chapters = g_menu_new ();
  g_autoptr (GMenu) items = NULL;
  g_autofree char *last_title = NULL;
  int last_group = -1;

  for (guint i = 0; i < levels->len; i++) {
    const Options *level = &g_array_index (levels, Options, i);
    const int group = find_group (level);
    char *title = level_get_title (level);
    g_autofree char *label =
      g_strcmp0 (title, last_title) == 0 ? get_full_title (level) : g_strdup (title);
    g_autofree char *action = g_strdup_printf ("levels.choose(%u)", i);

    if (group != last_group) {
      g_clear_object (&items);
      items = g_menu_new ();
      (group < GROUP_FIRST_CHAPTER ? g_menu_append_section : g_menu_append_submenu) (
        group < GROUP_FIRST_CHAPTER ? menu : chapters, get_group_title (level->game, group),
        G_MENU_MODEL (items));
    }
    g_menu_append (items, label, action);
    g_free (last_title);
    last_title = title;
    last_group = group;
  }

  if (last_group >= GROUP_FIRST_CHAPTER)
    g_menu_append_section (menu, _ (g_array_index (levels, Options, 0).game->campaign->title),
                           G_MENU_MODEL (chapters));
  return G_MENU_MODEL (menu);
}

/* Made on demand, as the page should open at once. */
static void
prepare_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = create_menu (RECESS_LEVEL_CHOOSER (self)->levels);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
show_levels (RecessLevelChooser *self, const Options *shown)
{
  g_array_unref (self->levels);
  self->levels = list_levels (self->store, shown);
  select_level (self, find_level (self->levels, shown));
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
on_level_chosen (RecessLevelChooser *self, GVariant *value)
{
  const int index = g_variant_get_int32 (value);

  if (index < 0 || index >= (int) self->levels->len)
    return;
  select_level (self, index);
  g_signal_emit (self, chosen_signal, 0, &g_array_index (self->levels, Options, index));
}

static Options
find_latest_level (RecessStore *store, const Options *otherwise)
{
  g_autoptr (GPtrArray) recent = recess_store_list_recent (store, otherwise->game);
  Options level;

  for (guint i = 0; i < recent->len; i++) {
    if (result_is_ranked (recent->pdata[i]) &&
        recess_store_get_level (store, recent->pdata[i], &level))
      return level;
  }
  return *otherwise;
}

Options
level_chooser_pick (RecessStore *store, const Options *in_play)
{
  g_autoptr (GPtrArray) table = recess_store_list_table (store, in_play, 0);

  return table->len > 0 ? *in_play : find_latest_level (store, in_play);
}

static void
on_game_toggled (RecessLevelChooser *self, GtkToggleButton *button)
{
  Options level;

  if (self->is_updating || !gtk_toggle_button_get_active (button))
    return;

  level = level_get_default (g_object_get_data (G_OBJECT (button), "game"));
  level = find_latest_level (self->store, &level);
  recess_level_chooser_show (self, self->store, &level);
  g_signal_emit (self, chosen_signal, 0, &level);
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
  g_object_unref (RECESS_LEVEL_CHOOSER (object)->choice);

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
  gtk_widget_class_bind_template_child (widget_class, RecessLevelChooser, button);
  gtk_widget_class_bind_template_child (widget_class, RecessLevelChooser, title);
}

static void
recess_level_chooser_init (RecessLevelChooser *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *group = NULL;

  self->levels = g_array_new (FALSE, FALSE, sizeof (Options));
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->button, prepare_menu, self, NULL);
  self->choice =
    g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  connect_swapped (self->choice, "change-state", on_level_chosen, self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choice));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "levels", G_ACTION_GROUP (actions));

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
