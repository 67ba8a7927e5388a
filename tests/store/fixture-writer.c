#include "config.h"

#include "store/fixture-writer.h"

#include "core/coach.h"
#include "core/level.h"
#include "formats/trail.h"
#include "host/host.h"
#include "learn/slip.h"
#include "learn/tutor.h"
#include "play/moves.h"
#include "store/settings.h"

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

/* The modes that go on from board to board, and a game with the pointer's path. */
static void
play_modes (Player *player)
{
  static const struct {
    const char *game;
    const char *purpose;
    const char *options;
  } modes[] = {
    { "fifteen", "relay", "size=3x3 mode=relay" },
    { "link", "rush", "rush=on" },
    { "mines", "path", "size=5x5 mines=3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    const Game *game = game_find (player->games, modes[i].game);
    Options level = options_from_literal (game, modes[i].options);
    Round *round;

    level.seed = 1;
    round = round_deal (&level, ORIGIN_DEALT);
    if (game == get_mines ()) {
      g_autoptr (Trail) trail = trail_new_empty ();

      for (int j = 0; j < 6; j++)
        trail_add (trail, (TrailPoint){ j * 100, j * 9, 40 - j * 5, j % 2 * TRAIL_LEFT });
      trail_store (trail, round);
    }

    finish (player, round, modes[i].purpose);
  }
}

static void
run_until_length (RecessShelf *shelf, int length)
{
  RecessMatch *match = recess_shelf_get_match (shelf);

  recess_clock_resume (recess_match_get_clock (match));
  while (!recess_match_is_over (match) &&
         round_get_length (recess_match_get_round (match)) < length)
    time_pass (1);
}

/* One match to its end, and one that is under way. Nobody steers the person's snake. */
static void
play_arena (Player *player, const Game *arena)
{
  RecessShelf *shelf = player_get_shelf (player, arena);

  shelf_deal (shelf, "rounds=3 blue=easy orange=none purple=none");
  run_until_length (shelf, G_MAXINT);
  shelf_deal (shelf, "portals=on");
  run_until_length (shelf, 3);
}

static void
make_own_move (RecessShelf *shelf)
{
  RecessMatch *match = recess_shelf_get_match (shelf);

  shelf_wait (shelf);
  while (round_get_length (recess_match_get_round (match)) == 0)
    shelf_play_at (shelf, "LR", 500);
}

/* An unfinished race against each other kind of rival. */
static void
play_races (Player *player, const Game *game)
{
  RecessShelf *shelf = player_get_shelf (player, game);
  const Options level = level_get_preset (game, 0);
  Round *replay = round_deal (&level, ORIGIN_DEALT);

  recess_shelf_race_computer (shelf, &level, PACE_STEADY);
  make_own_move (shelf);
  recess_shelf_race_person (shelf, &level);
  make_own_move (shelf);
  play_out (replay, "rival");
  recess_shelf_race_replay (shelf, replay);
  make_own_move (shelf);
}

static void
take_lessons (Player *player)
{
  RecessTutor *tutor = recess_tutor_for_shelf (player_get_shelf (player, get_mines ()));

  for (LessonStep step = LESSON_WATCH; step <= LESSON_LEARNT; step++)
    recess_tutor_add_drill (tutor, 0, step);
  recess_tutor_add_drill (tutor, 1, LESSON_WATCH);
  lose_a_game (player);
}

/* The keys whose default is empty, and so would not show their form. */
static void
choose_preferences (GSettings *settings)
{
  static const char *const chosen[][2] = {
    { "keys", "{'mines.mark': (uint32 1, ['<Shift>m'])}" },
    { "choices", "{'mines': 'size=9x9 mines=10 deal=classic'}" },
    { "custom-levels", "{'fifteen': 'size=6x3 mode=relay'}" },
    { "campaign-levels", "{'link': 'stage=1 time-bar=off'}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (chosen); i++)
    g_settings_set_value (settings, chosen[i][0], g_variant_new_parsed (chosen[i][1]));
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

  if (child == NULL)
    choose_preferences (settings);
}

void
fixture_write (Player *player)
{
  g_autofree char *file = player_get_path (player, SETTINGS_FILE);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (file, "/", NULL);
  g_autofree char *renamed = g_strconcat (player->games[0]->id, "-dealt", NULL);
  g_autofree char *backup = player_get_path (player, FIXTURE_BACKUP);
  g_autoptr (GSettings) usual = recess_settings_new (NULL);
  Options stale = level_get_preset (player->games[0], 0);

  /* A backup takes the preferences from the usual backend. */
  choose_preferences (usual);
  write_preferences (backend, NULL);
  for (const Game *const *game = player->games; *game != NULL; game++)
    write_preferences (backend, (*game)->id);

  player_launch (player);
  recess_store_set_name (player->store, "Player");
  finish (player, round_deal (&stale, ORIGIN_DEALT), "cleared");
  recess_store_clear (player->store, &stale);

  take_lessons (player);
  play_modes (player);
  play_races (player, game_find (player->games, "fifteen"));
  play_arena (player, game_find (player->games, "arena"));
  for (const Game *const *game = player->games; *game != NULL; game++)
    play_game (player, *game);

  recess_store_rename (player->store, renamed, "玩家 \"=1+1\"");
  recess_store_set_kept (player->store, renamed, true);
  recess_store_clear (player->store, NULL);
  recess_store_undo_clear (player->store);
  g_assert_null (player_back_up (player, backup));
  player_launch (player);
}
