#include "games/snake/campaign.h"

#include <glib/gi18n-lib.h>

static const Chapter chapters[] = {
  /* Translators: this and the next three are chapters of Snake, and the worlds they are set in. */
  { N_ ("Meadow"), 1 }, { N_ ("Beach"), 5 }, { N_ ("Winter"), 9 }, { N_ ("Candy"), 13 }, { NULL },
};

const Campaign snake_campaign = { N_ ("Campaign"), SNAKE_OPTION_STAGE, SNAKE_OPTION_UNTIMED,
                                  chapters };

/* Progress is stored by a stage's id and codes hold its position, so new ones go at the end. */
const Choice *
snake_list_stages (void)
{
  static const Choice stages[] = {
    { "none" },
    /* Translators: a stage of Snake. */
    { "first-bites", N_ ("First Bites") },
    { "pillars", N_ ("Pillars") },
    { "pond", N_ ("Pond") },
    /* Translators: a stage of Snake, where it leaves by one edge and comes back by another. */
    { "over-the-edge", N_ ("Over the Edge") },
    { "cross", N_ ("Cross") },
    /* Translators: a stage of Snake. */
    { "picnic", N_ ("Picnic") },
    { "diamond", N_ ("Diamond") },
    { "gates", N_ ("Gates") },
    { "rooms", N_ ("Four Rooms") },
    { "heart", N_ ("Heart") },
    { "river", N_ ("River") },
    { "hourglass", N_ ("Hourglass") },
    { "windmill", N_ ("Windmill") },
    { "spiral", N_ ("Spiral") },
    /* Translators: the last stage of Snake. */
    { "feast", N_ ("Feast") },
    { NULL },
  };

  return stages;
}

int
snake_get_chapter (const Options *options)
{
  int n_begun = 0;

  while (chapters[n_begun].title != NULL &&
         chapters[n_begun].first_stage <= options->values[SNAKE_OPTION_STAGE])
    n_begun++;
  return n_begun - 1;
}

static int
get_two_star_limit (const SnakeRules *rules)
{
  return 3 * rules->par / 2;
}

int
snake_count_stars (const SnakeState *snake)
{
  if (snake->base.status != STATUS_WON)
    return 0;
  return 1 + (snake->steps <= get_two_star_limit (&snake->rules)) +
         (snake->steps <= snake->rules.par);
}

static Goal
make_steps_goal (const SnakeState *snake, int limit)
{
  return (Goal){
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Finish within %d step",
                                  "Finish within %d steps", (gulong) limit),
                     limit),
    g_strdup_printf (_ ("%d of %d"), snake->steps, limit),
    snake->steps > limit                ? GOAL_MISSED
    : snake->base.status == STATUS_LOST ? GOAL_OPEN
                                        : GOAL_MET,
  };
}

int
snake_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS])
{
  static const GoalStatus by_status[] = {
    [STATUS_PLAYING] = GOAL_OPEN,
    [STATUS_WON] = GOAL_MET,
    [STATUS_LOST] = GOAL_MISSED,
  };
  const SnakeState *snake = snake_state (state);
  const int target = snake->rules.target;

  if (target == 0)
    return 0;

  goals[0] = (Goal){
    g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Eat %d fruit", "Eat %d fruits", (gulong) target), target),
    g_strdup_printf (_ ("%d of %d"), snake->meals, target),
    by_status[state->status],
  };
  goals[1] = make_steps_goal (snake, get_two_star_limit (&snake->rules));
  goals[2] = make_steps_goal (snake, snake->rules.par);
  return 3;
}
