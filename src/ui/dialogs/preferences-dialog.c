#include "games/games.h"
#include "ui/boards/boards.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"

#include <glib/gi18n-lib.h>

static const Choice color_schemes[] = {
  { "system", N_ ("Follow System") },
  { "light", N_ ("Light") },
  { "dark", N_ ("Dark") },
  { NULL },
};

static void
add_general_group (AdwPreferencesPage *page, GSettings *settings)
{
  AdwPreferencesGroup *group = dialog_add_group (page, _ ("All Games"));

  dialog_add_setting_choice (group, settings, "color-scheme", _ ("Style"), color_schemes);
  dialog_add_setting_switch (group, settings, "show-clock", _ ("Show the Clock"), NULL);
  dialog_add_setting_switch (group, settings, "sounds", _ ("Sounds"), NULL);
}

static void
add_game_group (AdwPreferencesPage *page, const Game *game)
{
  const RecessBoardClass *klass = recess_board_class_for_game (game);
  g_autoptr (GSettings) settings = recess_settings_new (game->id);

  if (klass->create_preferences != NULL && settings != NULL) {
    AdwPreferencesGroup *group = klass->create_preferences (settings);

    adw_preferences_group_set_title (group, _ (game->name));
    adw_preferences_page_add (page, group);
  }
}

void
preferences_dialog_show (GtkWidget *parent, GSettings *settings)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_general_group (page, settings);
  for (const Game *const *game = games_list (); *game != NULL; game++)
    add_game_group (page, *game);

  compat_show_preferences (parent, page);
}
