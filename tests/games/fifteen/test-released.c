/* The digests and codes here were taken from release 1.0.0. They must never change. */
#include "core/random.h"
#include "formats/code.h"
#include "games/fifteen/rules.h"

#define N_SEEDS 100
#define N_MOVES 200

typedef struct {
  const char *options;
  const char *deals; /* a digest of the codes and boards of N_SEEDS seeds */
  const char *games; /* and of the games that N_MOVES random moves make of them */
} Golden;

static const Golden goldens[] = {
  { "size=2x2", "9702ba6d9e82b6e79070e1e9e2fdabbc", "73dd8bece148f5205c47977f513f1dfd" },
  { "size=3x2", "02be5c091e61e999064a388f0299825b", "0d6f60f78a18e06e77e3ba369d89ed33" },
  { "size=2x5", "500eb5ac75d1be3261db0c62967039f6", "253b61f63c3baca5e1a87b4452570b7b" },
  { "size=3x3", "8262881c622801b2b878fcd2ac3b7697", "44ead425fb931b655aa8bd6461ea3fd6" },
  { "size=4x4", "dce837d7e44b8406f5788b4466444208", "6836880377b80d7d0190c46c3ee35a42" },
  { "size=5x5", "9a0ab4b30024e7c12b400bc9bc956ce4", "8bb41c71c03558872d8fb9699689e582" },
  { "size=6x6", "1f9a0379722aed49d882337598c41e46", "b4d8d6910782684b45a18c02b1a83e52" },
  { "size=7x4", "ccdda9a0f00b4892397d239cace1062d", "da762d98a3f0700a32d4e6b110377a19" },
  { "size=10x10", "8c48620f07e91543f8d90efe4fdf920d", "ded6277c9f20983c0f87ba09c761cc1c" },
  { "size=17x3", "4b0a102e98a6b8ae870d11694184baa9", "e26f439783a118b5a353887a943c0fab" },
  { "size=2x100", "e304166e5c53f85a37d8d3cc84e4038d", "b5eb8e186c66cb8d4b67c7a83ee76639" },
  { "size=100x100", "3707071fdc1b3facd1ada892103bb040", "26b9fabe308ab707719da4c7d482e931" },
};

static void
add_number (GChecksum *checksum, gint64 number)
{
  char text[24];

  g_snprintf (text, sizeof text, "%" G_GINT64_FORMAT " ", number);
  g_checksum_update (checksum, (const guchar *) text, -1);
}

static void
add_board (GChecksum *checksum, const GameState *state)
{
  const FifteenPosition *position = fifteen_get_position (state);

  for (int i = 0; i < fifteen_count_cells (position); i++)
    add_number (checksum, position->tiles[i]);
}

/* Goes by way of the code, as a player's deal would. */
static GameState *
deal_by_code (const char *level, int index, GChecksum *checksum)
{
  Options options = options_from_literal (&fifteen_game, level);
  g_autofree char *code = NULL;

  options.seed = (guint64) index << (index % 50);
  code = code_write (&options);
  g_checksum_update (checksum, (const guchar *) code, -1);
  g_assert_true (code_read ((const Game *const[]){ &fifteen_game, NULL }, code, &options, NULL));
  return fifteen_game.deal (&options);
}

/* Arrows, runs and clicks that are refused. */
static void
play_at_random (GameState *state, Random *random, GChecksum *checksum)
{
  for (int time = 0; time < N_MOVES; time++) {
    Cell cell = fifteen_get_position (state)->gap;
    int kind = random_below (random, 7);
    Move move;

    if (kind != 5)
      cell.x = random_below (random, state->options.width);
    if (kind != 6)
      cell.y = random_below (random, state->options.height);
    move = kind < N_DIRECTIONS ? move_plain ("UDLR"[kind]) : move_at ('s', cell);
    add_number (checksum, game_state_apply (state, &move, time, NULL));
    add_number (checksum, state->status);
  }

  add_board (checksum, state);
  for (int metric = FIFTEEN_METRIC_TIME; metric <= FIFTEEN_METRIC_RATE; metric++) {
    gint64 value = 0;

    g_assert_true (fifteen_game.measure (state, metric, 12345, &value));
    add_number (checksum, value);
  }
}

static void
test_released_codes_give_the_same_games (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (goldens); i++) {
    g_autoptr (GChecksum) deals = g_checksum_new (G_CHECKSUM_MD5);
    g_autoptr (GChecksum) games = g_checksum_new (G_CHECKSUM_MD5);
    Random random = random_new (i, 0);

    for (int index = 0; index < N_SEEDS; index++) {
      g_autoptr (GameState) state = deal_by_code (goldens[i].options, index, deals);

      add_board (deals, state);
      play_at_random (state, &random, games);
    }
    g_assert_cmpstr (g_checksum_get_string (deals), ==, goldens[i].deals);
    g_assert_cmpstr (g_checksum_get_string (games), ==, goldens[i].games);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/released/codes-give-the-same-games",
                   test_released_codes_give_the_same_games);
  return g_test_run ();
}
