#include "config.h"

#include "store/player.h"

#include <glib/gstdio.h>
#include <string.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

Player *
player_new_for_games (const Game *const *games)
{
  Player *player = g_new0 (Player, 1);

  player->games = games;
  player->home = g_dir_make_tmp ("recess-XXXXXX", NULL);
  player->problems = g_string_new (NULL);
  return player;
}

Player *
player_new (void)
{
  Player *player = player_new_for_games (toy_games);

  player_launch (player);
  return player;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_remove (path) != 0 ? g_dir_open (path, 0, NULL) : NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }

  g_rmdir (path);
}

void
player_free (Player *player)
{
  player_quit (player);
  remove_tree (player->home);
  g_free (player->home);
  g_string_free (player->problems, TRUE);
  g_free (player);
}

static void
note_problem (Player *player, const char *message)
{
  g_string_append_printf (player->problems, "%s\n", message);
}

void
player_launch (Player *player)
{
  g_autofree char *file = player_get_path (player, SETTINGS_FILE);
  g_autofree char *folder = player_get_path (player, "data");
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) preferences = NULL;

  player_quit (player);
  g_string_truncate (player->problems, 0);

  backend = g_keyfile_settings_backend_new (file, "/", NULL);
  player->settings = g_settings_new_with_backend (APP_ID ".scores", backend);
  player->store = recess_store_new (player->games, player->settings, folder);
  g_signal_connect_swapped (player->store, "problem", G_CALLBACK (note_problem), player);
  recess_store_recover (player->store);

  preferences = g_settings_new_with_backend (APP_ID, backend);
  player->library = recess_library_new (player->store, preferences, &test_time);
}

void
player_kill (Player *player)
{
  g_assert_finalize_object (g_steal_pointer (&player->library));
  recess_store_flush (player->store);

  /* A worker may still hold a task of the store. */
  while (G_OBJECT (player->store)->ref_count > 1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_finalize_object (g_steal_pointer (&player->store));

  /* Changes that wait for room on the disk end with the program. */
  g_settings_revert (player->settings);
  g_clear_object (&player->settings);
}

void
player_quit (Player *player)
{
  if (player->store != NULL) {
    recess_library_flush (player->library);
    player_kill (player);
  }
}

RecessShelf *
player_get_shelf (Player *player, const Game *game)
{
  RecessShelf *shelf = recess_library_get_shelf (player->library, game);
  RecessMatch *match = recess_shelf_get_match (shelf);
  RecessAdvisor *advisor = recess_match_get_advisor (match);

  recess_clock_set_seen (recess_match_get_clock (match), player, true);
  recess_advisor_consent (advisor);
  g_signal_connect (advisor, "consent-needed", G_CALLBACK (recess_advisor_consent), NULL);
  return shelf;
}

Placing
player_add_script (Player *player, Script script)
{
  g_autoptr (Round) round = toy_play (script);

  return recess_store_add_result (player->store, round);
}

char *
player_get_path (const Player *player, const char *name)
{
  return g_build_filename (player->home, name, NULL);
}

char *
player_read (Player *player, const char *name)
{
  g_autofree char *path = player_get_path (player, name);
  char *text = NULL;

  if (player->store != NULL)
    recess_store_flush (player->store);

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

bool
player_has_file (Player *player, const char *name)
{
  g_autofree char *text = player_read (player, name);

  return text != NULL;
}

void
player_write (Player *player, const char *name, const char *text)
{
  g_autofree char *path = player_get_path (player, name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (
    g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void
player_remove (Player *player, const char *name)
{
  g_autofree char *path = player_get_path (player, name);

  remove_tree (path);
}

void
copy_tree (const char *source, const char *target)
{
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  g_autofree char *text = NULL;
  const char *name;
  gsize size;

  if (dir == NULL) {
    g_assert_true (g_file_get_contents (source, &text, &size, NULL));
    g_assert_true (g_file_set_contents_full (target, text, (gssize) size,
                                             G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
    return;
  }

  g_mkdir_with_parents (target, 0755);
  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *from = g_build_filename (source, name, NULL);
    g_autofree char *to = g_build_filename (target, name, NULL);

    copy_tree (from, to);
  }
}

static void
keep_result (GObject *store, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

Statistics *
player_load_statistics (Player *player, const Options *level)
{
  g_autoptr (GAsyncResult) result = NULL;

  recess_store_load_statistics (player->store, level, NULL, keep_result, &result);
  return recess_store_load_statistics_finish (player->store, wait_for (&result), NULL);
}

Round *
player_load_replay (Player *player, const char *id)
{
  g_autoptr (GAsyncResult) result = NULL;

  recess_store_load_replay (player->store, id, NULL, keep_result, &result);
  return recess_store_load_replay_finish (player->store, wait_for (&result), NULL);
}

char *
player_load_csv (Player *player)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GBytes) csv = NULL;

  recess_store_load_csv (player->store, NULL, keep_result, &result);
  csv = recess_store_load_csv_finish (player->store, wait_for (&result), NULL);
  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static GError *
run_backup (Player *player, const char *path,
            void (*begin) (RecessStore *, GFile *, GAsyncReadyCallback, gpointer))
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  GError *error = NULL;

  recess_library_save (player->library);
  begin (player->store, file, keep_result, &result);
  recess_store_backup_finish (player->store, wait_for (&result), &error);
  return error;
}

GError *
player_back_up (Player *player, const char *path)
{
  return run_backup (player, path, recess_store_back_up);
}

GError *
player_restore (Player *player, const char *path)
{
  return run_backup (player, path, recess_store_restore);
}

char *
player_spell_table (Player *player, const Options *level, int index)
{
  g_autoptr (GPtrArray) table = recess_store_list_table (player->store, level, index);
  const MetricSpec *spec = &level->game->metrics[level->game->ranking (level).metrics[index]];
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < table->len; i++) {
    const Result *result = table->pdata[i];
    gint64 value = 0;

    g_assert_true (result_get_value (result, spec->id, &value));
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT "%s", i > 0 ? " " : "", value,
                            result->assisted ? "*" : "");
  }

  return g_string_free (text, FALSE);
}

int
player_count_played (Player *player)
{
  Options level = options_from_literal (&race_game, "");
  g_autoptr (Statistics) statistics = player_load_statistics (player, &level);

  return statistics->played;
}

void
assert_file (Player *player, const char *name, const char *expected)
{
  g_autofree char *text = player_read (player, name);

  g_assert_cmpstr (text, ==, expected);
}

void
assert_told (Player *player, const char *words)
{
  const char *told;

  recess_store_flush (player->store);
  told = player->problems->str;

  if (words == NULL)
    g_assert_cmpstr (told, ==, "");
  else if (strstr (told, words) == NULL || strchr (told, '\n') != strrchr (told, '\n'))
    g_error ("Expected one problem with “%s”, but was told: %s", words, told);

  g_string_truncate (player->problems, 0);
}
