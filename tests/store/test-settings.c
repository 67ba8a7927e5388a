/* The settings as a Flatpak has them: in a key file, which is never written while a clock runs. */
#include "config.h"

#include "store/settings.h"

#include <glib/gstdio.h>
#include <string.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static char *key_file;

/* As another program, or the next launch, would find them. */
static GSettings *
open_from_disk (void)
{
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (key_file, "/", NULL);

  return g_settings_new_with_backend (APP_ID, backend);
}

static void
assert_last_game (GSettings *settings, const char *expected)
{
  g_autofree char *game = g_settings_get_string (settings, "last-game");

  g_assert_cmpstr (game, ==, expected);
}

static void
count_change (int *n_changes)
{
  ++*n_changes;
}

static void
test_a_change_is_seen_at_once_and_kept (void)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GSettings) other = recess_settings_new (NULL);
  g_autoptr (GSettings) disk = NULL;
  int n_changes = 0;

  g_signal_connect_swapped (other, "changed::last-game", G_CALLBACK (count_change), &n_changes);
  g_settings_set_string (settings, "last-game", "snake");
  assert_last_game (other, "snake");
  g_assert_cmpint (n_changes, >=, 1);
  g_signal_handlers_disconnect_by_data (other, &n_changes);

  disk = open_from_disk ();
  assert_last_game (disk, "snake");
}

static void
test_a_change_waits_while_it_is_held (void)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GSettings) before = NULL;
  g_autoptr (GSettings) after = NULL;

  g_settings_set_string (settings, "last-game", "mines");
  recess_settings_hold (&before, true);
  recess_settings_hold (&after, true);
  g_settings_set_string (settings, "last-game", "fifteen");
  recess_settings_hold (&before, false);

  before = open_from_disk ();
  assert_last_game (before, "mines");
  assert_last_game (settings, "fifteen");

  recess_settings_hold (&after, false);
  after = open_from_disk ();
  assert_last_game (after, "fifteen");
}

static void
test_another_program_is_followed_and_not_overwritten (void)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);
  g_autoptr (GSettings) disk = NULL;

  g_settings_set_boolean (settings, "show-clock", TRUE);
  recess_settings_flush ();

  disk = open_from_disk ();
  g_settings_set_boolean (disk, "show-clock", FALSE);
  while (g_settings_get_boolean (settings, "show-clock"))
    g_main_context_iteration (NULL, TRUE);

  g_settings_set_string (settings, "last-game", "link");
  recess_settings_flush ();
  g_object_unref (disk);
  disk = open_from_disk ();
  assert_last_game (disk, "link");
  g_assert_false (g_settings_get_boolean (disk, "show-clock"));
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("recess-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  key_file = g_build_filename (home, "glib-2.0", "settings", "keyfile", NULL);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/settings/a-change-is-seen-at-once-and-kept",
                   test_a_change_is_seen_at_once_and_kept);
  g_test_add_func ("/settings/a-change-waits-while-it-is-held",
                   test_a_change_waits_while_it_is_held);
  g_test_add_func ("/settings/another-program-is-followed-and-not-overwritten",
                   test_another_program_is_followed_and_not_overwritten);

  status = g_test_run ();
  while (g_str_has_prefix (key_file, home) && g_remove (key_file) == 0)
    *strrchr (key_file, '/') = '\0';

  return status;
}
