/* After any sequence of moves, new games, dailies, opened files, undos, restarts and kills, each
 * game that is to be kept can be resumed exactly, and each ending has one result. */
#include "play/moves.h"

#include "core/random.h"
#include "formats/record.h"

#include <string.h>

#define N_RUNS 12
#define N_ACTIONS 120

/* What the player has seen, noted without the help of the library. */
typedef struct {
  Player *player;
  RecessShelf *shelf;
  Random random;
  GHashTable *kept;    /* the id of each unfinished game with a move of their own, to its moves */
  GHashTable *own;     /* the ids of the games in which they have moved */
  GHashTable *endings; /* the ids of the games that have ended */
} Run;

static const Round *
get_round (const Run *run)
{
  return recess_shelf_peek_round (run->shelf);
}

static const char *
get_id (const Round *round)
{
  return round_get_extra (round, EXTRA_ID);
}

/* All of it but the marks that putting it aside may add. */
static char *
spell (const Round *round)
{
  g_autofree char *record = record_write (round);

  return g_strdup_printf ("%" G_GUINT64_FORMAT " %d %" G_GINT64_FORMAT " %s",
                          round_get_start (round)->options.seed, round_get_cursor (round),
                          round_get_clock (round), strstr (record, "board:"));
}

static void
note_round (Run *run)
{
  const Round *round = get_round (run);
  const char *id = get_id (round);

  g_hash_table_remove (run->kept, id);
  if (round_get_state (round)->status != STATUS_PLAYING)
    g_hash_table_add (run->endings, g_strdup (id));
  else if (g_hash_table_contains (run->own, id) || round_get_origin (round) == ORIGIN_DAILY)
    g_hash_table_insert (run->kept, g_strdup (id), spell (round));
}

static void
move (Run *run, const char *kinds, int pace)
{
  if (round_get_state (get_round (run))->status == STATUS_PLAYING) {
    g_hash_table_add (run->own, g_strdup (get_id (get_round (run))));
    shelf_play_at (run->shelf, kinds, pace);
  }
}

/* The settings are the last to be written, so a kill may leave them at any earlier state. */
static void
kill_and_launch (Run *run, const char *old_settings)
{
  g_autofree char *id = g_strdup (get_id (get_round (run)));
  const gint64 clock = round_get_clock (get_round (run));

  /* A change to a board at rest is written within this time. */
  if (!recess_clock_is_running (recess_match_get_clock (recess_shelf_get_match (run->shelf))))
    time_stall (200);

  player_kill (run->player);
  if (old_settings != NULL)
    player_write (run->player, SETTINGS_FILE, old_settings);
  player_launch (run->player);
  run->shelf = player_get_shelf (run->player, &race_game);

  g_assert_cmpint (clock - round_get_clock (get_round (run)), <=, 2000);
  if (g_hash_table_contains (run->endings, id) && strcmp (id, get_id (get_round (run))) != 0)
    g_hash_table_remove (run->kept, id);
  else
    g_assert_cmpstr (get_id (get_round (run)), ==, id);

  if (!standing_has_own_moves (get_round (run)))
    g_hash_table_remove (run->own, id);
}

static void
act (Run *run, const char *old_settings)
{
  const guint n_unfinished = recess_shelf_count_unfinished (run->shelf);
  g_autofree char *day = day_format (recess_library_get_today (run->player->library));

  switch (random_below (&run->random, 16)) {
  case 0:
    move (run, random_below (&run->random, 2) == 0 ? "W" : "L", 50);
    break;
  case 1:
    shelf_deal (run->shelf, random_below (&run->random, 2) == 0 ? "" : "stage=first");
    break;
  case 2:
    shelf_deal_daily (run->shelf, day);
    break;
  case 3:
    recess_shelf_play (run->shelf,
                       toy_play ((Script){ .id = "file", .moves = 2, .unfinished = true }));
    break;
  case 4:
    recess_shelf_restart (run->shelf);
    break;
  case 5:
  case 6:
    recess_advisor_undo (shelf_get_advisor (run->shelf));
    break;
  case 7:
    recess_advisor_redo (shelf_get_advisor (run->shelf));
    break;
  case 8:
    if (n_unfinished > 0)
      recess_shelf_resume (
        run->shelf,
        shelf_get_unfinished (run->shelf, random_below (&run->random, (int) n_unfinished)));
    break;
  case 9:
    kill_and_launch (run, random_below (&run->random, 2) == 0 ? old_settings : NULL);
    break;
  case 10:
    player_quit (run->player);
    time_sleep (G_TIME_SPAN_DAY / 2000);
    player_launch (run->player);
    run->shelf = player_get_shelf (run->player, &race_game);
    break;
  default:
    move (run, "ms", random_below (&run->random, 1500));
    break;
  }
}

static void
assert_kept (Run *run, const Round *round)
{
  g_autofree char *spelled = spell (round);

  g_assert_cmpstr (spelled, ==, g_hash_table_lookup (run->kept, get_id (round)));
}

static void
assert_each_game_resumes (Run *run)
{
  const guint n_unfinished = recess_shelf_count_unfinished (run->shelf);
  const bool keeps_current = g_hash_table_contains (run->kept, get_id (get_round (run)));

  g_assert_cmpuint (n_unfinished + keeps_current, ==, g_hash_table_size (run->kept));
  if (keeps_current)
    assert_kept (run, get_round (run));

  for (guint i = 0; i < n_unfinished; i++) {
    recess_shelf_resume (run->shelf, shelf_get_unfinished (
                                       run->shelf, recess_shelf_count_unfinished (run->shelf) - 1));
    assert_kept (run, get_round (run));
  }
}

static void
assert_each_ending_has_one_result (Run *run)
{
  g_autofree char *text = player_read (run->player, HISTORY);
  g_autoptr (History) history = history_new (g_string_new (text));
  guint n_ended = 0;

  for (guint i = 0; i < history->results->len; i++) {
    const Result *result = history->results->pdata[i];

    n_ended += result->status != STATUS_PLAYING;
    g_assert_cmpint (g_hash_table_contains (run->endings, result->id), ==,
                     result->status != STATUS_PLAYING);
  }

  g_assert_cmpuint (n_ended, ==, g_hash_table_size (run->endings));
}

static void
test_nothing_played_is_lost (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 50 : 1) * N_RUNS; seed++) {
    g_autoptr (Player) player = player_new ();
    g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr (GHashTable) own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (GHashTable) endings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    Run run = { player, player_get_shelf (player, &race_game), random_new (seed, 0), kept, own,
                endings };
    g_autofree char *old_settings = NULL;

    g_test_message ("Seed %d", seed);
    for (int i = 0; i < N_ACTIONS; i++) {
      act (&run, old_settings);
      note_round (&run);
      if (i % 20 == 0) {
        g_free (old_settings);
        old_settings = player_read (player, SETTINGS_FILE);
      }
    }

    player_launch (player);
    run.shelf = player_get_shelf (player, &race_game);
    assert_each_ending_has_one_result (&run);
    assert_each_game_resumes (&run);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/properties/nothing-played-is-lost", test_nothing_played_is_lost);

  return g_test_run ();
}
