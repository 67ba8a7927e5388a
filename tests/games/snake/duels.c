#include "duels.h"

#include "support/support.h"

static bool
is_open (const ArenaState *arena, Cell cell)
{
  for (int seat = 0; seat < arena->n_seats; seat++)
    if (cell_equal (cell, arena->snakes[seat].tail))
      return true;
  return arena_get_tile (arena, cell) == SNAKE_TILE_FREE ||
         arena_get_tile (arena, cell) == SNAKE_TILE_FOOD;
}

/* Returns how many cells can be reached from @start, and sets the steps to the nearest food. */
static int
explore (const ArenaState *arena, Cell start, int *food_distance)
{
  const int width = arena->base.options.width;
  g_autofree int *steps = g_new0 (int, arena_count_cells (arena));
  g_autofree Cell *queue = g_new (Cell, arena_count_cells (arena));
  int n_queued = 1;

  *food_distance = arena_count_cells (arena);
  queue[0] = start;
  steps[cell_to_index (start, width)] = 1;
  for (int i = 0; i < n_queued; i++) {
    const int here = steps[cell_to_index (queue[i], width)];

    if (arena_get_tile (arena, queue[i]) == SNAKE_TILE_FOOD)
      *food_distance = MIN (*food_distance, here);
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      const Cell next = cell_step (queue[i], way);

      if (is_open (arena, next) && steps[cell_to_index (next, width)] == 0) {
        steps[cell_to_index (next, width)] = here + 1;
        queue[n_queued++] = next;
      }
    }
  }
  return n_queued;
}

static Direction
decide_plainly (const ArenaState *arena, int seat)
{
  const ArenaSnake *snake = &arena->snakes[seat];
  Direction best = arena_get_heading (arena, seat);
  int least = G_MAXINT;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    int cost;
    int room;

    if (!is_open (arena, cell_step (snake->head, way)))
      continue;
    room = explore (arena, cell_step (snake->head, way), &cost);
    cost += 1000 * MAX (0, snake->length - room);
    if (cost < least) {
      least = cost;
      best = way;
    }
  }
  return best;
}

static int
play_duel (const char *const names[2], guint64 seed)
{
  const bool is_plain[2] = { g_str_equal (names[0], "plain"), g_str_equal (names[1], "plain") };
  g_autofree char *text =
    g_strdup_printf ("size=17x15 rounds=1 green=%s blue=%s", is_plain[0] ? "person" : names[0],
                     is_plain[1] ? "person" : names[1]);
  const Options options = options_with_seed (&arena_game, text, seed);
  g_autoptr (GameState) state = arena_game.deal (&options);

  while (state->status == STATUS_PLAYING) {
    Direction headings[MAX_SEATS] = { 0 };
    char data[MAX_SEATS + 1];
    Move move;

    for (int seat = 0; seat < 2; seat++)
      headings[seat] = is_plain[seat] ? decide_plainly (arena_state (state), seat)
                                      : arena_game.steering->decide (state, seat, NULL);
    move = arena_game.steering->join (state, headings, data);
    g_assert_true (game_state_apply (state, &move, 0, NULL));
  }
  return arena_state (state)->winner;
}

int
count_duels_won (const char *first, const char *second, int n_duels)
{
  int n_won = 0;

  for (int i = 0; i < n_duels; i++) {
    const int seat = i % 2;
    const char *const names[2] = { seat == 0 ? first : second, seat == 0 ? second : first };

    n_won += play_duel (names, (guint64) i / 2 + 1) == seat;
  }
  return n_won;
}
