#include "cli/reports/reporters.h"
#include "formats/board-reader.h"
#include "games/mines/coach.h"
#include "games/mines/reasons/remark.h"
#include "helpers.h"

#include <string.h>

#define ONE_TWO_ONE \
  "mines 5x3\n"     \
  ".*.*.\n"         \
  "11211\n"         \
  "00000\n"

static Hint *
ask (const GameState *state)
{
  return mines_coach.hint (&(HintRequest){ .state = state }, NULL);
}

static char *
spell_marks (const Hint *hint)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < hint->marks->len; i++) {
    Mark mark = hint_get_mark (hint, i);

    g_string_append_printf (text, "%s%c%d,%d", i > 0 ? " " : "", "tedgrbs"[mark.role], mark.cell.x,
                            mark.cell.y);
  }
  return g_string_free (text, FALSE);
}

static void
assert_hint (const Hint *hint, MinesReason reason, const char *marks)
{
  g_autofree char *spelled = spell_marks (hint);

  g_assert_cmpint (hint->reason, ==, reason);
  g_assert_cmpstr (spelled, ==, marks);
}

/* The page that follows any that only says where to look. */
static void
assert_next_hint (const Round *round, const char *marks, const char *words)
{
  g_autoptr (Hint) hint = ask (round_get_state (round));
  const Hint *page = hint->reason == MINES_REASON_WHERE ? hint->next : hint;

  assert_hint (page, page->reason, marks);
  assert_explains (&mines_coach, page, words);
}

static void
test_a_first_hint_says_only_where_to_look (void)
{
  g_autoptr (Round) round = round_from_text (ONE_TWO_ONE);
  g_autoptr (Hint) hint = ask (round_get_state (round));

  assert_hint (hint, MINES_REASON_WHERE, "e0,1 b1,1");
  assert_explains (&mines_coach, hint,
                   "Compare the circled 1 with the boxed 1. Which squares do they share?");
}

static void
test_one_number_finds_a_mine_and_then_uses_it (void)
{
  g_autoptr (Round) round = round_from_text ("mines 4x2\n1*..\n11.*\n");

  assert_next_hint (round, "d1,0 e0,0",
                    "The circled 1 needs 1 mine. Only the marked square is left, so it is a mine.");
  play_moves (round, "f1,0");
  assert_next_hint (round, "t2,0 t2,1 e1,1",
                    "The circled 1 already has its mine, so its other neighbors are safe.");
}

static void
test_two_numbers_together (void)
{
  g_autoptr (Round) wall = round_from_text (ONE_TWO_ONE);
  g_autoptr (Round) overlap = round_from_text ("mines 6x2\n..*.**\n..13*.\n");
  g_autoptr (Round) flagged = round_from_text ("mines 5x3\n.*.*.\n2222*\nF1011\n");

  assert_next_hint (wall, "t2,0 e0,1 b1,1 s0,0 s1,0",
                    "A 1-1 pattern. The circled 1 has its mine in the shaded squares. "
                    "That also completes the boxed 1, so its other neighbors are safe.");
  assert_next_hint (overlap, "t1,0 t1,1 d4,0 d4,1 e3,1 b2,1 s2,0 s3,0",
                    "The boxed 1 allows only 1 mine in the shaded squares. "
                    "So the other neighbors of the circled 3 are mines. "
                    "The boxed 1 has none to spare, so its other neighbors are safe.");
  play_moves (flagged, "f4,1");
  assert_next_hint (
    flagged, "t2,0 e0,1 b1,1 s0,0 s1,0",
    "A reduced 1-1 pattern. The circled 2 needs 1 more mine, in the shaded squares. "
    "With the mines that it has, that completes the boxed 2, so its other neighbors are safe.");
}

