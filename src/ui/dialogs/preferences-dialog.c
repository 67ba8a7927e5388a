#include "games/games.h"
#include "store/settings.h"
#include "ui/board/keys-group.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/games/boards.h"
#include "ui/widgets/rows.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

static AdwPreferencesPage *
create_general_page (GSettings *settings)
{
  const char *const color_schemes[] = { _ ("Follow System"), _ ("Light"), _ ("Dark"), NULL };
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("General"),
                                           "icon-name", "emblem-system-symbolic", NULL);
  AdwPreferencesGroup *group = dialog_add_group (page, _ ("All Games"));

  rows_add_setting_choice (group, settings, "color-scheme", _ ("Style"), color_schemes);
  rows_add_setting_switch (group, settings, "show-clock", _ ("Show the Clock"), NULL);
  rows_add_setting_switch (group, settings, "sounds", _ ("Sounds"), NULL);
  rows_add_setting_switch (group, settings, "expert-figures", _ ("Expert Figures"),
                           _ ("Averages beside the board, and every figure of a result"));

  return page;
}

/* Its previews take time to draw, so a page is filled when it is first shown. */
static void
fill_game_page (AdwPreferencesPage *page, const Game *game)
{
  const RecessBoardClass *klass = recess_board_class_for_game (game);
  g_autoptr (GSettings) settings = recess_settings_new (game->id);

  g_signal_handlers_disconnect_by_func (page, fill_game_page, (gpointer) game);

  if (klass->add_preferences != NULL && settings != NULL)
    klass->add_preferences (dialog_add_group (page, NULL), settings);
  adw_preferences_page_add (page, recess_keys_group_new (game));
}

static AdwPreferencesPage *
create_game_page (const Game *game)
{
  g_autofree char *icon_name = words_get_icon_name (game);
  AdwPreferencesPage *page =
    g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ (game->name), "icon-name", icon_name, NULL);

  g_signal_connect (page, "map", G_CALLBACK (fill_game_page), (gpointer) game);
  return page;
}

void
preferences_dialog_show (GtkWidget *parent, GSettings *settings, const Game *game)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();
  AdwPreferencesPage *first = create_general_page (settings);

  g_ptr_array_add (pages, first);
  for (const Game *const *each = games_list (); *each != NULL; each++) {
    AdwPreferencesPage *page = create_game_page (*each);

    g_ptr_array_add (pages, page);
    if (*each == game)
      first = page;
  }

  compat_show_preferences (parent, pages, first);
}
