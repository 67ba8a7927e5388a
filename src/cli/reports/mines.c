#include "cli/reports/reporters.h"

#include "games/mines/deal.h"
#include "games/mines/layout.h"
#include "games/mines/metrics.h"
#include "games/mines/reasons/explain.h"
#include "games/mines/reasons/proof.h"
#include "games/mines/text.h"

#include <glib/gi18n-lib.h>

#define ODDS_PLACES 6

static bool
settle (GameState *base, const Work *work, GError **error)
{
  MinesState *state = (MinesState *) base;
  Cell start = mines_get_start (state);

  if (state->laid)
    return true;
  if (base->options.generator == 0)
    return mines_fail_hidden (NULL, error);
  if (cell_equal (start, CELL_NONE))
    start = mines_deal_usual_start (&base->options);

  g_autofree bool *layout = mines_deal_layout (&base->options, state->n_mines, start, work, error);

  if (layout == NULL)
    return false;
  mines_layout_apply (state, layout);
  options_set_cell (&base->options, MINES_OPTION_START, start);
  return true;
}

static void
add_cell_or_null (Report *report, const char *key, Cell cell)
{
  if (cell_equal (cell, CELL_NONE))
    report_add_null (report, key);
  else
    report_add_cell (report, key, cell);
}

static void
report_deal (const GameState *base, Report *report)
{
  add_cell_or_null (report, "start", mines_get_start (mines_state (base)));
  report_add_int (report, "mines", mines_state (base)->n_mines);
}

static Answer
report_solve (const BoardText *board, bool exhaustive, const Work *work, Report *report,
              GError **error)
{
  g_autoptr (GameState) base = mines_read_board (board, NULL, error);
  const MinesState *state = mines_state (base);

  if (base == NULL)
    return ANSWER_BAD_INPUT;
  if (!state->laid) {
    mines_fail_hidden (board, error);
    return ANSWER_BAD_INPUT;
  }

  int n_hard_steps = mines_count_hard_steps (state, mines_get_start (state));
  bool solvable = mines_can_be_cleared (state, mines_get_start (state));
  int zini = mines_count_zini (state);
  int bbbv = mines_count_bbbv (state);

  report_add_bool (report, "solvable", solvable);
  report_add_int (report, "bbbv", bbbv);
  add_cell_or_null (report, "start", mines_get_start (state));
  report_add_int (report, "zini", zini);
  report_add_int (report, "hard_steps", n_hard_steps);
  if (solvable)
    report_say (report, _ ("Logic alone clears this board. Its 3BV is %d."), bbbv);
  else
    report_say (report, _ ("This board needs a guess. Its 3BV is %d."), bbbv);
  report_say (report, _ ("ZiNi: %1$d. Hard steps: %2$d."), zini, n_hard_steps);
  return solvable ? ANSWER_DONE : ANSWER_NEGATIVE;
}

static void
report_certain (const MinesLogic *logic, SpotKind kind, const char *key, Report *report)
{
  report_begin_list (report, key);
  for (int spot = 0; spot < logic->n_spots; spot++)
    if (logic->spots[spot].kind == kind)
      report_add_cell (report, NULL, mines_logic_cell (logic, spot));
  report_end_list (report);
}

/* For people, a row shows percentages, and its numbers in brackets. */
static void
report_odds (const MinesState *view, const MinesSurvey *survey, Report *report)
{
  report_add_bool (report, "exact", survey->odds->exact);
  report_begin_list (report, "odds");
  for (Cell cell = { 0, 0 }; cell.y < view->base.options.height; cell.y++) {
    g_autoptr (GString) row = g_string_new (NULL);

    report_begin_list (report, NULL);
    for (cell.x = 0; cell.x < view->base.options.width; cell.x++) {
      MinesSquare square = mines_square_at (view, cell);
      double chance = mines_survey_get_chance (survey, cell);

      if (square.cover == MINES_OPEN) {
        report_add_null (report, NULL);
        g_string_append_printf (row, "  [%d]", square.number);
      } else {
        report_add_decimal (report, NULL, chance, ODDS_PLACES);
        g_string_append_printf (row, " %3d%%", mines_odds_to_percent (chance));
      }
    }
    report_end_list (report);
    report_say (report, "%s", row->str);
  }
  report_end_list (report);
}

