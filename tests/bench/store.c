/* The store with a long history, and the replay viewer's work on a long round. Each is measured
 * at two sizes, ten times apart. Times are CPU milliseconds, the median of several runs. */

#include "core/level.h"
#include "formats/document.h"
#include "formats/record.h"
#include "games/games.h"
#include "play/moves.h"
#include "support/support.h"

#define N_RUNS 9
#define N_SEEKS 200
#define SAVING_SECONDS 120

typedef void (*Task) (gpointer subject);

/* @prepare, which may be NULL, is left out of the time. */
static void
report (const char *title, Task prepare, Task task, gpointer subject)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < N_RUNS; i++) {
    double process;
    double thread;

    if (prepare != NULL)
      prepare (subject);

    process = cpu_seconds ();
    thread = thread_cpu_seconds ();
    task (subject);
    g_array_append_vals (own, &(double){ thread_cpu_seconds () - thread }, 1);
    g_array_append_vals (all, &(double){ cpu_seconds () - process }, 1);
  }

  g_print ("  %-28s %8.2f ms, %8.2f on the calling thread\n", title, 1000 * percentile (all, 0.5),
           1000 * percentile (own, 0.5));
}

/* Results of every preset of every game, of which half are at the first game's first. */
static char *
make_history (int n_results)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (Options));
  GString *history = g_string_new (NULL);
  Random random = random_new (1, 0);

  for (const Game *const *game = games_list (); *game != NULL; game++) {
    for (int i = 0; i < (*game)->n_presets; i++)
      g_array_append_vals (levels, (Options[]){ level_get_preset (*game, i) }, 1);
  }

  for (int i = 0; i < n_results; i++) {
    const Options *level =
      &g_array_index (levels, Options, i % 2 * random_below (&random, (int) levels->len));
    g_autofree char *id = g_uuid_string_random ();
    g_autofree char *text = result_level_for_options (level);
    g_autoptr (GString) values = g_string_new (NULL);
    g_autofree char *line = NULL;

    for (int metric = 0; metric < level->game->n_metrics; metric++) {
      if (result_keeps_metric (level, metric))
        g_string_append_printf (values, "%s=%d ", level->game->metrics[metric].id,
                                random_below (&random, 99999));
    }

    line = history_line_format (&(Entry){
      ENTRY_RESULT,
      { id, text, g_strchomp (values->str), "", "Player", 1700000000 + i * 600LL, STATUS_WON } });
    g_string_append_printf (history, "%s\n", line);
  }

  return g_string_free (history, FALSE);
}

static void
quit (gpointer player)
{
  player_quit (player);
}

/* All that the home page asks of the library. */
static void
launch (gpointer data)
{
  Player *player = data;

  player_launch (player);
  for (const Game *const *game = games_list (); *game != NULL; game++)
    recess_shelf_count_unfinished (recess_library_get_shelf (player->library, *game));
}

static void
put_games_aside (Player *player, int n_games)
{
  for (int i = 0; i < n_games; i++) {
    const Options level = level_get_default (games_list ()[i % 4]);
    g_autoptr (Round) round = round_deal (&level, ORIGIN_DEALT);
    g_autofree char *record = record_write (round);
    g_autofree char *name = g_strdup_printf ("data/unfinished/%s/%d.recess", level.game->id, i);

    player_write (player, name, record);
  }
}

static void
lose_settings (gpointer player)
{
  player_quit (player);
  player_remove (player, SETTINGS_FILE);
}

static void
open_scores (gpointer player)
{
  const Game *game = games_list ()[0];
  Options level = level_get_preset (game, 0);
  RecessStore *store = ((Player *) player)->store;

  g_array_unref (recess_store_list_levels (store, game));
  g_ptr_array_unref (recess_store_list_table (store, &level, 0));
  g_ptr_array_unref (recess_store_list_recent (store, game));
  statistics_free (player_load_statistics (player, &level));
}

static void
add_result (gpointer player)
{
  Options level = options_from_literal (game_find (games_list (), "fifteen"), "size=2x2");
  g_autoptr (Round) round = round_deal (&level, ORIGIN_DEALT);
  g_autofree char *id = g_uuid_string_random ();

  round_set_extra (round, EXTRA_ID, id);
  g_assert_true (coach_play_out (round, &(Work){ NULL }, NULL));
  recess_store_add_result (((Player *) player)->store, round);
  recess_store_flush (((Player *) player)->store);
}

