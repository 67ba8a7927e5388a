#include "games/mines/review.h"

#include "games/mines/guess.h"
#include "games/mines/layout.h"
#include "games/mines/reasons/proof.h"
#include "games/mines/rules.h"

/* A forced guess is a mistake when it is this many percentage points riskier than the safest. */
#define RASH_GUESS 10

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

static bool
is_wrong_flag (MinesSquare square)
{
  return square.cover == MINES_FLAGGED && !square.mine;
}

/* A wrong flag that made a number beside @mine look complete, or for Finish any wrong flag. */
static Cell
find_misleading_flag (const MinesState *state, const Move *move, Cell mine)
{
  const Options *options = &state->base.options;

  for (int i = 0; i < mines_count_squares (state); i++) {
    if (!is_wrong_flag (state->squares[i]))
      continue;

    const MinesNeighbors around = mines_neighbors (options, i);

    for (int k = 0; k < around.n; k++) {
      const Cell number = cell_from_index (around.indices[k], options->width);

      if (move->kind == MINES_MOVE_FINISH ||
          (cell_touches (number, mine) && mines_can_chord (state, number)))
        return cell_from_index (i, options->width);
    }
  }
  return CELL_NONE;
}

static MinesReason
name_risk (const MinesSurvey *survey, double chance)
{
  if (chance == 1)
    return MINES_REASON_SLIP;
  if (!survey->odds->exact)
    return MINES_REASON_UNJUDGED_GUESS;
  return survey->logic->safe.length > 0 ? MINES_REASON_NEEDLESS_GUESS : MINES_REASON_FORCED_GUESS;
}

/* Marks what should have been seen, with the proof of it where there is one. */
static void
show_better (Hint *hint, const MinesState *state, const MinesSurvey *survey, Cell opened, Cell flag)
{
  const Cell better =
    hint->reason == MINES_REASON_MISLED ? flag : find_better_square (state, survey, opened);

  if (hint->reason == MINES_REASON_SLIP) {
    hint_add_mark (hint, opened, MARK_DANGER);
    mines_proof_attach (hint, mines_prove (state, survey, opened));
    return;
  }

  hint_add_mark (hint, better, MARK_TARGET);
  hint_add_mark (hint, opened, MARK_DANGER);
  if (mines_survey_get_chance (survey, better) == 0)
    mines_proof_attach (hint, mines_prove (state, survey, better));
}

/* Judges the move after the cursor. NULL for one that was certainly safe. */
static Hint *
judge (const Round *round, const MinesSurvey *survey, const GArray *targets)
{
  const MinesState *state = mines_state (round_get_state (round));
  const Move move = round_get_step (round, round_get_cursor (round)).move;
  const Cell cell = find_worst_target (state, survey, targets);
  const double chance = mines_survey_get_chance (survey, cell);

  if (chance == 0)
    return NULL;

  const Cell flag =
    mines_square_at (state, cell).mine ? find_misleading_flag (state, &move, cell) : CELL_NONE;
  Hint *hint =
    hint_new (cell_equal (flag, CELL_NONE) ? name_risk (survey, chance) : MINES_REASON_MISLED);

  hint->numbers[0] = mines_odds_to_percent (chance);
  hint->numbers[1] =
    mines_odds_to_percent (mines_survey_get_chance (survey, mines_survey_find_safest (survey)));
  /* The coach may take a greater risk for what it could learn, and so may the player. */
  if (hint->reason == MINES_REASON_FORCED_GUESS &&
      hint->numbers[0] >= hint->numbers[1] + RASH_GUESS &&
      mines_guess (survey->logic, survey->odds, NULL) == mines_logic_spot (survey->logic, cell))
    hint->numbers[1] = hint->numbers[0];
  show_better (hint, state, survey, cell, flag);
  for (Hint *page = hint; page != NULL; page = page->next)
    page->step = round_get_cursor (round);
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

  g_autoptr (GArray) targets = list_next_targets (round);
  g_autoptr (MinesSurvey) survey = mines_survey_new (mines_state (round_get_state (round)));

  return judge (round, survey, targets);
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

/* A verdict on each move that was not certainly safe. Leaves the cursor at the end. */
static GPtrArray *
judge_all (Round *round, const Work *work)
{
  GPtrArray *verdicts = hints_new ();
  g_autoptr (MinesSurvey) survey = NULL;

  round_seek (round, 0);
  for (int step = 0; step < round_get_length (round) && !work_is_cancelled (work); step++) {
    const MinesState *state = mines_state (round_get_state (round));
    g_autoptr (GArray) targets = list_next_targets (round);

    if (state->n_open > 0 && !were_proved_safe (survey, targets)) {
      g_clear_pointer (&survey, mines_survey_free);
      survey = mines_survey_new (state);

      Hint *verdict = judge (round, survey, targets);

      if (verdict != NULL)
        g_ptr_array_add (verdicts, verdict);
    }
    round_advance (round, NULL);
  }
  return verdicts;
}

GPtrArray *
mines_review (Round *round, const Work *work)
{
  GPtrArray *faults = judge_all (round, work);

  for (guint i = faults->len; i-- > 0;) {
    const Hint *verdict = faults->pdata[i];

    if (verdict->reason == MINES_REASON_FORCED_GUESS ||
        verdict->reason == MINES_REASON_UNJUDGED_GUESS)
      g_ptr_array_remove_index (faults, i);
  }
  return faults;
}

GArray *
mines_find_mistakes (Round *round, const Work *work)
{
  g_autoptr (GPtrArray) verdicts = judge_all (round, work);
  GArray *mistakes = mistakes_new ();
  const bool lost = round_get_state (round)->status == STATUS_LOST;

  for (guint i = 0; i < verdicts->len; i++) {
    const Hint *verdict = verdicts->pdata[i];
    const bool had_to_guess = verdict->numbers[1] > 0 && verdict->numbers[0] < 100;
    Mistake mistake = { verdict->step, (int) mines_pages_get_topic (verdict),
                        (int) (verdict->numbers[0] - verdict->numbers[1]) };

    if (verdict->reason == MINES_REASON_UNJUDGED_GUESS ||
        (had_to_guess && mistake.cost < RASH_GUESS))
      continue;
    if (verdict->reason == MINES_REASON_MISLED)
      mistake.topic = MAX (mistake.topic, MINES_TOPIC_SAFE);
    if (had_to_guess)
      mistake.topic = MINES_TOPIC_GUESS;
    else if (lost && verdict->step == round_get_length (round) - 1)
      mistake.cost = MINES_FATAL_COST;
    g_array_append_val (mistakes, mistake);
  }
  mistakes_sort (mistakes);
  return mistakes;
}
