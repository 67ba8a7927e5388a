#include "config.h"

#include "store/fixture-writer.h"

#include "core/coach.h"
#include "core/level.h"
#include "host/host.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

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
  RecessShelf *shelf = player_get_shelf (player, game);
  g_autoptr (Round) saved = NULL;

  level.seed = 1;
  finish (player, round_deal (&level, ORIGIN_DEALT), "dealt");
  finish (player, daily_deal (game, day_parse (FIXTURE_DAY)), "daily");

  if (game->campaign != NULL) {
    Options stage = campaign_get_stage_options (game, 1, NULL);

    finish (player, round_deal (&stage, ORIGIN_DEALT), "stage");
  }

  level.seed = 2;
  saved = round_deal (&level, ORIGIN_DEALT);
  play_out (saved, "saved");
  round_undo (saved);
  round_undo (saved);
  recess_store_give_up (player->store, saved);
  recess_store_add_race (player->store, saved, "computer-easy", RACE_WON);

  /* One game to be put aside, and a race against the first result. */
  recess_shelf_play (shelf, round_copy (saved));
  recess_court_set_extra (recess_match_get_court (recess_shelf_get_match (shelf)), EXTRA_OWN_MOVES,
                          NULL);
  recess_shelf_race_best (shelf, &level);
  wait_until (!recess_shelf_is_dealing (shelf));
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
  g_autofree char *backup = player_get_path (player, FIXTURE_BACKUP);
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
  recess_store_set_kept (player->store, renamed, true);
  recess_store_clear (player->store, NULL);
  recess_store_undo_clear (player->store);
  g_assert_null (player_back_up (player, backup));
  player_launch (player);
}
