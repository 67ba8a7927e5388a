#include "helpers.h"

#include "games/snake/coach.h"
#include "games/snake/learn/drills.h"
#include "games/snake/route.h"

#define N_SEEDS 40

/* The rules' own step, but no new food falls. NULL for a reversal or a crash. */
static SnakeState *
try_step (const SnakeState *snake, Direction way)
{
  g_autoptr (SnakeState) after = snake_state_copy (snake);

  if (!snake_step (after, way, NULL) || after->base.status == STATUS_LOST)
    return NULL;
  for (int i = 0; i < snake_count_cells (snake); i++)
    if (snake_tile_is_edible (after->tiles[i]) && !snake_tile_is_edible (snake->tiles[i]))
      after->tiles[i] = SNAKE_TILE_FREE;
  return g_steal_pointer (&after);
}

static bool
can_last (const SnakeState *snake, int n_steps)
{
  if (n_steps == 0 || snake->base.status == STATUS_WON)
    return true;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    g_autoptr (SnakeState) after = try_step (snake, way);

    if (after != NULL && can_last (after, n_steps - 1))
      return true;
  }
  return false;
}

/* Whoever takes more steps than there are cells has been round a loop. */
static bool
can_go_on (const SnakeState *snake)
{
  return can_last (snake, snake->room + 1);
}

typedef struct {
  SnakeBan ban;
  bool is_reckless;
} Manner;

static bool
can_eat (const SnakeState *snake, int n_steps, Manner manner, Direction former)
{
  for (Direction way = 0; way < N_DIRECTIONS && n_steps > 0; way++) {
    g_autoptr (SnakeState) after = try_step (snake, way);

    if (after == NULL || (manner.ban == SNAKE_BAN_U_TURN && way == direction_opposite (former)) ||
        (manner.ban == SNAKE_BAN_TAIL_CELL && cell_equal (after->head, snake->tail)))
      continue;
    if (after->meals > snake->meals
          ? manner.is_reckless || can_go_on (after)
          : can_eat (after, n_steps - 1, manner, snake_get_heading (snake)))
      return true;
  }
  return false;
}

static bool
can_eat_as (const SnakeState *snake, int n_steps, Manner manner)
{
  return can_eat (snake, n_steps, manner, snake_get_heading (snake));
}

static bool
can_solve (const SnakeTask *task, const SnakeState *snake)
{
  if (task->must_eat && snake->meals == 0)
    return can_eat_as (snake, task->steps - snake->steps, (Manner){ 0 });
  return can_go_on (snake);
}

static bool
can_leave_within (const SnakeState *start, const SnakeState *snake, int n_steps)
{
  for (Direction way = 0; way < N_DIRECTIONS && n_steps > 0; way++) {
    g_autoptr (SnakeState) after = try_step (snake, way);

    if (after != NULL && (snake_tile_is_body (snake_get_tile (start, after->head)) ||
                          can_leave_within (start, after, n_steps - 1)))
      return true;
  }
  return false;
}

static void
assert_needs_topic (const Drill *drill)
{
  const SnakeState *snake = snake_state (drill->start);
  const SnakeTask *task = snake_drill_get_task (drill);
  int shortest = 1;

  g_assert_true (can_solve (task, snake));
  switch ((SnakeTopic) drill->topic) {
  case SNAKE_TOPIC_TIGHT_TURNS:
    g_assert_false (can_eat_as (snake, task->steps, (Manner){ SNAKE_BAN_U_TURN }));
    break;
  case SNAKE_TOPIC_TAIL:
    g_assert_false (can_eat_as (snake, task->steps, (Manner){ SNAKE_BAN_TAIL_CELL }));
    break;
  case SNAKE_TOPIC_POCKETS:
    while (!can_eat_as (snake, shortest, (Manner){ .is_reckless = true }))
      shortest++;
    g_assert_false (can_eat_as (snake, shortest, (Manner){ 0 }));
    break;
  case SNAKE_TOPIC_LANES:
    g_assert_cmpint (task->steps, >=, 12);
    g_assert_false (can_leave_within (snake, snake, task->steps - 2));
    break;
  }
}

static DrillOutcome
judge_step (const Drill *drill, const Round *round, Direction way)
{
  g_autoptr (Round) copy = round_copy (round);
  g_autoptr (Hint) why = NULL;
  const Move move = snake_move (way);
  DrillOutcome outcome;

  g_assert_true (round_play (copy, &move, 0, NULL));
  outcome = snake_game.course->judge (drill, copy, NULL, &why);
  g_assert_cmpint (outcome == DRILL_FAILED, ==, why != NULL);
  if (why != NULL) {
    g_autofree char *text = snake_game.coach->explain (why);

    g_assert_cmpstr (text, !=, "");
    g_assert_cmpuint (why->marks->len, >, 0);
  }
  return outcome;
}

