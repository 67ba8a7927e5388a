#include "games/snake/arena/rival.h"

#include "games/snake/arena/lookahead.h"

/* In percent of its steps, how often Easy goes straight on instead of toward the food, and how
 * often it does so without looking. */
#define EASY_DAWDLES 45
#define EASY_DOZES 4

/* Nobody dozes off right at the start, which would be no game. */
#define EASY_WAKEFUL_STEPS 60

/* What Normal minds, in steps of a detour. */
#define CONTEST_COST (2 * SURVEY_FAR)
#define POCKET_COST (4 * SURVEY_FAR)

/* Looks one cell ahead, and sees neither pockets nor other heads. */
static Direction
decide_easy (const Survey *survey, int seat, int steps)
{
  const SurveySnake *snake = &survey->snakes[seat];
  const int food = survey_find_food (survey, snake->head);
  Random random =
    random_new ((guint64) snake->head * ARENA_MAX_STEPS + (guint64) steps, (guint64) food);
  const int whim = random_below (&random, 100);
  Direction best = snake->heading;
  int least = G_MAXINT;

  if ((whim < EASY_DOZES && steps > EASY_WAKEFUL_STEPS) ||
      (whim < EASY_DAWDLES && survey_can_go (survey, seat, best)))
    return best;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    const int distance = survey_get_distance (survey, survey_look (survey, seat, way), food);

    if (survey_can_go (survey, seat, way) && distance < least) {
      least = distance;
      best = way;
    }
  }
  return best;
}

/* Takes the shortest way to food, but keeps out of pockets and away from longer heads. */
static Direction
decide_normal (Survey *survey, int seat)
{
  const SurveySnake *snake = &survey->snakes[seat];
  const int food = survey_find_food (survey, snake->head);
  Direction best = snake->heading;
  int least = G_MAXINT;

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    const int cell = survey_look (survey, seat, way);
    Territory beyond;
    int cost;

    if (!survey_can_go (survey, seat, way))
      continue;

    beyond = survey_explore (survey, seat, cell);
    cost = beyond.food_distance;
    if (cost == SURVEY_FAR)
      cost += survey_get_distance (survey, cell, food);
    if (survey_is_contested (survey, seat, cell, seat))
      cost += CONTEST_COST;
    if (beyond.area < snake->length)
      cost += POCKET_COST * (snake->length - beyond.area);

    if (cost < least || (cost == least && way == snake->heading)) {
      least = cost;
      best = way;
    }
  }
  return best;
}

Direction
arena_rival_decide (const ArenaState *arena, int seat)
{
  g_autoptr (Survey) survey = survey_new (arena);

  switch (arena_get_seat (&arena->base.options, seat)) {
  case ARENA_SEAT_EASY:
    return decide_easy (survey, seat, arena->steps);
  case ARENA_SEAT_HARD:
    return arena_look_ahead (survey, seat);
  default:
    return decide_normal (survey, seat);
  }
}
