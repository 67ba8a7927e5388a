#include "ui/pages/chooser/chooser-page.h"

#include "core/level.h"
#include "ui/dialogs/dialogs.h"
#include "ui/level-memory.h"
#include "ui/pages/campaign/campaign-progress.h"
#include "ui/pages/chooser/choice-row.h"
#include "ui/pages/daily/daily-card.h"
#include "ui/pages/learn/learn.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/tile.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _RecessChooserPage {
  RecessPage parent_instance;

  RecessLibrary *library;
  RecessShelf *shelf;
  const Game *game;
  RecessChoiceRow *rows[MAX_OPTIONS]; /* NULL for an option that is not chosen here */
  GPtrArray *tiles;                   /* one for each preset */

  GtkBox *choices;
  RecessFlow *switches;
  RecessFlow *levels;
  RecessFlow *ways;
};

G_DEFINE_FINAL_TYPE (RecessChooserPage, recess_chooser_page, RECESS_TYPE_PAGE)

static Options
read_choices (RecessChooserPage *self)
{
  Options choices = options_new (self->game);

  for (int i = 0; i < MAX_OPTIONS; i++) {
    if (self->rows[i] != NULL)
      choices.values[i] = recess_choice_row_get_value (self->rows[i]);
  }

  return choices;
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *preset)
{
  RecessChooserPage *self = RECESS_CHOOSER_PAGE (widget);
  const Options choices = read_choices (self);
  const Options level = level_combine (g_variant_get_int32 (preset), &choices);

  level_memory_store (LEVEL_MEMORY_CHOICES, &choices);
  recess_shelf_deal (self->shelf, &level);
  gtk_widget_activate_action (widget, "win.play", "s", self->game->id);
}

static void
on_custom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  custom_dialog_show (widget, RECESS_CHOOSER_PAGE (widget)->shelf);
}

static void
on_race_best (GtkWidget *widget, const char *action, GVariant *id)
{
  RecessShelf *shelf = RECESS_CHOOSER_PAGE (widget)->shelf;
  const Options level = recess_shelf_recall_level (shelf);

  recess_shelf_race_best (shelf, &level);
  gtk_widget_activate_action_variant (widget, "win.play", id);
}

/* A translation may have put a pair of invisible direction marks round the same words. */
static bool
repeats (const char *description, const char *title)
{
  return strstr (description, title) != NULL &&
         g_utf8_strlen (description, -1) <= g_utf8_strlen (title, -1) + 2;
}

static void
show_level (RecessChooserPage *self, RecessTile *tile, const char *title, const Options *level)
{
  const Options current = recess_shelf_recall_level (self->shelf);
  const int preset = level_find_preset (level);
  const Options plain = preset >= 0 ? level_get_preset (self->game, preset) : *level;
  g_autofree char *description = self->game->describe_level (&plain);
  g_autofree char *best = words_describe_best (recess_shelf_get_store (self->shelf), level);

  recess_tile_set_words (tile, title,
                         repeats (description, title) ? _ ("No best yet") : description);
  recess_tile_set_best (tile, best);
  recess_thumbnail_show_level (recess_tile_get_thumbnail (tile), level);
  gtk_widget_set_tooltip_text (GTK_WIDGET (tile), description);
  widget_set_css_class (GTK_WIDGET (tile), "current", options_same_level (level, &current));
}

static void
show_levels (RecessChooserPage *self)
{
  const Options choices = read_choices (self);

  for (int i = 0; i < self->game->n_presets; i++) {
    const Options level = level_combine (i, &choices);

    show_level (self, self->tiles->pdata[i], _ (self->game->presets[i].label), &level);
  }
}

static void
on_choice_changed (RecessChooserPage *self)
{
  const Options choices = read_choices (self);

  level_memory_store (LEVEL_MEMORY_CHOICES, &choices);
  show_levels (self);
}

static void
add_choices (RecessChooserPage *self)
{
  const Options choices = level_memory_recall (LEVEL_MEMORY_CHOICES, self->shelf);

  for (int i = 0; i < self->game->n_options; i++) {
    if ((self->game->options[i].flags & OPTION_IN_CHOOSER) != 0) {
      GtkWidget *row = recess_choice_row_new (&self->game->options[i], choices.values[i]);

      self->rows[i] = RECESS_CHOICE_ROW (row);
      connect_swapped (row, "notify::value", on_choice_changed, self);
      if (self->game->options[i].kind == OPTION_SWITCH) {
        recess_flow_append (self->switches, row);
        container_set_visible (GTK_WIDGET (self->switches), TRUE);
      } else {
        gtk_box_append (self->choices, row);
      }
    }
  }
}

static void
add_levels (RecessChooserPage *self)
{
  const Options current = recess_shelf_recall_level (self->shelf);
  const Options custom_level = level_memory_recall (LEVEL_MEMORY_CUSTOM, self->shelf);
  const int current_preset = level_find_preset (&current);
  RecessTile *custom = recess_tile_new ();

  for (int i = 0; i < self->game->n_presets; i++) {
    RecessTile *tile = recess_tile_new ();

    gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "i", i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "chooser.play");
    recess_flow_append (self->levels, GTK_WIDGET (tile));
    g_ptr_array_add (self->tiles, tile);
  }

  show_levels (self);
  recess_page_set_first_focus (RECESS_PAGE (self), self->tiles->pdata[MAX (current_preset, 0)]);

  show_level (self, custom, _ ("Custom…"), &custom_level);
  if (level_find_preset (&custom_level) >= 0) {
    recess_tile_set_words (custom, _ ("Custom…"), _ ("Any size"));
    gtk_widget_remove_css_class (GTK_WIDGET (custom), "current");
  }

  recess_tile_set_emblem (custom, "document-edit-symbolic");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (custom), "chooser.custom");
  recess_flow_append (self->levels, GTK_WIDGET (custom));
}

