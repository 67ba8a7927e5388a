#include "games/fifteen/coach.h"
#include "games/fifteen/drills.h"
#include "games/fifteen/helpers.h"
#include "games/fifteen/review.h"

#define N_SEEDS 100

static Round *
begin (const Drill *drill)
{
  return round_new (game_state_copy (drill->start), ORIGIN_FILE);
}

static DrillOutcome
answer (const Drill *drill, Round *round, Direction direction)
{
  Move move = fifteen_move_toward (direction);
  g_autoptr (Hint) why = NULL;
  DrillOutcome outcome;

  g_assert_true (round_play (round, &move, 0, NULL));
  outcome = fifteen_course.judge (drill, round, NULL, &why);
  g_assert_true ((outcome == DRILL_FAILED) == (why != NULL));
  return outcome;
}

static void
assert_guidance_solves (const Drill *drill, Round *round)
{
  DrillOutcome outcome = DRILL_GOES_ON;

  while (outcome == DRILL_GOES_ON) {
    g_autoptr (Hint) hint = fifteen_course.guide (drill, round, GUIDANCE_MOVE, NULL);

    g_assert_cmpint (round_get_length (round), <, 400);
    outcome = answer (drill, round, (Direction) hint->numbers[FIFTEEN_NUMBER_DIRECTION]);
  }
  g_assert_cmpint (outcome, ==, DRILL_SOLVED);
}

/* Makes random moves, takes back those that fail, and stops short of solving. */
static void
wander (const Drill *drill, Round *round, Random *random, int n_moves)
{
  for (int i = 0; i < n_moves; i++) {
    const FifteenPosition *position = fifteen_get_position (round_get_state (round));
    Direction direction = (Direction) random_below (random, N_DIRECTIONS);

    if (cell_is_inside (fifteen_mover (position, direction), position->width, position->height) &&
        answer (drill, round, direction) != DRILL_GOES_ON)
      round_undo (round);
  }
}

static void
test_guidance_solves_every_drill_from_anywhere (void)
{
  for (int topic = 0; topic < FIFTEEN_N_TOPICS; topic++) {
    for (guint64 seed = 0; seed < N_SEEDS; seed++) {
      g_autoptr (Drill) drill = fifteen_course.deal (topic, seed, NULL);
      g_autoptr (Drill) again = fifteen_course.deal (topic, seed, NULL);
      g_autoptr (Round) round = begin (drill);
      g_autoptr (Hint) where = fifteen_course.guide (drill, round, GUIDANCE_WHERE, NULL);
      Random random = random_new (seed, 0);

      assert_same_state (drill->start, again->start);
      g_assert_cmpuint (where->moves->len, ==, 0);
      wander (drill, round, &random, (int) (seed % 4) * 15);
      assert_guidance_solves (drill, round);
    }
  }
}

/* Brute force, which knows nothing of the method: a breadth-first search over the cells of the gap
 * and of some tiles. The others are all alike to it. */
typedef struct {
  FifteenPosition *position;
  int parent;
  Direction direction;
} Node;

typedef bool (*Allows) (const FifteenPosition *before, Cell from, const int *tiles);

static guint64
make_key (const FifteenPosition *position, const int *tiles, int n_tiles)
{
  guint64 key = (guint64) cell_to_index (position->gap, position->width) + 1;

  for (int i = 0; i < n_tiles; i++)
    key =
      key * 32 + (guint64) cell_to_index (fifteen_find_tile (position, tiles[i]), position->width);
  return key;
}

static bool
are_home (const FifteenPosition *position, const int *tiles, int n_tiles)
{
  for (int i = 0; i < n_tiles; i++) {
    if (position->tiles[tiles[i] - 1] != tiles[i])
      return false;
  }
  return true;
}

static void
clear_node (gpointer node)
{
  fifteen_position_free (((Node *) node)->position);
}

static GByteArray *
trace_back (const GArray *nodes, int index)
{
  GByteArray *path = g_byte_array_new ();

  for (; index > 0; index = g_array_index (nodes, Node, index).parent)
    g_byte_array_prepend (path, &(guint8){ g_array_index (nodes, Node, index).direction }, 1);
  return path;
}

