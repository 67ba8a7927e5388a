#include "duels.h"

#include "formats/board-reader.h"
#include "games/snake/arena/words.h"
#include "support/support.h"

#include <string.h>

#define MAX_CELLS 400

/* The rules over again, as plainly as they can be put: a snake is a list of cells, head first. */
typedef struct {
  Cell cells[MAX_CELLS];
  int length; /* 0 once it is dead */
} NaiveSnake;

typedef struct {
  int width;
  int height;
  bool wraps;
  bool walls[MAX_CELLS];
  bool foods[MAX_CELLS];
  NaiveSnake snakes[MAX_SEATS];
  int steps;
} Naive;

static Naive *
naive_new (const ArenaState *arena)
{
  const Options *options = &arena->base.options;
  Naive *naive = g_new0 (Naive, 1);

  naive->width = options->width;
  naive->height = options->height;
  naive->wraps = options->values[ARENA_OPTION_WRAP];
  for (int i = 0; i < arena_count_cells (arena); i++) {
    naive->walls[i] = arena->tiles[i] == SNAKE_TILE_WALL;
    naive->foods[i] = arena->tiles[i] == SNAKE_TILE_FOOD;
  }
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    Cell cell = arena->snakes[seat].tail;

    naive->snakes[seat].length = arena_is_alive (arena, seat) ? arena->snakes[seat].length : 0;
    for (int i = naive->snakes[seat].length - 1; i >= 0; i--, cell = arena_follow (arena, cell))
      naive->snakes[seat].cells[i] = cell;
  }
  return naive;
}

static bool
naive_dies (const Naive *naive, int seat)
{
  const NaiveSnake *snake = &naive->snakes[seat];
  const Cell head = snake->cells[0];

  if (!cell_is_inside (head, naive->width, naive->height) ||
      naive->walls[cell_to_index (head, naive->width)])
    return true;

  for (int other = 0; other < MAX_SEATS; other++)
    for (int i = 0; i < naive->snakes[other].length; i++)
      if (cell_equal (naive->snakes[other].cells[i], head) &&
          (i > 0 || (other != seat && naive->snakes[other].length >= snake->length)))
        return true;
  return false;
}

static void
naive_step (Naive *naive, const Direction ways[MAX_SEATS])
{
  bool eaten[MAX_CELLS] = { false };
  bool dies[MAX_SEATS];

  naive->steps++;
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    NaiveSnake *snake = &naive->snakes[seat];
    Cell head = cell_step (snake->cells[0], ways[seat]);

    if (snake->length == 0)
      continue;
    if (naive->wraps)
      head =
        (Cell){ (head.x + naive->width) % naive->width, (head.y + naive->height) % naive->height };
    memmove (snake->cells + 1, snake->cells, (gsize) snake->length * sizeof (Cell));
    snake->cells[0] = head;
    if (cell_is_inside (head, naive->width, naive->height) &&
        naive->foods[cell_to_index (head, naive->width)]) {
      eaten[cell_to_index (head, naive->width)] = true;
      snake->length++;
    }
  }

  for (int seat = 0; seat < MAX_SEATS; seat++)
    dies[seat] = naive->snakes[seat].length > 0 && naive_dies (naive, seat);
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (dies[seat])
      naive->snakes[seat].length = 0;
  for (int i = 0; i < MAX_CELLS; i++)
    naive->foods[i] = naive->foods[i] && !eaten[i];
}

static bool
naive_is_over (const Naive *naive, int *winner)
{
  int n_alive = 0;

  *winner = ARENA_NOBODY;
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    int n_shorter = 0;

    n_alive += naive->snakes[seat].length > 0;
    for (int other = 0; other < MAX_SEATS; other++)
      n_shorter += naive->snakes[other].length < naive->snakes[seat].length;
    if (n_shorter == MAX_SEATS - 1)
      *winner = seat;
  }
  return n_alive <= 1 || naive->steps == 1000;
}

static void
assert_agree (const Naive *naive, const ArenaState *arena, int n_foods)
{
  g_autofree Naive *seen = naive_new (arena);
  int n_taken = 0;
  int winner;

  g_assert_cmpmem (seen->foods, sizeof seen->foods, naive->foods, sizeof naive->foods);
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    g_assert_cmpmem (seen->snakes[seat].cells, seen->snakes[seat].length * (int) sizeof (Cell),
                     naive->snakes[seat].cells, naive->snakes[seat].length * (int) sizeof (Cell));
    n_taken += naive->snakes[seat].length;
  }
  for (int i = 0; i < arena_count_cells (arena); i++) {
    n_taken -= snake_tile_is_body (arena->tiles[i]);
    n_foods -= naive->foods[i];
  }
  g_assert_cmpint (n_taken, ==, 0);
  g_assert_cmpint (n_foods, ==, arena->n_owed);

  g_assert_cmpint (naive_is_over (naive, &winner), ==, arena->bout_is_over);
  if (arena->bout_is_over)
    g_assert_cmpint (winner, ==, arena->bout_winner);
}

