#include "support/tally.h"

typedef struct {
  GameState base;
  int total;
  int n_hints;
} Tally;

static const Choice *
list_colors (void)
{
  static const Choice colors[] = { { "red" }, { "green" }, { NULL } };

  return colors;
}

static const OptionSpec specs[] = {
  [TALLY_GOAL] = { "goal", NULL, OPTION_INTEGER, 0, 5, 1, 10000000 },
  [TALLY_BEAT] = { "beat", NULL, OPTION_INTEGER, 0, 0, 0, 1000 },
  [TALLY_LIMIT] = { "limit", NULL, OPTION_INTEGER, 0, 0, 0, 1000 },
  [TALLY_HINTS] = { "hints", NULL, OPTION_INTEGER, 0, 0, 0, 9 },
  [TALLY_COLOR] = { "color", NULL, OPTION_CHOICE, .choices = list_colors },
  [TALLY_LOUD] = { "loud", NULL, OPTION_SWITCH },
  [TALLY_START] = { "start", NULL, OPTION_CELL, OPTION_NOT_IN_LEVEL, OPTION_UNSET },
};

int
tally_get_total (const GameState *state)
{
  return ((const Tally *) state)->total;
}

static GameState *
deal (const Options *options)
{
  Tally *tally = g_new0 (Tally, 1);

  tally->base.options = *options;
  tally->base.clock_started = options->values[TALLY_LIMIT] > 0;

  return &tally->base;
}

static GameState *
copy (const GameState *state)
{
  return g_memdup2 (state, sizeof (Tally));
}

static void
free_tally (GameState *state)
{
  g_free (state);
}

static bool
apply (GameState *state, const Move *move, gint64 time, GArray *events)
{
  Tally *tally = (Tally *) state;

  if (move->kind == 'a' || move->kind == 't')
    tally->total++;
  else if (move->kind == 'r' && move->data != NULL)
    tally->total += g_ascii_digit_value (move->data[0]);
  else if (move->kind == 'x')
    state->status = STATUS_LOST;
  else if (move->kind == MOVE_HINT)
    tally->n_hints++;
  else if (move->kind != '!')
    return false;

  state->clock_started = true;
  if (tally->total >= state->options.values[TALLY_GOAL])
    state->status = STATUS_WON;

  return true;
}

static bool
needs_preparing (const GameState *state, const Move *move)
{
  return move->kind == 'r' && move->data == NULL;
}

static char *
prepare (const GameState *state, Move *move, const Work *work, GError **error)
{
  return g_strdup (G_STRINGIFY (TALLY_ROLL));
}

static int
beat (const GameState *state, Move *move)
{
  *move = move_plain ('t');
  return state->options.values[TALLY_BEAT];
}

static gint64
time_limit (const GameState *state, Move *move)
{
  *move = move_plain ('x');
  return state->options.values[TALLY_LIMIT];
}

static BoardText *
write_board (const GameState *state)
{
  BoardText *text = board_text_new (&tally_game, state->options.width, state->options.height);

  for (int i = 0; i < text->width * text->height; i++)
    text->cells[i] = '.';

  return text;
}

static GameState *
read_board (const BoardText *text, const Options *options, GError **error)
{
  return deal (options);
}

/* Two moves at a time, so that a long game needs several plans. */
static Hint *
hint (const HintRequest *request, const Work *work)
{
  Hint *plan = hint_new (request->followed);

  hint_add_move (plan, move_plain ('a'));
  hint_add_move (plan, move_plain ('a'));

  return plan;
}

static bool
hint_is_allowed (const GameState *state)
{
  return ((const Tally *) state)->n_hints < state->options.values[TALLY_HINTS];
}

static const Coach coach = { .autoplay_interval = 1,
                             .hint = hint,
                             .hint_is_allowed = hint_is_allowed };

const Game tally_game = {
  .id = "tally",
  .name = "Tally",
  .default_width = 2,
  .default_height = 1,
  .min_width = 1,
  .min_height = 1,
  .max_width = 100,
  .max_height = 100,
  .options = specs,
  .n_options = G_N_ELEMENTS (specs),
  .generator = 1,
  .deal = deal,
  .copy = copy,
  .free = free_tally,
  .apply = apply,
  .needs_preparing = needs_preparing,
  .prepare = prepare,
  .beat = beat,
  .time_limit = time_limit,
  .alphabet = ".",
  .write_board = write_board,
  .read_board = read_board,
  .coach = &coach,
};

const Game *const tally_games[] = { &tally_game, NULL };

Round *
tally_deal (const char *options)
{
  const Options parsed = options_from_literal (&tally_game, options);

  return round_deal (&parsed, ORIGIN_DEALT);
}
