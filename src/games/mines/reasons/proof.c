/* The survey knows what is certain but not why. So the deductions are made again, simplest kind
 * first, keeping for each square the step that proved it. */
#include "games/mines/reasons/proof.h"

#include "games/mines/reasons/chain.h"
#include "games/mines/reasons/spend.h"
#include "games/mines/reasons/suppose.h"

#define NO_STEP (-1)

/* Goals other than a spot. */
#define ANY_SAFE (-1)
#define ANYTHING (-2)

/* Each search for a chain covers the whole board, so a proof makes only so many. */
#define MAX_CHAINS 12

typedef struct {
  const MinesSurvey *survey;
  MinesLogic *logic;
  int goal;
  int n_chains;     /* that may still be searched for */
  GPtrArray *steps; /* of Hint: each step's first page */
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
proof_new (const MinesState *state, const MinesSurvey *survey, int goal)
{
  MinesLogic *logic = mines_logic_new_for_state (state);
  Proof proof = { survey, logic, goal, MAX_CHAINS, hints_new (), g_new (int, logic->n_spots) };

  for (int spot = 0; spot < logic->n_spots; spot++) {
    proof.proved_by[spot] = NO_STEP;
    if (survey->logic->spots[spot].kind == SPOT_MINE && spot != goal &&
        mines_square_at (state, mines_logic_cell (logic, spot)).cover == MINES_FLAGGED)
      mines_logic_settle (logic, spot, SPOT_MINE);
  }
  return proof;
}

static bool
is_done (const Proof *proof)
{
  if (proof->goal == ANYTHING)
    return proof->steps->len > 0;
  if (proof->goal == ANY_SAFE)
    return proof->logic->safe.length > 0;
  return proof->logic->spots[proof->goal].kind != SPOT_UNKNOWN;
}

static void
take_step (Proof *proof, Hint *pages)
{
  const Hint *last = mines_pages_get_last (pages);

  for (guint i = 0; i < last->marks->len; i++) {
    const Mark mark = hint_get_mark (last, i);
    const int spot = mines_logic_spot (proof->logic, mark.cell);

    if (mark.role != MARK_TARGET && mark.role != MARK_DANGER)
      continue;
    proof->proved_by[spot] = (int) proof->steps->len;
    mines_logic_settle (proof->logic, spot, mark.role == MARK_TARGET ? SPOT_SAFE : SPOT_MINE);
  }
  g_ptr_array_add (proof->steps, pages);
}

/* A number that proves the goal directly comes before the others. */
static bool
find_single (const Proof *proof, MinesDeduction *deduction)
{
  MinesLogic *logic = proof->logic;

  for (int k = 0; proof->goal >= 0 && k < 8; k++)
    if (mines_logic_use_number (logic, proof->goal + logic->around[k], deduction))
      return true;
  for (int spot = 0; proof->goal < 0 && spot < logic->n_spots; spot++)
    if (logic->spots[spot].need == 0 && mines_logic_use_number (logic, spot, deduction))
      return true;
  return mines_logic_find_single (logic, deduction);
}

static bool
settles (const MinesDeduction *deduction, int goal)
{
  for (int i = 0; i < deduction->n_safe + deduction->n_mines; i++)
    if (goal ==
        (i < deduction->n_safe ? deduction->safe[i] : deduction->mines[i - deduction->n_safe]))
      return true;
  return goal == ANYTHING || (goal == ANY_SAFE && deduction->n_safe > 0);
}

/* Of the pairs that reach the goal, or else of all, the one that is learnt first. */
static bool
find_pair (const Proof *proof, MinesDeduction *deduction)
{
  g_autoptr (GArray) pairs = mines_logic_list_pairs (proof->logic);
  int best_rank = G_MAXINT;

  for (guint i = 0; i < pairs->len; i++) {
    const MinesDeduction *pair = &g_array_index (pairs, MinesDeduction, i);
    const MinesPattern pattern = mines_pattern_of_pair (proof->logic, pair);
    const int rank =
      (2 * !settles (pair, proof->goal) + !pattern.is_named) * MINES_N_TOPICS + (int) pattern.topic;

    if (rank < best_rank) {
      best_rank = rank;
      *deduction = *pair;
    }
  }
  return pairs->len > 0;
}

/* The shortest one that reaches the goal. */
static Hint *
find_supposition (const Proof *proof)
{
  MinesLogic *logic = proof->logic;
  guint shortest = G_MAXUINT;
  Hint *best = NULL;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    const SpotKind truth = proof->survey->logic->spots[spot].kind;
    bool has_too_many;

    if (logic->spots[spot].kind != SPOT_UNKNOWN ||
        (proof->goal >= 0 ? spot != proof->goal : truth != SPOT_SAFE))
      continue;

    g_autoptr (GArray) steps =
      mines_suppose (logic, spot, truth == SPOT_SAFE ? SPOT_MINE : SPOT_SAFE, &has_too_many);

    if (steps == NULL || steps->len >= shortest)
      continue;
    shortest = steps->len;
    hint_unref (best);
    best = mines_remark_on_supposition (logic, spot, truth == SPOT_MINE, steps, has_too_many);
  }
  return best;
}

