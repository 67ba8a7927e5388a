#include "ui/window-actions.h"

#include "games/games.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/pages/campaign/campaign-page.h"
#include "ui/pages/campaign/campaign-progress.h"
#include "ui/pages/chooser/chooser-page.h"
#include "ui/pages/daily/calendar-page.h"
#include "ui/pages/learn/learn.h"
#include "ui/pages/together/together-page.h"
#include "ui/pages/unfinished/unfinished-page.h"
#include "ui/window-backup.h"
#include "ui/window-open.h"

#include <glib/gi18n-lib.h>

/* NULL for an unknown @id, which can come over D-Bus. */
static RecessShelf *
find_shelf (RecessWindow *window, GVariant *id)
{
  const Game *game = game_find (games_list (), g_variant_get_string (id, NULL));

  return game != NULL ? recess_library_get_shelf (recess_window_get_library (window), game) : NULL;
}

static void
push (RecessWindow *window, GtkWidget *page)
{
  recess_window_push (window, page, recess_page_get_title (RECESS_PAGE (page)));
}

static void
on_play (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);

  if (shelf != NULL)
    recess_window_show_game (window, recess_shelf_get_game (shelf));
}

static void
on_choose (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessLibrary *library = recess_window_get_library (window);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    if (g_str_equal ((*game)->id, g_variant_get_string (id, NULL)))
      push (window, recess_chooser_page_new (library, *game));
    else if ((*game)->arena != NULL &&
             g_str_equal ((*game)->arena->id, g_variant_get_string (id, NULL)))
      push (window, recess_together_page_new (library, *game));
  }
}

static void
on_together (GSimpleAction *action, GVariant *id, gpointer window)
{
  const Game *game = game_find (games_list (), g_variant_get_string (id, NULL));

  if (game != NULL && game->coach != NULL)
    push (window, recess_together_page_new (recess_window_get_library (window), game));
}

static void
on_campaign (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);

  if (shelf != NULL && recess_shelf_get_game (shelf)->campaign != NULL)
    push (window, recess_campaign_page_new (shelf));
}

static void
on_next_stage (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);
  const int stage = shelf != NULL ? campaign_progress_get (shelf).next_stage : 0;

  if (stage == 0) {
    on_campaign (action, id, window);
    return;
  }

  recess_window_show_game (window, recess_shelf_get_game (shelf));
  campaign_play_stage (shelf, stage);
}

static void
on_daily (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);

  if (shelf == NULL || recess_shelf_get_game (shelf)->week == NULL)
    return;

  recess_window_show_game (window, recess_shelf_get_game (shelf));
  recess_shelf_deal_daily (shelf, recess_library_get_today (recess_window_get_library (window)));
}

static void
on_unfinished (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);

  if (shelf != NULL)
    push (window, recess_unfinished_page_new (shelf));
}

static void
on_learn (GSimpleAction *action, GVariant *id, gpointer window)
{
  RecessShelf *shelf = find_shelf (window, id);

  if (shelf != NULL && recess_shelf_get_game (shelf)->course != NULL)
    recess_window_push (window, recess_learn_page_new (shelf), _ ("Learn"));
}

static void
on_calendar (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  push (window, recess_calendar_page_new (recess_window_get_library (window)));
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_show_home (window);
}

static void
on_scores (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_show_scores (window);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  recess_window_go_back (window);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  help_dialog_show (window, recess_window_get_game (window));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_open_choose_file (window);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_open_clipboard (window);
}

static void
on_back_up (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_backup_write (window);
}

static void
on_restore (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_backup_restore (window);
}

static void
on_show_problem (GSimpleAction *action, GVariant *text, gpointer window)
{
  compat_alert (window, _ ("Something Went Wrong"), g_variant_get_string (text, NULL), NULL, NULL,
                NULL);
}

static const GActionEntry entries[] = {
  { "play", on_play, "s" },
  { "choose", on_choose, "s" },
  { "campaign", on_campaign, "s" },
  { "next-stage", on_next_stage, "s" },
  { "daily", on_daily, "s" },
  { "unfinished", on_unfinished, "s" },
  { "learn", on_learn, "s" },
  { "together", on_together, "s" },
  { "calendar", on_calendar },
  { "home", on_home },
  { "scores", on_scores },
  { "back", on_back },
  { "help", on_help },
  { "open", on_open },
  { "paste", on_paste },
  { "back-up", on_back_up },
  { "restore", on_restore },
  { "show-problem", on_show_problem, "s" },
};

void
window_actions_install (RecessWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

static void
enable (RecessWindow *window, const char *name, bool enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

void
window_actions_enable (RecessWindow *window, bool enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    enable (window, entries[i].name, enabled);

  enable (window, "back", enabled && recess_window_can_go_back (window));
}
