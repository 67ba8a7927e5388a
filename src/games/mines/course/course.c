#include "games/mines/course/course.h"

#include "games/mines/course/drills.h"
#include "games/mines/guess.h"
#include "games/mines/reasons/proof.h"
#include "games/mines/review.h"
#include "games/mines/rules.h"

#include <glib/gi18n-lib.h>

/* A drill's memo. */
typedef struct {
  MinesTask task;
  Cell focus; /* a certain square that help leads to, or CELL_NONE for the simplest */
} Brief;

static Drill *
make_drill (int topic, MinesState *start, Brief brief)
{
  return drill_new (topic, &start->base, g_bytes_new (&brief, sizeof brief));
}

static const Brief *
get_brief (const Drill *drill)
{
  return g_bytes_get_data (drill->memo, NULL);
}

static Drill *
deal (int topic, guint64 seed, const Work *work)
{
  MinesState *start = mines_drills_deal (topic, seed, work);

  if (start == NULL)
    return NULL;
  return make_drill (topic, start, (Brief){ mines_recipes[topic].task, CELL_NONE });
}

/* A drill has no counter beside it, so the task gives the mines that are left where they matter. */
static char *
describe_task (const Drill *drill)
{
  static const char *const tasks[] = {
    [MINES_TASK_FLAG] = N_ ("Flag a square that must be a mine."),
    [MINES_TASK_OPEN] = N_ ("Open a square that must be safe."),
    [MINES_TASK_CHORD] = N_ ("Open all the other neighbors of a number at once."),
    [MINES_TASK_GUESS] = N_ ("Open the square with the smallest risk."),
  };
  const char *task = _ (tasks[get_brief (drill)->task]);
  const MinesState *start = mines_state (drill->start);
  const int n_left = start->n_mines - start->n_flags;

  if (drill->topic < MINES_TOPIC_COUNT)
    return g_strdup (task);
  /* Translators: %2$s is a whole sentence, such as “Open a square that must be safe.” */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%1$d mine is left. %2$s", "%1$d mines are left. %2$s", n_left),
    n_left, task);
}

static int
get_risk (const MinesSurvey *survey, Cell cell)
{
  return mines_odds_to_percent (mines_survey_get_chance (survey, cell));
}

/* The safe chord that opens the most, or NULL. */
static Hint *
suggest_chord (const MinesState *state, const MinesSurvey *survey)
{
  const int width = state->base.options.width;
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));
  Hint *best = NULL;

  for (int i = 0; i < mines_count_squares (state); i++) {
    const Move move = move_at (MINES_MOVE_CHORD, cell_from_index (i, width));
    g_autoptr (Hint) hint = hint_new (MINES_REASON_CHORD);
    bool is_safe = mines_can_chord (state, move.cells[0]);

    g_array_set_size (targets, 0);
    mines_list_targets (state, &move, targets);
    for (guint k = 0; k < targets->len; k++) {
      const Cell cell = cell_from_index (g_array_index (targets, int, k), width);

      is_safe &= get_risk (survey, cell) == 0;
      hint_add_mark (hint, cell, MARK_TARGET);
    }
    hint_add_mark (hint, move.cells[0], MARK_EVIDENCE);
    hint_add_move (hint, move);

    if (is_safe && (best == NULL || hint->marks->len > best->marks->len)) {
      hint_unref (best);
      best = g_steal_pointer (&hint);
    }
  }
  return best;
}

/* Why @cell is not known to be what the player took it for. */
static Hint *
refute (const MinesState *state, const MinesSurvey *survey, Cell cell)
{
  const int risk = get_risk (survey, cell);
  Hint *why = hint_new (risk == 100 ? MINES_REASON_SLIP
                        : risk == 0 ? MINES_REASON_WRONG_FLAG
                                    : MINES_REASON_UNPROVED);

  why->numbers[0] = risk;
  hint_add_mark (why, cell, risk == 100 ? MARK_DANGER : risk == 0 ? MARK_TARGET : MARK_GOAL);
  if (why->reason != MINES_REASON_UNPROVED)
    mines_proof_attach (why, mines_prove (state, survey, cell));
  return why;
}

/* NULL for a guess that is about as safe as any, or that the coach would make. */
static Hint *
refute_guess (const MinesState *state, MinesSurvey *survey, Cell cell, const Work *work)
{
  const Cell safest = mines_survey_find_safest (survey);

  if (get_risk (survey, cell) == 100)
    return refute (state, survey, cell);
  if (get_risk (survey, cell) <= get_risk (survey, safest) + MINES_GUESS_MARGIN ||
      mines_logic_spot (survey->logic, cell) == mines_guess (survey->logic, survey->odds, work))
    return NULL;

  Hint *why = hint_new (MINES_REASON_RISKIER);

  why->numbers[0] = get_risk (survey, cell);
  why->numbers[1] = get_risk (survey, safest);
  hint_add_mark (why, safest, MARK_TARGET);
  return why;
}

static Hint *
refute_opening (MinesTask task, const MinesState *state, MinesSurvey *survey, const Move *move,
                const GArray *targets, const Work *work)
{
  Hint *why = NULL;

  for (guint i = 0; i < targets->len && why == NULL; i++) {
    const Cell cell = cell_from_index (g_array_index (targets, int, i), state->base.options.width);

    if (task == MINES_TASK_GUESS)
      why = refute_guess (state, survey, cell, work);
    else if (get_risk (survey, cell) > 0)
      why = refute (state, survey, cell);
  }

  if (why == NULL && task == MINES_TASK_CHORD && move->kind == MINES_MOVE_OPEN)
    why = suggest_chord (state, survey);
  return why;
}

