/* Plain rows, because GtkShortcutsWindow does not fit a phone. */
#include "games/games.h"
#include "ui/board/keyboard.h"
#include "ui/board/keys-group.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/shortcuts.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_KEYS_IN_A_LINE 4

/* Single keys share a line and each chord has its own, so that a row fits a narrow window. */
static void
add_shortcut (AdwPreferencesGroup *group, const char *title, const char *accelerator)
{
  g_auto (GStrv) alternatives = g_strsplit (accelerator, " ", -1);
  GtkWidget *keys = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *line = NULL;
  int room = 0;

  for (char **alternative = alternatives; *alternative != NULL; alternative++) {
    /* A name such as Page_Up makes a wide key. */
    const int needed = **alternative == '<'         ? MAX_KEYS_IN_A_LINE
                       : strchr (*alternative, '_') ? 2
                                                    : 1;

    if (needed > room) {
      line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);
      gtk_box_append (GTK_BOX (keys), line);
      room = MAX_KEYS_IN_A_LINE;
    }

    gtk_box_append (GTK_BOX (line), compat_shortcut_label_new (*alternative));
    room -= needed;
  }

  gtk_widget_add_css_class (keys, "keys");
  rows_add (group, title, keys);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title, const RecessShortcut *shortcut)
{
  AdwPreferencesGroup *group = dialog_add_group (page, title);

  for (; shortcut != NULL && shortcut->title != NULL; shortcut++)
    add_shortcut (group, _ (shortcut->title), shortcut->accelerator);

  return group;
}

void
shortcuts_dialog_show (GtkWidget *parent)
{
  AdwPreferencesPage *page = NULL;
  GtkWidget *content = dialog_content_new (&page);

  add_group (page, _ ("Playing"), shortcuts_list_playing ());

  for (int i = 0; games_list ()[i] != NULL; i++) {
    const Game *game = games_list ()[i];
    g_autofree char *accelerator = shortcuts_get_for_game (i);
    g_autoptr (GArray) keys = recess_keys_list_shortcuts (game);

    add_shortcut (add_group (page, _ (game->name), &g_array_index (keys, RecessShortcut, 0)),
                  _ ("Go to this game"), accelerator);
  }

  add_group (page, _ ("Exploring the Board"), recess_keyboard_list_shortcuts ());
  add_group (page, _ ("General"), shortcuts_list_general ());

  compat_dialog_present (parent, content, _ ("Keyboard Shortcuts"), 560, 640);
}