/* Mostly what the rivals would do, so that snakes grow and meet, and now and then anything. */
static void
pick_headings (const GameState *state, Random *random, Direction headings[MAX_SEATS])
{
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const Direction any = (Direction) random_below (random, N_DIRECTIONS);
    Direction heading;

    headings[seat] = DIRECTION_UP;
    if (arena_game.steering->get_heading (state, seat, &heading))
      headings[seat] = random_below (random, 12) == 0 && any != direction_opposite (heading)
                         ? any
                         : arena_game.steering->decide (state, seat, NULL);
  }
}

static void
test_rules_match_a_naive_version (void)
{
  static const char *const fields[] = { "size=7x7", "size=8x6 wrap", "size=12x10", "maze=pillars" };
  int n_fates[ARENA_FATE_HEAD + 1] = { 0 };

  for (guint64 seed = 0; seed < 600; seed++) {
    g_autofree char *text = g_strconcat (fields[seed % 4], " rounds=1 green=easy blue=easy", NULL);
    Options options = options_with_seed (&arena_game, text, seed);
    const int n_snakes = 2 + (int) (seed / 4 % 5);
    Random random = random_new (seed, 0);
    g_autoptr (GArray) events = events_new ();
    g_autoptr (GameState) state = NULL;
    g_autofree Naive *naive = NULL;

    for (int seat = 2; seat < n_snakes; seat++)
      options.values[ARENA_OPTION_SEAT + seat] = ARENA_SEAT_EASY + seat % 2;
    state = arena_game.deal (&options);
    naive = naive_new (arena_state (state));

    while (state->status == STATUS_PLAYING) {
      Direction headings[MAX_SEATS];
      char data[MAX_SEATS + 1];
      Move move;

      pick_headings (state, &random, headings);
      move = arena_game.steering->join (state, headings, data);
      g_array_set_size (events, 0);
      g_assert_true (game_state_apply (state, &move, 0, events));

      naive_step (naive, headings);
      for (guint i = 0; i < events->len; i++)
        if (g_array_index (events, Event, i).kind == SNAKE_EVENT_SERVED)
          naive->foods[cell_to_index (g_array_index (events, Event, i).to, naive->width)] = true;
      assert_agree (naive, arena_state (state), n_snakes);
    }
    for (int seat = 0; seat < n_snakes; seat++)
      n_fates[arena_state (state)->snakes[seat].fate]++;
  }

  for (int fate = ARENA_FATE_ALIVE; fate <= ARENA_FATE_HEAD; fate++)
    g_assert_cmpint (n_fates[fate], >, 50);
}

static void
assert_news (const char *board, const char *ways, const char *expected)
{
  g_autoptr (GameState) state = game_state_from_literal (&arena_game, board);
  g_autofree char *news = NULL;

  g_assert_true (arena_step ((ArenaState *) state, ways, NULL));
  news = arena_describe_news (arena_state (state), 0);
  g_assert_cmpstr (news, ==, expected);
}

static void
test_a_crash_names_its_cause (void)
{
  const char *board = "arena 7x5\nRR1.2L.\n.......\n.......\n.......\n......*\n";
  const char *chase = "arena 5x5\nR1R2.\n.....\n.....\n.....\n....*\n";
  const char *fed = "arena 5x5\nR1R2*\n.....\n.....\n.....\n.....\n";

  assert_news (board, "RL", "Blue met Green head-on, and was not longer. Green wins the round.");
  assert_news (board, "UU", "Green hit a wall. Blue hit a wall. The round is a draw.");
  assert_news (chase, "RR", NULL);
  assert_news (fed, "RR", "Green ran into Blue. Blue wins the round.");
  assert_news ("arena 5x5\nRRD..\n.1L..\n.....\n.....\nR2..*\n", "UR",
               "Green bit itself. Blue wins the round.");
}

