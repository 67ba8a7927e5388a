#include "cli/reports/reporters.h"

#include "games/link/coach.h"
#include "games/link/pairs.h"
#include "games/link/rules.h"
#include "games/link/text.h"
#include "games/link/words.h"

static void
add_pair (Report *report, const char *key, LinkPair pair)
{
  report_begin_list (report, key);
  report_add_cell (report, NULL, pair.first);
  report_add_cell (report, NULL, pair.second);
  report_end_list (report);
}

static void
add_pairs (Report *report, const char *key, const GArray *pairs)
{
  report_begin_list (report, key);
  for (guint i = 0; i < pairs->len; i++)
    add_pair (report, NULL, g_array_index (pairs, LinkPair, i));
  report_end_list (report);
}

static void
say_pairs (Report *report, const GArray *pairs)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pairs->len; i++) {
    LinkPair pair = g_array_index (pairs, LinkPair, i);

    g_string_append_printf (text, "%s%d,%d-%d,%d", i > 0 ? " " : "", pair.first.x, pair.first.y,
                            pair.second.x, pair.second.y);
  }
  if (pairs->len > 0)
    report_say (report, "%s", text->str);
}

static void
report_deal (const GameState *state, Report *report)
{
  const LinkState *link = link_state (state);
  g_autoptr (GArray) line = link_pairs_new ();

  report_add_string (report, "shift",
                     link_options_get_choice (&state->options, LINK_OPTION_SHIFT)->id);
  if (link_coach_find_line (&link->board, &link->dealt, link->line, LINK_BUDGET_HINT, NULL, line) ==
      LINK_WINNABLE)
    add_pairs (report, "solution", line);
  else
    report_add_null (report, "solution");
}

static Answer
report_solve (const BoardText *text, bool exhaustive, const Work *work, Report *report,
              GError **error)
{
  g_autoptr (GArray) line = link_pairs_new ();
  LinkBoard board;
  LinkOutlook outlook;

  if (!link_text_read_board (text, &board, error))
    return ANSWER_BAD_INPUT;

  outlook = link_coach_find_line (&board, &board, link_text_get_line (text),
                                  exhaustive ? LINK_BUDGET_ENDLESS : LINK_BUDGET_HINT, work, line);
  if (outlook == LINK_UNDECIDED)
    report_add_null (report, "solvable");
  else
    report_add_bool (report, "solvable", outlook == LINK_WINNABLE);
  add_pairs (report, "moves", line);

  report_say (report, "%s", link_words_describe_outlook (outlook));
  say_pairs (report, line);
  return outlook == LINK_WINNABLE ? ANSWER_DONE : ANSWER_NEGATIVE;
}

static void
add_move_and_path (Report *report, const GArray *line, const Hint *hint)
{
  if (line->len == 0) {
    report_add_null (report, "move");
    report_add_null (report, "path");
    return;
  }

  add_pair (report, "move", g_array_index (line, LinkPair, 0));
  report_begin_list (report, "path");
  for (guint i = 0; i < hint->marks->len; i++)
    if (hint_get_mark (hint, i).role == MARK_ROUTE)
      report_add_cell (report, NULL, hint_get_mark (hint, i).cell);
  report_end_list (report);
}

static Answer
report_hint (const BoardText *text, const Work *work, Report *report, GError **error)
{
  static const char *const reasons[] = { "wins", "stuck", "lost", "undecided" };
  g_autoptr (GArray) pairs = link_pairs_new ();
  g_autoptr (GArray) line = link_pairs_new ();
  g_autoptr (Hint) hint = NULL;
  LinkBoard board;
  LinkOutlook outlook;

  if (!link_text_read_board (text, &board, error))
    return ANSWER_BAD_INPUT;

  link_pairs_find (&board, pairs);
  outlook =
    link_coach_find_line (&board, &board, link_text_get_line (text), LINK_BUDGET_HINT, work, line);
  hint = link_coach_make_hint (&board, outlook, line);

  add_pairs (report, "pairs", pairs);
  add_move_and_path (report, line, hint);
  report_add_string (report, "reason", board.n_tiles == 0 ? "cleared" : reasons[hint->reason]);

  if (line->len > 0) {
    g_autofree char *sentence = link_words_explain (hint);

    report_say (report, "%s", sentence);
    say_pairs (report, g_array_set_size (line, 1));
  } else {
    report_say (report, "%s", link_words_describe_outlook (outlook));
  }
  return outlook == LINK_WINNABLE ? ANSWER_DONE : ANSWER_NEGATIVE;
}

const Reporter link_reporter = {
  .deal = report_deal,
  .solve = report_solve,
  .hint = report_hint,
};