static void
test_a_chain_goes_a_step_at_a_time (void)
{
  g_autoptr (MinesState) view =
    view_from_text ("mines 6x6 mines=12\n......\n......\n..313.\n..101.\n..212.\n......\n");
  g_autoptr (Hint) hint = ask (&view->base);
  const char *const pages[][2] = {
    { "e3,2 e2,2 e2,3", "Follow the circled numbers from one to the next." },
    { "g2,1 g3,1 e3,2",
      "A 1-3-1 pattern. The circled 1 needs 1 mine. So the marked squares hold at most 1." },
    { "g1,1 g1,2 g1,3 e2,2 s2,1 s3,1",
      "The shaded squares hold at most 1 mine. The circled 3 needs 3 mines. "
      "So the marked squares hold at least 2." },
    { "d1,1 e2,3 s1,1 s1,2 s1,3",
      "The shaded squares hold at least 2 mines. The circled 1 can have only 1 of them. "
      "So the marked square is a mine." },
  };
  const Hint *page = hint;

  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++, page = page->next) {
    assert_hint (page, i == 0 ? MINES_REASON_WHERE : MINES_REASON_LINK, pages[i][0]);
    assert_explains (&mines_coach, page, pages[i][1]);
  }
  g_assert_null (page);
}

static void
test_a_chain_in_a_circle_is_a_supposition (void)
{
  g_autoptr (Round) round =
    round_from_text ("mines 9x9\n*...**...\n.....*.*.\n...1*.F.*\n.*.1122*.\n"
                     "...1001..\n..*1111.*\n.....*..*\n*.....***\n*.......*\n");
  g_autoptr (Hint) hint = ask (round_get_state (round));
  const Hint *first = hint->next;

  assert_hint (first, MINES_REASON_SUPPOSE, "g2,4 r2,4");
  assert_explains (&mines_coach, first, "A chain. Suppose that the marked square were a mine.");
  assert_hint (first->next, MINES_REASON_WOULD_BE_SAFE, "g2,4 e3,3 s2,2 s4,2 s2,3 r2,4");
  assert_explains (
    &mines_coach, mines_pages_get_last (hint),
    "But then the circled 1 would have no room for its mines. So the marked square is safe.");
}

static void
test_flags_are_not_trusted (void)
{
  g_autoptr (Round) round = round_from_text (ONE_TWO_ONE);
  g_autoptr (Round) open = round_from_text ("mines 4x2\n1...\n*..*\n");

  play_moves (round, "f2,0");
  assert_next_hint (
    round, "t2,0 e0,1 b1,1 s0,0 s1,0",
    "This flag is wrong. A 1-1 pattern. The circled 1 has its mine in the shaded squares. "
    "That also completes the boxed 1, so its other neighbors are safe.");

  /* This flag is right, but only by luck, so it proves nothing. */
  play_moves (open, "f0,1");

  g_autoptr (Hint) hint = ask (round_get_state (open));

  g_assert_cmpint (hint->reason, ==, MINES_REASON_GUESS);
}

static void
test_the_mine_count_decides (void)
{
  g_autoptr (Round) round = round_from_text ("mines 3x2\n1*.\n...\n");

  assert_next_hint (
    round, "s1,0 t2,0 s0,1 s1,1 t2,1 e0,0",
    "1 mine is left, and the circled numbers need it in the shaded squares. So all other squares are safe.");
}

static void
test_a_guess_gives_its_odds (void)
{
  g_autoptr (Round) round = round_from_text ("mines 3x2\n01*\n01.\n");
  g_autoptr (Hint) hint = ask (round_get_state (round));
  g_autofree char *sentence = mines_coach.explain (hint);

  g_assert_cmpstr (
    sentence, ==,
    "Nothing is certain. This is the best guess, and its chance of being safe is 50%.");
}

/* The same view with no layout behind it. */
static GameState *
forget_mines (const GameState *base)
{
  MinesState *view = (MinesState *) game_state_copy (base);

  for (int i = 0; i < mines_count_squares (view); i++)
    if (view->squares[i].cover != MINES_OPEN)
      view->squares[i] = (MinesSquare){ .cover = view->squares[i].cover };
  return &view->base;
}

static void
assert_bound_holds (const MinesState *state, const Hint *page, MarkRole role, MinesBound bound)
{
  int n_mines = 0;

  for (guint i = 0; i < page->marks->len; i++)
    if (hint_get_mark (page, i).role == role)
      n_mines += mines_square_at (state, hint_get_mark (page, i).cell).mine;
  g_assert_true (n_mines == bound.count ||
                 (!bound.is_exact && (n_mines < bound.count) == bound.is_upper));
}