/* The shortest way to bring @tiles home that moves no tile up to @last_kept, or NULL. */
static GByteArray *
search (const FifteenPosition *start, const int *tiles, int n_tiles, int last_kept, Allows allows)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  g_array_set_clear_func (nodes, clear_node);
  g_array_append_vals (nodes, &(Node){ fifteen_position_copy (start) }, 1);
  for (guint i = 0; i < nodes->len; i++) {
    const FifteenPosition *position = g_array_index (nodes, Node, i).position;

    if (are_home (position, tiles, n_tiles))
      return trace_back (nodes, (int) i);

    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      g_autoptr (FifteenPosition) next = fifteen_position_copy (position);
      guint64 key;

      if (!fifteen_slide (next, direction) || fifteen_tile_at (position, next->gap) <= last_kept ||
          (allows != NULL && !allows (position, next->gap, tiles)))
        continue;
      key = make_key (next, tiles, n_tiles);
      if (g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
        g_array_append_vals (nodes, &(Node){ g_steal_pointer (&next), (int) i, direction }, 1);
    }
  }
  return NULL;
}

static bool
never_retreats (const FifteenPosition *before, Cell from, const int *tiles)
{
  Cell home = fifteen_home_of (before, tiles[0]);

  return fifteen_tile_at (before, from) != tiles[0] ||
         cell_distance (before->gap, home) < cell_distance (from, home);
}

/* Each tile goes home alone and stays there. Neither slides in with the other waiting under it. */
static bool
goes_one_by_one (const FifteenPosition *before, Cell from, const int *tiles)
{
  int tile = fifteen_tile_at (before, from);
  int other = tiles[0] + tiles[1] - tile;

  if (tile != tiles[0] && tile != tiles[1])
    return true;
  if (cell_equal (from, fifteen_home_of (before, other)))
    return fifteen_tile_at (before, cell_step (from, DIRECTION_DOWN)) != other;
  return !fifteen_is_home (before, from);
}

/* The parked tile leaves its corner only for the turn. */
static bool
stays_parked (const FifteenPosition *before, Cell from, const int *tiles)
{
  return fifteen_tile_at (before, from) != tiles[0] ||
         fifteen_tile_at (before, cell_step (from, DIRECTION_DOWN)) == tiles[1];
}

static void
assert_accepted (const Drill *drill, const GByteArray *path)
{
  g_autoptr (Round) round = begin (drill);

  g_assert_nonnull (path);
  for (guint i = 0; i < path->len; i++)
    g_assert_cmpint (answer (drill, round, path->data[i]), ==,
                     i + 1 < path->len ? DRILL_GOES_ON : DRILL_SOLVED);
}

static void
test_the_shortest_answer_is_accepted_and_needs_the_topic (void)
{
  static const struct {
    Allows task;    /* what the task forbids besides moving finished tiles */
    Allows simpler; /* a way that must not get there */
    guint64 n_seeds;
  } topics[] = {
    [FIFTEEN_TOPIC_CIRCLE] = { never_retreats, NULL, N_SEEDS },
    [FIFTEEN_TOPIC_ROW] = { NULL, NULL, 8 },
    [FIFTEEN_TOPIC_LAST_TWO] = { NULL, goes_one_by_one, N_SEEDS },
    [FIFTEEN_TOPIC_STUCK_PAIR] = { NULL, stays_parked, N_SEEDS },
    [FIFTEEN_TOPIC_LAST_ROWS] = { NULL, NULL, 30 },
  };

  for (int topic = 0; topic < (int) G_N_ELEMENTS (topics); topic++) {
    for (guint64 seed = 0; seed < topics[topic].n_seeds; seed++) {
      g_autoptr (Drill) drill = fifteen_course.deal (topic, seed, NULL);
      const FifteenPosition *start = fifteen_get_position (drill->start);
      const FifteenTask *task = fifteen_get_task (drill);
      int n_tiles = task->n_wanted - task->n_kept;
      g_autoptr (GByteArray) path = NULL;
      int tiles[8];

      for (int i = 0; i < n_tiles; i++)
        tiles[i] = task->n_kept + 1 + i;
      path = search (start, tiles, n_tiles, task->n_kept, topics[topic].task);
      assert_accepted (drill, path);

      /* Three steps of a tile, with the gap going round it between them. */
      if (topic <= FIFTEEN_TOPIC_ROW)
        g_assert_cmpuint (path->len, >=, 7);
      if (topics[topic].simpler != NULL)
        g_assert_null (search (start, tiles, n_tiles, task->n_kept, topics[topic].simpler));
    }
  }
}