static void
export_csv (gpointer player)
{
  g_free (player_load_csv (player));
}

static void
measure_history (int n_results)
{
  g_autoptr (Player) player = player_new_for_games (games_list ());
  g_autofree char *history = make_history (n_results);

  g_print ("%d results, %d unfinished games\n", n_results, n_results / 200);
  put_games_aside (player, n_results / 200);
  player_write (player, HISTORY, history);
  report ("start after lost settings", lose_settings, launch, player);
  report ("start", quit, launch, player);
  report ("tables, the first time", launch, open_scores, player);
  report ("tables and statistics", NULL, open_scores, player);
  report ("add a result", NULL, add_result, player);
  report ("export", NULL, export_csv, player);
}

typedef struct {
  Round *round;
  Round *copy;
  Document *record;
} Replay;

static void
copy_round (gpointer data)
{
  Replay *replay = data;

  round_free (replay->copy);
  replay->copy = round_copy (replay->round);
  round_seek (replay->copy, 0);
}

static void
seek_to_end (gpointer data)
{
  Replay *replay = data;

  round_seek (replay->copy, round_get_length (replay->copy));
}

static void
write_record (gpointer replay)
{
  g_free (record_write (((Replay *) replay)->round));
}

static void
read_record (gpointer replay)
{
  round_free (record_read (games_list (), ((Replay *) replay)->record, NULL));
}

static void
measure_replay (int n_moves)
{
  Options level = options_from_literal (game_find (games_list (), "fifteen"), "size=100x100");
  g_autoptr (Round) round = round_deal (&level, ORIGIN_DEALT);
  g_autofree char *text = NULL;
  Random random = random_new (1, 0);
  Replay replay = { round };
  double slowest = 0;

  while (round_get_length (round) < n_moves)
    round_play (round, &(Move){ .kind = "UDLR"[random_below (&random, 4)] },
                round_get_clock (round) + 100 + random_below (&random, 400), NULL);
  text = record_write (round);
  replay.record = document_new_from_text ("replay", text);

  g_print ("%d moves\n", n_moves);
  report ("copy, to save or to view", NULL, copy_round, &replay);
  report ("write", NULL, write_record, &replay);
  report ("read", NULL, read_record, &replay);
  report ("first seek, to the end", copy_round, seek_to_end, &replay);

  for (int i = 0; i < N_SEEKS; i++) {
    double seconds = thread_cpu_seconds ();

    round_seek (replay.copy, random_below (&random, n_moves));
    seconds = thread_cpu_seconds () - seconds;
    slowest = MAX (slowest, seconds);
  }
  g_print ("  %-28s %8.2f ms\n", "slowest later seek", 1000 * slowest);

  round_free (replay.copy);
  document_free (replay.record);
}

/* Play on the tests' time, with the CPU that saving takes as a share of it. */
static void
measure_saving (int n_moves)
{
  const Game *game = game_find (games_list (), "fifteen");
  const Options level = options_from_literal (game, "size=100x100");
  g_autoptr (Player) player = player_new_for_games (games_list ());
  Round *round = round_deal (&level, ORIGIN_DEALT);
  Random random = random_new (1, 0);
  RecessShelf *shelf;
  double seconds;

  while (round_get_length (round) < n_moves)
    round_play (round, &(Move){ .kind = "UDLR"[random_below (&random, 4)] },
                round_get_clock (round) + 100 + random_below (&random, 400), NULL);

  player_launch (player);
  shelf = player_get_shelf (player, game);
  recess_shelf_play (shelf, round);
  recess_library_flush (player->library);

  seconds = cpu_seconds ();
  for (int i = 0; i < SAVING_SECONDS; i++) {
    shelf_play_at (shelf, "LR", 500);
    recess_store_flush (player->store);
  }

  g_print ("saving at %7d moves: %.1f%% of a core\n", n_moves,
           100 * (cpu_seconds () - seconds) / SAVING_SECONDS);
}

int
main (void)
{
  measure_history (20);
  measure_history (10000);
  measure_history (100000);
  measure_replay (100000);
  measure_replay (1000000);
  measure_saving (1000);
  measure_saving (100000);
  measure_saving (2400000);
  return 0;
}