static void
assert_page_is_true (const MinesState *state, const Hint *page)
{
  const MinesRemark *remark = mines_remark_get (page);

  if (remark == NULL)
    return;

  for (guint i = 0; i < page->marks->len; i++) {
    const Mark mark = hint_get_mark (page, i);

    g_assert_cmpint (mark.role, !=,
                     mines_square_at (state, mark.cell).mine ? MARK_TARGET : MARK_DANGER);
  }
  if (page->reason == MINES_REASON_LINK && remark->link != MINES_LINK_START)
    assert_bound_holds (state, page, MARK_SHADE, remark->shaded);
  if (page->reason == MINES_REASON_LINK && remark->n_safe + remark->n_mines == 0)
    assert_bound_holds (state, page, MARK_GOAL, remark->marked);
}

static void
follow_hints (Round *round, guint *reasons)
{
  while (round_get_state (round)->status == STATUS_PLAYING) {
    g_autoptr (Hint) hint = ask (round_get_state (round));
    g_autoptr (GameState) view = forget_mines (round_get_state (round));
    g_autoptr (Hint) blind = ask (view);
    const Move move = g_array_index (hint->moves, Move, 0);

    for (const Hint *page = hint, *twin = blind; page != NULL;
         page = page->next, twin = twin->next) {
      g_autofree char *marks = spell_marks (twin);

      assert_hint (page, twin->reason, marks);
      assert_page_is_true (state_of (round), page);
      *reasons |= 1U << page->reason;
    }
    g_assert_true (round_play (round, &move, 0, NULL));
  }
}

static void
test_hints_are_true_and_never_peek (void)
{
  guint reasons = 0;

  for (int seed = 0; seed < 150; seed++) {
    g_autoptr (Round) round =
      round_new (&deal_board ("size=9x9 mines=18 deal=opening", seed)->base, ORIGIN_FILE);

    follow_hints (round, &reasons);
  }
  for (MinesReason reason = 0; reason <= MINES_REASON_GUESS; reason++)
    g_assert_true ((reasons >> reason & 1) != 0 ||
                   (reason >= MINES_REASON_SUPPOSE && reason <= MINES_REASON_CHAIN));
}

static void
test_hints_clear_a_no_guess_deal (void)
{
  guint reasons = 0;

  for (int seed = 0; seed < 10; seed++) {
    g_autoptr (Round) round = round_new (
      &deal_board (seed % 2 ? "size=16x16 mines=70" : "size=16x16 difficulty=evil", seed)->base,
      ORIGIN_FILE);

    follow_hints (round, &reasons);
    g_assert_cmpint (round_get_state (round)->status, ==, STATUS_WON);
  }
  g_assert_cmphex (reasons & 1U << MINES_REASON_GUESS, ==, 0);
}

static Move
ask_command_line (const Round *round)
{
  g_autoptr (BoardText) view = mines_game.write_board (round_get_state (round));
  g_autoptr (Report) report = report_new ();
  char *end;

  for (int i = 0; i < view->width * view->height; i++)
    view->cells[i] = view->cells[i] == '*' ? '.' : view->cells[i];
  g_assert_cmpint (mines_reporter.hint (view, NULL, report, NULL), ==, ANSWER_DONE);

  g_autofree char *json = report_to_json (report);
  int x = (int) g_ascii_strtoll (strstr (json, "\"move\":[") + strlen ("\"move\":["), &end, 10);

  return move_at (MINES_MOVE_OPEN, (Cell){ x, (int) g_ascii_strtoll (end + 1, NULL, 10) });
}

static void
test_command_line_plays_like_autoplay (void)
{
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (Round) hinted =
      round_new (&deal_board ("size=12x9 mines=22 deal=classic", seed)->base, ORIGIN_FILE);
    g_autoptr (Round) played = round_copy (hinted);

    g_assert_true (coach_play_out (played, NULL, NULL));
    while (round_get_state (hinted)->status == STATUS_PLAYING) {
      Move move = ask_command_line (hinted);

      g_assert_true (round_play (hinted, &move, 0, NULL));
    }
    g_assert_cmpmem (state_of (hinted)->squares, 12 * 9, state_of (played)->squares, 12 * 9);
  }
}