static Hint *
find_chain (Proof *proof)
{
  g_autoptr (GArray) chain = NULL;

  if (proof->n_chains-- <= 0)
    return NULL;
  if (proof->goal >= 0)
    chain = mines_bounds_find_chain (proof->logic, proof->goal);
  if (chain == NULL)
    chain = mines_bounds_find_chain (proof->logic, -1);
  return chain != NULL ? mines_remark_on_chain (proof->logic, chain) : find_supposition (proof);
}

/* The first unknown spot that the survey has proved to be of @kind, or -1. */
static int
find_proved (const Proof *proof, SpotKind kind)
{
  for (int spot = 0; spot < proof->logic->n_spots; spot++)
    if (proof->logic->spots[spot].kind == SPOT_UNKNOWN &&
        proof->survey->logic->spots[spot].kind == kind)
      return spot;
  return -1;
}

/* The last resort, which always reaches the goal. */
static Hint *
count_layouts (const Proof *proof)
{
  MinesLogic *logic = proof->logic;
  int goal = MAX (proof->goal, -1);
  g_autoptr (GArray) clues = mines_chain_find (logic, &goal);
  g_autoptr (GArray) spenders = NULL;

  if (goal < 0)
    goal = find_proved (proof, SPOT_SAFE);
  if (goal < 0)
    goal = find_proved (proof, SPOT_MINE);

  const bool is_mine = proof->survey->logic->spots[goal].kind == SPOT_MINE;

  if (clues == NULL && !is_mine)
    spenders = mines_spend_all_mines (logic, MAX (proof->goal, -1));
  if (spenders != NULL)
    return mines_remark_on_spending (logic, spenders);
  return mines_remark_on_tangle (logic, clues, goal, is_mine);
}

static void
prove (Proof *proof)
{
  while (!is_done (proof)) {
    MinesDeduction deduction;
    Hint *pages;

    if (find_single (proof, &deduction) || find_pair (proof, &deduction))
      pages = mines_remark_on_deduction (proof->logic, &deduction);
    else
      pages = find_chain (proof);
    take_step (proof, pages != NULL ? pages : count_layouts (proof));
  }
}

static void
need_steps_around (const Proof *proof, const Hint *page, int index, bool *needed)
{
  for (guint i = 0; i < 8 * page->marks->len; i++) {
    const Mark mark = hint_get_mark (page, i / 8);
    const int step =
      proof->proved_by[mines_logic_spot (proof->logic, mark.cell) + proof->logic->around[i % 8]];

    if ((mark.role == MARK_EVIDENCE || mark.role == MARK_OTHER_EVIDENCE) && step != NO_STEP &&
        step < index)
      needed[step] = true;
  }
}

/* Proves the goal, and then drops the steps that the last one does not rest on. Counting the mines
 * that are left rests on them all. */