static void
test_bad_steps_are_refused (void)
{
  static const char *const moves[] = { "j:LR", "j:R", "j:RRR", "j:R-", "j:rr", "j", "n", "R" };
  g_autoptr (GameState) state =
    game_state_from_literal (&arena_game, "arena 5x5\nR1...\n.....\nR2...\n.....\n....*\n");

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    Move move;

    g_assert_true (move_parse (moves[i], &move));
    g_assert_false (game_state_apply (state, &move, 0, NULL));
  }
}

static void
test_the_longest_wins_after_1000_steps (void)
{
  static const char *const lap[] = { "DD", "LL", "UU", "RR" };
  g_autoptr (GameState) state =
    game_state_from_literal (&arena_game, "arena 5x5\nR1...\n.....\nR2...\nU....\n....*\n");

  for (int i = 0; i < ARENA_MAX_STEPS; i++) {
    g_assert_cmpint (state->status, ==, STATUS_PLAYING);
    g_assert_true (arena_step ((ArenaState *) state, lap[i % 4], NULL));
  }
  g_assert_cmpint (state->status, ==, STATUS_LOST);
  g_assert_cmpint (arena_state (state)->winner, ==, 1);
}

/* Every snake but @survivor goes straight on until it has crashed, and @survivor plays well. */
static void
play_bout (ArenaState *arena, int survivor)
{
  while (!arena->bout_is_over) {
    Direction headings[MAX_SEATS] = { 0 };
    char data[MAX_SEATS + 1];

    for (int seat = 0; seat < arena->n_seats; seat++)
      if (arena_is_alive (arena, seat))
        headings[seat] = seat == survivor ? arena_game.steering->decide (&arena->base, seat, NULL)
                                          : arena_get_heading (arena, seat);
    g_assert_true (
      arena_step (arena, arena_game.steering->join (&arena->base, headings, data).data, NULL));
  }
  g_assert_cmpint (arena->bout_winner, ==, survivor);
}

static void
assert_match (const char *text, const char *survivors, int winner)
{
  const Options options = options_from_literal (&arena_game, text);
  g_autoptr (ArenaState) arena = (ArenaState *) arena_game.deal (&options);

  for (const char *survivor = survivors; *survivor != '\0'; survivor++) {
    g_assert_cmpint (arena->base.status, ==, STATUS_PLAYING);
    g_assert_cmpint (arena_begin_next_bout (arena, NULL), ==, survivor > survivors);
    play_bout (arena, *survivor == '-' ? ARENA_NOBODY : *survivor - '0');
  }
  g_assert_cmpint (arena->base.status, !=, STATUS_PLAYING);
  g_assert_cmpint (arena->winner, ==, winner);
}

static void
test_a_match_is_the_best_of_its_bouts (void)
{
  assert_match ("rounds=3", "00", 0);
  assert_match ("rounds=3", "011", 1);
  assert_match ("rounds=3", "0-11", 1);
  assert_match ("rounds=3", "-----", ARENA_NOBODY);
  assert_match ("rounds=1", "-", ARENA_NOBODY);
  assert_match ("rounds=3 purple=person", "0133", 3);
}

static void
assert_fair_start (const char *field, int n_snakes, bool is_symmetric)
{
  Options options = options_from_literal (&arena_game, field);
  g_autoptr (ArenaState) arena = NULL;
  char ways[MAX_SEATS + 1] = { 0 };

  for (int seat = 0; seat < n_snakes; seat++)
    options.values[ARENA_OPTION_SEAT + seat] = ARENA_SEAT_EASY;
  g_assert_true (options_resolve (&options, NULL));
  arena = (ArenaState *) arena_game.deal (&options);

  for (int seat = 0; seat < n_snakes; seat++) {
    const Cell head = arena->snakes[seat].head;
    const Cell opposite = arena->snakes[(seat + n_snakes / 2) % n_snakes].head;

    if (is_symmetric && n_snakes % 2 == 0) {
      g_assert_cmpint (head.x + opposite.x, ==, options.width - 1);
      g_assert_cmpint (head.y + opposite.y, ==, options.height - 1);
    }
    ways[seat] = direction_to_letter (arena_get_heading (arena, seat));
  }

  /* Left alone, all reach their first food together, and nobody crashes at once. */
  for (int step = 1; step <= 5; step++) {
    g_assert_true (arena_step (arena, ways, NULL));
    for (int seat = 0; seat < n_snakes; seat++) {
      g_assert_true (arena_is_alive (arena, seat));
      if (step <= 3)
        g_assert_cmpint (arena->snakes[seat].length, ==, step < 3 ? 3 : 4);
    }
  }
}

