#include "games/games.h"
#include "store/settings.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/games/boards.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

static void
add_general_group (AdwPreferencesPage *page, GSettings *settings)
{
  const char *const color_schemes[] = { _ ("Follow System"), _ ("Light"), _ ("Dark"), NULL };
  AdwPreferencesGroup *group = dialog_add_group (page, _ ("All Games"));

  rows_add_setting_choice (group, settings, "color-scheme", _ ("Style"), color_schemes);
  rows_add_setting_switch (group, settings, "show-clock", _ ("Show the Clock"), NULL);
  rows_add_setting_switch (group, settings, "sounds", _ ("Sounds"), NULL);
}

static void
add_game_group (AdwPreferencesPage *page, const Game *game)
{
  const RecessBoardClass *klass = recess_board_class_for_game (game);
  g_autoptr (GSettings) settings = recess_settings_new (game->id);

  if (klass->add_preferences != NULL && settings != NULL)
    klass->add_preferences (dialog_add_group (page, _ (game->name)), settings);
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
