#include "games/fifteen/coach.h"

#include "games/fifteen/patterns.h"
#include "games/fifteen/review.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/solver.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

/* A plan may have millions of moves. A hint spells this many, and keeps them all in its memo. */
#define MAX_HINT_MOVES 1024

static void
point_at_slide (Hint *hint, const FifteenPosition *position, Direction direction)
{
  Cell cell = fifteen_mover (position, direction);

  hint->numbers[FIFTEEN_NUMBER_TILE] = fifteen_tile_at (position, cell);
  hint->numbers[FIFTEEN_NUMBER_DIRECTION] = direction;
  hint_add_mark (hint, cell, MARK_TARGET);
}

Hint *
fifteen_hint_new (FifteenReason reason, const FifteenPosition *position, Direction direction)
{
  Hint *hint = hint_new ((int) reason);

  point_at_slide (hint, position, direction);
  return hint;
}

/* The tile at @target has a mark of its own. */
static Hint *
hint_for_step (FifteenReason reason, const FifteenPosition *position, const FifteenStep *step,
               Cell target)
{
  Hint *hint = hint_new ((int) reason);
  int subjects[] = { step->kind != FIFTEEN_STEP_JOIN ? step->tile : 0,
                     step->kind != FIFTEEN_STEP_PARK ? step->partner : 0 };

  hint->numbers[FIFTEEN_NUMBER_STEP] = step->kind;
  hint->numbers[FIFTEEN_NUMBER_STEP_TILE] = step->tile;
  hint->numbers[FIFTEEN_NUMBER_STEP_PARTNER] = step->partner;
  hint->numbers[FIFTEEN_NUMBER_STEP_IN_COLUMN] = step->in_column;

  hint_add_mark (hint, step->goal, MARK_GOAL);
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    Cell cell = fifteen_find_tile (position, subjects[i]);

    if (subjects[i] != 0 && !cell_equal (cell, target))
      hint_add_mark (hint, cell, MARK_EVIDENCE);
  }
  return hint;
}

Hint *
fifteen_hint_new_for_step (const FifteenPosition *position, const FifteenStep *step)
{
  return hint_for_step (FIFTEEN_REASON_STEP, position, step, CELL_NONE);
}

Hint *
fifteen_hint_new_for_step_move (const FifteenPosition *position, const FifteenStep *step,
                                Direction direction)
{
  Hint *hint =
    hint_for_step (FIFTEEN_REASON_STEP_MOVE, position, step, fifteen_mover (position, direction));

  point_at_slide (hint, position, direction);
  hint_add_move (hint, fifteen_move_toward (direction));
  return hint;
}

static Direction
get_first_move (GBytes *plan)
{
  return *(const guint8 *) g_bytes_get_data (plan, NULL);
}

static void
set_plan (Hint *hint, GBytes *plan)
{
  gsize length;
  const guint8 *directions = g_bytes_get_data (plan, &length);

  g_array_set_size (hint->moves, 0);
  for (gsize i = 0; i < MIN (length, MAX_HINT_MOVES); i++)
    hint_add_move (hint, fifteen_move_toward (directions[i]));
  hint->memo = g_bytes_ref (plan);
}

/* @plan is not empty. */
static Hint *
hint_for_plan (FifteenReason reason, const FifteenPosition *position, GBytes *plan)
{
  Hint *hint = fifteen_hint_new (reason, position, get_first_move (plan));

  hint->numbers[FIFTEEN_NUMBER_MOVES] = (gint64) g_bytes_get_size (plan);
  set_plan (hint, plan);
  return hint;
}

static FifteenStyle
get_style (const Hint *hint)
{
  return hint->reason == FIFTEEN_REASON_STEP || hint->reason == FIFTEEN_REASON_STEP_MOVE
           ? FIFTEEN_STYLE_METHOD
           : FIFTEEN_STYLE_SHORTEST;
}

