/* A drill is judged by its task alone, so any way of doing it is right. Only the guidance follows
 * the method. */

#include "games/fifteen/course.h"

#include "games/fifteen/coach.h"
#include "games/fifteen/drills.h"
#include "games/fifteen/review.h"
#include "games/fifteen/rules.h"
#include "games/fifteen/words.h"

#include <glib/gi18n-lib.h>

static const Topic topics[FIFTEEN_N_TOPICS] = {
  [FIFTEEN_TOPIC_CIRCLE] = {
    "circle",
    N_ ("Circle the Gap"),
    N_ ("A tile can only slide into the gap, which is then behind it. Lead the gap round the tile to the side that faces its place, slide the tile in, and go round again."),
  },
  [FIFTEEN_TOPIC_ROW] = {
    "row",
    N_ ("Start a Row"),
    N_ ("Solve the rows from the top, and each row from the left. Bring one tile at a time, and lead the gap round those that are finished. Stop before the row’s last two tiles."),
  },
  [FIFTEEN_TOPIC_LAST_TWO] = {
    "last-two",
    N_ ("A Row’s Last Two"),
    N_ ("The last tile of a row cannot get in alone. Park the one before it in the corner, and bring the last tile under that. Then lead the gap round to the left of the corner, and turn both in."),
  },
  [FIFTEEN_TOPIC_STUCK_PAIR] = {
    "stuck-pair",
    N_ ("The Stuck Pair"),
    N_ ("When a row’s last two tiles are in each other’s places, they must be parted. Let the parked tile out of the corner, and take its partner two rows down. Then park the first again, and go on as usual."),
  },
  [FIFTEEN_TOPIC_LAST_ROWS] = {
    "last-rows",
    N_ ("The Last Two Rows"),
    N_ ("Solve the last two rows together, a column at a time from the left. Park the upper tile where the lower belongs, bring the lower to its right, and turn both in. The last three tiles only need turning round."),
  },
  [FIFTEEN_TOPIC_FRINGE] = {
    "fringe",
    /* Translators: the top row and the left column of a sliding puzzle, together. */
    N_ ("The Fringe"),
    N_ ("After the top row, solve the left column in the same way, with a turn for its last two tiles. What is left is a smaller puzzle, so a 5 × 5 becomes a 4 × 4. On large boards this saves moves."),
  },
};

static char *
describe_aim (const Drill *drill, const FifteenMethod *method)
{
  const FifteenTask *task = fifteen_get_task (drill);
  const FifteenPosition *position = fifteen_get_position (drill->start);
  int first = method->tiles[task->n_kept];
  int last = method->tiles[task->n_wanted - 1];
  Cell from = fifteen_home_of (position, first);
  Cell to = fifteen_home_of (position, last);

  if (task->n_wanted == fifteen_count_cells (position) - 1)
    return g_strdup (_ ("Finish the board."));
  if (first == last)
    /* Translators: the first number is a tile's. */
    return g_strdup_printf (
      _ ("Bring %d to row %d, column %d, and never slide it away from there."), first, to.y + 1,
      to.x + 1);
  if (last == first + 1)
    /* Translators: the numbers are tiles'. */
    return g_strdup_printf (_ ("Put %d and %d in place."), first, last);
  if (from.y == to.y)
    /* Translators: the numbers are the first and the last of several tiles. */
    return g_strdup_printf (_ ("Put the tiles from %d to %d in place."), first, last);
  if (method->tiles[task->n_kept + 1] == first + 1)
    return g_strdup (_ ("Finish the top row and the left column."));
  return g_strdup_printf (_ ("Finish column %d."), to.x + 1);
}

/* A tile may be in its place by chance, so this names those that must stay where it can. */
static char *
describe_kept (const FifteenTask *task, const FifteenMethod *method)
{
  for (int i = 0; i < task->n_kept; i++) {
    if (method->tiles[i] > task->n_kept)
      return g_strdup (_ ("Do not move the tiles that are finished."));
  }

  /* Translators: the number is a tile's. */
  return g_strdup_printf (_ ("Do not move any tile with a number under %d."), task->n_kept + 1);
}

static char *
describe_task (const Drill *drill)
{
  const FifteenTask *task = fifteen_get_task (drill);
  g_autoptr (FifteenMethod) method = fifteen_drill_create_method (drill);
  char *words = describe_aim (drill, method);

  if (task->n_kept > 0)
    words = fifteen_join (words, describe_kept (task, method));
  if (task->par > 0)
    words = fifteen_join (
      words, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Aim for about %d move.",
                                           "Aim for about %d moves.", (gulong) task->par),
                              task->par));
  return words;
}

/* The method's way through a round. A step is kept for as long as the moves follow it, because one
 * that is begun afresh halfway may lead back. */
typedef struct {
  FifteenOrder order;
  FifteenPosition *position;
  FifteenStep step;
  GByteArray *path; /* what is left of that step */
  GArray *last_events;
  bool followed_last; /* the last move was the method's */
} Trail;

