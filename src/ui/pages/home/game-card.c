#include "ui/pages/home/game-card.h"

#include "core/level.h"
#include "ui/board/speech.h"
#include "ui/games/boards.h"
#include "ui/pages/campaign/campaign-progress.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/thumbnail.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

struct _RecessGameCard {
  GtkBox parent_instance;

  RecessShelf *shelf;

  GtkWidget *play_button;
  AdwBin *art;
  GtkLabel *name;
  GtkWidget *best_box;
  GtkLabel *best_level;
  GtkLabel *best;
  GtkLabel *progress;
  GtkWidget *levels_button;
  GtkWidget *campaign_button;
  GtkLabel *stage;
  GtkLabel *stars;
};

G_DEFINE_FINAL_TYPE (RecessGameCard, recess_game_card, GTK_TYPE_BOX)

static void
show_progress (RecessGameCard *self)
{
  const Round *round = recess_shelf_peek_round (self->shelf);
  const bool under_way =
    round != NULL && !rival_race_is_over (round) && round_get_length (round) > 0;
  g_autofree char *text = NULL;

  if (under_way) {
    g_autofree char *level = words_name_round (round);
    g_autofree char *clock = duration_format (round_get_clock (round), false);

    /* Translators: a game in progress, with its level and its clock: “Continue: Expert, 1:05”. */
    text = g_strdup_printf (_ ("Continue: %s, %s"), level, clock);
  }

  gtk_label_set_label (self->progress,
                       under_way ? text : _ (recess_shelf_get_game (self->shelf)->tagline));
  recess_speech_describe (self->play_button, gtk_label_get_label (self->progress));
  widget_set_css_class (GTK_WIDGET (self->progress), "accent", under_way);
  widget_set_css_class (GTK_WIDGET (self->progress), "dim-label", !under_way);
}

static void
show_best (RecessGameCard *self)
{
  const Options last = recess_shelf_recall_level (self->shelf);
  const Options level = level_get_stage (&last) == 0 ? last : level_get_default (last.game);
  g_autofree char *title = level_get_title (&level);
  g_autofree char *best = words_describe_best (recess_shelf_get_store (self->shelf), &level);

  gtk_widget_set_visible (self->best_box, best != NULL);
  gtk_label_set_label (self->best_level, title);
  label_show (self->best, best);
}

static void
show_campaign (RecessGameCard *self, const Game *game)
{
  const CampaignProgress progress = campaign_progress_get (self->shelf);
  g_autofree char *stage = campaign_progress_describe (&progress);
  g_autofree char *stars = g_strdup_printf ("%d", progress.stars);
  g_autofree char *description = campaign_progress_describe_stars (&progress);
  g_autofree char *label = g_strjoin (", ", _ (game->name), stage, NULL);

  gtk_label_set_label (self->stage, stage);
  gtk_label_set_label (self->stars, stars);
  gtk_widget_set_tooltip_text (self->campaign_button, _ (game->campaign->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->campaign_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
recess_game_card_update (RecessGameCard *self)
{
  const Game *game = recess_shelf_get_game (self->shelf);

  show_progress (self);
  show_best (self);
  if (game->campaign != NULL)
    show_campaign (self, game);
}

static void
lead_to (GtkWidget *button, const char *action, const Game *game)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

RecessGameCard *
recess_game_card_new (RecessShelf *shelf)
{
  RecessGameCard *self = g_object_new (RECESS_TYPE_GAME_CARD, NULL);
  const Game *game = recess_shelf_get_game (shelf);
  g_autofree char *levels = g_strjoin (", ", _ (game->name), _ ("Levels"), NULL);

  self->shelf = g_object_ref (shelf);
  adw_bin_set_child (self->art,
                     recess_board_new_for_scene (game, &recess_board_class_for_game (game)->card));
  gtk_label_set_label (self->name, _ (game->name));
  widget_set_game_colors (GTK_WIDGET (self), game->id);
  gtk_widget_set_visible (self->campaign_button, game->campaign != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->levels_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, levels, -1);

  lead_to (self->play_button, "win.play", game);
  lead_to (self->levels_button, "win.choose", game);
  lead_to (self->campaign_button, "win.next-stage", game);

  return self;
}

static gboolean
recess_game_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECESS_GAME_CARD (widget)->play_button);
}

static void
recess_game_card_dispose (GObject *object)
{
  g_clear_object (&RECESS_GAME_CARD (object)->shelf);

  G_OBJECT_CLASS (recess_game_card_parent_class)->dispose (object);
}

static void
recess_game_card_class_init (RecessGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_game_card_dispose;
  widget_class->grab_focus = recess_game_card_grab_focus;

  g_type_ensure (RECESS_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, art);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, name);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, best_box);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, best_level);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, progress);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, levels_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, campaign_button);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, stage);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, stars);
}

static void
recess_game_card_init (RecessGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
