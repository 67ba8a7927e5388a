#include "games/mines/coach.h"
#include "games/mines/course/course.h"
#include "games/mines/reasons/topic.h"
#include "games/mines/review.h"
#include "helpers.h"

#define N_SEEDS 30

static Round *
begin (const Drill *drill)
{
  return round_new (game_state_copy (drill->start), ORIGIN_FILE);
}

static DrillOutcome
answer (const Drill *drill, Round *round, Move move)
{
  g_autoptr (Hint) why = NULL;

  g_assert_true (round_play (round, &move, 0, NULL));

  g_autoptr (Round) copy = round_copy (round);
  const DrillOutcome outcome = mines_course.judge (drill, copy, NULL, &why);

  g_assert_cmpint (why != NULL, ==, outcome == DRILL_FAILED);
  for (const Hint *page = why; page != NULL; page = page->next) {
    g_autofree char *words = mines_coach.explain (page);

    g_assert_cmpstr (words, !=, "");
  }
  return outcome;
}

static DrillOutcome
answer_once (const Drill *drill, char kind, Cell cell)
{
  g_autoptr (Round) round = begin (drill);

  return answer (drill, round, move_at (kind, cell));
}

static void
assert_guide_solves (const Drill *drill)
{
  g_autoptr (Round) round = begin (drill);
  DrillOutcome outcome = DRILL_GOES_ON;

  while (outcome == DRILL_GOES_ON) {
    g_autoptr (Hint) where = mines_course.guide (drill, round, GUIDANCE_WHERE, NULL);
    g_autoptr (Hint) hint = mines_course.guide (drill, round, GUIDANCE_MOVE, NULL);

    for (guint i = 0; i < where->marks->len; i++)
      g_assert_cmpint (mines_square_at (state_of (round), hint_get_mark (where, i).cell).cover, ==,
                       MINES_OPEN);
    outcome = answer (drill, round, g_array_index (hint->moves, Move, 0));
  }
  g_assert_cmpint (outcome, ==, DRILL_SOLVED);
}

/* How many covered squares with no flag have exactly that chance. */
static int
count_chances (const MinesState *state, bool with_count, double chance)
{
  g_autofree double *chances = find_chances (state, with_count);
  int count = 0;

  for (int i = 0; i < mines_count_squares (state); i++)
    count += state->squares[i].cover == MINES_COVERED && chances[i] == chance;
  return count;
}

static void
assert_needs_topic (const MinesState *state, MinesTopic topic)
{
  const int n_by_one = count_proved_plainly (state, 1);
  const int n_by_two = count_proved_plainly (state, 2);

  g_assert_cmpint (n_by_one > 0, ==, topic <= MINES_TOPIC_CHORD);
  g_assert_cmpint (n_by_two > 0, ==, topic <= MINES_TOPIC_TRIANGLE);
  if (topic >= MINES_TOPIC_COUNT)
    g_assert_cmpint (count_chances (state, false, 0), ==, 0);
  if (topic == MINES_TOPIC_GUESS)
    g_assert_cmpint (count_chances (state, true, 0), ==, 0);
}

static void
assert_judged_by_chances (const Drill *drill)
{
  const MinesState *state = mines_state (drill->start);
  g_autofree double *chances = find_chances (state, true);
  double lowest = 1;

  for (int i = 0; i < mines_count_squares (state); i++)
    lowest = state->squares[i].cover == MINES_COVERED ? MIN (lowest, chances[i]) : lowest;
  if (drill->topic != MINES_TOPIC_GUESS)
    lowest = 0;

  for (int i = 0; i < mines_count_squares (state); i++) {
    const Cell cell = cell_from_index (i, drill->start->options.width);

    if (state->squares[i].cover == MINES_FLAGGED)
      g_assert_cmpfloat (chances[i], ==, 1);
    if (state->squares[i].cover != MINES_COVERED)
      continue;

    const DrillOutcome opened = answer_once (drill, MINES_MOVE_OPEN, cell);

    g_assert_cmpint (answer_once (drill, MINES_MOVE_FLAG, cell) != DRILL_FAILED, ==,
                     chances[i] == 1);
    if (drill->topic == MINES_TOPIC_GUESS && chances[i] > lowest)
      g_assert_true (opened == DRILL_FAILED || chances[i] < lowest + 0.04);
    else
      g_assert_cmpint (opened == DRILL_SOLVED, ==,
                       chances[i] == lowest && drill->topic != MINES_TOPIC_CHORD);
  }
}

static void
test_drills_agree_with_brute_force (void)
{
  for (int topic = 0; topic < mines_course.n_topics; topic++) {
    for (int seed = 0; seed < (g_test_thorough () ? 20 * N_SEEDS : N_SEEDS); seed++) {
      g_autoptr (Drill) drill = mines_course.deal (topic, seed, NULL);
      g_autoptr (Drill) again = mines_course.deal (topic, seed, NULL);

      assert_same_state (drill->start, again->start);
      assert_needs_topic (mines_state (drill->start), topic);
      assert_judged_by_chances (drill);
      assert_guide_solves (drill);
    }
  }
}

