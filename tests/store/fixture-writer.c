#include "config.h"

#include "store/fixture-writer.h"

#include "core/coach.h"
#include "core/level.h"
#include "host/host.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

GDateTime *
fixture_get_day (void)
{
  return g_date_time_new_utc (2026, 12, 25, 12, 0, 0);
}

/* The coach's moves, as if a player had made them. */
static void
play_out (Round *round, const char *purpose)
{
  const Game *game = round_get_game (round);
  g_autofree char *id = g_strjoin ("-", game->id, purpose, NULL);
  g_autoptr (Round) guide = round_copy (round);

  g_assert_true (coach_play_out (guide, &(Work){ host_get_tables (game) }, NULL));
  round_set_extra (round, EXTRA_ID, id);

  for (int i = 0; i < round_get_length (guide); i++) {
    Step step = round_get_step (guide, i);

    g_assert_true (round_play (round, &step.move, step.time, NULL));
  }
}

/* Takes @round. */
static void
finish (Player *player, Round *round, const char *purpose)
{
  play_out (round, purpose);
  recess_store_add_result (player->store, round);
  round_free (round);
}

static void
play_game (Player *player, const Game *game)
{
  Options level = level_get_preset (game, 0);
  g_autoptr (GDateTime) day = fixture_get_day ();
  g_autoptr (Round) saved = NULL;

  level.seed = 1;
  finish (player, round_deal (&level, ORIGIN_DEALT), "dealt");
  finish (player, recess_store_deal_daily (player->store, game, day), "daily");

  if (game->campaign != NULL) {
    Options stage = campaign_get_stage_options (game, 1, NULL);

    finish (player, round_deal (&stage, ORIGIN_DEALT), "stage");
  }

  level.seed = 2;
  saved = round_deal (&level, ORIGIN_DEALT);
  play_out (saved, "saved");
  round_undo (saved);
  round_undo (saved);
  recess_store_save_game (player->store, saved);
}

static void
write_preferences (GSettingsBackend *backend, const char *child)
{
  g_autofree char *id = g_strjoin (".", APP_ID, child, NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (id, backend);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++) {
    g_autoptr (GVariant) value = g_settings_get_value (settings, *key);

    g_settings_set_value (settings, *key, value);
  }
}

void
fixture_write (Player *player)
{
  g_autofree char *file = player_get_path (player, SETTINGS_FILE);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (file, "/", NULL);
  g_autofree char *renamed = g_strconcat (player->games[0]->id, "-dealt", NULL);
  Options stale = level_get_preset (player->games[0], 0);

  write_preferences (backend, NULL);
  for (const Game *const *game = player->games; *game != NULL; game++)
    write_preferences (backend, (*game)->id);

  player_launch (player);
  recess_store_set_name (player->store, "Player");
  finish (player, round_deal (&stale, ORIGIN_DEALT), "cleared");
  recess_store_clear (player->store, &stale);

  for (const Game *const *game = player->games; *game != NULL; game++)
    play_game (player, *game);

  recess_store_rename (player->store, renamed, "玩家 \"=1+1\"");
  recess_store_clear (player->store, NULL);
  recess_store_undo_clear (player->store);
  player_launch (player);
}
