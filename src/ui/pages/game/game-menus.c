#include "ui/pages/game/game-menus.h"

#include "core/level.h"
#include "games/games.h"
#include "ui/widgets/buttons.h"

#include <glib/gi18n-lib.h>

static void
append_item (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

GMenuModel *
game_menus_create_levels (const Game *game)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) levels = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  for (int i = 0; i < game->n_presets; i++) {
    const Options level = level_get_preset (game, i);
    g_autofree char *key = options_to_level_key (&level);

    append_item (levels, _ (game->presets[i].label), "win.level", key);
  }

  g_menu_append (levels, _ ("_Custom…"), "win.custom");

  if (game->campaign != NULL)
    g_menu_append (others, _ (game->campaign->title), "win.stages");
  append_item (others, _ ("_Daily Deal"), "win.daily", game->id);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (levels));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));

  return G_MENU_MODEL (menu);
}

GMenuModel *
game_menus_create_main (RecessBoard *board)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/recess/ui/game-menu.ui");
  GMenu *section = G_MENU (gtk_builder_get_object (builder, "aids"));
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  const Game *game = recess_board_get_state (board)->options.game;
  g_autoptr (GMenuModel) own = klass->create_menu != NULL ? klass->create_menu (board) : NULL;

  g_menu_append (section, _ (game->coach->autoplay_label), "win.autoplay");
  if (own != NULL)
    g_menu_append_section (section, NULL, own);

  return g_object_ref (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

char *
game_menus_get_icon_name (const Game *game)
{
  return g_strdup_printf ("recess-%s-symbolic", game->id);
}

void
game_menus_fill_switcher (GtkBox *box, const Game *current)
{
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    g_autofree char *icon_name = game_menus_get_icon_name (*game);
    GtkWidget *button = button_new_with_icon (GTK_TYPE_BUTTON, icon_name, _ ((*game)->name));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", (*game)->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app.play");
    if (*game == current)
      gtk_widget_add_css_class (button, "current");

    gtk_box_append (box, button);
  }
}
