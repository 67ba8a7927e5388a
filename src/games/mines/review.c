/* Judges moves by what could be known when they were made. */
#include "games/mines/coach.h"
#include "games/mines/rules.h"
#include "games/mines/survey.h"

static int
squared_distance (Cell a, Cell b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Of the squares that held no mine, the one that looked safest, and then the nearest. */
static Cell
find_better_square (const MinesState *state, const MinesSurvey *survey, Cell near)
{
  Cell best = CELL_NONE;
  double best_chance = 2;

  for (int i = 0; i < mines_count_squares (state); i++) {
    Cell cell = cell_from_index (i, state->base.options.width);
    double chance = mines_survey_get_chance (survey, cell);

    if (state->squares[i].cover == MINES_OPEN || state->squares[i].mine || chance > best_chance)
      continue;
    if (chance < best_chance || squared_distance (cell, near) < squared_distance (best, near)) {
      best = cell;
      best_chance = chance;
    }
  }
  return best;
}

/* The square of a move to judge it by: a mine if it hit one, and otherwise the riskiest. */
static Cell
find_worst_target (const MinesState *state, const MinesSurvey *survey, const GArray *targets)
{
  Cell worst = CELL_NONE;
  double worst_rank = -1;

  for (guint i = 0; i < targets->len; i++) {
    int index = g_array_index (targets, int, i);
    Cell cell = cell_from_index (index, state->base.options.width);
    double rank = mines_survey_get_chance (survey, cell) + state->squares[index].mine;

    if (rank > worst_rank) {
      worst = cell;
      worst_rank = rank;
    }
  }
  return worst;
}

/* NULL for a move that was certainly safe. */
static Hint *
judge (const MinesState *state, const MinesSurvey *survey, const GArray *targets, int step)
{
  Cell cell = find_worst_target (state, survey, targets);
  double chance = mines_survey_get_chance (survey, cell);
  MinesReason reason = MINES_REASON_FORCED_GUESS;

  if (chance == 0)
    return NULL;
  if (chance == 1)
    reason = MINES_REASON_SLIP;
  else if (!survey->odds->exact)
    reason = MINES_REASON_UNJUDGED_GUESS;
  else if (survey->logic->safe.length > 0)
    reason = MINES_REASON_NEEDLESS_GUESS;

  Hint *hint = hint_new (reason);

  hint->step = step;
  hint->numbers[0] = mines_odds_to_percent (chance);
  hint_add_mark (hint, find_better_square (state, survey, cell), MARK_TARGET);
  hint_add_mark (hint, cell, MARK_DANGER);
  return hint;
}

static GArray *
list_next_targets (const Round *round)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (int));
  Move move = round_get_step (round, round_get_cursor (round)).move;

  mines_list_targets (mines_state (round_get_state (round)), &move, targets);
  return targets;
}

Hint *
mines_verdict (Round *round, const Work *work)
{
  int step = round_get_cursor (round) - 1;

  if (round_get_state (round)->status != STATUS_LOST || step < 0)
    return NULL;
  round_seek (round, step);

  const MinesState *state = mines_state (round_get_state (round));
  g_autoptr (GArray) targets = list_next_targets (round);
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);

  return judge (state, survey, targets, step);
}

/* What was proved safe stays so, which spares most moves a survey of their own. */
static bool
were_proved_safe (const MinesSurvey *survey, const GArray *targets)
{
  for (guint i = 0; i < targets->len; i++)
    if (survey == NULL ||
        mines_survey_get_chance (
          survey, cell_from_index (g_array_index (targets, int, i), survey->logic->width)) > 0)
      return false;
  return true;
}

GPtrArray *
mines_review (Round *round, const Work *work)
{
  GPtrArray *faults = hints_new ();
  g_autoptr (MinesSurvey) survey = NULL;

  round_seek (round, 0);
  for (int step = 0; step < round_get_length (round) && !work_is_cancelled (work); step++) {
    const MinesState *state = mines_state (round_get_state (round));
    g_autoptr (GArray) targets = list_next_targets (round);

    if (state->n_open > 0 && !were_proved_safe (survey, targets)) {
      g_clear_pointer (&survey, mines_survey_free);
      survey = mines_survey_new (state);

      g_autoptr (Hint) hint = judge (state, survey, targets, step);

      if (hint != NULL &&
          (hint->reason == MINES_REASON_SLIP || hint->reason == MINES_REASON_NEEDLESS_GUESS))
        g_ptr_array_add (faults, g_steal_pointer (&hint));
    }
    round_advance (round, NULL);
  }
  return faults;
}