static RecessSignpost *
add_way (RecessChooserPage *self, const char *action)
{
  RecessSignpost *way = recess_signpost_new (action, self->game->id);

  recess_flow_append (self->ways, GTK_WIDGET (way));
  return way;
}

static void
add_campaign (RecessChooserPage *self)
{
  const CampaignProgress progress = campaign_progress_get (self->shelf);
  g_autofree char *standing = campaign_progress_describe (&progress);
  g_autofree char *stars = campaign_progress_describe_stars (&progress);
  RecessSignpost *way = add_way (self, "win.campaign");

  recess_signpost_show (way, "recess-star-symbolic", _ (self->game->campaign->title), standing);
  recess_signpost_set_status (way, progress.stars > 0 ? stars : NULL);
}

static void
add_dailies (RecessChooserPage *self)
{
  g_autofree char *streak = daily_card_describe_streak (self->library, _ ("Daily Deals"));
  RecessSignpost *calendar =
    g_object_new (RECESS_TYPE_SIGNPOST, "action-name", "win.calendar", NULL);

  daily_card_show (add_way (self, "win.daily"), _ ("Daily Deal"), self->library, self->game,
                   recess_library_get_today (self->library));
  recess_signpost_show (calendar, "recess-calendar-symbolic", _ ("Calendar"), streak);
  recess_flow_append (self->ways, GTK_WIDGET (calendar));
}

static void
add_unfinished (RecessChooserPage *self)
{
  const guint count = recess_shelf_count_unfinished (self->shelf);
  g_autofree char *caption =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u game waits", "%u games wait", count), count);

  recess_signpost_show (add_way (self, "win.unfinished"), "document-open-recent-symbolic",
                        _ ("Unfinished Games"), count > 0 ? caption : _ ("None"));
}

static void
add_race (RecessChooserPage *self)
{
  const Options level = recess_shelf_recall_level (self->shelf);
  g_autofree char *title = level_get_title (&level);
  g_autofree char *best = words_describe_best (recess_shelf_get_store (self->shelf), &level);
  g_autofree char *caption = g_strjoin (" · ", title, best, NULL);

  if (best != NULL)
    recess_signpost_show (add_way (self, "chooser.race-best"), "recess-race-symbolic",
                          _ ("Race Your Best"), caption);
}

static void
add_learn (RecessChooserPage *self)
{
  g_autofree char *progress = recess_learn_describe_progress (self->shelf);

  recess_signpost_show (add_way (self, "win.learn"), "recess-learn-symbolic", _ ("Learn"),
                        progress);
}

/* These tell of progress that is made on other pages, so they are rebuilt on every return. */
static void
show_ways (RecessChooserPage *self)
{
  widget_remove_children (GTK_WIDGET (self->ways));

  if (self->game->campaign != NULL)
    add_campaign (self);
  add_dailies (self);
  add_unfinished (self);
  if (self->game->course != NULL)
    add_learn (self);
  recess_signpost_show (add_way (self, "win.together"), "recess-together-symbolic", _ ("Together"),
                        _ ("Rivals, races and challenges"));
  add_race (self);
}

GtkWidget *
recess_chooser_page_new (RecessLibrary *library, const Game *game)
{
  RecessChooserPage *self = g_object_new (RECESS_TYPE_CHOOSER_PAGE, NULL);

  self->library = g_object_ref (library);
  self->shelf = recess_library_get_shelf (library, game);
  self->game = game;

  recess_page_set_title (RECESS_PAGE (self), _ (game->name), _ (game->tagline));
  widget_set_game_colors (GTK_WIDGET (self), game->id);
  add_choices (self);
  add_levels (self);
  g_signal_connect (self, "map", G_CALLBACK (show_ways), NULL);
  connect_swapped (self->shelf, "notify::n-unfinished", show_ways, self);

  return GTK_WIDGET (self);
}

static void
recess_chooser_page_dispose (GObject *object)
{
  RecessChooserPage *self = RECESS_CHOOSER_PAGE (object);

  g_clear_pointer (&self->tiles, g_ptr_array_unref);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (recess_chooser_page_parent_class)->dispose (object);
}

static void
recess_chooser_page_class_init (RecessChooserPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_chooser_page_dispose;

  gtk_widget_class_install_action (widget_class, "chooser.play", "i", on_play);
  gtk_widget_class_install_action (widget_class, "chooser.custom", NULL, on_custom);
  gtk_widget_class_install_action (widget_class, "chooser.race-best", "s", on_race_best);

  g_type_ensure (RECESS_TYPE_FLOW);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/chooser-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessChooserPage, choices);
  gtk_widget_class_bind_template_child (widget_class, RecessChooserPage, switches);
  gtk_widget_class_bind_template_child (widget_class, RecessChooserPage, levels);
  gtk_widget_class_bind_template_child (widget_class, RecessChooserPage, ways);
}

static void
recess_chooser_page_init (RecessChooserPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tiles = g_ptr_array_new ();
}
