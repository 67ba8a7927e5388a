#include "games/snake/snake.h"

#include "core/steering.h"
#include "games/snake/arena/arena.h"
#include "games/snake/campaign.h"
#include "games/snake/coach.h"
#include "games/snake/dealer.h"
#include "games/snake/learn/course.h"
#include "games/snake/text.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

static const OptionSpec option_specs[] = {
  [SNAKE_OPTION_PACE] = { "pace", N_ ("Pace"), OPTION_CHOICE, OPTION_IN_CHOOSER,
                          .fallback = SNAKE_PACE_NORMAL, .choices = snake_list_paces },
  /* Translators: the snake leaves by one edge and comes back by the opposite one. */
  [SNAKE_OPTION_WRAP] = { "wrap", N_ ("Wrap-Around"), OPTION_SWITCH, OPTION_IN_CHOOSER },
  [SNAKE_OPTION_MAZE] = { "maze", N_ ("Maze"), OPTION_CHOICE, .choices = snake_list_mazes },
  [SNAKE_OPTION_STAGE] = { "stage", N_ ("Stage"), OPTION_CHOICE, OPTION_NOT_IN_FORM,
                           .choices = snake_list_stages },
  [SNAKE_OPTION_UNTIMED] = { "untimed", N_ ("Step by Step"), OPTION_SWITCH, OPTION_NOT_IN_FORM },
  [SNAKE_OPTION_FRUITS] = { "fruits", N_ ("Fruits"), OPTION_INTEGER, .fallback = 1, .minimum = 1,
                            .maximum = 9 },
  [SNAKE_OPTION_BONUS] = { "bonus", N_ ("Bonus Stars"), OPTION_SWITCH },
  [SNAKE_OPTION_SPEEDUP] = { "speedup", N_ ("Rising Speed"), OPTION_SWITCH },
  /* Translators: the snake goes into one of them and comes out of the other. */
  [SNAKE_OPTION_PORTALS] = { "portals", N_ ("Portals"), OPTION_SWITCH, OPTION_IN_CHOOSER },
  /* Translators: a rule of Snake, where a crash only stops the snake. */
  [SNAKE_OPTION_PEACEFUL] = { "peaceful", N_ ("Peaceful"), OPTION_SWITCH, OPTION_IN_CHOOSER },
};

static const Preset presets[] = {
  { N_ ("Classic"), "size=12x10" },
  { N_ ("Large"), "size=17x15" },
  { N_ ("Huge"), "size=30x20" },
};

static const Twist week[] = {
  { N_ ("Classic"), "size=12x10", "meadow", 20 },
  { N_ ("Wrap-Around"), "size=12x10 wrap=on", "winter", 25 },
  { N_ ("Pillars"), "maze=pillars", "beach", 15 },
  { N_ ("Portals"), "size=14x10 portals=on", "winter", 25 },
  { N_ ("Rising Speed"), "size=14x10 pace=slow speedup=on", "meadow", 35 },
  { N_ ("Feast"), "size=17x15 fruits=5 bonus=on", "candy", 70 },
  { N_ ("Islands"), "maze=islands fruits=2", "beach", 20 },
};

