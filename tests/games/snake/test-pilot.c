#include "helpers.h"

#include "games/snake/cycle.h"
#include "games/snake/lanes.h"
#include "games/snake/pilot.h"

/* Brute force, which knows nothing of lanes: some way leads from @cell through @n_left more free
 * cells to the tail. */
static bool
leads_to_tail (SnakeState *scratch, Cell cell, int n_left)
{
  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    Cell next = snake_next_cell (scratch, cell, way);
    int tile = snake_get_tile (scratch, next);
    bool found = n_left == 0 && cell_equal (next, scratch->tail);

    if (!snake_tile_is_body (tile) && tile != SNAKE_TILE_WALL) {
      snake_set_tile (scratch, next, SNAKE_TILE_WALL);
      found = leads_to_tail (scratch, next, n_left - 1);
      snake_set_tile (scratch, next, tile);
    }
    if (found)
      return true;
  }
  return false;
}

static bool
can_be_completed (const SnakeState *snake)
{
  g_autoptr (SnakeState) scratch = snake_state_copy (snake);

  return leads_to_tail (scratch, snake->head, snake->room - snake->length);
}

static void
check_invariant (const SnakeState *snake)
{
  g_assert_true (can_be_completed (snake));
}

static SnakeState *
deal_field (int width, int height, guint64 seed)
{
  g_autofree char *options = g_strdup_printf ("size=%dx%d", width, height);

  return snake_from_options (options, seed);
}

