/* The survey knows what is certain but not why. So the deductions are made again, simplest kind
 * first, keeping for each square the step that proved it. */
#include "games/mines/proof.h"

#include "games/mines/chain.h"

#define NO_STEP (-1)

typedef struct {
  const MinesState *state;
  MinesLogic *logic;
  GPtrArray *steps; /* of Hint */
  int *proved_by;   /* by spot */
} Proof;

static void
proof_clear (Proof *proof)
{
  mines_logic_free (proof->logic);
  g_ptr_array_unref (proof->steps);
  g_free (proof->proved_by);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Proof, proof_clear)

/* A flag is taken as a mine only where the survey has proved one. */
static Proof
proof_new (const MinesState *state, const MinesSurvey *survey)
{
  MinesLogic *logic = mines_logic_new_for_state (state);
  Proof proof = { state, logic, hints_new (), g_new (int, logic->n_spots) };

  for (int spot = 0; spot < logic->n_spots; spot++) {
    proof.proved_by[spot] = NO_STEP;
    if (survey->logic->spots[spot].kind == SPOT_MINE &&
        mines_square_at (state, mines_logic_cell (logic, spot)).cover == MINES_FLAGGED)
      mines_logic_settle (logic, spot, SPOT_MINE);
  }
  return proof;
}

static void
mark_spots (Hint *hint, const MinesLogic *logic, const int *spots, int n_spots, MarkRole role)
{
  for (int i = 0; i < n_spots; i++)
    hint_add_mark (hint, mines_logic_cell (logic, spots[i]), role);
}

static void
take_step (Proof *proof, const MinesDeduction *deduction)
{
  static const MinesReason reasons[2][2] = {
    { MINES_REASON_SINGLE_MINES, MINES_REASON_SINGLE_SAFE },
    { MINES_REASON_PAIR_MINES, MINES_REASON_PAIR_SAFE },
  };
  MinesLogic *logic = proof->logic;
  Hint *step = hint_new (reasons[deduction->n_numbers - 1][deduction->n_safe > 0]);

  for (int i = 0; i < deduction->n_numbers; i++)
    step->numbers[i] =
      mines_square_at (proof->state, mines_logic_cell (logic, deduction->numbers[i])).number;
  mark_spots (step, logic, deduction->safe, deduction->n_safe, MARK_TARGET);
  if (deduction->n_safe == 0) /* or "the marked squares are safe" would take in mines */
    mark_spots (step, logic, deduction->mines, deduction->n_mines, MARK_DANGER);
  mark_spots (step, logic, deduction->numbers, deduction->n_numbers, MARK_EVIDENCE);

  for (int i = 0; i < deduction->n_safe; i++)
    proof->proved_by[deduction->safe[i]] = (int) proof->steps->len;
  for (int i = 0; i < deduction->n_mines; i++)
    proof->proved_by[deduction->mines[i]] = (int) proof->steps->len;
  g_ptr_array_add (proof->steps, step);
  mines_logic_apply (logic, deduction);
}

/* A number that opens squares with no more ado comes before one that only finds mines. */
static bool
find_satisfied_number (const MinesLogic *logic, MinesDeduction *deduction)
{
  for (int spot = 0; spot < logic->n_spots; spot++) {
    if (!spot_is_clue (&logic->spots[spot]) || logic->spots[spot].need != 0)
      continue;

    *deduction = (MinesDeduction){ .numbers = { spot }, .n_numbers = 1 };
    for (int k = 0; k < 8; k++)
      if (logic->spots[spot + logic->around[k]].kind == SPOT_UNKNOWN)
        deduction->safe[deduction->n_safe++] = spot + logic->around[k];
    return true;
  }
  return false;
}