static void
test_the_guide_names_the_pattern_of_its_topic (void)
{
  const char *const names[MINES_N_TOPICS] = {
    [MINES_TOPIC_1_1] = "A 1-1 pattern.",     [MINES_TOPIC_1_2] = "A 1-2 pattern.",
    [MINES_TOPIC_1_2_1] = "A 1-2-1 pattern.", [MINES_TOPIC_1_2_2_1] = "A 1-2-2-1 pattern.",
    [MINES_TOPIC_REDUCTION] = "A reduced 1-", [MINES_TOPIC_HOLE] = "A hole.",
    [MINES_TOPIC_TRIANGLE] = "A triangle.",   [MINES_TOPIC_1_3_1] = "A 1-3-1 pattern.",
    [MINES_TOPIC_2_2_2] = "A 2-2-2 pattern.", [MINES_TOPIC_CHAIN] = "A chain.",
  };

  for (int i = 0; i < MINES_N_TOPICS * N_SEEDS; i++) {
    g_autoptr (Drill) drill = mines_course.deal (i % MINES_N_TOPICS, i, NULL);
    g_autoptr (Round) round = begin (drill);
    g_autoptr (Hint) hint = mines_course.guide (drill, round, GUIDANCE_MOVE, NULL);
    g_autofree char *words = mines_coach.explain (hint);

    if (names[drill->topic] != NULL)
      g_assert_true (g_str_has_prefix (words, names[drill->topic]));
  }
}

static void
assert_mistake (const char *board, const char *moves, Mistake expected, const char *task)
{
  g_autoptr (Round) round = round_from_text (board);

  play_moves (round, moves);

  g_autoptr (GArray) mistakes = mines_course.find_mistakes (round, NULL);

  g_assert_cmpmem (mistakes->data, sizeof (Mistake), &expected, sizeof (Mistake));
  round_seek (round, expected.step);

  g_autoptr (Drill) drill = mines_course.pose (round, expected.topic, NULL);
  g_autofree char *words = mines_course.describe_task (drill);

  g_assert_cmpstr (words, ==, task);
  assert_guide_solves (drill);
}

static void
test_a_mistake_becomes_a_drill (void)
{
  assert_mistake ("mines 5x3\n.*.*.\n11211\n00000\n", "o1,0",
                  (Mistake){ 0, MINES_TOPIC_1_2_1, MINES_FATAL_COST },
                  "Flag a square that must be a mine.");
  assert_mistake ("mines 3x2\n1*.\n...\n", "o0,1", (Mistake){ 0, MINES_TOPIC_COUNT, 33 },
                  "1 mine is left. Open a square that must be safe.");
  assert_mistake ("mines 6x2\n2*....\n.*...*\n", "o0,1", (Mistake){ 0, MINES_TOPIC_GUESS, 54 },
                  "3 mines are left. Open the square with the smallest risk.");
}

/* Random clicks and flags make every kind of mistake, with wrong flags lying about. */
static void
test_every_mistake_can_be_put_right (void)
{
  int n_mistakes = 0;

  for (int seed = 0; seed < 150; seed++) {
    g_autoptr (Round) round = play_at_random (8, 7, 12, seed);
    Random random = random_new (seed, 1);

    while (round_get_state (round)->status == STATUS_PLAYING) {
      const Move move = move_at ("offc"[random_below (&random, 4)],
                                 cell_from_index (random_below (&random, 8 * 7), 8));

      round_play (round, &move, 0, NULL);
    }

    g_autoptr (GArray) mistakes = mines_course.find_mistakes (round, NULL);

    for (guint i = 0; i < mistakes->len; i++, n_mistakes++) {
      const Mistake mistake = g_array_index (mistakes, Mistake, i);

      round_seek (round, mistake.step);

      g_autoptr (Drill) drill = mines_course.pose (round, mistake.topic, NULL);

      g_assert_cmpint (mistake.cost, >, 0);
      assert_guide_solves (drill);
    }
  }
  g_assert_cmpint (n_mistakes, >, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/course/drills-agree-with-brute-force",
                   test_drills_agree_with_brute_force);
  g_test_add_func ("/mines/course/the-guide-names-the-pattern-of-its-topic",
                   test_the_guide_names_the_pattern_of_its_topic);
  g_test_add_func ("/mines/course/a-mistake-becomes-a-drill", test_a_mistake_becomes_a_drill);
  g_test_add_func ("/mines/course/every-mistake-can-be-put-right",
                   test_every_mistake_can_be_put_right);
  return g_test_run ();
}
