#include "ui/pages/game/game-menus.h"

#include "games/games.h"
#include "ui/pages/scores/export.h"
#include "ui/widgets/buttons.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

GMenuModel *
game_menus_create_main (RecessBoard *board)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/recess/ui/game-menu.ui");
  GMenu *section = G_MENU (gtk_builder_get_object (builder, "aids"));
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (board);
  const Game *game = recess_board_get_state (board)->options.game;
  g_autoptr (GMenuModel) own = klass->create_menu != NULL ? klass->create_menu (board) : NULL;
  g_autoptr (GMenuModel) exports = export_create_menu (game, "win.export");

  g_menu_prepend_section (G_MENU (gtk_builder_get_object (builder, "files")), NULL, exports);
  if (game->coach != NULL)
    g_menu_append (section, _ (game->coach->autoplay_label), "win.autoplay");
  if (own != NULL)
    g_menu_append_section (section, NULL, own);

  return g_object_ref (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

void
game_menus_fill_switcher (GtkBox *box, const Game *current)
{
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    g_autofree char *icon_name = words_get_icon_name (*game);
    GtkWidget *button = button_new_with_icon (GTK_TYPE_BUTTON, icon_name, _ ((*game)->name));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", (*game)->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.play");
    if (*game == current)
      gtk_widget_add_css_class (button, "current");

    gtk_box_append (box, button);
  }
}
