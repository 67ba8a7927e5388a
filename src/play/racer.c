#include "play/racer.h"

#include "core/random.h"

#define PACE_STREAM 0x7261636572

/* Milliseconds between steps, where a game with a beat is set to wait for each key instead. */
#define STEP_WAIT 300

typedef struct {
  Round *round;
  Random random;
  int pace; /* one of Coach.paces */
} Racer;

static bool
has_ended (const Racer *racer)
{
  return round_get_state (racer->round)->status != STATUS_PLAYING;
}

/* People are uneven: most moves come quicker than the mean, and now and then one takes thought. */
static gint64
get_wait (Racer *racer)
{
  const GameState *state = round_get_state (racer->round);
  const int beat = game_state_get_beat (state, NULL);
  const Game *game = state->options.game;
  const gint64 mean = game->beat != NULL ? STEP_WAIT : racer->pace;
  const int percentage =
    random_below (&racer->random, 10) == 0 ? 280 : 50 + random_below (&racer->random, 61);

  if (!state->clock_started)
    return 0;

  return beat > 0 ? beat : mean * percentage / 100;
}

static bool
play_at_pace (Racer *racer, Move move, const Work *work)
{
  gint64 time = round_get_clock (racer->round) + get_wait (racer);
  Move time_out = { 0 };
  const gint64 limit = game_state_get_time_limit (round_get_state (racer->round), &time_out);

  if (limit > 0 && limit <= time) {
    move = time_out;
    time = limit;
  }

  return round_prepare_and_play (racer->round, &move, time, work, NULL);
}

static bool
has_had_enough (const Racer *racer)
{
  const Game *game = round_get_game (racer->round);

  return has_ended (racer) ||
         (game->beat != NULL &&
          game->progress (round_get_state (racer->round), round_get_start (racer->round)) * 100 >=
            racer->pace);
}

/* Loses on purpose by no longer steering. On a board that wraps, it stops after one lap. */
static void
drift (Racer *racer, const Work *work)
{
  const Options *level = &round_get_start (racer->round)->options;
  Move move = { 0 };

  for (int i = 0; i < MAX (level->width, level->height) && !has_ended (racer); i++) {
    game_state_get_beat (round_get_state (racer->round), &move);
    play_at_pace (racer, move, work);
  }
}

Round *
racer_play (const Options *options, Pace pace, const Work *work)
{
  const Game *game = options->game;
  g_autoptr (Hint) previous = NULL;
  Racer racer = {
    .round = round_deal (options, ORIGIN_CODE),
    .random = random_new (options->seed, PACE_STREAM),
    .pace = game->coach->paces[pace],
  };
  guint n_played = 1;

  while (n_played > 0 && !has_had_enough (&racer)) {
    const HintRequest request = {
      .state = round_get_state (racer.round),
      .to_play = true,
      .previous = previous,
      .followed = previous != NULL ? (int) n_played : 0,
    };
    g_autoptr (Hint) plan = work_is_cancelled (work) ? NULL : game->coach->hint (&request, work);

    n_played = 0;
    while (plan != NULL && n_played < plan->moves->len && !has_had_enough (&racer) &&
           play_at_pace (&racer, g_array_index (plan->moves, Move, n_played), work))
      n_played++;

    g_clear_pointer (&previous, hint_unref);
    if (plan != NULL && n_played == plan->moves->len)
      previous = g_steal_pointer (&plan);
  }

  if (game->beat != NULL)
    drift (&racer, work);

  return racer.round;
}
