/* Looking back on a game. A small board has a known distance from the goal at every move, so each
 * move that lengthened the solution is found. On a large one, the moves that are certainly wasted
 * are those that came back to an earlier position. */

#include "core/random.h"
#include "games/fifteen/coach.h"
#include "games/fifteen/optimal.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/solver.h"

#define VERDICT_BUDGET 60000000
#define REVIEW_BUDGET 200000000
#define MAX_FINDINGS 500

/* A loop is looked for among this many of the latest steps. */
#define MAX_LOOP_STEPS 200

static GByteArray *
solve_start (const Round *round, FifteenLimits *limits)
{
  const FifteenPosition *start = fifteen_get_position (round_get_start (round));

  if (fifteen_count_boards (&round_get_start (round)->options) > 1 || !fifteen_is_small (start) ||
      !fifteen_is_solvable (start))
    return NULL;
  return fifteen_find_shortest (start, limits);
}

Hint *
fifteen_verdict (Round *round, const Work *work)
{
  const FifteenState *end = fifteen_state (round_get_state (round));
  FifteenLimits limits = { FIFTEEN_NO_LIMIT, VERDICT_BUDGET, work };
  g_autoptr (GByteArray) best = NULL;
  Hint *hint;

  if (end->base.status != STATUS_WON || end->moves == 0)
    return NULL;

  best = solve_start (round, &limits);
  if (best == NULL)
    return NULL;

  hint = hint_new (FIFTEEN_REASON_COMPARED);
  hint->numbers[0] = end->moves;
  hint->numbers[1] = best->len;
  return hint;
}

/* Makes one move, and keeps @best a shortest solution. A move changes the distance by exactly
 * one, so either some solution is now shorter, or taking the move back is as good as any. */
static void
follow_move (FifteenPosition *position, const Event *slid, GByteArray **best, FifteenLimits *limits)
{
  Direction direction = DIRECTION_UP;
  GByteArray *shorter;
  guint8 back;

  fifteen_find_run (position, slid->from, &direction);
  fifteen_slide (position, direction);
  if ((*best)->len > 0 && (*best)->data[0] == direction) {
    g_byte_array_remove_index (*best, 0);
    return;
  }

  limits->max_length = (gint64) (*best)->len - 1;
  shorter = fifteen_find_shortest (position, limits);
  if (shorter != NULL) {
    g_byte_array_unref (*best);
    *best = shorter;
  } else {
    back = (guint8) direction_opposite (direction);
    g_byte_array_prepend (*best, &back, 1);
  }
}

static void
find_detours (Round *round, GByteArray **best, FifteenLimits *limits, GPtrArray *findings)
{
  g_autoptr (FifteenPosition) position =
    fifteen_position_copy (fifteen_get_position (round_get_start (round)));
  g_autoptr (GArray) events = events_new ();

  for (int step = 0; findings->len < MAX_FINDINGS && round_advance (round, events); step++) {
    g_autoptr (Hint) hint = fifteen_hint_new (FIFTEEN_REASON_DETOUR, position, (*best)->data[0]);
    gint64 expected = (gint64) (*best)->len - events->len;

    for (guint i = 0; i < events->len; i++)
      follow_move (position, &g_array_index (events, Event, i), best, limits);
    if (limits->budget == 0)
      return;

    if ((*best)->len > expected) {
      hint->numbers[FIFTEEN_NUMBER_MOVES] = (*best)->len - expected;
      hint->step = step;
      hint_add_mark (hint, g_array_index (events, Event, events->len - 1).from, MARK_DANGER);
      g_ptr_array_add (findings, g_steal_pointer (&hint));
    }
    g_array_set_size (events, 0);
  }
}

/* A position on the way through a game, and the step that left it. */
typedef struct {
  guint64 hash;
  gint64 moves;
  int step;
  Cell pushed;
} Visit;

static guint64
hash_tile (int tile, Cell cell)
{
  Random random = random_new ((guint64) tile, (guint64) cell_to_index (cell, FIFTEEN_MAX_SIDE));

  return random_next (&random);
}

static void
add_loop (GPtrArray *findings, const Visit *from, gint64 moves)
{
  Hint *hint = hint_new (FIFTEEN_REASON_LOOP);

  /* It takes in the loops that lie within it. */
  while (findings->len > 0 && ((Hint *) findings->pdata[findings->len - 1])->step >= from->step)
    g_ptr_array_remove_index (findings, findings->len - 1);

  hint->numbers[0] = moves - from->moves;
  hint->step = from->step;
  hint_add_mark (hint, from->pushed, MARK_DANGER);
  g_ptr_array_add (findings, hint);
}

static void
find_loops (Round *round, const Work *work, GPtrArray *findings)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GArray) events = events_new ();
  Visit now = { 0 };

  while (findings->len < MAX_FINDINGS && !work_is_cancelled (work) &&
         round_advance (round, events)) {
    now.pushed = g_array_index (events, Event, events->len - 1).from;
    if (trail->len == 2 * MAX_LOOP_STEPS)
      g_array_remove_range (trail, 0, MAX_LOOP_STEPS);
    g_array_append_val (trail, now);

    for (guint i = 0; i < events->len; i++) {
      const Event *slid = &g_array_index (events, Event, i);

      now.hash ^= hash_tile (slid->value, slid->from) ^ hash_tile (slid->value, slid->to);
    }
    now.moves += events->len;
    now.step++;
    g_array_set_size (events, 0);

    for (guint i = 0; i < trail->len; i++) {
      if (g_array_index (trail, Visit, i).hash == now.hash) {
        add_loop (findings, &g_array_index (trail, Visit, i), now.moves);
        g_array_set_size (trail, i);
      }
    }
  }
}

GPtrArray *
fifteen_review (Round *round, const Work *work)
{
  FifteenLimits limits = { FIFTEEN_NO_LIMIT, REVIEW_BUDGET, work };
  g_autoptr (GByteArray) best = solve_start (round, &limits);
  GPtrArray *findings = hints_new ();

  if (fifteen_get_mode (&round_get_start (round)->options) != FIFTEEN_MODE_SINGLE)
    return findings;

  round_seek (round, 0);
  if (best != NULL)
    find_detours (round, &best, &limits, findings);
  else
    find_loops (round, work, findings);
  return findings;
}