static void
prove_tersely (Proof *proof)
{
  prove (proof);

  const int last = (int) proof->steps->len - 1;
  g_autofree bool *needed = g_new0 (bool, last + 1);

  if (mines_pages_get_topic (proof->steps->pdata[last]) == MINES_TOPIC_COUNT)
    return;

  needed[last] = true;
  for (int index = last; index >= 0; index--) {
    for (const Hint *page = proof->steps->pdata[index]; needed[index] && page; page = page->next)
      need_steps_around (proof, page, index, needed);
    if (!needed[index])
      g_ptr_array_remove_index (proof->steps, index);
  }
}

/* Gives each page the move that the last one leads to: opening if it can, and else flagging. */
static Hint *
add_move (Hint *pages)
{
  const Hint *last = mines_pages_get_last (pages);
  Move move = { 0 };

  for (guint i = 0; i < last->marks->len && move.kind != MINES_MOVE_OPEN; i++) {
    const Mark mark = hint_get_mark (last, i);

    if (mark.role == MARK_TARGET || (mark.role == MARK_DANGER && move.kind == 0))
      move = move_at (mark.role == MARK_TARGET ? MINES_MOVE_OPEN : MINES_MOVE_FLAG, mark.cell);
  }
  for (Hint *page = pages; page != NULL; page = page->next)
    hint_add_move (page, move);
  return hint_ref (pages);
}

static Hint *
prove_first_step (const MinesState *state, const MinesSurvey *survey, int goal)
{
  g_auto (Proof) proof = proof_new (state, survey, goal);

  prove_tersely (&proof);
  return add_move (proof.steps->pdata[0]);
}

Hint *
mines_prove_next_step (const MinesState *state, const MinesSurvey *survey)
{
  return prove_first_step (state, survey, ANY_SAFE);
}

Hint *
mines_prove_any_step (const MinesState *state, const MinesSurvey *survey)
{
  return prove_first_step (state, survey, ANYTHING);
}

Hint *
mines_prove_step_toward (const MinesState *state, const MinesSurvey *survey, Cell goal)
{
  return prove_first_step (state, survey, mines_logic_spot (survey->logic, goal));
}

Hint *
mines_prove (const MinesState *state, const MinesSurvey *survey, Cell goal)
{
  const int spot = cell_equal (goal, CELL_NONE) ? ANY_SAFE : mines_logic_spot (survey->logic, goal);
  g_auto (Proof) proof = proof_new (state, survey, spot);

  prove_tersely (&proof);
  for (guint i = 1; i < proof.steps->len; i++)
    mines_pages_get_last (proof.steps->pdata[i - 1])->next = hint_ref (proof.steps->pdata[i]);
  return hint_ref (proof.steps->pdata[0]);
}

Hint *
mines_prove_in_short (const MinesState *state, const MinesSurvey *survey)
{
  g_auto (Proof) proof = proof_new (state, survey, ANY_SAFE);

  proof.n_chains = 0;
  prove_tersely (&proof);

  Hint *last = proof.steps->pdata[proof.steps->len - 1];
  const bool is_single = last->reason == MINES_REASON_SINGLE_SAFE;

  for (guint i = 0; is_single && i + 1 < proof.steps->len; i++) {
    if (mines_pages_get_topic (proof.steps->pdata[i]) <= MINES_TOPIC_SAFE)
      continue;
    /* Together with the pair that it rests on, it is a short chain. */
    last->reason = MINES_REASON_CHAIN;
    mines_pages_circle_numbers (proof.steps->pdata[i], last);
  }
  return add_move (last);
}

void
mines_proof_attach (Hint *lead, Hint *proof)
{
  if (proof->next != NULL) {
    mines_pages_circle_numbers (proof, lead);
    lead->next = proof;
    return;
  }

  for (guint i = 0; i < proof->marks->len; i++) {
    const Mark mark = hint_get_mark (proof, i);

    if (!mines_page_has_mark (lead, mark.cell, mark.role))
      hint_add_mark (lead, mark.cell, mark.role);
  }
  lead->memo = g_bytes_ref (proof->memo);
  hint_unref (proof);
}
