#include "config.h"

#include "ui/application.h"

#include "games/games.h"
#include "store/settings.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/empty-theme.h"
#include "ui/introduction.h"
#include "ui/launch-options.h"
#include "ui/shortcuts.h"
#include "ui/signals.h"
#include "ui/widgets/compat-names.h"
#include "ui/window-open.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>

struct _RecessApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  RecessStore *store;
  RecessLibrary *library;
  RecessWindow *window; /* the application's own list holds it */
};

G_DEFINE_FINAL_TYPE (RecessApplication, recess_application, ADW_TYPE_APPLICATION)

RecessLibrary *
recess_application_get_library (RecessApplication *self)
{
  return self->library;
}

static RecessWindow *
get_window (RecessApplication *self)
{
  if (self->window == NULL) {
    self->window = recess_window_new (GTK_APPLICATION (self), self->settings, self->library);
    introduce_window (GTK_WINDOW (self->window));
    recess_store_recover (self->store);
  }

  return self->window;
}

static GtkWidget *
present_window (RecessApplication *self)
{
  recess_window_ensure_page (get_window (self));
  gtk_window_present (GTK_WINDOW (self->window));

  return GTK_WIDGET (self->window);
}

static void
play (RecessApplication *self, const char *id)
{
  const Game *game = game_find (games_list (), id);

  if (game != NULL)
    recess_window_show_game (get_window (self), game);

  present_window (self);
}

static void
on_play (GSimpleAction *action, GVariant *id, gpointer self)
{
  play (self, g_variant_get_string (id, NULL));
}

static void
on_play_named_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, g_action_get_name (G_ACTION (action)));
}

static void
on_open_code (GSimpleAction *action, GVariant *code, gpointer self)
{
  window_open_text (RECESS_WINDOW (present_window (self)), g_variant_get_string (code, NULL));
}

/* NULL while a dialog is open in it, as the same key would open that again and again. */
static GtkWidget *
get_dialog_parent (RecessApplication *self)
{
  GtkWidget *window = present_window (self);

  return compat_get_dialog (ADW_APPLICATION_WINDOW (window)) != NULL ? NULL : window;
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RecessApplication *self = data;
  GtkWidget *parent = get_dialog_parent (self);

  if (parent != NULL)
    preferences_dialog_show (parent, self->settings, recess_window_get_game (self->window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *parent = get_dialog_parent (self);

  if (parent != NULL)
    shortcuts_dialog_show (parent);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *parent = get_dialog_parent (self);

  if (parent != NULL)
    compat_show_about (parent);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RecessApplication *self = data;

  /* The window asks first if something would be lost. */
  if (self->window != NULL && !recess_window_save (self->window))
    gtk_window_close (GTK_WINDOW (self->window));
  else
    g_application_quit (G_APPLICATION (self));
}

static void
add_actions (RecessApplication *self)
{
  static const GActionEntry entries[] = {
    { "play", on_play, "s" },
    { "open-code", on_open_code, "s" },
    { "preferences", on_preferences },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
    { "quit", on_quit },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  /* The desktop file's actions cannot carry a parameter. */
  for (const Game *const *game = games_list (); *game != NULL; game++) {
    const GActionEntry entry = { (*game)->id, on_play_named_game };

    g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
  }
}

static void
apply_color_scheme (RecessApplication *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "color-scheme");
  const AdwColorScheme scheme = g_str_equal (name, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                : g_str_equal (name, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                              : ADW_COLOR_SCHEME_DEFAULT;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
save_everything (RecessApplication *self)
{
  if (self->window != NULL)
    recess_window_save (self->window);
}

static gboolean
on_asked_to_end (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
recess_application_startup (GApplication *application)
{
  RecessApplication *self = RECESS_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "recess", NULL);
  g_autoptr (GSettings) scores = recess_settings_new ("scores");

  empty_theme_install ();
  G_APPLICATION_CLASS (recess_application_parent_class)->startup (application);
  empty_theme_remove ();
  compat_mend_names ();

  self->store = recess_store_new (games_list (), scores, folder);
  self->library = recess_library_new (self->store, self->settings, NULL);
  gtk_window_set_default_icon_name (APP_ID);
  add_actions (self);
  shortcuts_bind (GTK_APPLICATION (self));

  connect_swapped (self->settings, "changed::color-scheme", apply_color_scheme, self);
  apply_color_scheme (self);

  g_signal_connect (self, "query-end", G_CALLBACK (save_everything), NULL);
  g_unix_signal_add (SIGTERM, on_asked_to_end, self);
  g_unix_signal_add (SIGINT, on_asked_to_end, self);
  g_unix_signal_add (SIGHUP, on_asked_to_end, self);
}

static void
recess_application_shutdown (GApplication *application)
{
  RecessApplication *self = RECESS_APPLICATION (application);

  /* A page may store something as it goes, such as a name that was being typed. */
  if (self->window != NULL) {
    recess_window_save (self->window);
    gtk_window_destroy (GTK_WINDOW (self->window));
  }
  recess_library_flush (self->library);

  G_APPLICATION_CLASS (recess_application_parent_class)->shutdown (application);
}

static void
recess_application_activate (GApplication *application)
{
  present_window (RECESS_APPLICATION (application));
}

static void
recess_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  window_open_file (RECESS_WINDOW (present_window (RECESS_APPLICATION (application))), files[0]);
}

static int
recess_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  return launch_options_handle (application, options,
                                RECESS_APPLICATION (application)->settings != NULL);
}

/* A second launch sends its request and ends. Flatpak's bus proxy ends with it and may drop what
 * it has not yet passed on, so wait for an answer that can only follow the request. */
static gboolean
recess_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  const gboolean handled = G_APPLICATION_CLASS (recess_application_parent_class)
                             ->local_command_line (application, arguments, status);

  if (g_application_get_is_registered (application) && g_application_get_is_remote (application)) {
    GVariant *answer = g_dbus_connection_call_sync (
      g_application_get_dbus_connection (application), APP_ID, "/", "org.freedesktop.DBus.Peer",
      "Ping", NULL, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);

    g_clear_pointer (&answer, g_variant_unref);
  }

  return handled;
}

static void
recess_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  RecessApplication *self = RECESS_APPLICATION (application);

  if (window == GTK_WINDOW (self->window))
    self->window = NULL;

  GTK_APPLICATION_CLASS (recess_application_parent_class)->window_removed (application, window);
}

static void
recess_application_dispose (GObject *object)
{
  RecessApplication *self = RECESS_APPLICATION (object);

  g_clear_object (&self->library);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (recess_application_parent_class)->dispose (object);
}

static void
recess_application_class_init (RecessApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_application_dispose;
  application_class->startup = recess_application_startup;
  application_class->shutdown = recess_application_shutdown;
  application_class->activate = recess_application_activate;
  application_class->open = recess_application_open;
  application_class->local_command_line = recess_application_local_command_line;
  application_class->handle_local_options = recess_application_handle_local_options;
  GTK_APPLICATION_CLASS (klass)->window_removed = recess_application_window_removed;
}

static void
recess_application_init (RecessApplication *self)
{
  self->settings = recess_settings_new (NULL);
  launch_options_add (G_APPLICATION (self));
}

RecessApplication *
recess_application_new (void)
{
  RecessApplication *self = g_object_new (RECESS_TYPE_APPLICATION, "application-id", APP_ID,
                                          "flags", G_APPLICATION_HANDLES_OPEN, NULL);

  compat_register_session (GTK_APPLICATION (self));
  g_application_set_resource_base_path (G_APPLICATION (self), "/recess");
  g_set_application_name (_ ("Recess"));

  return self;
}
