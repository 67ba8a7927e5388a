/* The drills, against rules and a search that are written the slow way. */
#include "naive.h"

#include "games/link/course.h"
#include "games/link/drills.h"
#include "games/link/link.h"

#define N_SEEDS 300

static GArray *
list_legal_pairs (const LinkBoard *board)
{
  GArray *pairs = link_pairs_new ();
  Cell tiles[LINK_MAX_CELLS];
  int n_tiles = link_board_list_tiles (board, tiles);

  for (int i = 0; i < n_tiles; i++)
    for (int j = i + 1; j < n_tiles; j++)
      if (naive_is_legal (board, (LinkPair){ tiles[i], tiles[j] }))
        g_array_append_vals (pairs, &(LinkPair){ tiles[i], tiles[j] }, 1);
  return pairs;
}

static Round *
begin (const Drill *drill)
{
  return round_new (game_state_copy (drill->start), ORIGIN_FILE);
}

static bool
has_mark (const Hint *hint, MarkRole role)
{
  for (guint i = 0; i < hint->marks->len; i++)
    if (hint_get_mark (hint, i).role == role)
      return true;
  return false;
}

static void
assert_has_words (const Hint *hint)
{
  g_autofree char *words = link_game.coach->explain (hint);

  g_assert_nonnull (words);
  g_assert_cmpuint (hint->marks->len, >, 0);
}

static DrillOutcome
play_and_judge (const Drill *drill, Round *round, Move move)
{
  g_autoptr (Round) copy = NULL;
  g_autoptr (Hint) why = NULL;
  DrillOutcome outcome;

  g_assert_true (round_prepare_and_play (round, &move, 0, NULL, NULL));
  copy = round_copy (round);
  outcome = link_course.judge (drill, copy, NULL, &why);
  g_assert_cmpint (why != NULL, ==, outcome == DRILL_FAILED);
  if (why != NULL) {
    assert_has_words (why);
    g_assert_cmpint (has_mark (why, MARK_SHADE), ==, move.kind == LINK_MOVE_PAIR);
  }
  return outcome;
}

static void
assert_guide_solves (const Drill *drill)
{
  g_autoptr (Round) round = begin (drill);
  DrillOutcome outcome = DRILL_GOES_ON;

  while (outcome == DRILL_GOES_ON) {
    g_autoptr (Hint) where = link_course.guide (drill, round, GUIDANCE_WHERE, NULL);
    g_autoptr (Hint) how = link_course.guide (drill, round, GUIDANCE_MOVE, NULL);

    assert_has_words (where);
    assert_has_words (how);
    g_assert_false (has_mark (where, MARK_TARGET));
    outcome = play_and_judge (drill, round, g_array_index (how->moves, Move, 0));
  }
  g_assert_cmpint (outcome, ==, DRILL_SOLVED);
}

static void
test_route_drills (gconstpointer data)
{
  static const int turns_inside[] = { 1, 2, NAIVE_NO_ROUTE };
  int topic = GPOINTER_TO_INT (data);

  for (int seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Drill) drill = link_course.deal (topic, seed, NULL);
    const LinkBoard *board = &link_state (drill->start)->board;
    g_autoptr (GArray) pairs = list_legal_pairs (board);

    assert_kept_line_wins (drill->start);
    assert_guide_solves (drill);
    for (guint i = 0; i < pairs->len; i++) {
      LinkPair pair = g_array_index (pairs, LinkPair, i);
      g_autoptr (Round) round = begin (drill);

      g_assert_cmpint (naive_count_turns_inside (board, pair), ==, turns_inside[topic]);
      g_assert_cmpint (play_and_judge (drill, round, link_move_for_pair (pair)), ==, DRILL_SOLVED);
    }
  }
}

/* Judges each pair at the cursor, and returns how many lose. */
static int
count_losing_pairs (const Drill *drill, const Round *round)
{
  g_autoptr (GArray) pairs = list_legal_pairs (board_of (round));
  int n_losing = 0;

  for (guint i = 0; i < pairs->len; i++) {
    g_autoptr (Round) trial = round_copy (round);
    DrillOutcome outcome =
      play_and_judge (drill, trial, link_move_for_pair (g_array_index (pairs, LinkPair, i)));

    g_assert_cmpint (outcome == DRILL_FAILED, ==, !naive_can_be_won (board_of (trial)));
    g_assert_cmpint (outcome == DRILL_SOLVED, ==, board_of (trial)->n_tiles == 0);
    n_losing += outcome == DRILL_FAILED;
  }
  return n_losing;
}

