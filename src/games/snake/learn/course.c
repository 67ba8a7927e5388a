#include "games/snake/learn/course.h"

#include "games/snake/coach.h"
#include "games/snake/learn/review.h"

#include <glib/gi18n-lib.h>

/* A puzzle from a player's own run lasts a little longer than that run did. */
#define EXTRA_STEPS 2
#define MAX_POSED_STEPS 25

/* More than this is an open field, and shading it would show nothing. */
#define MAX_SHADED 40

static const Topic topics[] = {
  [SNAKE_TOPIC_TIGHT_TURNS] = {
    "tight-turns", N_ ("Tight Turns"),
    N_ ("Two turns to the same side, one right after the other, take the snake back along itself. At speed, press the two keys quickly: each turn waits for its step."),
  },
  [SNAKE_TOPIC_TAIL] = {
    "tail", N_ ("Following the Tail"),
    N_ ("The tail leaves its cell as the head moves, so the head may go right behind it. A snake that follows its tail is never trapped. Only a fruit makes the tail wait for a step."),
  },
  [SNAKE_TOPIC_POCKETS] = {
    "pockets", N_ ("Keeping Out of Pockets"),
    N_ ("The shortest way to a fruit can lead into a pocket that the body has closed. Before you go in, see how you will get out. If you cannot, come from another side, or wait for the tail to open it."),
  },
  [SNAKE_TOPIC_LANES] = {
    "lanes", N_ ("Filling by Lanes"),
    N_ ("When you are shut in, find where the tail will open a way. Then go back and forth in lanes, far side first, and leave no cell behind. The same habit fills a whole board."),
  },
};

static char *
describe_task (const Drill *drill)
{
  const SnakeTask *task = snake_drill_get_task (drill);
  const gulong n = (gulong) task->steps;

  if (task->must_eat)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "Eat the fruit within %d step, and keep a way out.",
                                         "Eat the fruit within %d steps, and keep a way out.", n),
                            task->steps);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Stay alive for %d step, and keep a way out.",
                                       "Stay alive for %d steps, and keep a way out.", n),
                          task->steps);
}

static bool
has_eaten (const Drill *drill, const SnakeState *snake)
{
  return snake->meals > snake_state (drill->start)->meals;
}

static SnakeWay
find_solution (const Drill *drill, const SnakeState *snake, GByteArray *route)
{
  const SnakeTask *task = snake_drill_get_task (drill);

  if (task->must_eat && !has_eaten (drill, snake) && snake->base.status == STATUS_PLAYING)
    return snake_find_safe_meal (snake, task->steps - snake->steps, SNAKE_BAN_NOTHING, route);
  return snake_find_way_out (snake, route);
}

static void
shade_pocket (Hint *hint, const SnakeState *snake)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));

  if (snake_measure_pocket (snake, cells).size <= MAX_SHADED)
    for (guint i = 0; i < cells->len; i++)
      hint_add_mark (hint, g_array_index (cells, Cell, i), MARK_SHADE);
}

static Hint *
explain_failure (const Drill *drill, const SnakeState *before, Direction way,
                 const SnakeState *after)
{
  const int steps_left = snake_drill_get_task (drill)->steps - after->steps;
  Hint *hint;

  if (after->base.status == STATUS_LOST) {
    const int tile = snake_get_tile (before, snake_next_cell (before, before->head, way));

    hint = hint_new (snake_tile_is_body (tile) ? SNAKE_REASON_BITE : SNAKE_REASON_WALL);
  } else if (snake_find_way_out (after, NULL) == SNAKE_WAY_NONE) {
    hint = hint_new (SNAKE_REASON_SHUT_IN);
    shade_pocket (hint, after);
  } else {
    hint = hint_new (snake_can_eat_within (after, steps_left) ? SNAKE_REASON_ONLY_TRAPS
                                                              : SNAKE_REASON_TOO_FAR);
  }
  snake_hint_mark_step (hint, before, way, MARK_DANGER);
  return hint;
}

/* A step is judged without the fruit that it brings, which the player could not foresee. If that
 * fruit then closes the last way out, the drill is solved. */
static DrillOutcome
judge (const Drill *drill, Round *round, const Work *work, Hint **why)
{
  const SnakeTask *task = snake_drill_get_task (drill);
  const int step = round_get_cursor (round) - 1;
  g_autoptr (SnakeState) real = snake_state_copy (snake_state (round_get_state (round)));
  g_autoptr (SnakeState) foreseen = NULL;
  const SnakeState *before;
  Direction way = DIRECTION_UP;

  direction_from_letter (round_get_step (round, step).move.kind, &way);
  round_seek (round, step);
  before = snake_state (round_get_state (round));
  foreseen = snake_foresee (before, way);

  if (find_solution (drill, foreseen, NULL) == SNAKE_WAY_NONE) {
    *why = explain_failure (drill, before, way, foreseen);
    return DRILL_FAILED;
  }
  if (task->must_eat)
    return has_eaten (drill, real) ? DRILL_SOLVED : DRILL_GOES_ON;
  if (real->steps >= task->steps || real->base.status == STATUS_WON ||
      snake_find_way_out (real, NULL) == SNAKE_WAY_NONE)
    return DRILL_SOLVED;
  return DRILL_GOES_ON;
}

