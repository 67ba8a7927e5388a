#include "ui/shortcuts.h"

#include "games/games.h"
#include "ui/latin-keys.h"

#include <glib/gi18n-lib.h>

const RecessShortcut *
shortcuts_list_general (void)
{
  static const RecessShortcut shortcuts[] = {
    { "<Alt>Home", N_ ("All Games"), "win.home" },
    { "<Control>t", N_ ("High Scores"), "win.scores" },
    { "<Control>o", N_ ("Open a replay or a board"), "win.open" },
    { "<Control>v", N_ ("Paste a game code or a board") },
    { "F1", N_ ("How to Play"), "win.help" },
    { "F10", N_ ("Main Menu") },
    { "<Control>comma", N_ ("Preferences"), "app.preferences" },
    { "<Control>question", N_ ("Keyboard Shortcuts"), "app.shortcuts" },
    { "<Control>w", N_ ("Close the window"), "window.close" },
    { "<Control>q", N_ ("Quit"), "app.quit" },
    { NULL },
  };

  return shortcuts;
}

const RecessShortcut *
shortcuts_list_playing (void)
{
  static const RecessShortcut shortcuts[] = {
    { "<Control>n", N_ ("New Game"), "win.new-game" },
    { "<Control>l", N_ ("Choose a Level"), "win.levels" },
    { "<Control>r", N_ ("Restart"), "win.restart" },
    { "<Control>z", N_ ("Undo"), "win.undo" },
    { "<Shift><Control>z", N_ ("Redo"), "win.redo" },
    { "<Control>h", N_ ("Hint"), "win.hint" },
    { "<Shift><Control>h", N_ ("Let the computer play"), "win.autoplay" },
    { "<Control>p Escape", N_ ("Pause"), "win.pause" },
    { "Return", N_ ("Play again after a game") },
    { "<Control>c", N_ ("Copy the game code"), "win.copy-code" },
    { "<Control>plus <Control>equal", N_ ("Zoom in"), "board.zoom-in" },
    { "<Control>minus", N_ ("Zoom out"), "board.zoom-out" },
    { "<Control>0", N_ ("Fit the board"), "board.zoom-reset" },
    { NULL },
  };

  return shortcuts;
}

char *
shortcuts_get_for_game (int index)
{
  return g_strdup_printf ("<Control>%d <Alt>%d", index + 1, index + 1);
}

static void
bind (GtkApplication *application, const char *action, const char *accelerator)
{
  g_auto (GStrv) keys = g_strsplit (accelerator, " ", -1);
  const guint last = g_strv_length (keys) - 1;

  /* Escape is bound late. */
  if (g_str_equal (keys[last], "Escape"))
    g_clear_pointer (&keys[last], g_free);

  gtk_application_set_accels_for_action (application, action, (const char *const *) keys);
}

static void
bind_all (GtkApplication *application, const RecessShortcut *shortcut)
{
  for (; shortcut->title != NULL; shortcut++) {
    if (shortcut->action != NULL)
      bind (application, shortcut->action, shortcut->accelerator);
  }
}

void
shortcuts_bind (GtkApplication *application)
{
  bind_all (application, shortcuts_list_general ());
  bind_all (application, shortcuts_list_playing ());

  for (int i = 0; games_list ()[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("win.play::", games_list ()[i]->id, NULL);
    g_autofree char *accelerator = shortcuts_get_for_game (i);

    bind (application, action, accelerator);
  }
}

void
shortcuts_bind_late (GtkWidget *window)
{
  static const char *const bindings[][2] = {
    { "<Control>v|<Shift>Insert", "win.paste" },
    { "Escape", "win.pause" },
    { "Escape|<Alt>Left", "win.back" },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++) {
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (bindings[i][0]),
                        gtk_named_action_new (bindings[i][1])));
  }

  gtk_widget_add_controller (window, keys);
  latin_keys_extend_shortcuts (window);
}
