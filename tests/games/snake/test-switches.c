/* The custom switches: several fruits, the bonus, rising speed, portals and Peaceful. */
#include "helpers.h"

#include "games/snake/pilot.h"

static void
assert_pilot_fills (const char *options, int n_games)
{
  for (int seed = 1; seed <= n_games; seed++) {
    g_autoptr (SnakeState) snake = snake_from_options (options, (guint64) seed);

    fly (snake, NULL);
    if (snake->base.status != STATUS_WON)
      g_error ("“%s” with seed %d ends at length %d", options, seed, snake->length);
  }
}

static void
assert_known_to_fill (const char *options, guint64 seed)
{
  g_autoptr (SnakeState) snake = snake_from_options (options, seed);
  g_autoptr (Hint) hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);

  g_assert_cmpint (snake->room, <=, snake_count_cells (snake) - 2);
  if (hint->reason != SNAKE_ROUTE_FILLS)
    g_error ("No cycle is found on “%s” with seed %d", options, (int) seed);
}

static void
test_fruits_bonus_and_speed (void)
{
  g_autoptr (SnakeState) snake = snake_from_options ("size=8x6 fruits=4 bonus=on speedup=on", 1);
  int n_foods = 0;

  for (int i = 0; i < snake_count_cells (snake); i++)
    n_foods += snake->tiles[i] == SNAKE_TILE_FOOD;
  g_assert_cmpint (n_foods, ==, 4);
  g_assert_cmpint (snake_get_interval (snake), ==, 150);

  fly (snake, NULL);
  g_assert_cmpint (snake->points, >, snake->meals);
  g_assert_cmpint (snake_get_interval (snake), ==, 70);
}

static void
test_a_stage_ignores_the_switches (void)
{
  const Options plain = options_from_literal (&snake_game, "stage=pond");
  const Options other = options_from_literal (&snake_game, "stage=pond fruits=3 portals peaceful");

  g_assert_true (options_same_level (&plain, &other));
}

static void
test_portals_keep_the_heading (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 6x4\nR@O...\n......\n...O..\n*.....\n");

  walk (snake, "R");
  assert_rows (snake, ".RO...\n......\n...O@.\n*.....\n");
  walk (snake, "ULD");
  assert_rows (snake, "..O...\n..@D..\n...O..\n*.....\n");
}

static void
test_a_portal_may_lead_into_a_wall (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 4x2\nR@O.\n*..O\n");

  walk (snake, "R");
  g_assert_cmpint (snake->base.status, ==, STATUS_LOST);
}

static void
test_every_field_with_portals_can_be_filled (void)
{
  for (const Choice *maze = snake_list_mazes () + 1; maze->id != NULL; maze++) {
    g_autofree char *options = g_strdup_printf ("maze=%s portals=on", maze->id);

    assert_known_to_fill (options, 1);
  }
  for (int i = 0; i < 400; i++) {
    g_autofree char *options =
      g_strdup_printf ("size=%dx%d portals=on", 8 + i % 10, 6 + i / 10 % 10);

    assert_known_to_fill (options, (guint64) i);
  }
}

static void
test_pilot_plays_every_switch (void)
{
  assert_pilot_fills ("size=8x6 fruits=5", 10);
  assert_pilot_fills ("size=7x7 fruits=9 bonus=on", 10);
  assert_pilot_fills ("size=7x5 bonus=on speedup=on", 10);
  assert_pilot_fills ("size=8x6 portals=on", 10);
  assert_pilot_fills ("size=9x7 portals=on fruits=3 bonus=on", 10);
  assert_pilot_fills ("size=9x7 portals=on wrap=on peaceful=on", 10);
  assert_pilot_fills ("maze=pillars portals=on", 2);
}

static void
test_a_peaceful_crash_only_stops (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 3x2 peaceful=on\nR@.\n*..\n");
  const Move right = snake_move (DIRECTION_RIGHT);

  walk (snake, "RR");
  g_assert_cmpint (snake->base.status, ==, STATUS_PLAYING);
  g_assert_cmpint (game_state_get_beat (&snake->base, NULL), ==, 0);
  g_assert_false (game_state_apply (&snake->base, &right, 0, NULL));

  walk (snake, "D");
  g_assert_cmpint (game_state_get_beat (&snake->base, NULL), ==, 150);
}

static void
test_a_peaceful_snake_gets_out_of_traps (void)
{
  g_autoptr (SnakeState) coiled = snake_from_text ("snake 4x3 peaceful=on\n@L..\nRU..\nUL.*\n");
  g_autoptr (SnakeState) walled = snake_from_text ("snake 4x2 peaceful=on\n*RR@\n.###\n");

  walk (coiled, "L");
  assert_rows (coiled, "@L..\nRU..\n...*\n");
  walk (walled, "R");
  assert_rows (walled, "*.@L\n.###\n");
}

static Move
pick_any_way (const GameState *state, Random *random)
{
  return snake_move ((Direction) random_below (random, N_DIRECTIONS));
}

/* However a small child steers, the game goes on, and the pilot can still finish it. */
static void
test_a_peaceful_game_is_never_lost (void)
{
  for (guint64 seed = 0; seed < 30; seed++) {
    g_autoptr (SnakeState) snake = snake_from_options ("size=4x4 fruits=2 bonus peaceful", seed);
    Random random = random_new (seed, 0);

    for (int i = 0; i < 150; i++) {
      const Move move = pick_any_way (&snake->base, &random);

      game_state_apply (&snake->base, &move, 0, NULL);
    }
    fly (snake, NULL);
    g_assert_cmpint (snake->base.status, ==, STATUS_WON);
  }
}

static void
test_round_properties (void)
{
  assert_round_properties (&snake_game, "size=8x6 fruits=9 bonus portals peaceful", pick_any_way,
                           10);
  assert_round_properties (&snake_game, "maze=islands speedup", pick_any_way, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/switches/fruits-bonus-and-speed", test_fruits_bonus_and_speed);
  g_test_add_func ("/snake/switches/not-in-stages", test_a_stage_ignores_the_switches);
  g_test_add_func ("/snake/switches/portals-keep-the-heading", test_portals_keep_the_heading);
  g_test_add_func ("/snake/switches/portal-into-a-wall", test_a_portal_may_lead_into_a_wall);
  g_test_add_func ("/snake/switches/portal-fields-fill",
                   test_every_field_with_portals_can_be_filled);
  g_test_add_func ("/snake/switches/pilot", test_pilot_plays_every_switch);
  g_test_add_func ("/snake/switches/peaceful-stops", test_a_peaceful_crash_only_stops);
  g_test_add_func ("/snake/switches/peaceful-traps", test_a_peaceful_snake_gets_out_of_traps);
  g_test_add_func ("/snake/switches/peaceful-never-lost", test_a_peaceful_game_is_never_lost);
  g_test_add_func ("/snake/switches/round-properties", test_round_properties);
  return g_test_run ();
}
