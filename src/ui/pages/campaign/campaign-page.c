#include "ui/pages/campaign/campaign-page.h"

#include "core/level.h"
#include "ui/level-memory.h"
#include "ui/pages/campaign/campaign-progress.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/tile.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

#define TILE_WIDTH 140
#define MAX_COLUMNS 5

struct _RecessCampaignPage {
  RecessPage parent_instance;

  RecessShelf *shelf;
  GPtrArray *tiles; /* one for each stage */

  GtkImage *emblem;
  GtkLabel *standing;
  GtkLabel *stars;
  GtkProgressBar *bar;
  AdwPreferencesGroup *switches;
  GtkBox *chapters;
};

G_DEFINE_FINAL_TYPE (RecessCampaignPage, recess_campaign_page, RECESS_TYPE_PAGE)

static void
on_play_stage (GtkWidget *widget, const char *action, GVariant *stage)
{
  RecessShelf *shelf = RECESS_CAMPAIGN_PAGE (widget)->shelf;

  campaign_play_stage (shelf, g_variant_get_int32 (stage));
  gtk_widget_activate_action (widget, "win.play", "s", recess_shelf_get_game (shelf)->id);
}

static char *
describe_stage (int stage, int stars, bool is_open)
{
  if (!is_open)
    return g_strdup_printf (_ ("Stage %d, locked"), stage);
  if (stars == STARS_NONE)
    return g_strdup_printf (_ ("Stage %d"), stage);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Stage %d, %d star", "Stage %d, %d stars", stars), stage, stars);
}

static void
show_stage (RecessCampaignPage *self, RecessTile *tile, const Options *level)
{
  RecessStore *store = recess_shelf_get_store (self->shelf);
  const Game *game = level->game;
  const int stage = level_get_stage (level);
  const int stars = recess_store_get_stars (store, game, campaign_get_stage_id (game, stage));
  const bool is_open = recess_store_is_stage_open (store, game, stage);
  const char *name = campaign_get_stage_name (game, stage);
  g_autofree char *number = level_get_title (level);
  g_autofree char *title =
    name != NULL ? g_strdup_printf ("%d · %s", stage, name) : g_strdup (number);
  g_autofree char *best = words_describe_best (store, level);
  g_autofree char *label = describe_stage (stage, stars, is_open);
  g_autofree char *description = g_strjoin (", ", name != NULL ? name : number, best, NULL);

  recess_tile_set_words (tile, title, NULL);
  recess_tile_set_best (tile, best);
  recess_stars_set_count (recess_tile_get_stars (tile), MAX (stars, 0));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  if (is_open) {
    gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "i", stage);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "campaign.play");
  } else {
    gtk_widget_set_sensitive (GTK_WIDGET (tile), FALSE);
    recess_tile_set_emblem (tile, "changes-prevent-symbolic");
  }
}

/* @like holds the campaign's switch. A stage has a separate best for each of its positions. */
static void
show_stages (RecessCampaignPage *self, const Options *like)
{
  for (guint i = 0; i < self->tiles->len; i++) {
    const Options level = campaign_get_stage_options (like->game, (int) i + 1, like);

    show_stage (self, self->tiles->pdata[i], &level);
  }
}

static void
on_switched (RecessCampaignPage *self, GParamSpec *pspec, GtkSwitch *toggle)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  Options like = options_new (game);

  like.values[game->campaign->switch_option] = gtk_switch_get_active (toggle);
  like = campaign_get_stage_options (game, 1, &like);
  level_memory_store (LEVEL_MEMORY_CAMPAIGN, &like);
  show_stages (self, &like);
}

static void
add_switch (RecessCampaignPage *self, const Options *like)
{
  const int option = like->game->campaign->switch_option;
  GtkWidget *toggle;

  gtk_widget_set_visible (GTK_WIDGET (self->switches), option != OPTION_UNSET);
  if (option == OPTION_UNSET)
    return;

  toggle = rows_add_switch (self->switches, _ (like->game->options[option].label), NULL);
  gtk_switch_set_active (GTK_SWITCH (toggle), like->values[option] > 0);
  connect_swapped (toggle, "notify::active", on_switched, self);
}

static void
add_chapter (RecessCampaignPage *self, const Chapter *chapter, const Options *like)
{
  const int last =
    chapter[1].title != NULL ? chapter[1].first_stage - 1 : campaign_count_stages (like->game);
  GtkWidget *columns = g_object_new (RECESS_TYPE_FLOW, "column-width", TILE_WIDTH, "max-columns",
                                     MAX_COLUMNS, "spread", TRUE, NULL);

  gtk_box_append (self->chapters, label_new_wrapped (_ (chapter->title), "section"));
  gtk_box_append (self->chapters, columns);

  for (int stage = chapter->first_stage; stage <= last; stage++) {
    const Options level = campaign_get_stage_options (like->game, stage, like);
    RecessTile *tile = recess_tile_new ();

    recess_thumbnail_show_level (recess_tile_get_thumbnail (tile), &level);
    recess_flow_append (RECESS_FLOW (columns), GTK_WIDGET (tile));
    g_ptr_array_add (self->tiles, tile);
  }
}

static void
show_progress (RecessCampaignPage *self)
{
  const CampaignProgress progress = campaign_progress_get (self->shelf);
  g_autofree char *standing = campaign_progress_describe (&progress);
  g_autofree char *stars = campaign_progress_describe_stars (&progress);

  gtk_label_set_label (self->standing, standing);
  gtk_label_set_label (self->stars, stars);
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) progress.stars / (progress.n_stages * STAGE_MAX_GOALS));

  if (progress.next_stage == 0) {
    gtk_image_set_from_icon_name (self->emblem, "recess-trophy-symbolic");
  } else {
    GtkWidget *next = self->tiles->pdata[progress.next_stage - 1];

    gtk_widget_add_css_class (next, "current");
    recess_page_set_first_focus (RECESS_PAGE (self), next);
  }
}

GtkWidget *
recess_campaign_page_new (RecessShelf *shelf)
{
  RecessCampaignPage *self = g_object_new (RECESS_TYPE_CAMPAIGN_PAGE, NULL);
  const Game *game = recess_shelf_get_game (shelf);
  const Options like = level_memory_recall (LEVEL_MEMORY_CAMPAIGN, shelf);

  self->shelf = g_object_ref (shelf);
  recess_page_set_title (RECESS_PAGE (self), _ (game->campaign->title), _ (game->name));
  widget_set_game_colors (GTK_WIDGET (self), game->id);

  add_switch (self, &like);
  for (const Chapter *chapter = game->campaign->chapters; chapter->title != NULL; chapter++)
    add_chapter (self, chapter, &like);
  show_stages (self, &like);
  show_progress (self);

  return GTK_WIDGET (self);
}

static void
recess_campaign_page_dispose (GObject *object)
{
  RecessCampaignPage *self = RECESS_CAMPAIGN_PAGE (object);

  g_clear_pointer (&self->tiles, g_ptr_array_unref);
  g_clear_object (&self->shelf);

  G_OBJECT_CLASS (recess_campaign_page_parent_class)->dispose (object);
}

static void
recess_campaign_page_class_init (RecessCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_campaign_page_dispose;

  g_type_ensure (RECESS_TYPE_FLOW);

  gtk_widget_class_install_action (widget_class, "campaign.play", "i", on_play_stage);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, standing);
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, stars);
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, bar);
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, switches);
  gtk_widget_class_bind_template_child (widget_class, RecessCampaignPage, chapters);
}

static void
recess_campaign_page_init (RecessCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tiles = g_ptr_array_new ();
}