static Cell
follow_route (const SnakeState *snake, const GByteArray *route, guint n_steps)
{
  Cell cell = snake->head;

  for (guint i = 0; i < n_steps; i++)
    cell = snake_next_cell (snake, cell, route->data[i]);
  return cell;
}

static bool
shade_u_turn (Hint *hint, const SnakeState *snake, const GByteArray *route)
{
  for (guint i = 1; i < route->len; i++) {
    const Direction former = i > 1 ? route->data[i - 2] : snake_get_heading (snake);

    if (route->data[i] == direction_opposite (former)) {
      hint_add_mark (hint, follow_route (snake, route, i), MARK_SHADE);
      hint_add_mark (hint, follow_route (snake, route, i + 1), MARK_SHADE);
      return true;
    }
  }
  return false;
}

/* Points at what the topic is about, for as long as that still lies ahead. */
static void
point_out (Hint *hint, const Drill *drill, const SnakeState *snake, const GByteArray *route)
{
  const bool must_eat = snake_drill_get_task (drill)->must_eat;
  const Cell end = follow_route (snake, route, route->len);

  if (!must_eat) {
    hint->reason = SNAKE_REASON_OPENING;
  } else if (drill->topic == SNAKE_TOPIC_TIGHT_TURNS && shade_u_turn (hint, snake, route)) {
    hint->reason = SNAKE_REASON_U_TURN;
    return;
  } else if (drill->topic == SNAKE_TOPIC_TAIL &&
             snake_find_safe_meal (snake, (int) route->len, SNAKE_BAN_TAIL_CELL, NULL) !=
               SNAKE_WAY_FOUND) {
    hint->reason = SNAKE_REASON_TAIL;
    hint_add_mark (hint, snake->tail, MARK_EVIDENCE);
    return;
  } else {
    hint->reason =
      snake_can_eat_within (snake, (int) route->len - 1) ? SNAKE_REASON_DETOUR : SNAKE_REASON_CLEAR;
  }
  hint_add_mark (hint, end, MARK_GOAL);
}

static Hint *
guide (const Drill *drill, Round *round, Guidance guidance, const Work *work)
{
  const SnakeState *snake = snake_state (round_get_state (round));
  g_autoptr (GByteArray) route = g_byte_array_new ();
  Hint *hint;

  /* The search can give up only on a large field, in a drill from the player's own run. */
  if (find_solution (drill, snake, route) != SNAKE_WAY_FOUND)
    return snake_coach.hint (&(HintRequest){ &snake->base }, work);

  hint = hint_new (SNAKE_REASON_CLEAR);
  point_out (hint, drill, snake, route);
  if (guidance == GUIDANCE_MOVE) {
    snake_hint_add_plan (hint, route);
    snake_hint_mark_route (hint, snake, route);
    snake_hint_count_stretch (hint, route);
  }
  return hint;
}

static char *
describe_mistake (const Mistake *mistake)
{
  static const char *const lines[] = {
    [SNAKE_TOPIC_TIGHT_TURNS] = N_ ("One missed turn ended the run."),
    [SNAKE_TOPIC_TAIL] = N_ ("Following the tail would have saved the run."),
    [SNAKE_TOPIC_POCKETS] = N_ ("A turn into a pocket ended the run."),
    [SNAKE_TOPIC_LANES] = N_ ("Filling the room by lanes would have saved the run."),
  };

  return g_strdup (_ (lines[mistake->topic]));
}

/* The same position, with no beat and with its steps counted from 0. */
static Drill *
pose (Round *round, int topic, const Work *work)
{
  SnakeState *start = snake_state_copy (snake_state (round_get_state (round)));
  Options *options = &start->base.options;
  const int n_steps = round_get_length (round) - round_get_cursor (round) + EXTRA_STEPS;

  options->generator = 0;
  options->values[SNAKE_OPTION_UNTIMED] = true;
  options_resolve (options, NULL);
  start->base.clock_started = false;
  start->steps = 0;
  return snake_drill_new ((SnakeTopic) topic, start,
                          (SnakeTask){ false, MIN (n_steps, MAX_POSED_STEPS) });
}

const Course snake_course = {
  .topics = topics,
  .n_topics = G_N_ELEMENTS (topics),
  .deal = snake_deal_drill,
  .describe_task = describe_task,
  .judge = judge,
  .guide = guide,
  .find_mistakes = snake_find_mistakes,
  .describe_mistake = describe_mistake,
  .pose = pose,
};
