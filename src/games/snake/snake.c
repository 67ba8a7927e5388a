#include "games/snake/snake.h"

#include "games/snake/coach.h"
#include "games/snake/levels.h"
#include "games/snake/text.h"
#include "games/snake/words.h"

#include <glib/gi18n-lib.h>

#define REWIND_MILLISECONDS 2000

static const OptionSpec option_specs[] = {
  [SNAKE_OPTION_PACE] = { "pace", N_ ("Pace"), OPTION_CHOICE, .fallback = SNAKE_PACE_NORMAL,
                          .choices = snake_list_paces },
  /* Translators: the snake leaves by one edge and comes back by the opposite one. */
  [SNAKE_OPTION_WRAP] = { "wrap", N_ ("Wrap-Around"), OPTION_SWITCH },
  [SNAKE_OPTION_MAZE] = { "maze", N_ ("Maze"), OPTION_CHOICE, .choices = snake_list_mazes },
  [SNAKE_OPTION_STAGE] = { "stage", N_ ("Stage"), OPTION_CHOICE, OPTION_NOT_IN_FORM,
                           .choices = snake_list_stages },
  [SNAKE_OPTION_UNTIMED] = { "untimed", N_ ("Step by Step"), OPTION_SWITCH, OPTION_NOT_IN_FORM },
};

static const Preset presets[] = {
  { N_ ("Classic"), "size=12x10" },
  { N_ ("Slow"), "size=12x10 pace=slow" },
  { N_ ("Fast"), "size=12x10 pace=fast" },
  { N_ ("Stroll"), "size=12x10 pace=stroll" },
  { N_ ("Step by Step"), "size=12x10 pace=step" },
  { N_ ("Wrap-Around"), "size=12x10 wrap=on" },
  { N_ ("Large"), "size=17x15" },
  { N_ ("Huge"), "size=30x20" },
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

static const Campaign campaign = { N_ ("Campaign"), SNAKE_OPTION_STAGE, SNAKE_OPTION_UNTIMED };

/* A stage decides everything but whether there is a beat, and a maze decides the size. */
static bool
resolve (Options *options, GError **error)
{
  int *values = options->values;
  bool in_stage = values[SNAKE_OPTION_STAGE] != 0;
  bool untimed = values[SNAKE_OPTION_UNTIMED] || snake_get_pace (options) == SNAKE_PACE_STEP;
  const BoardText *maze;

  if (in_stage) {
    const SnakeStage *stage = snake_get_stage (options);

    values[SNAKE_OPTION_PACE] = (int) stage->pace;
    values[SNAKE_OPTION_WRAP] = stage->wraps;
    values[SNAKE_OPTION_MAZE] = stage->maze;
    options->width = snake_game.default_width;
    options->height = snake_game.default_height;
  }
  if (untimed)
    values[SNAKE_OPTION_PACE] = SNAKE_PACE_STEP;
  values[SNAKE_OPTION_UNTIMED] = untimed && in_stage;

  maze = snake_get_maze (options);
  if (maze != NULL) {
    options->width = maze->width;
    options->height = maze->height;
  }
  return true;
}

static Ranking
ranking (const Options *options)
{
  return (Ranking){ { SNAKE_METRIC_POINTS }, 1, .losses_count = true };
}

static GameState *
deal (const Options *options)
{
  const BoardText *maze = snake_get_maze (options);
  SnakeState *snake;

  if (maze != NULL)
    return snake_read_board (maze, options, NULL);

  snake = snake_state_new (options);
  snake_hatch (snake);
  snake_lay_table (snake);
  return &snake->base;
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
  *move = snake_move (snake_get_heading (snake_state (state)));
  return state->clock_started ? snake_get_interval (snake_state (state)) : 0;
}

static int
undo_length (const GameState *state)
{
  if (snake_steps_on_key (&state->options))
    return 1;
  return REWIND_MILLISECONDS / snake_get_interval (snake_state (state));
}

static int
count_stars (const SnakeState *snake, const SnakeStage *stage)
{
  if (snake->base.status != STATUS_WON)
    return 0;
  return 1 + (2 * snake->steps <= 3 * stage->par) + (snake->steps <= stage->par);
}

static bool
measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const SnakeState *snake = snake_state (state);
  const SnakeStage *stage = snake_get_stage (&state->options);

  switch ((SnakeMetric) metric) {
  case SNAKE_METRIC_POINTS:
    *value = snake->points;
    return true;
  case SNAKE_METRIC_FOOD_LEFT:
    *value = stage->target - snake->meals;
    return stage->target > 0;
  case SNAKE_METRIC_STEPS:
    *value = snake->steps;
    return true;
  case SNAKE_METRIC_TIME:
    *value = clock;
    return snake_get_pace (&state->options) != SNAKE_PACE_STEP;
  case SNAKE_METRIC_STARS:
    *value = count_stars (snake, stage);
    return stage->target > 0;
  }
  return false;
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
  .daily = "size=12x10",
  .generator = 1,
  .resolve = resolve,
  .ranking = ranking,

  .deal = deal,
  .copy = copy,
  .free = free_state,
  .apply = apply,
  .beat = beat,
  .undo_length = undo_length,

  .metrics = metrics,
  .n_metrics = G_N_ELEMENTS (metrics),
  .measure = measure,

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
  .campaign = &campaign,
};
