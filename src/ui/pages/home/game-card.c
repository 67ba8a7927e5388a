#include "ui/pages/home/game-card.h"

#include "core/level.h"
#include "ui/games/boards.h"

#include <glib/gi18n-lib.h>

struct _RecessGameCard {
  GtkButton parent_instance;

  GtkOverlay *art; /* so that every picture gets the same room, whatever it asks for */
  GtkLabel *name;
  GtkWidget *best_box;
  GtkLabel *best;
  GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE (RecessGameCard, recess_game_card, GTK_TYPE_BUTTON)

RecessGameCard *
recess_game_card_new (const Game *game)
{
  RecessGameCard *self = g_object_new (RECESS_TYPE_GAME_CARD, NULL);

  gtk_overlay_add_overlay (
    self->art, recess_board_new_for_scene (game, &recess_board_class_for_game (game)->card));
  gtk_label_set_label (self->name, _ (game->name));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "app.play");

  return self;
}

void
recess_game_card_show_progress (RecessGameCard *self, const Game *game, const Round *round)
{
  const bool under_way = round != NULL && round_get_state (round)->status == STATUS_PLAYING &&
                         round_get_length (round) > 0;
  g_autofree char *text = NULL;

  if (under_way) {
    g_autofree char *level = level_get_title (&round_get_start (round)->options);
    g_autofree char *clock = duration_format (round_get_clock (round), false);

    /* Translators: a game in progress, with its level and its clock: “Continue: Expert, 1:05”. */
    text = g_strdup_printf (_ ("Continue: %s, %s"), level, clock);
  }

  gtk_label_set_label (GTK_LABEL (self->progress), under_way ? text : _ (game->tagline));
  gtk_widget_set_css_classes (self->progress,
                              (const char *[]){ under_way ? "accent" : "dim-label", NULL });
}

void
recess_game_card_show_best (RecessGameCard *self, const Options *level, RecessStore *store)
{
  const Game *game = level->game;
  gint64 value = 0;
  const bool has_best = recess_store_get_best (store, level, &value);

  gtk_widget_set_visible (self->best_box, has_best);

  if (has_best) {
    g_autofree char *title = level_get_title (level);
    g_autofree char *best =
      metric_format (&game->metrics[game->ranking (level).metrics[0]], value, true);
    /* Translators: a level and its best score: “Best in Expert: 1:05.32”. */
    g_autofree char *tooltip = g_strdup_printf (_ ("Best in %s: %s"), title, best);

    gtk_label_set_label (self->best, best);
    gtk_widget_set_tooltip_text (self->best_box, tooltip);
  }
}

static void
recess_game_card_class_init (RecessGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, art);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, name);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, best_box);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, RecessGameCard, progress);
}

static void
recess_game_card_init (RecessGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