static void
report_advice (const Hint *hint, Report *report)
{
  static const char *const reasons[] = {
    [MINES_REASON_FIRST_MOVE] = "first-move", [MINES_REASON_SINGLE_SAFE] = "single",
    [MINES_REASON_PAIR_SAFE] = "pair",        [MINES_REASON_CHAIN] = "chain",
    [MINES_REASON_COUNT] = "count",           [MINES_REASON_GUESS] = "guess",
    [MINES_REASON_ESTIMATE] = "estimate",     [MINES_REASON_SPENT] = "count",
  };
  Cell cell = g_array_index (hint->moves, Move, 0).cells[0];
  g_autofree char *sentence = mines_explain (hint);
  g_autoptr (GString) evidence = g_string_new (NULL);

  report_add_cell (report, "move", cell);
  report_add_string (report, "reason", reasons[hint->reason]);
  report_begin_list (report, "evidence");
  for (guint i = 0; i < hint->marks->len; i++) {
    Mark mark = hint_get_mark (hint, i);

    if (mark.role != MARK_EVIDENCE && mark.role != MARK_OTHER_EVIDENCE)
      continue;
    report_add_cell (report, NULL, mark.cell);
    g_string_append_printf (evidence, " %d,%d", mark.cell.x, mark.cell.y);
  }
  report_end_list (report);

  /* Translators: a square's column and row, then a sentence that says why. */
  report_say (report, _ ("Open %1$d,%2$d. %3$s"), cell.x, cell.y, sentence);
  if (evidence->len > 0)
    /* Translators: a list of squares follows, as in "2,0 2,1". */
    report_say (report, _ ("Deciding numbers: %s"), evidence->str + 1);
  if (hint->reason == MINES_REASON_PAIR_SAFE)
    report_say (
      report, "%s",
      _ ("The first is the circled one, and the squares that both touch are the shaded ones."));
}

static Answer
report_hint (const BoardText *board, const Work *work, Report *report, GError **error)
{
  g_autoptr (MinesState) view = mines_read_view (board, error);
  g_autoptr (MinesSurvey) survey = view != NULL ? mines_survey_new (view) : NULL;
  g_autoptr (Hint) hint = NULL;

  if (view != NULL && survey == NULL)
    board_text_fail (board, BOARD_TEXT_HEADER, error,
                     _ ("no layout of mines fits these numbers and this mine count"));
  if (survey == NULL)
    return ANSWER_BAD_INPUT;

  report_certain (survey->logic, SPOT_SAFE, "safe", report);
  report_certain (survey->logic, SPOT_MINE, "mines", report);
  report_odds (view, survey, report);

  if (view->n_open + view->n_mines == mines_count_squares (view)) {
    report_add_null (report, "move");
    report_add_string (report, "reason", "won");
    report_say (report, "%s", _ ("Nothing left to open here"));
    return ANSWER_DONE;
  }

  if (view->n_open > 0 && survey->logic->safe.length > 0)
    hint = mines_prove_in_short (view, survey);
  else
    hint = mines_coach.hint (&(HintRequest){ .state = &view->base, .to_play = true }, work);
  report_advice (hint, report);
  return ANSWER_DONE;
}

static BoardText *
view_drill (const Drill *drill)
{
  BoardText *view = mines_write_board (drill->start);

  for (int i = 0; i < view->width * view->height; i++)
    view->cells[i] = view->cells[i] == '*' ? '.' : view->cells[i];
  return view;
}

static void
report_drill (const Drill *drill, Report *report)
{
  g_autoptr (MinesSurvey) survey = mines_survey_new (mines_state (drill->start));

  report_certain (survey->logic, SPOT_SAFE, "safe", report);
  report_certain (survey->logic, SPOT_MINE, "mines", report);
}

const Reporter mines_reporter = {
  .settle = settle,
  .deal = report_deal,
  .solve = report_solve,
  .hint = report_hint,
  .view_drill = view_drill,
  .drill = report_drill,
};