/* Follows the guide to the end. On the way, just the steps that brute force rejects must fail. */
static void
assert_judged_rightly (const Drill *drill)
{
  g_autoptr (Round) round = round_new (game_state_copy (drill->start), ORIGIN_FILE);
  DrillOutcome outcome = DRILL_GOES_ON;

  while (outcome == DRILL_GOES_ON) {
    const SnakeState *snake = snake_state (round_get_state (round));
    g_autoptr (Hint) where = snake_game.course->guide (drill, round, GUIDANCE_WHERE, NULL);
    g_autoptr (Hint) help = snake_game.course->guide (drill, round, GUIDANCE_MOVE, NULL);
    const Move *move = &g_array_index (help->moves, Move, 0);

    g_assert_cmpuint (where->moves->len, ==, 0);
    g_assert_cmpuint (where->marks->len, >, 0);
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      g_autoptr (SnakeState) after = try_step (snake, way);
      DrillOutcome judged;

      if (way == direction_opposite (snake_get_heading (snake)))
        continue;
      judged = judge_step (drill, round, way);
      g_assert_cmpint (judged != DRILL_FAILED, ==,
                       after != NULL && can_solve (snake_drill_get_task (drill), after));
      if (direction_to_letter (way) == move->kind)
        outcome = judged;
    }
    g_assert_true (round_play (round, move, 0, NULL));
  }
  g_assert_cmpint (outcome, ==, DRILL_SOLVED);
}

static void
test_drills_against_brute_force (gconstpointer data)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Drill) drill = snake_game.course->deal (GPOINTER_TO_INT (data), seed, NULL);
    g_autoptr (Drill) again = snake_game.course->deal (GPOINTER_TO_INT (data), seed, NULL);

    assert_same_state (drill->start, again->start);
    assert_needs_topic (drill);
    assert_judged_rightly (drill);
  }
}

/* Heads straight for each fruit, and with no way there takes any step that it survives. */
static Round *
play_hastily (const char *level, guint64 seed)
{
  const Options options = options_with_seed (&snake_game, level, seed);
  g_autoptr (GByteArray) route = g_byte_array_new ();
  Round *round = round_deal (&options, ORIGIN_DEALT);

  while (round_get_state (round)->status == STATUS_PLAYING && round_get_length (round) < 1000) {
    const SnakeState *snake = snake_state (round_get_state (round));
    Move move = snake_move (snake_get_heading (snake));

    for (Direction way = 0; way < N_DIRECTIONS; way++)
      if (snake_can_go (snake, way))
        move = snake_move (way);
    if (snake_route_to_food (snake, DIRECTION_UP, route))
      move = snake_move (route->data[0]);
    g_assert_true (round_play (round, &move, 0, NULL));
  }
  return round;
}

static void
test_review_finds_the_last_chance (void)
{
  static const char *const levels[] = { "size=6x5", "size=5x4 wrap", "size=6x5 fruits=2 bonus" };
  int n_by_topic[SNAKE_TOPIC_LANES + 1] = { 0 };

  for (guint64 seed = 0; seed < 150; seed++) {
    g_autoptr (Round) round = play_hastily (levels[seed % 3], seed);
    g_autoptr (Round) copy = round_copy (round);
    g_autoptr (GArray) mistakes = snake_game.course->find_mistakes (copy, NULL);
    const bool is_lost = round_get_state (round)->status == STATUS_LOST;
    g_autoptr (Hint) verdict = snake_game.coach->verdict (round, NULL);

    g_assert_cmpint (verdict != NULL, ==, is_lost);
    for (int step = is_lost ? verdict->step : G_MAXINT; step < round_get_length (round); step++) {
      round_seek (round, step);
      g_assert_cmpint (can_go_on (snake_state (round_get_state (round))), ==,
                       step == verdict->step);
    }

    g_assert_cmpuint (mistakes->len, ==, is_lost && verdict->reason != SNAKE_REASON_BAD_LUCK);
    if (mistakes->len > 0) {
      const Mistake *mistake = &g_array_index (mistakes, Mistake, 0);
      g_autoptr (Drill) drill = NULL;

      g_assert_cmpint (mistake->step, ==, verdict->step);
      n_by_topic[mistake->topic]++;
      round_seek (round, mistake->step);
      drill = snake_game.course->pose (round, mistake->topic, NULL);
      g_assert_cmpint (snake_get_pace (&drill->start->options), ==, SNAKE_PACE_STEP);
      assert_judged_rightly (drill);
    }
  }
  for (int topic = SNAKE_TOPIC_TAIL; topic <= SNAKE_TOPIC_LANES; topic++)
    g_assert_cmpint (n_by_topic[topic], >, 0);
}

static void
test_a_plain_crash_is_a_missed_turn (void)
{
  const Options options = options_with_seed (&snake_game, "size=100x100", 1);
  g_autoptr (Round) round = round_deal (&options, ORIGIN_DEALT);
  const Move up = snake_move (DIRECTION_UP);
  g_autoptr (GPtrArray) review = NULL;
  g_autoptr (GArray) mistakes = NULL;

  while (round_play (round, &up, 0, NULL))
    continue;
  mistakes = snake_game.course->find_mistakes (round, NULL);
  g_assert_cmpint (g_array_index (mistakes, Mistake, 0).topic, ==, SNAKE_TOPIC_TIGHT_TURNS);
  review = snake_game.coach->review (round, NULL);
  assert_explains (snake_game.coach, review->pdata[0],
                   "The last way out was 1 step before the crash.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int topic = 0; topic < snake_game.course->n_topics; topic++) {
    g_autofree char *path =
      g_strconcat ("/snake/course/", snake_game.course->topics[topic].id, NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (topic), test_drills_against_brute_force);
  }
  g_test_add_func ("/snake/course/last-chance", test_review_finds_the_last_chance);
  g_test_add_func ("/snake/course/missed-turn", test_a_plain_crash_is_a_missed_turn);
  return g_test_run ();
}