/* Seven tiles are too many to search at once, so this takes a few at a time. */
static void
test_a_fringe_may_be_solved_another_way (void)
{
  static const int parts[][2] = { { 1, 2 }, { 3, 4 }, { 5, 5 }, { 9, 13 } };

  for (guint64 seed = 0; seed < 30; seed++) {
    g_autoptr (Drill) drill = fifteen_course.deal (FIFTEEN_TOPIC_FRINGE, seed, NULL);
    g_autoptr (FifteenPosition) position =
      fifteen_position_copy (fifteen_get_position (drill->start));
    g_autoptr (GByteArray) whole = g_byte_array_new ();

    for (gsize part = 0; part < G_N_ELEMENTS (parts); part++) {
      g_autoptr (GByteArray) path =
        search (position, parts[part], 2, part > 0 ? parts[part - 1][1] : 0, NULL);

      for (guint i = 0; i < path->len; i++)
        fifteen_slide (position, path->data[i]);
      g_byte_array_append (whole, path->data, path->len);
    }
    assert_accepted (drill, whole);
  }
}

static void
assert_fails (const char *rows, int topic, const char *task, const char *moves,
              const char *expected)
{
  g_autoptr (Round) round = round_new (state_from_rows (rows), ORIGIN_FILE);
  g_autoptr (Drill) drill = fifteen_course.pose (round, topic, NULL);
  g_autofree char *words = fifteen_course.describe_task (drill);
  g_autoptr (Hint) why = NULL;

  g_assert_cmpstr (words, ==, task);
  play_moves (round, moves);
  g_assert_cmpint (fifteen_course.judge (drill, round, NULL, &why), ==, DRILL_FAILED);
  assert_explains (&fifteen_coach, why, expected);
}

static void
test_a_wrong_answer_is_explained (void)
{
  const char *pair =
    "Put 2 and 3 in place. Do not move any tile with a number under 2. Aim for about 2 moves.";

  assert_fails ("1 0 2/4 5 3/7 8 6", FIFTEEN_TOPIC_LAST_TWO, pair, "R",
                "1 was already finished. Lead the gap round it instead.");
  assert_fails ("1 0 2/4 5 3/7 8 6", FIFTEEN_TOPIC_LAST_TWO, pair, "U U R D L U R",
                "That is the long way: the method does it in 2 moves.");
  assert_fails (
    "4 1 0/7 2 3/5 8 6", FIFTEEN_TOPIC_ROW,
    "Bring 1 to row 1, column 1, and never slide it away from there. Aim for about 5 moves.", "R",
    "That takes 1 away from its place. Lead the gap round it instead.");
}

/* Plays the method. Before each of its steps of the kinds in @dawdles, the gap goes 12 times to and
 * fro. */
static Round *
play_method (int side, guint64 seed, FifteenOrder order, guint dawdles)
{
  Round *round = round_new (deal_seed (side, side, seed), ORIGIN_DEALT);

  while (round_get_state (round)->status == STATUS_PLAYING) {
    g_autoptr (GByteArray) path = g_byte_array_new ();
    FifteenStep step =
      fifteen_construct_step (fifteen_get_position (round_get_state (round)), order, path);
    guint8 to_and_fro[] = { path->data[0], direction_opposite (path->data[0]) };

    for (int i = 0; i < 12 && (dawdles >> step.kind & 1U) != 0 && path->len > 1; i++)
      g_byte_array_prepend (path, to_and_fro, 2);
    for (guint i = 0; i < path->len; i++) {
      Move move = fifteen_move_toward (path->data[i]);

      g_assert_true (round_play (round, &move, 0, NULL));
    }
  }
  return round;
}

