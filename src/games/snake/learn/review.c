#include "games/snake/learn/review.h"

#include "games/snake/coach.h"

/* Positions that the search may fail to settle before it gives up. */
#define MAX_DOUBTS 40

typedef struct {
  int step;
  Direction taken;
  SnakeReason reason;
} Chance;

/* Leaves the cursor at the chance, and fills @route with the way out from there. */
static bool
find_last_chance (Round *round, const Work *work, Chance *chance, GByteArray *route)
{
  int n_doubts = 0;

  if (round_get_state (round)->status != STATUS_LOST)
    return false;

  for (int step = round_get_cursor (round) - 1;
       step >= 0 && n_doubts < MAX_DOUBTS && !work_is_cancelled (work); step--) {
    g_autoptr (SnakeState) foreseen = NULL;
    SnakeWay way;

    round_seek (round, step);
    way = snake_find_way_out (snake_state (round_get_state (round)), route);
    n_doubts += way == SNAKE_WAY_UNKNOWN;
    if (way != SNAKE_WAY_FOUND)
      continue;

    *chance =
      (Chance){ step, .reason = n_doubts > 0 ? SNAKE_REASON_A_CHANCE : SNAKE_REASON_LAST_CHANCE };
    direction_from_letter (round_get_step (round, step).move.kind, &chance->taken);
    foreseen = snake_foresee (snake_state (round_get_state (round)), chance->taken);
    if (snake_find_way_out (foreseen, NULL) == SNAKE_WAY_FOUND)
      chance->reason = SNAKE_REASON_BAD_LUCK;
    return true;
  }
  return false;
}

Hint *
snake_give_verdict (Round *round, const Work *work)
{
  g_autoptr (GByteArray) route = g_byte_array_new ();
  const int end = round_get_cursor (round);
  const SnakeState *snake;
  Chance chance;
  Hint *hint;

  if (!find_last_chance (round, work, &chance, route))
    return NULL;

  snake = snake_state (round_get_state (round));
  hint = hint_new ((int) chance.reason);
  hint->step = chance.step;
  hint->numbers[SNAKE_HINT_STEPS] = end - chance.step;
  if (chance.reason == SNAKE_REASON_BAD_LUCK)
    return hint;

  /* A step straight into something needs no mark, and only the turn that avoids it is shown. */
  if (snake_can_go (snake, chance.taken))
    snake_hint_mark_step (hint, snake, chance.taken, MARK_DANGER);
  else
    g_byte_array_set_size (route, 1);
  snake_hint_mark_route (hint, snake, route);
  return hint;
}

GPtrArray *
snake_review (Round *round, const Work *work)
{
  GPtrArray *hints = hints_new ();
  Hint *verdict;

  round_seek (round, round_get_length (round));
  verdict = snake_give_verdict (round, work);
  if (verdict != NULL)
    g_ptr_array_add (hints, verdict);
  return hints;
}

static SnakeTopic
find_topic (const SnakeState *snake, Direction taken, Direction saving)
{
  g_autoptr (SnakeState) wrong = snake_foresee (snake, taken);
  g_autoptr (SnakeState) right = snake_foresee (snake, saving);

  if (cell_equal (right->head, snake->tail))
    return SNAKE_TOPIC_TAIL;
  if (wrong->base.status == STATUS_LOST)
    return SNAKE_TOPIC_TIGHT_TURNS;

  /* Where the step left all of the room within reach, it only used that room badly. */
  return snake_measure_pocket (wrong, NULL).size >= snake_measure_pocket (snake, NULL).size - 1
           ? SNAKE_TOPIC_LANES
           : SNAKE_TOPIC_POCKETS;
}

GArray *
snake_find_mistakes (Round *round, const Work *work)
{
  g_autoptr (GByteArray) route = g_byte_array_new ();
  GArray *mistakes = mistakes_new ();
  Chance chance;

  if (find_last_chance (round, work, &chance, route) && chance.reason != SNAKE_REASON_BAD_LUCK) {
    const Mistake mistake = {
      chance.step,
      (int) find_topic (snake_state (round_get_state (round)), chance.taken, route->data[0]),
      1,
    };

    g_array_append_val (mistakes, mistake);
  }
  return mistakes;
}