static const MetricSpec metrics[] = {
  [SNAKE_METRIC_POINTS] = { "points", N_ ("Points"), UNIT_COUNT,
                            METRIC_IN_STATUS | METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
  [SNAKE_METRIC_FOOD_LEFT] = { "food-left", N_ ("Food Left"), UNIT_COUNT, METRIC_IN_STATUS },
  [SNAKE_METRIC_STEPS] = { "steps", N_ ("Steps"), UNIT_COUNT, METRIC_IN_RESULT },
  [SNAKE_METRIC_TIME] = { "time", N_ ("Time"), UNIT_MILLISECONDS, METRIC_IN_RESULT },
  [SNAKE_METRIC_STARS] = { "stars", N_ ("Stars"), UNIT_STARS,
                           METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

/* A stage decides everything but whether there is a beat. */
static void
resolve_stage (Options *options, const SnakeStage *stage)
{
  int *values = options->values;

  values[SNAKE_OPTION_PACE] = (int) stage->pace;
  values[SNAKE_OPTION_WRAP] = stage->wraps;
  values[SNAKE_OPTION_MAZE] = stage->maze;
  for (int i = SNAKE_OPTION_FRUITS; i <= SNAKE_OPTION_PEACEFUL; i++)
    values[i] = option_specs[i].fallback;
  options->width = snake_game.default_width;
  options->height = snake_game.default_height;
}

static bool
resolve (Options *options, GError **error)
{
  int *values = options->values;
  const SnakeStage *stage = snake_get_stage (options);
  bool untimed = values[SNAKE_OPTION_UNTIMED] || snake_get_pace (options) == SNAKE_PACE_STEP;

  if (stage != NULL)
    resolve_stage (options, stage);
  if (untimed)
    values[SNAKE_OPTION_PACE] = SNAKE_PACE_STEP;
  values[SNAKE_OPTION_UNTIMED] = untimed && stage != NULL;
  if (snake_steps_on_key (options))
    values[SNAKE_OPTION_SPEEDUP] = false;

  return snake_resolve_field (options, &values[SNAKE_OPTION_PORTALS], error);
}

/* Every peaceful game that ends has filled the board, so the points would say nothing. */
static Ranking
ranking (const Options *options)
{
  if (options->values[SNAKE_OPTION_PEACEFUL])
    return (Ranking){ { SNAKE_METRIC_STEPS }, 1 };
  return (Ranking){ { SNAKE_METRIC_POINTS }, 1, .losses_count = true };
}

static GameState *
copy (const GameState *state)
{
  return &snake_state_copy (snake_state (state))->base;
}

static void
free_state (GameState *state)
{
  g_free (state);
}

static bool
apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  Direction direction;

  return move->n_cells == 0 && move->data == NULL &&
         direction_from_letter (move->kind, &direction) &&
         snake_step ((SnakeState *) state, direction, events);
}

static int
beat (const GameState *state, Move *move)
{
  const SnakeState *snake = snake_state (state);

  *move = snake_move (snake_get_heading (snake));
  return state->clock_started && !snake->stopped ? snake_get_interval (snake) : 0;
}

static bool
get_heading (const GameState *state, int seat, Direction *heading)
{
  *heading = snake_get_heading (snake_state (state));
  return true;
}

static Move
join (const GameState *state, const Direction headings[MAX_SEATS], char data[MAX_SEATS + 1])
{
  return snake_move (headings[0]);
}

static bool
steps_at_once (const GameState *state)
{
  return !state->clock_started || snake_state (state)->stopped ||
         snake_steps_on_key (&state->options);
}

static const Steering steering = { get_heading, join, steps_at_once };

static int
undo_length (const GameState *state)
{
  if (snake_steps_on_key (&state->options))
    return 1;
  return SNAKE_REWIND_MILLISECONDS / snake_get_interval (snake_state (state));
}

static bool
measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const SnakeState *snake = snake_state (state);
  const int target = snake->rules.target;

  switch ((SnakeMetric) metric) {
  case SNAKE_METRIC_POINTS:
    *value = snake->points;
    return true;
  case SNAKE_METRIC_FOOD_LEFT:
    *value = target - snake->meals;
    return target > 0;
  case SNAKE_METRIC_STEPS:
    *value = snake->steps;
    return true;
  case SNAKE_METRIC_TIME:
    *value = clock;
    return snake_get_pace (&state->options) != SNAKE_PACE_STEP;
  case SNAKE_METRIC_STARS:
    *value = snake_count_stars (snake);
    return target > 0;
  }
  return false;
}

static double
progress (const GameState *state, const GameState *start)
{
  const SnakeState *snake = snake_state (state);
  const int first_length = snake_state (start)->length;

  if (snake->rules.target > 0)
    return (double) snake->meals / snake->rules.target;
  return (double) MAX (0, snake->length - first_length) / (snake->room - first_length);
}

static int
list_score_parts (const GameState *state, ScorePart parts[MAX_SCORE_PARTS])
{
  const SnakeState *snake = snake_state (state);
  const int n_bonuses = (snake->points - snake->meals) / (SNAKE_BONUS_POINTS - 1);

  if (snake->rules.peaceful || (snake->rules.bonus_steps == 0 && n_bonuses == 0))
    return 0;
  parts[0] = (ScorePart){ N_ ("Fruits"), snake->meals - n_bonuses };
  parts[1] = (ScorePart){ N_ ("Bonus Stars"), (gint64) n_bonuses * SNAKE_BONUS_POINTS };
  return 2;
}

const Game snake_game = {
  .id = "snake",
  .name = N_ ("Snake"),
  .tagline = N_ ("Eat, grow and mind your tail"),

  .default_width = 12,
  .default_height = 10,
  .min_width = 2,
  .min_height = 2,
  .max_width = 100,
  .max_height = 100,
  .options = option_specs,
  .n_options = G_N_ELEMENTS (option_specs),
  .presets = presets,
  .n_presets = G_N_ELEMENTS (presets),
  .week = week,
  .generator = 1,
  .resolve = resolve,
  .ranking = ranking,

  .deal = snake_deal,
  .copy = copy,
  .free = free_state,
  .apply = apply,
  .beat = beat,
  .undo_length = undo_length,

  .metrics = metrics,
  .n_metrics = G_N_ELEMENTS (metrics),
  .measure = measure,
  .progress = progress,
  .list_goals = snake_list_goals,
  .list_score_parts = list_score_parts,

  .alphabet = SNAKE_ALPHABET,
  .write_board = snake_write_board,
  .read_board = snake_read_board,
  .find_flaw = snake_find_flaw,

  .describe_level = snake_describe_level,
  .describe_cell = snake_describe_cell,
  .describe_ending = snake_describe_ending,
  .describe_move = snake_describe_move,
  .describe_options = snake_describe_options,

  .coach = &snake_coach,
  .course = &snake_course,
  .campaign = &snake_campaign,
  .steering = &steering,
  .arena = &arena_game,
};
