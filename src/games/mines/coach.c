#include "games/mines/coach.h"

#include "games/mines/deal.h"
#include "games/mines/guess.h"
#include "games/mines/reasons/explain.h"
#include "games/mines/reasons/proof.h"
#include "games/mines/review.h"

#include <glib/gi18n-lib.h>

Hint *
mines_hint_to_open (const MinesState *state, MinesReason reason, Cell cell)
{
  Hint *hint = hint_new (reason);

  if (mines_square_at (state, cell).cover == MINES_FLAGGED)
    hint_add_move (hint, move_at (MINES_MOVE_FLAG, cell));
  hint_add_move (hint, move_at (MINES_MOVE_OPEN, cell));
  hint_add_mark (hint, cell, MARK_TARGET);
  return hint;
}

static Hint *
hint_first_move (const MinesState *state)
{
  Cell start = mines_get_start (state);

  if (state->n_open > 0 || (state->laid && cell_equal (start, CELL_NONE)))
    return NULL;
  if (cell_equal (start, CELL_NONE))
    start = mines_deal_usual_start (&state->base.options);
  return mines_hint_to_open (state, MINES_REASON_FIRST_MOVE, start);
}

static Hint *
hint_guess (const MinesState *state, MinesSurvey *survey, const Work *work)
{
  Cell cell = mines_logic_cell (survey->logic, mines_guess (survey->logic, survey->odds, work));
  Hint *hint = mines_hint_to_open (
    state, survey->odds->exact ? MINES_REASON_GUESS : MINES_REASON_ESTIMATE, cell);

  hint->numbers[0] = 100 - mines_odds_to_percent (mines_survey_get_chance (survey, cell));
  return hint;
}

static Hint *
hint_wrong_flag (const MinesState *state, const MinesSurvey *survey)
{
  for (int i = 0; i < survey->logic->safe.length; i++) {
    Cell cell = mines_logic_cell (survey->logic, survey->logic->safe.spots[i]);

    if (mines_square_at (state, cell).cover != MINES_FLAGGED)
      continue;

    Hint *hint = hint_new (MINES_REASON_WRONG_FLAG);

    hint_add_mark (hint, cell, MARK_TARGET);
    mines_proof_attach (hint, mines_prove (state, survey, cell));
    for (Hint *page = hint; page != NULL; page = page->next)
      hint_add_move (page, move_at (MINES_MOVE_FLAG, cell));
    return hint;
  }
  return NULL;
}

/* Opening one safe square may open others, so a plan has only one move. The other safe squares wait
 * in its memo, as an array of Cell. */
static Hint *
plan_from_memo (const MinesState *state, GBytes *memo)
{
  gsize size = 0;
  const Cell *cells = memo != NULL ? g_bytes_get_data (memo, &size) : NULL;

  for (gsize i = 0; i < size / sizeof (Cell); i++) {
    if (mines_square_at (state, cells[i]).cover == MINES_OPEN)
      continue;

    Hint *hint = mines_hint_to_open (state, MINES_REASON_KNOWN_SAFE, cells[i]);

    hint->memo = g_bytes_ref (memo);
    return hint;
  }
  return NULL;
}

static Hint *
plan (const MinesState *state, const Work *work)
{
  g_autoptr (MinesLogic) logic = mines_logic_new_for_state (state);

  mines_logic_deduce (logic);
  if (logic->safe.length == 0) {
    g_autoptr (MinesOdds) odds = mines_odds_new (logic);

    mines_odds_solve (odds, logic);
    if (logic->safe.length == 0)
      return hint_guess (state, &(MinesSurvey){ logic, odds }, work);
  }

  Cell *cells = g_new (Cell, logic->safe.length);
  g_autoptr (GBytes) memo = NULL;

  for (int i = 0; i < logic->safe.length; i++)
    cells[i] = mines_logic_cell (logic, logic->safe.spots[i]);
  memo = g_bytes_new_take (cells, sizeof (Cell) * logic->safe.length);
  return plan_from_memo (state, memo);
}

static Hint *
teach (const MinesState *state, const Work *work)
{
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);
  Hint *hint = hint_wrong_flag (state, survey);

  if (hint != NULL)
    return hint;
  if (survey->logic->safe.length == 0)
    return hint_guess (state, survey, work);

  Hint *step = mines_prove_next_step (state, survey);

  hint = mines_remark_where (step);
  hint_add_move (hint, g_array_index (step->moves, Move, 0));
  hint->next = step;
  return hint;
}

static Hint *
give_hint (const HintRequest *request, const Work *work)
{
  const MinesState *state = mines_state (request->state);
  Hint *hint = hint_first_move (state);

  if (hint == NULL && state->n_open + state->n_mines == mines_count_squares (state))
    hint = hint_new (MINES_REASON_NOTHING_LEFT);
  if (hint == NULL && request->to_play && request->previous != NULL &&
      request->previous->reason == MINES_REASON_KNOWN_SAFE)
    hint = plan_from_memo (state, request->previous->memo);
  if (hint == NULL)
    hint = request->to_play ? plan (state, work) : teach (state, work);
  return hint;
}

const Coach mines_coach = {
  .autoplay_label = N_ ("So_lve"),
  .autoplay_interval = 120,
  .paces = { 1800, 800, 330 },
  .hint = give_hint,
  .explain = mines_explain,
  .verdict = mines_verdict,
  .review = mines_review,
};