static Hint *
prove_by_counting (Proof *proof, const MinesSurvey *survey, int goal)
{
  MinesLogic *logic = proof->logic;
  g_autoptr (GArray) chain = mines_chain_find (logic, &goal);
  Hint *step = hint_new (chain != NULL ? MINES_REASON_CHAIN : MINES_REASON_COUNT);

  if (chain != NULL) {
    mark_spots (step, logic, &goal, 1, MARK_TARGET);
    mark_spots (step, logic, (const int *) chain->data, (int) chain->len, MARK_EVIDENCE);
    return step;
  }

  if (goal >= 0)
    mark_spots (step, logic, &goal, 1, MARK_TARGET);
  else
    mark_spots (step, logic, survey->logic->safe.spots, survey->logic->safe.length, MARK_TARGET);
  for (int spot = 0; spot < logic->n_spots; spot++)
    if (spot_is_clue (&logic->spots[spot]))
      mark_spots (step, logic, &spot, 1, MARK_EVIDENCE);
  return step;
}

/* Takes steps until the last one proves @goal safe, or any spot for -1. */
static int
prove (Proof *proof, const MinesSurvey *survey, int goal)
{
  MinesLogic *logic = proof->logic;
  MinesDeduction deduction;

  while (goal >= 0 ? logic->spots[goal].kind != SPOT_SAFE : logic->safe.length == 0) {
    if ((goal < 0 && find_satisfied_number (logic, &deduction)) ||
        mines_logic_find_single (logic, &deduction) || mines_logic_find_pair (logic, &deduction)) {
      take_step (proof, &deduction);
    } else {
      g_ptr_array_add (proof->steps, prove_by_counting (proof, survey, goal));
      break;
    }
  }
  return (int) proof->steps->len - 1;
}

/* Sets @needed for each earlier step that a needed one rests on, and returns the first. */
static int
trace_back (const Proof *proof, int last, bool *needed)
{
  int first = last;

  needed[last] = true;
  for (int index = last; index >= 0; index--) {
    const Hint *step = proof->steps->pdata[index];

    for (guint i = 0; needed[index] && i < step->marks->len; i++) {
      Mark mark = hint_get_mark (step, i);

      for (int k = 0; mark.role == MARK_EVIDENCE && k < 8; k++) {
        int spot = mines_logic_spot (proof->logic, mark.cell) + proof->logic->around[k];

        if (proof->proved_by[spot] != NO_STEP && proof->proved_by[spot] < index)
          needed[proof->proved_by[spot]] = true;
      }
    }
    first = needed[index] ? index : first;
  }
  return first;
}

static Hint *
finish_step (Hint *step)
{
  Mark first = hint_get_mark (step, 0);

  hint_add_move (
    step, move_at (first.role == MARK_TARGET ? MINES_MOVE_OPEN : MINES_MOVE_FLAG, first.cell));
  return hint_ref (step);
}

Hint *
mines_prove_next_step (const MinesState *state, const MinesSurvey *survey)
{
  g_auto (Proof) proof = proof_new (state, survey);
  int last = prove (&proof, survey, -1);
  g_autofree bool *needed = g_new0 (bool, last + 1);

  return finish_step (proof.steps->pdata[trace_back (&proof, last, needed)]);
}

Hint *
mines_prove_safe (const MinesState *state, const MinesSurvey *survey, Cell goal)
{
  g_auto (Proof) proof = proof_new (state, survey);
  int spot = cell_equal (goal, CELL_NONE) ? -1 : mines_logic_spot (proof.logic, goal);
  int last = prove (&proof, survey, spot);
  g_autofree bool *needed = g_new0 (bool, last + 1);
  Hint *hint = proof.steps->pdata[last];

  trace_back (&proof, last, needed);
  for (int i = 0; i < last && hint->reason == MINES_REASON_SINGLE_SAFE; i++) {
    const Hint *step = proof.steps->pdata[i];

    if (!needed[i] || step->reason < MINES_REASON_PAIR_SAFE)
      continue;
    /* Together with the pair that it rests on, it is a short chain. */
    hint->reason = MINES_REASON_CHAIN;
    g_array_append_vals (hint->marks, &g_array_index (step->marks, Mark, step->marks->len - 2), 2);
  }
  return finish_step (hint);
}