static void
assert_verdict (const char *board, const char *moves, MinesReason reason, const char *marks)
{
  g_autoptr (Round) round = round_from_text (board);

  play_moves (round, moves);

  g_autoptr (Hint) verdict = mines_coach.verdict (round, NULL);

  assert_hint (verdict, reason, marks);
  g_assert_cmpint (verdict->step, ==, round_get_length (round) - 1);
}

static void
test_verdict_tells_a_slip_from_bad_luck (void)
{
  assert_verdict (ONE_TWO_ONE, "o1,0", MINES_REASON_SLIP, "d1,0 t4,0 e2,1 b3,1 s2,0 s3,0");
  assert_verdict ("mines 4x2\n1*..\n11.*\n", "f2,0 c1,1", MINES_REASON_MISLED,
                  "t2,0 d1,0 e0,0 e1,1");
  assert_verdict ("mines 4x2\n1*..\n11.*\n", "f2,0 o1,0", MINES_REASON_MISLED,
                  "t2,0 d1,0 e0,0 e1,1");
  assert_verdict ("mines 3x2\n1*.\n...\n", "o1,0", MINES_REASON_NEEDLESS_GUESS,
                  "t2,0 d1,0 s1,0 s0,1 s1,1 t2,1 e0,0");
  assert_verdict ("mines 3x2\n01*\n01.\n", "o2,0", MINES_REASON_FORCED_GUESS, "t2,1 d2,0");
}

static void
test_review_finds_the_lucky_guess (void)
{
  g_autoptr (Round) round = round_from_text ("mines 3x2\n1*.\n...\n");
  g_autoptr (Round) forced = round_from_text ("mines 3x2\n01*\n01.\n");

  play_moves (round, "f1,0 o0,1 o2,0");
  play_moves (forced, "o2,1");

  g_autoptr (GPtrArray) faults = mines_coach.review (round, NULL);
  g_autoptr (GPtrArray) none = mines_coach.review (forced, NULL);
  const Hint *fault = faults->pdata[0];

  g_assert_cmpint (faults->len, ==, 1);
  g_assert_cmpint (fault->step, ==, 1);
  g_assert_cmpint (fault->numbers[0], ==, 33);
  assert_hint (fault, MINES_REASON_NEEDLESS_GUESS, "t2,1 d0,1 s1,0 t2,0 s0,1 s1,1 e0,0");
  g_assert_cmpint (none->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/coach/one-number-finds-a-mine-and-then-uses-it",
                   test_one_number_finds_a_mine_and_then_uses_it);
  g_test_add_func ("/mines/coach/two-numbers-together", test_two_numbers_together);
  g_test_add_func ("/mines/coach/a-first-hint-says-only-where-to-look",
                   test_a_first_hint_says_only_where_to_look);
  g_test_add_func ("/mines/coach/a-chain-goes-a-step-at-a-time",
                   test_a_chain_goes_a_step_at_a_time);
  g_test_add_func ("/mines/coach/a-chain-in-a-circle-is-a-supposition",
                   test_a_chain_in_a_circle_is_a_supposition);
  g_test_add_func ("/mines/coach/flags-are-not-trusted", test_flags_are_not_trusted);
  g_test_add_func ("/mines/coach/the-mine-count-decides", test_the_mine_count_decides);
  g_test_add_func ("/mines/coach/a-guess-gives-its-odds", test_a_guess_gives_its_odds);
  g_test_add_func ("/mines/coach/hints-are-true-and-never-peek",
                   test_hints_are_true_and_never_peek);
  g_test_add_func ("/mines/coach/hints-clear-a-no-guess-deal", test_hints_clear_a_no_guess_deal);
  g_test_add_func ("/mines/coach/command-line-plays-like-autoplay",
                   test_command_line_plays_like_autoplay);
  g_test_add_func ("/mines/coach/verdict-tells-a-slip-from-bad-luck",
                   test_verdict_tells_a_slip_from_bad_luck);
  g_test_add_func ("/mines/coach/review-finds-the-lucky-guess", test_review_finds_the_lucky_guess);
  return g_test_run ();
}