static void
test_invariant_holds_on_every_step (void)
{
  static const int sizes[][2] = { { 4, 4 }, { 6, 4 }, { 5, 4 }, { 4, 5 }, { 3, 6 }, { 8, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (guint64 seed = 1; seed <= 10; seed++) {
      g_autoptr (SnakeState) snake = deal_field (sizes[i][0], sizes[i][1], seed);

      check_invariant (snake);
      fly (snake, check_invariant);
      g_assert_cmpint (snake->base.status, ==, STATUS_WON);
    }
  }
}

static void
test_every_size_is_filled (void)
{
  for (int width = 2; width <= 13; width++) {
    for (int height = 2; height <= 13; height++) {
      g_autoptr (SnakeState) snake = deal_field (width, height, 1);

      fly (snake, NULL);
      g_assert_cmpint (snake->length, ==, width * height);
    }
  }
}

static void
clear_food (SnakeState *snake)
{
  for (int i = 0; i < snake_count_cells (snake); i++)
    if (snake->tiles[i] == SNAKE_TILE_FOOD)
      snake->tiles[i] = SNAKE_TILE_FREE;
}

static void
try_every_food (const SnakeState *snake, GHashTable *seen)
{
  for (int i = 0; i < snake_count_cells (snake); i++) {
    g_autoptr (SnakeState) fed = snake_state_copy (snake);
    g_autoptr (GByteArray) route = g_byte_array_new ();
    g_autoptr (GBytes) memo = NULL;
    g_autoptr (BoardText) board = NULL;

    if (snake->tiles[i] != SNAKE_TILE_FREE)
      continue;

    fed->tiles[i] = SNAKE_TILE_FOOD;
    g_assert_cmpint (snake_pilot_plan (fed, route, &memo, NULL), ==, SNAKE_ROUTE_FILLS);
    for (guint step = 0; step < route->len; step++) {
      g_assert_true (snake_step (fed, route->data[step], NULL));
      g_assert_cmpint (fed->base.status, !=, STATUS_LOST);
    }
    g_assert_cmpint (fed->length, ==, snake->length + 1);

    clear_food (fed);
    board = snake_game.write_board (&fed->base);
    if (g_hash_table_add (seen, board_text_format (board)))
      try_every_food (fed, seen);
  }
}

static void
test_no_food_can_beat_it (void)
{
  static const int sizes[][2] = { { 4, 4 }, { 6, 4 }, { 5, 4 }, { 4, 5 }, { 5, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (SnakeState) snake = deal_field (sizes[i][0], sizes[i][1], 1);

    clear_food (snake);
    try_every_food (snake, seen);
    g_assert_cmpuint (g_hash_table_size (seen), >, 100);
  }
}

/* Whatever the lanes allow, a snake that grows on every step covers the whole cycle. */
static void
test_lanes_have_no_dead_end (void)
{
  Random random = random_new (1, 0);

  for (int i = 0; i < 500; i++) {
    int width = 2 + random_below (&random, 12);
    int height = 2 + random_below (&random, 12);
    g_autofree Lanes *lanes = lanes_new (width, height, i % 2 == 0);
    g_autoptr (SnakeState) snake = deal_field (width, height, 1);
    g_autoptr (SnakeTrail) trail = snake_trail_new (lanes, snake);

    for (; trail != NULL && trail->length < lanes->cycle_length; trail->length++) {
      const LaneCell *lane = &lanes->cells[trail->head];
      int choice = random_below (&random, lane->n_exits);

      if (!snake_trail_may_take (trail, &lane->exits[choice], true))
        choice = lane->n_exits - 1 - choice;
      g_assert_true (snake_trail_may_take (trail, &lane->exits[choice], true));
      snake_trail_advance (trail, lane->exits[choice].to);
    }
  }
}

static void
test_takes_shortcuts (void)
{
  int steps = 0;

  for (guint64 seed = 1; seed <= 40; seed++) {
    g_autoptr (SnakeState) snake = deal_field (12, 10, seed);

    fly (snake, NULL);
    g_assert_cmpint (snake->base.status, ==, STATUS_WON);
    steps += snake->steps;
  }
  g_assert_cmpint (steps, <=, 40 * 1320);
}

static void
check_blindness (const SnakeState *snake)
{
  g_autoptr (SnakeState) other = snake_state_copy (snake);
  g_autoptr (Hint) hint = NULL;
  g_autoptr (Hint) other_hint = NULL;

  if (snake->hunger > 0 || snake->base.status != STATUS_PLAYING)
    return;

  other->base.options.seed += 1000;
  hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);
  other_hint = snake_game.coach->hint (&(HintRequest){ &other->base }, NULL);
  g_assert_cmpuint (hint->moves->len, ==, other_hint->moves->len);
  for (guint i = 0; i < hint->moves->len; i++)
    g_assert_true (move_equal (&g_array_index (hint->moves, Move, i),
                               &g_array_index (other_hint->moves, Move, i)));
}

static void
test_does_not_know_the_food (void)
{
  static const char *const levels[] = { "size=8x8", "stage=feast", "stage=rooms" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autoptr (SnakeState) snake = snake_from_options (levels[i], 3);

    fly (snake, check_blindness);
  }
}

/* Wanders as a careless player would, until the snake is that long or has no step left. */
static void
tangle (SnakeState *snake, int length, Random *random)
{
  for (int n_blocked = 0; snake->length < length && n_blocked < 20; n_blocked++) {
    Direction way = random_below (random, N_DIRECTIONS);

    if (snake_can_enter (snake, snake_next_cell (snake, snake->head, way)) &&
        snake_step (snake, way, NULL))
      n_blocked = 0;
  }
}

static void
assert_is_cycle (const SnakeState *snake, const guint8 *cycle)
{
  Cell cell = snake->tail;

  for (int i = 1; i <= snake->room; i++) {
    Direction way = cycle[cell_to_index (cell, snake->base.options.width)];

    g_assert_true (i >= snake->length || (int) way == snake_get_tile (snake, cell));
    cell = snake_next_cell (snake, cell, way);
    g_assert_cmpint (snake_get_tile (snake, cell), !=, SNAKE_TILE_WALL);
    g_assert_cmpint (cell_equal (cell, snake->tail), ==, i == snake->room);
  }
}

static void
test_cycles_agree_with_brute_force (void)
{
  static const char *const levels[] = { "size=6x4", "size=5x4", "size=4x4 wrap=on",
                                        "size=5x3 wrap=on" };
  int n_possible = 0;
  int n_found = 0;

  for (guint64 seed = 0; seed < 400; seed++) {
    g_autoptr (SnakeState) snake = snake_from_options (levels[seed % G_N_ELEMENTS (levels)], seed);
    Random random = random_new (seed, 1);
    g_autofree guint8 *cycle = NULL;

    tangle (snake, 5 + random_below (&random, 6), &random);
    cycle = snake_find_cycle (snake, NULL);
    n_possible += can_be_completed (snake);
    n_found += cycle != NULL;
    if (cycle != NULL)
      assert_is_cycle (snake, cycle);
  }
  g_assert_cmpint (n_possible, >, 100);
  g_assert_cmpint (n_found, >=, n_possible * 98 / 100);
}

static void
test_takes_over_a_tangle (void)
{
  static const char *const levels[] = { "size=8x6", "size=8x7", "size=7x7 wrap=on", "size=7x7" };

  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr (SnakeState) snake = snake_from_options (levels[seed % G_N_ELEMENTS (levels)], seed);
    Random random = random_new (seed, 1);
    g_autoptr (Hint) hint = NULL;

    tangle (snake, 10, &random);
    hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);
    fly (snake, NULL);
    if (hint->reason != SNAKE_ROUTE_TRAPPED)
      g_assert_cmpint (snake->length, ==, snake->room);
  }
}