/* What is left of the last hint's plan, or NULL. Keeping to it is what rules out loops: a plan
 * made afresh might be longer, and begin by taking the last move back. */
static GBytes *
get_rest_of_plan (const HintRequest *request)
{
  const Hint *previous = request->previous;
  gsize followed = (gsize) request->followed;

  if (previous == NULL || previous->memo == NULL || followed >= g_bytes_get_size (previous->memo) ||
      (int) get_style (previous) != request->style)
    return NULL;
  return g_bytes_new_from_bytes (previous->memo, followed,
                                 g_bytes_get_size (previous->memo) - followed);
}

static Hint *
hint_shortest (const HintRequest *request, const Work *work)
{
  const FifteenPosition *position = fifteen_get_position (request->state);
  g_autoptr (GBytes) plan = get_rest_of_plan (request);
  GByteArray *path;
  bool optimal;

  if (plan != NULL)
    return hint_for_plan (request->previous->reason, position, plan);

  path = fifteen_solve (position, work, &optimal);
  if (path == NULL)
    return NULL;

  plan = g_byte_array_free_to_bytes (path);
  return hint_for_plan (optimal ? FIFTEEN_REASON_SHORTEST : FIFTEEN_REASON_PLAN, position, plan);
}

static FifteenStep
recall_step (const Hint *hint)
{
  return (FifteenStep){
    .kind = (FifteenStepKind) hint->numbers[FIFTEEN_NUMBER_STEP],
    .tile = (int) hint->numbers[FIFTEEN_NUMBER_STEP_TILE],
    .partner = (int) hint->numbers[FIFTEEN_NUMBER_STEP_PARTNER],
    .goal = hint_get_mark (hint, 0).cell,
    .in_column = hint->numbers[FIFTEEN_NUMBER_STEP_IN_COLUMN] != 0,
  };
}

/* Names the step, and keeps its move for a player who asks again. */
static Hint *
hint_method (const HintRequest *request)
{
  const FifteenPosition *position = fifteen_get_position (request->state);
  g_autoptr (GBytes) rest = get_rest_of_plan (request);
  GByteArray *path = g_byte_array_new ();
  FifteenStep step = fifteen_construct_step (position, FIFTEEN_ORDER_ROWS, path);
  g_autoptr (GBytes) fresh = g_byte_array_free_to_bytes (path);
  GBytes *plan = fresh;
  Hint *hint;

  /* A step goes on unless its tiles have come home on the way. */
  if (rest != NULL && recall_step (request->previous).tile == step.tile) {
    step = recall_step (request->previous);
    plan = rest;
  }

  hint = fifteen_hint_new_for_step (position, &step);
  hint->next = fifteen_hint_new_for_step_move (position, &step, get_first_move (plan));
  set_plan (hint, plan);
  set_plan (hint->next, plan);
  return hint;
}

static Hint *
hint_declare (void)
{
  Hint *hint = hint_new (FIFTEEN_REASON_DECLARE);

  hint_add_move (hint, move_plain (FIFTEEN_MOVE_DECLARE));
  return hint;
}

static Hint *
give_hint (const HintRequest *request, const Work *work)
{
  if (fifteen_state (request->state)->distance == 0)
    return hint_declare ();
  if (!fifteen_is_solvable (fifteen_get_position (request->state)))
    return hint_new (FIFTEEN_REASON_IMPOSSIBLE);
  if (request->style == FIFTEEN_STYLE_METHOD)
    return hint_method (request);
  return hint_shortest (request, work);
}

const Coach fifteen_coach = {
  .tables = FIFTEEN_TABLES_NAME,
  .autoplay_label = N_ ("So_lve"),
  .autoplay_interval = 220,
  .paces = { [PACE_EASY] = 2800, [PACE_STEADY] = 1200, [PACE_QUICK] = 480 },
  .hint = give_hint,
  .explain = fifteen_explain,
  .verdict = fifteen_verdict,
  .review = fifteen_review,
};
