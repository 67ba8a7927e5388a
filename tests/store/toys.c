#include "store/toys.h"

enum {
  TIME,
  MOVES,
  STARS
};

typedef struct {
  GameState base;
  int moves;
  int stars;
} Toy;

static GameState *
deal (const Options *options)
{
  return g_memdup2 (&(Toy){ .base.options = *options }, sizeof (Toy));
}

static GameState *
copy (const GameState *state)
{
  return g_memdup2 (state, sizeof (Toy));
}

static bool
apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  Toy *toy = (Toy *) state;

  state->clock_started = true;
  toy->moves += move->kind == 'm';
  toy->stars += move->kind == 's';
  if (move->kind == 'W' || move->kind == 'L')
    state->status = move->kind == 'W' ? STATUS_WON : STATUS_LOST;

  return true;
}

static bool
measure (const GameState *state, int metric, gint64 clock, gint64 *value)
{
  const Toy *toy = (const Toy *) state;

  *value = metric == TIME ? clock : metric == MOVES ? toy->moves : toy->stars;
  return metric != STARS || state->options.values[0] > 0;
}

static BoardText *
write_board (const GameState *state)
{
  return board_text_new (state->options.game, state->options.width, state->options.height);
}

static GameState *
read_board (const BoardText *text, const Options *options, GError **error)
{
  return deal (options);
}

static Ranking
ranking (const Options *options)
{
  if (options->game == &chase_game)
    return (Ranking){ { MOVES }, 1, true };

  return (Ranking){ { TIME, MOVES }, 2, false };
}

static const Choice *
list_stages (void)
{
  static const Choice stages[] = { { "none" }, { "first" }, { "second" }, { NULL } };

  return stages;
}

static const OptionSpec options[] = { { "stage", NULL, OPTION_CHOICE, .choices = list_stages } };
static const Campaign campaign = { "Stages", 0, OPTION_UNSET };
static const Campaign fixed_campaign = { "Stages", 0, OPTION_UNSET, .has_fixed_boards = true };

static const MetricSpec race_metrics[] = {
  { "time", "Time", UNIT_MILLISECONDS, METRIC_IN_RESULT | METRIC_AVERAGED },
  { "moves", "Moves", UNIT_COUNT, METRIC_IN_RESULT },
  { "stars", "Stars", UNIT_STARS, METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

static const MetricSpec chase_metrics[] = {
  { "time", "Time", UNIT_MILLISECONDS, METRIC_IN_RESULT },
  { "points", "Points", UNIT_COUNT, METRIC_IN_RESULT | METRIC_HIGHER_IS_BETTER },
};

static const Preset presets[] = { { "Usual", "" } };

/* Only Saturday has a target. */
static const Twist week[] = {
  { "Monday", "size=3x3" },   { "Tuesday", "size=3x3" }, { "Wednesday", "size=3x3" },
  { "Thursday", "size=3x3" }, { "Friday", "size=3x3" },  { "Saturday", "size=4x4", "moon", 5 },
  { "Sunday", "size=3x3" },
};

static Hint *
hint (const HintRequest *request, const Work *work)
{
  Hint *plan = hint_new (0);

  for (const char *kind = "mmmmsssW"; *kind != '\0'; kind++)
    hint_add_move (plan, move_plain (*kind));

  return plan;
}

static const Coach coach = { .autoplay_interval = 10, .paces = { 1000, 500, 100 }, .hint = hint };

static double
progress (const GameState *state, const GameState *start)
{
  return state->status == STATUS_WON ? 1 : MIN (((const Toy *) state)->moves / 5.0, 0.9);
}

#define TOY_RULES                                                                            \
  .default_width = 2, .default_height = 2, .min_width = 1, .min_height = 1, .max_width = 99, \
  .max_height = 99, .options = options, .n_options = 1, .week = week, .presets = presets,    \
  .n_presets = 1, .coach = &coach, .progress = progress, .generator = 1, .ranking = ranking, \
  .deal = deal, .copy = copy, .free = (void (*) (GameState *)) g_free, .apply = apply,       \
  .measure = measure, .write_board = write_board, .read_board = read_board

const Game race_game = {
  "race", "Race", TOY_RULES, .metrics = race_metrics, .n_metrics = 3, .campaign = &campaign,
};
const Game chase_game = { "chase",        "Chase",
                          TOY_RULES,      .metrics = chase_metrics,
                          .n_metrics = 2, .campaign = &fixed_campaign };
const Game *const toy_games[] = { &race_game, &chase_game, NULL };

static void
play (Round *round, char kind, int count, gint64 time)
{
  for (int i = 0; i < count; i++)
    g_assert_true (round_play (round, &(Move){ .kind = kind }, time, NULL));
}

void
toy_finish (Round *round, Script script)
{
  static int n_rounds;
  g_autofree char *id = g_strdup_printf ("round-%d", ++n_rounds);

  round_set_extra (round, EXTRA_ID, script.id != NULL ? script.id : id);
  play (round, 'm', script.moves, 0);
  play (round, 's', script.stars, 0);
  play (round, script.lost ? 'L' : 'W', !script.unfinished, script.time);
  if (script.assisted)
    round_mark_assisted (round);
}

Round *
toy_play (Script script)
{
  Options level = options_from_literal (script.game != NULL ? script.game : &race_game,
                                        script.options != NULL ? script.options : "");
  Round *round = round_deal (&level, script.origin);

  toy_finish (round, script);
  return round;
}