static void
test_untangles_before_eating (void)
{
  int n_tangles = 0;
  int n_undone = 0;

  for (guint64 seed = 0; seed < 600; seed++) {
    g_autoptr (SnakeState) snake = deal_field (6, 4, seed);
    Random random = random_new (seed, 1);
    g_autoptr (Hint) hint = NULL;

    tangle (snake, 10, &random);
    hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);
    if (can_be_completed (snake) || hint->reason == SNAKE_ROUTE_TRAPPED)
      continue;

    n_tangles++;
    n_undone += hint->reason == SNAKE_ROUTE_FILLS;
    for (guint i = 0; i < hint->moves->len; i++)
      walk (snake, (char[]){ g_array_index (hint->moves, Move, i).kind, '\0' });
    g_assert_true (hint->reason != SNAKE_ROUTE_FILLS || can_be_completed (snake));
  }
  g_assert_cmpint (n_tangles, >, 50);
  g_assert_cmpint (n_undone, >=, n_tangles * 3 / 4);
}

static void
test_gives_up_on_sealed_food (void)
{
  g_autoptr (SnakeState) snake = snake_from_text ("snake 5x2\nR@.#*\n...#.\n");

  fly (snake, NULL);
  g_assert_cmpint (snake->base.status, ==, STATUS_PLAYING);
  g_assert_cmpint (snake->steps, <, 100);
}

/* On any board at all its moves are legal, it comes to an end, and a proof holds good. */
static void
test_any_board (void)
{
  Random random = random_new (1, 0);

  for (int i = 0; i < 400; i++) {
    int width = 2 + random_below (&random, 5);
    int height = 2 + random_below (&random, 4);
    g_autoptr (BoardText) board = board_text_new (&snake_game, width, height);
    g_autoptr (SnakeState) snake = NULL;
    g_autoptr (Hint) first = NULL;

    for (int cell = 0; cell < width * height; cell++)
      board->cells[cell] = (guchar) "#*$............"[random_below (&random, 15)];
    board_text_set (board, "wrap", "%s", i % 3 == 0 ? "on" : "off");
    snake = (SnakeState *) snake_game.read_board (board, NULL, NULL);
    if (snake == NULL)
      continue;

    first = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);
    fly (snake, NULL);
    g_assert_true (first->reason != SNAKE_ROUTE_FILLS || snake->base.status == STATUS_WON);
  }
}

static void
test_route_wraps (void)
{
  static const Cell route[] = { { 4, 0 }, { 5, 0 }, { -1, 0 }, { 0, 0 } };
  g_autoptr (SnakeState) snake = snake_from_text ("snake 5x2 wrap=on\n*.#R@\n..#..\n");
  g_autoptr (Hint) hint = snake_game.coach->hint (&(HintRequest){ &snake->base }, NULL);

  g_assert_cmpuint (hint->marks->len, ==, G_N_ELEMENTS (route));
  for (guint i = 0; i < hint->marks->len; i++)
    g_assert_true (cell_equal (hint_get_mark (hint, i).cell, route[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/pilot/invariant", test_invariant_holds_on_every_step);
  g_test_add_func ("/snake/pilot/every-size-is-filled", test_every_size_is_filled);
  g_test_add_func ("/snake/pilot/no-food-can-beat-it", test_no_food_can_beat_it);
  g_test_add_func ("/snake/pilot/lanes-have-no-dead-end", test_lanes_have_no_dead_end);
  g_test_add_func ("/snake/pilot/takes-shortcuts", test_takes_shortcuts);
  g_test_add_func ("/snake/pilot/does-not-know-the-food", test_does_not_know_the_food);
  g_test_add_func ("/snake/pilot/cycles", test_cycles_agree_with_brute_force);
  g_test_add_func ("/snake/pilot/takes-over-a-tangle", test_takes_over_a_tangle);
  g_test_add_func ("/snake/pilot/untangles-before-eating", test_untangles_before_eating);
  g_test_add_func ("/snake/pilot/gives-up-on-sealed-food", test_gives_up_on_sealed_food);
  g_test_add_func ("/snake/pilot/any-board", test_any_board);
  g_test_add_func ("/snake/pilot/route-wraps", test_route_wraps);
  return g_test_run ();
}