static void
trail_clear (Trail *trail)
{
  fifteen_position_free (trail->position);
  g_byte_array_unref (trail->path);
  g_array_unref (trail->last_events);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trail, trail_clear)

static void
trail_plan (Trail *trail)
{
  if (trail->path->len == 0 && fifteen_count_misplaced (trail->position) > 0)
    trail->step = fifteen_construct_step (trail->position, trail->order, trail->path);
}

static void
trail_follow (Trail *trail, const Event *slid)
{
  Direction direction = DIRECTION_UP;

  fifteen_find_run (trail->position, slid->from, &direction);
  fifteen_slide (trail->position, direction);
  if (trail->path->len > 0 && trail->path->data[0] == direction) {
    g_byte_array_remove_index (trail->path, 0);
  } else {
    g_byte_array_set_size (trail->path, 0);
    trail->followed_last = false;
  }
  trail_plan (trail);
}

/* Up to the cursor of @round. */
static Trail
trail_new (const Drill *drill, Round *round)
{
  int cursor = round_get_cursor (round);
  Trail trail = {
    .order = fifteen_get_task (drill)->order,
    .position = fifteen_position_copy (fifteen_get_position (drill->start)),
    .path = g_byte_array_new (),
    .last_events = events_new (),
  };

  trail_plan (&trail);
  round_seek (round, 0);
  while (round_get_cursor (round) < cursor) {
    g_array_set_size (trail.last_events, 0);
    round_advance (round, trail.last_events);
    trail.followed_last = true;
    for (guint i = 0; i < trail.last_events->len; i++)
      trail_follow (&trail, &g_array_index (trail.last_events, Event, i));
  }
  return trail;
}

static Hint *
blame_slide (FifteenReason reason, const Event *slid)
{
  Hint *why = hint_new ((int) reason);

  why->numbers[FIFTEEN_NUMBER_TILE] = slid->value;
  hint_add_mark (why, slid->from, MARK_DANGER);
  return why;
}

/* Why the task forbids @slid, or NULL. */
static Hint *
find_fault (const FifteenTask *task, const FifteenMethod *method, const FifteenPosition *position,
            const Event *slid)
{
  Cell home = fifteen_home_of (position, slid->value);
  Hint *why;

  for (int i = 0; i < task->n_kept; i++) {
    if (method->tiles[i] == slid->value)
      return blame_slide (FIFTEEN_REASON_DISTURBED, slid);
  }

  if (task->n_wanted > task->n_kept + 1 || slid->value != method->tiles[task->n_kept] ||
      cell_distance (slid->to, home) < cell_distance (slid->from, home))
    return NULL;

  why = blame_slide (FIFTEEN_REASON_RETREATED, slid);
  hint_add_mark (why, home, MARK_GOAL);
  return why;
}

/* Past its allowance a drill goes on only by the method's own moves, so guidance always gets
 * through. */
static Hint *
find_overrun (const FifteenTask *task, const Trail *trail, gint64 moves)
{
  Hint *why;

  if (task->par == 0 || trail->followed_last || moves <= task->par + MAX (4, task->par / 4))
    return NULL;

  why = blame_slide (FIFTEEN_REASON_TOO_LONG, &g_array_index (trail->last_events, Event, 0));
  why->numbers[FIFTEEN_NUMBER_MOVES] = task->par;
  return why;
}

static DrillOutcome
judge (const Drill *drill, Round *round, const Work *work, Hint **why)
{
  const FifteenTask *task = fifteen_get_task (drill);
  g_autoptr (FifteenMethod) method = fifteen_drill_create_method (drill);
  g_auto (Trail) trail = trail_new (drill, round);
  Hint *fault = NULL;

  for (guint i = 0; i < trail.last_events->len && fault == NULL; i++)
    fault = find_fault (task, method, trail.position, &g_array_index (trail.last_events, Event, i));
  if (fault == NULL && fifteen_method_has_placed (method, trail.position, task->n_wanted))
    return DRILL_SOLVED;
  if (fault == NULL)
    fault = find_overrun (task, &trail, fifteen_state (round_get_state (round))->moves);
  if (fault == NULL)
    return DRILL_GOES_ON;

  fault->step = round_get_cursor (round) - 1;
  *why = fault;
  return DRILL_FAILED;
}

static Hint *
guide (const Drill *drill, Round *round, Guidance guidance, const Work *work)
{
  g_auto (Trail) trail = trail_new (drill, round);

  if (trail.path->len == 0)
    return NULL;
  if (guidance == GUIDANCE_WHERE)
    return fifteen_hint_new_for_step (trail.position, &trail.step);
  return fifteen_hint_new_for_step_move (trail.position, &trail.step, trail.path->data[0]);
}

const Course fifteen_course = {
  .topics = topics,
  .n_topics = FIFTEEN_N_TOPICS,
  .deal = fifteen_drill_deal,
  .describe_task = describe_task,
  .judge = judge,
  .guide = guide,
  .find_mistakes = fifteen_find_mistakes,
  .describe_mistake = fifteen_describe_mistake,
  .pose = fifteen_drill_pose,
};