static void
test_choice_drills (gconstpointer data)
{
  int topic = GPOINTER_TO_INT (data);

  for (int seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Drill) drill = link_course.deal (topic, seed, NULL);
    g_autoptr (Round) round = begin (drill);
    LinkCensus census = link_board_count (board_of (round));
    int n_fours = 0;

    /* Each has only its own way to go wrong. */
    for (int face = 1; face <= LINK_N_FACES; face++)
      n_fours += census.of[face] > 2;
    g_assert_cmpint (n_fours, ==, topic == LINK_TOPIC_FOUR);
    g_assert_cmpint (board_of (round)->shift != LINK_SHIFT_NONE, ==, topic == LINK_TOPIC_SHIFT);

    g_assert_cmpint (count_losing_pairs (drill, round), >, 0);
    assert_guide_solves (drill);
    while (board_of (round)->n_tiles > 0) {
      g_autoptr (Hint) how = link_course.guide (drill, round, GUIDANCE_MOVE, NULL);

      count_losing_pairs (drill, round);
      play_and_judge (drill, round, g_array_index (how->moves, Move, 0));
    }
  }
}

static void
test_a_seed_gives_one_drill (void)
{
  for (int topic = 0; topic < link_course.n_topics; topic++) {
    g_autoptr (Drill) drill = link_course.deal (topic, 5, NULL);
    g_autoptr (Drill) again = link_course.deal (topic, 5, NULL);
    g_autoptr (Drill) other = link_course.deal (topic, 6, NULL);

    assert_same_state (drill->start, again->start);
    g_assert_false (
      link_board_equal (&link_state (drill->start)->board, &link_state (other->start)->board));
    g_assert_null (link_course.deal (topic, 5, &(Work){ .cancelled = 1 }));
  }
}

static void
test_a_shuffle_is_no_answer (void)
{
  for (int topic = 0; topic < link_course.n_topics; topic++) {
    g_autoptr (Drill) drill = link_course.deal (topic, 1, NULL);
    g_autoptr (Round) round = begin (drill);

    g_assert_cmpint (play_and_judge (drill, round, move_plain (LINK_MOVE_SHUFFLE)), ==,
                     DRILL_FAILED);
  }
}

static void
assert_mistakes_become_drills (const char *options, int topic)
{
  Random random = random_new (1, 0);
  int n_lost = 0;

  for (int seed = 0; seed < 25; seed++) {
    g_autoptr (Round) round = round_from_options (options, seed);
    g_autoptr (GArray) mistakes = NULL;
    g_autoptr (Drill) drill = NULL;
    g_autoptr (Round) again = NULL;
    Mistake mistake;
    int n_left;

    while (play_at_random (round, &random))
      continue;
    n_left = board_of (round)->n_tiles;
    mistakes = link_course.find_mistakes (round, NULL);
    g_assert_cmpuint (mistakes->len, ==, n_left > 0);
    if (n_left == 0)
      continue;

    n_lost++;
    mistake = g_array_index (mistakes, Mistake, 0);
    g_assert_cmpint (mistake.topic, ==, topic);
    g_assert_cmpint (mistake.cost, ==, n_left);

    round_seek (round, mistake.step);
    drill = link_course.pose (round, mistake.topic, NULL);
    again = begin (drill);
    g_assert_cmpint (play_and_judge (drill, again, round_get_step (round, mistake.step).move), ==,
                     DRILL_FAILED);
    assert_guide_solves (drill);
  }
  g_assert_cmpint (n_lost, >, 0);
}

static void
test_mistakes (void)
{
  assert_mistakes_become_drills ("size=8x6 difficulty=hard", LINK_TOPIC_FOUR);
  assert_mistakes_become_drills ("size=8x5 shift=left difficulty=hard", LINK_TOPIC_SHIFT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int topic = 0; topic < link_course.n_topics; topic++) {
    g_autofree char *path = g_strconcat ("/link/course/", link_course.topics[topic].id, NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (topic),
                          link_topic_is_about_routes (topic) ? test_route_drills
                                                             : test_choice_drills);
  }
  g_test_add_func ("/link/course/a-seed-gives-one-drill", test_a_seed_gives_one_drill);
  g_test_add_func ("/link/course/a-shuffle-is-no-answer", test_a_shuffle_is_no_answer);
  g_test_add_func ("/link/course/mistakes", test_mistakes);
  return g_test_run ();
}