static DrillOutcome
judge (const Drill *drill, Round *round, const Work *work, Hint **why)
{
  const MinesTask task = get_brief (drill)->task;
  const int step = round_get_cursor (round) - 1;
  const Move move = round_get_step (round, step).move;
  const int n_placed = mines_state (round_get_state (round))->clicks.flags;
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));

  round_seek (round, step);

  const MinesState *state = mines_state (round_get_state (round));
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);

  *why = NULL;
  mines_list_targets (state, &move, targets);
  if (targets->len > 0) {
    *why = refute_opening (task, state, survey, &move, targets, work);
    return *why != NULL ? DRILL_FAILED : DRILL_SOLVED;
  }

  if (n_placed == state->clicks.flags)
    return DRILL_GOES_ON;
  if (move.kind != MINES_MOVE_FLAG_AROUND && get_risk (survey, move.cells[0]) < 100) {
    *why = refute (state, survey, move.cells[0]);
    return DRILL_FAILED;
  }

  /* Putting back a flag that the drill began with is no answer. */
  if (task == MINES_TASK_FLAG &&
      mines_square_at (mines_state (drill->start), move.cells[0]).cover != MINES_FLAGGED)
    return DRILL_SOLVED;
  return DRILL_GOES_ON;
}

static Hint *
guide_guess (const MinesState *state, const MinesSurvey *survey, Guidance guidance)
{
  const Cell safest = mines_survey_find_safest (survey);

  if (guidance == GUIDANCE_WHERE)
    return hint_new (MINES_REASON_WEIGH);

  Hint *hint = mines_hint_to_open (state, MINES_REASON_GUESS, safest);

  hint->numbers[0] = 100 - get_risk (survey, safest);
  return hint;
}

static Hint *
guide (const Drill *drill, Round *round, Guidance guidance, const Work *work)
{
  const Brief *brief = get_brief (drill);
  const MinesState *state = mines_state (round_get_state (round));
  g_autoptr (MinesSurvey) survey = mines_survey_new (state);
  g_autoptr (Hint) step = NULL;

  if (brief->task == MINES_TASK_GUESS)
    return guide_guess (state, survey, guidance);

  if (brief->task == MINES_TASK_CHORD && guidance == GUIDANCE_MOVE)
    step = suggest_chord (state, survey);
  if (step == NULL && !cell_equal (brief->focus, CELL_NONE))
    step = mines_prove_step_toward (state, survey, brief->focus);
  if (step == NULL && brief->task == MINES_TASK_FLAG)
    step = mines_prove_any_step (state, survey);
  if (step == NULL)
    step = mines_prove_next_step (state, survey);
  return guidance == GUIDANCE_WHERE ? mines_remark_where (step) : g_steal_pointer (&step);
}

static char *
describe_mistake (const Mistake *mistake)
{
  /* The coach has explained a loss already. */
  if (mistake->cost == MINES_FATAL_COST)
    /* Translators: %s is the title of a lesson, such as “Finding Mines”. */
    return g_strdup_printf (_ ("The lesson for this mistake is “%s”."),
                            _ (mines_topics[mistake->topic].title));
  if (mistake->topic == MINES_TOPIC_GUESS)
    return g_strdup (_ ("You had to guess, but there was a much safer square."));
  return g_strdup_printf (_ ("You took a risk of %d%% while another square was certainly safe."),
                          mistake->cost);
}

/* Of the squares that are proved to be of @kind and have no flag, the one nearest to @cell. */
static Cell
find_nearest (const MinesState *state, const MinesSurvey *survey, SpotKind kind, Cell cell)
{
  Cell nearest = CELL_NONE;

  for (int i = 0; i < mines_count_squares (state); i++) {
    const Cell other = cell_from_index (i, state->base.options.width);

    if (survey->logic->spots[mines_logic_spot (survey->logic, other)].kind == kind &&
        state->squares[i].cover == MINES_COVERED &&
        (cell_equal (nearest, CELL_NONE) ||
         cell_distance (other, cell) < cell_distance (nearest, cell)))
      nearest = other;
  }
  return nearest;
}

/* Help leads to what was missed near the mistake, and not to something easy far away. */
static Drill *
pose (Round *round, int topic, const Work *work)
{
  MinesState *start = mines_drills_pose (mines_state (round_get_state (round)));
  g_autoptr (MinesSurvey) survey = mines_survey_new (start);
  const int step = round_get_cursor (round);
  const Cell site =
    step < round_get_length (round) ? round_get_step (round, step).move.cells[0] : (Cell){ 0, 0 };
  const Cell mine = find_nearest (start, survey, SPOT_MINE, site);
  const Cell safe = find_nearest (start, survey, SPOT_SAFE, site);

  if (topic != MINES_TOPIC_GUESS && !cell_equal (mine, CELL_NONE) &&
      (cell_equal (mine, site) || cell_equal (safe, CELL_NONE)))
    return make_drill (topic, start, (Brief){ MINES_TASK_FLAG, mine });
  if (!cell_equal (safe, CELL_NONE))
    return make_drill (topic, start, (Brief){ MINES_TASK_OPEN, safe });
  return make_drill (topic, start, (Brief){ MINES_TASK_GUESS, CELL_NONE });
}

const Course mines_course = {
  .topics = mines_topics,
  .n_topics = MINES_N_TOPICS,
  .deal = deal,
  .describe_task = describe_task,
  .judge = judge,
  .guide = guide,
  .find_mistakes = mines_find_mistakes,
  .describe_mistake = describe_mistake,
  .pose = pose,
};
