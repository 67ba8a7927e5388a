#include "games/fifteen/coach.h"

#include "games/fifteen/constructive.h"
#include "games/fifteen/patterns.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/solver.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

/* A plan may have millions of moves. A hint spells this many, and keeps them all in its memo. */
#define MAX_HINT_MOVES 1024

Hint *
fifteen_hint_new (FifteenReason reason, const FifteenPosition *position, Direction direction)
{
  Hint *hint = hint_new ((int) reason);
  Cell cell = fifteen_mover (position, direction);

  hint->numbers[FIFTEEN_NUMBER_TILE] = fifteen_tile_at (position, cell);
  hint->numbers[FIFTEEN_NUMBER_DIRECTION] = direction;
  hint_add_mark (hint, cell, MARK_TARGET);
  return hint;
}

/* Takes @plan, which is not empty. */
static Hint *
hint_for_plan (FifteenReason reason, const FifteenPosition *position, GBytes *plan)
{
  gsize length;
  const guint8 *directions = g_bytes_get_data (plan, &length);
  Hint *hint = fifteen_hint_new (reason, position, directions[0]);

  for (gsize i = 0; i < MIN (length, MAX_HINT_MOVES); i++)
    hint_add_move (hint, fifteen_move_toward (directions[i]));
  hint->numbers[FIFTEEN_NUMBER_MOVES] = (gint64) length;
  hint->memo = plan;
  return hint;
}

/* What is left of the last hint's plan, or NULL. Keeping to it is what rules out loops: a plan
 * made afresh might be longer, and begin by taking the last move back. */
static GBytes *
get_rest_of_plan (const HintRequest *request)
{
  const Hint *previous = request->previous;
  gsize followed = (gsize) request->followed;

  if (previous == NULL || previous->memo == NULL || followed >= g_bytes_get_size (previous->memo) ||
      (previous->reason == FIFTEEN_REASON_METHOD) != (request->style == FIFTEEN_STYLE_METHOD))
    return NULL;
  return g_bytes_new_from_bytes (previous->memo, followed,
                                 g_bytes_get_size (previous->memo) - followed);
}

static Hint *
hint_shortest (const HintRequest *request, const Work *work)
{
  const FifteenPosition *position = fifteen_get_position (request->state);
  GBytes *rest = get_rest_of_plan (request);
  GByteArray *path;
  bool optimal;

  if (rest != NULL)
    return hint_for_plan (request->previous->reason, position, rest);

  path = fifteen_solve (position, work, &optimal);
  if (path == NULL)
    return NULL;
  return hint_for_plan (optimal ? FIFTEEN_REASON_SHORTEST : FIFTEEN_REASON_PLAN, position,
                        g_byte_array_free_to_bytes (path));
}

/* Every hint of the method marks the tile to slide, then the step's goal. */
static FifteenStep
recall_step (const Hint *hint)
{
  return (FifteenStep){
    .kind = (FifteenStepKind) hint->numbers[FIFTEEN_NUMBER_STEP],
    .tile = (int) hint->numbers[FIFTEEN_NUMBER_STEP_TILE],
    .partner = (int) hint->numbers[FIFTEEN_NUMBER_STEP_PARTNER],
    .goal = hint_get_mark (hint, 1).cell,
    .in_column = hint->numbers[FIFTEEN_NUMBER_STEP_IN_COLUMN] != 0,
  };
}

static void
mark_subject (Hint *hint, const FifteenPosition *position, int tile)
{
  if (tile != hint->numbers[FIFTEEN_NUMBER_TILE])
    hint_add_mark (hint, fifteen_find_tile (position, tile), MARK_EVIDENCE);
}

static Hint *
hint_method (const HintRequest *request)
{
  const FifteenPosition *position = fifteen_get_position (request->state);
  g_autoptr (GBytes) rest = get_rest_of_plan (request);
  GByteArray *path = g_byte_array_new ();
  FifteenStep step = fifteen_construct_step (position, FIFTEEN_ORDER_TAUGHT, path);
  g_autoptr (GBytes) fresh = g_byte_array_free_to_bytes (path);
  bool goes_on = rest != NULL && recall_step (request->previous).tile == step.tile;
  Hint *hint =
    hint_for_plan (FIFTEEN_REASON_METHOD, position, g_bytes_ref (goes_on ? rest : fresh));

  if (goes_on)
    step = recall_step (request->previous);
  hint->numbers[FIFTEEN_NUMBER_STEP] = step.kind;
  hint->numbers[FIFTEEN_NUMBER_STEP_TILE] = step.tile;
  hint->numbers[FIFTEEN_NUMBER_STEP_PARTNER] = step.partner;
  hint->numbers[FIFTEEN_NUMBER_STEP_IN_COLUMN] = step.in_column;

  hint_add_mark (hint, step.goal, MARK_GOAL);
  if (step.kind != FIFTEEN_STEP_JOIN)
    mark_subject (hint, position, step.tile);
  if (step.kind != FIFTEEN_STEP_PARK && step.partner != 0)
    mark_subject (hint, position, step.partner);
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
  .autoplay_label = N_ ("_Solve"),
  .autoplay_interval = 220,
  .hint = give_hint,
  .explain = fifteen_explain,
  .verdict = fifteen_verdict,
  .review = fifteen_review,
};