static void
test_the_review_finds_nothing_in_the_method_or_the_solver (void)
{
  for (guint64 seed = 0; seed < 60; seed++) {
    g_autoptr (Round) round = play_method (
      3 + (int) (seed % 4), seed, seed < 30 ? FIFTEEN_ORDER_ROWS : FIFTEEN_ORDER_FRINGES, 0);
    g_autoptr (GPtrArray) findings = fifteen_coach.review (round, work_with_tables ());

    g_assert_cmpuint (findings->len, ==, 0);
  }

  for (guint64 seed = 0; seed < 5; seed++) {
    g_autoptr (Round) round = round_new (deal_seed (4, 4, seed), ORIGIN_DEALT);
    g_autoptr (GPtrArray) findings = NULL;

    g_assert_true (coach_play_out (round, work_with_tables (), NULL));
    findings = fifteen_coach.review (round, work_with_tables ());
    g_assert_cmpuint (findings->len, ==, 0);
  }
}

static void
test_the_review_names_the_section_that_was_slow (void)
{
  g_autoptr (Round) round = play_method (4, 1, FIFTEEN_ORDER_ROWS, 1U << FIFTEEN_STEP_CIRCLE);
  g_autoptr (GArray) mistakes = fifteen_course.find_mistakes (round, work_with_tables ());
  g_autofree char *words = NULL;

  g_assert_cmpuint (mistakes->len, ==, 1);
  words = fifteen_course.describe_mistake (&g_array_index (mistakes, Mistake, 0));
  g_assert_cmpstr (words, ==, "The last two rows took 24 moves more than they need.");
}

static void
test_at_most_three_mistakes_become_drills (void)
{
  guint topics = 0;

  for (guint64 seed = 0; seed < 24; seed++) {
    guint dawdles = seed % 3 == 0   ? 1U << FIFTEEN_STEP_UNTANGLE
                    : seed % 3 == 1 ? 1U << FIFTEEN_STEP_TURN
                                    : ~0U;
    g_autoptr (Round) round =
      play_method (4, seed, seed % 2 == 0 ? FIFTEEN_ORDER_ROWS : FIFTEEN_ORDER_FRINGES, dawdles);
    g_autoptr (GArray) mistakes = fifteen_course.find_mistakes (round, work_with_tables ());

    g_assert_cmpuint (mistakes->len, <=, FIFTEEN_MAX_FINDINGS);
    for (guint i = 0; i < mistakes->len; i++) {
      Mistake mistake = g_array_index (mistakes, Mistake, i);
      g_autoptr (Drill) drill = NULL;
      g_autoptr (Round) practice = NULL;
      Random random = random_new (seed, i);

      g_assert_cmpint (mistake.cost, <=, g_array_index (mistakes, Mistake, 0).cost);
      round_seek (round, mistake.step);
      drill = fifteen_course.pose (round, mistake.topic, NULL);
      practice = begin (drill);
      wander (drill, practice, &random, 60);
      assert_guidance_solves (drill, practice);
      topics |= 1U << (guint) mistake.topic;
    }
  }
  g_assert_cmphex (topics | 1U << FIFTEEN_TOPIC_CIRCLE, ==, (1U << FIFTEEN_N_TOPICS) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/course/guidance-solves-every-drill-from-anywhere",
                   test_guidance_solves_every_drill_from_anywhere);
  g_test_add_func ("/fifteen/course/the-shortest-answer-is-accepted-and-needs-the-topic",
                   test_the_shortest_answer_is_accepted_and_needs_the_topic);
  g_test_add_func ("/fifteen/course/a-fringe-may-be-solved-another-way",
                   test_a_fringe_may_be_solved_another_way);
  g_test_add_func ("/fifteen/course/a-wrong-answer-is-explained", test_a_wrong_answer_is_explained);
  g_test_add_func ("/fifteen/course/the-review-finds-nothing-in-the-method-or-the-solver",
                   test_the_review_finds_nothing_in_the_method_or_the_solver);
  g_test_add_func ("/fifteen/course/the-review-names-the-section-that-was-slow",
                   test_the_review_names_the_section_that_was_slow);
  g_test_add_func ("/fifteen/course/at-most-three-mistakes-become-drills",
                   test_at_most_three_mistakes_become_drills);
  return g_test_run ();
}
