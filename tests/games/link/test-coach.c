/* The solver, hints, the way back and the command line's answers. */
#include "naive.h"

#include "cli/reports/reporters.h"
#include "formats/board-reader.h"
#include "games/link/coach.h"
#include "games/link/link.h"

static void
test_solver_against_brute_force (void)
{
  g_autoptr (GArray) line = link_pairs_new ();
  Random random = random_new (1, 0);
  int n_lost = 0;

  for (int i = 0; i < 1800; i++) {
    LinkBoard board = board_at_random (&random, 3 + i % 2, 3 + i / 2 % 2,
                                       2 + random_below (&random, 5), i % LINK_N_SHIFTS);
    LinkOutlook outlook = link_solve (&board, LINK_BUDGET_ENDLESS, NULL, line);

    g_assert_cmpint (outlook, ==, naive_can_be_won (&board) ? LINK_WINNABLE : LINK_LOST);
    if (outlook == LINK_WINNABLE)
      assert_line_wins (&board, line);
    n_lost += outlook == LINK_LOST;
  }
  g_assert_cmpint (n_lost, >, 100);
}

static void
test_solver_gives_up (void)
{
  g_autoptr (Round) round = round_from_options ("shift=left", 1);
  g_autoptr (GArray) line = link_pairs_new ();
  Work cancelled = { .cancelled = 1 };

  g_assert_cmpint (link_solve (board_of (round), 1000, NULL, line), ==, LINK_UNDECIDED);
  g_assert_cmpint (link_solve (board_of (round), LINK_BUDGET_ENDLESS, &cancelled, line), ==,
                   LINK_UNDECIDED);
  g_assert_cmpuint (line->len, ==, 0);
}

static Hint *
ask (const Round *round)
{
  return link_coach.hint (&(HintRequest){ .state = round_get_state (round) }, NULL);
}

/* Each hint is asked for afresh, as after a restart of the app. */
static void
follow_hints_to_a_win (Round *round)
{
  while (round_get_state (round)->status == STATUS_PLAYING) {
    g_autoptr (Hint) hint = ask (round);

    g_assert_true (hint->reason == LINK_REASON_WINS && !hint->dead_end);
    g_assert_true (round_play (round, &g_array_index (hint->moves, Move, 0), 0, NULL));
  }
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
}

static void
test_hints_win (void)
{
  for (int shift = 0; shift < LINK_N_SHIFTS; shift++) {
    g_autofree char *options = g_strdup_printf (
      "difficulty=hard shift=%s", link_option_specs[LINK_OPTION_SHIFT].choices ()[shift].id);
    g_autoptr (Round) round = round_from_options (options, shift);

    follow_hints_to_a_win (round);
  }
}

/* Taking the two hearts on the right leaves a block that nothing opens. */
static void
test_fatal_pair (void)
{
  g_autoptr (Round) round = round_from_text ("01.00\n10.22\n33.44\n");
  g_autoptr (Hint) hint = NULL;
  g_autoptr (Hint) verdict = NULL;
  g_autoptr (GPtrArray) review = NULL;

  play_moves (round, "p3,1-4,1 p3,0-4,0 p0,2-1,2");
  hint = ask (round);
  g_assert_true (hint->dead_end && hint->reason != LINK_REASON_UNDECIDED);

  verdict = link_coach.verdict (round, NULL);
  g_assert_cmpint (verdict->step, ==, 1);
  assert_explains (&link_coach, verdict,
                   "This board cannot be cleared as it stands. A win was still sure 2 pairs ago.");

  /* A shuffle saves the game, but the review still shows the slip. */
  round_seek (round, 3);
  play_moves (round, "s");
  follow_hints_to_a_win (round);
  review = link_coach.review (round, NULL);
  g_assert_cmpuint (review->len, ==, 1);
  g_assert_cmpint (((Hint *) review->pdata[0])->step, ==, 1);
  assert_explains (&link_coach, review->pdata[0], "This pair lost the board: Heart.");
}

static void
test_going_back_finds_a_win (void)
{
  g_autoptr (GArray) line = link_pairs_new ();
  Random random = random_new (2, 0);
  int n_stuck = 0;

  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (Round) round = round_from_options ("size=8x6 difficulty=hard shift=left", seed);
    g_autoptr (Hint) verdict = NULL;

    while (play_at_random (round, &random))
      continue;
    verdict = link_coach.verdict (round, NULL);
    if (verdict == NULL) {
      g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
      continue;
    }

    n_stuck++;
    round_seek (round, verdict->step + 1);
    g_assert_cmpint (link_solve (board_of (round), LINK_BUDGET_ENDLESS, NULL, line), ==, LINK_LOST);
    round_seek (round, verdict->step);
    follow_hints_to_a_win (round);
  }
  g_assert_cmpint (n_stuck, >, 5);
}

static void
test_autoplay_shuffles_a_lost_board (void)
{
  g_autoptr (Round) round = round_from_text ("AB\nBA\n");

  g_assert_true (coach_play_out (round, NULL, NULL));
  g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
  g_assert_cmpint (link_state (round_get_state (round))->n_shuffles, ==, 1);
}

static void
assert_answers (const char *board, Answer expected, const char *solved, const char *hinted)
{
  g_autoptr (BoardText) text = board_text_from_literal (&link_game, board);

  assert_reports (text, expected, solved, hinted);
}

static void
test_reports (void)
{
  static const char *const boards[] = {
    "A.\n#A",
    "link 2x2 line=zz\nA.\n#A",
    "link 2x2 line=5\nA.\n#A",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    assert_answers (boards[i], ANSWER_DONE, "{'solvable':true,'moves':[[[0,0],[1,1]]]}",
                    "{'pairs':[[[0,0],[1,1]]],'move':[[0,0],[1,1]],'path':[[0,0],[1,0],[1,1]],"
                    "'reason':'wins'}");

  assert_answers ("link 2x2 line=00\nAB\nBA", ANSWER_NEGATIVE, "{'solvable':false,'moves':[]}",
                  "{'pairs':[],'move':null,'path':null,'reason':'stuck'}");
  assert_answers ("AAB", ANSWER_NEGATIVE, "{'solvable':false,'moves':[]}",
                  "{'pairs':[[[0,0],[1,0]]],'move':null,'path':null,'reason':'lost'}");
  assert_answers ("..", ANSWER_DONE, "{'solvable':true,'moves':[]}",
                  "{'pairs':[],'move':null,'path':null,'reason':'cleared'}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/coach/solver-against-brute-force", test_solver_against_brute_force);
  g_test_add_func ("/link/coach/solver-gives-up", test_solver_gives_up);
  g_test_add_func ("/link/coach/hints-win", test_hints_win);
  g_test_add_func ("/link/coach/fatal-pair", test_fatal_pair);
  g_test_add_func ("/link/coach/going-back-finds-a-win", test_going_back_finds_a_win);
  g_test_add_func ("/link/coach/autoplay-shuffles", test_autoplay_shuffles_a_lost_board);
  g_test_add_func ("/link/coach/reports", test_reports);
  return g_test_run ();
}