static void
test_starts_are_fair (void)
{
  for (int n_snakes = 2; n_snakes <= MAX_SEATS; n_snakes++) {
    assert_fair_start ("size=17x15", n_snakes, true);
    assert_fair_start ("size=30x20", n_snakes, true);
    assert_fair_start ("size=24x18", n_snakes, true);
    for (const Choice *maze = snake_list_mazes () + 1; maze->id != NULL; maze++) {
      g_autofree char *field = g_strconcat ("maze=", maze->id, NULL);

      assert_fair_start (field, n_snakes, false);
    }
  }
}

static void
test_rivals_do_not_see_the_seed (void)
{
  const Options options = options_with_seed (&arena_game, "green=easy orange=hard rounds=1", 5);
  g_autoptr (GameState) state = arena_game.deal (&options);

  while (state->status == STATUS_PLAYING && arena_state (state)->steps < 60) {
    g_autoptr (GameState) other = game_state_copy (state);
    Direction headings[MAX_SEATS];
    char data[MAX_SEATS + 1];

    other->options.seed = 6;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
      headings[seat] = arena_game.steering->decide (state, seat, NULL);
      g_assert_cmpint (headings[seat], ==, arena_game.steering->decide (other, seat, NULL));
    }
    arena_step ((ArenaState *) state, arena_game.steering->join (state, headings, data).data, NULL);
  }
}

/* The benchmark plays a thousand of each. */
static void
test_each_strength_beats_the_one_below (void)
{
  g_assert_cmpint (count_duels_won ("normal", "easy", 40), >=, 30);
  g_assert_cmpint (count_duels_won ("hard", "normal", 8), >=, 6);
  g_assert_cmpint (count_duels_won ("hard", "plain", 10), >=, 9);
}

static Move
pick_step (const GameState *state, Random *random)
{
  static char data[MAX_SEATS + 1];
  Direction headings[MAX_SEATS];

  pick_headings (state, random, headings);
  return arena_game.steering->join (state, headings, data);
}

static void
test_round_properties (void)
{
  assert_round_properties (&arena_game, "size=9x8 purple=person pink=easy", pick_step, 5);
  assert_round_properties (&arena_game, "maze=islands wrap rounds=1", pick_step, 3);
}

/* A board with any cells changed is refused, or can be played to its end. */
static void
test_damaged_boards (void)
{
  Random random = random_new (1, 0);
  int n_played = 0;

  for (guint64 seed = 0; seed < 2000; seed++) {
    const Options options = options_with_seed (
      &arena_game,
      seed % 2 == 0 ? "size=8x6 portals wrap green=easy blue=easy" : "size=5x5 green=easy", seed);
    g_autoptr (GameState) dealt = arena_game.deal (&options);
    g_autoptr (BoardText) board = arena_game.write_board (dealt);
    g_autoptr (GameState) state = NULL;
    g_autoptr (GError) error = NULL;

    for (int i = 0; i < 3; i++)
      board->cells[random_below (&random, board->width * board->height)] =
        (guchar) arena_game.alphabet[random_below (&random, (int) strlen (arena_game.alphabet))];
    state = arena_game.read_board (board, seed % 3 == 0 ? NULL : &options, &error);
    g_assert_true ((state == NULL) == (error != NULL));
    n_played += state != NULL;

    while (state != NULL && state->status == STATUS_PLAYING) {
      const Move move = pick_step (state, &random);

      g_assert_true (game_state_apply (state, &move, 0, NULL));
    }
  }
  g_assert_cmpint (n_played, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/arena/naive-rules", test_rules_match_a_naive_version);
  g_test_add_func ("/snake/arena/causes", test_a_crash_names_its_cause);
  g_test_add_func ("/snake/arena/bad-steps", test_bad_steps_are_refused);
  g_test_add_func ("/snake/arena/step-limit", test_the_longest_wins_after_1000_steps);
  g_test_add_func ("/snake/arena/best-of", test_a_match_is_the_best_of_its_bouts);
  g_test_add_func ("/snake/arena/fair-starts", test_starts_are_fair);
  g_test_add_func ("/snake/arena/no-seed", test_rivals_do_not_see_the_seed);
  g_test_add_func ("/snake/arena/round-properties", test_round_properties);
  g_test_add_func ("/snake/arena/strengths", test_each_strength_beats_the_one_below);
  g_test_add_func ("/snake/arena/damaged-boards", test_damaged_boards);
  return g_test_run ();
}
