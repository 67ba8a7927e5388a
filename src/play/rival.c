#include "play/rival.h"

#include "core/level.h"
#include "core/random.h"
#include "core/standing.h"
#include "formats/challenge.h"

#include <glib/gi18n-lib.h>

#define PACE_STREAM 0x7261636572

/* Between the steps of a game that is steered, at a level where it waits for each. */
#define STEP_WAIT 300

/* What EXTRA_RIVAL holds. */
static const struct {
  const char *word;
  RivalKind kind;
  Pace pace;
  const char *title;
} rivals[] = {
  { "best", RIVAL_BEST, .title = N_ ("Your Best") },
  { "computer-easy", RIVAL_COMPUTER, PACE_EASY, N_ ("Relaxed Computer") },
  { "computer-steady", RIVAL_COMPUTER, PACE_STEADY, N_ ("Steady Computer") },
  { "computer-quick", RIVAL_COMPUTER, PACE_QUICK, N_ ("Quick Computer") },
  { "replay", RIVAL_REPLAY, .title = N_ ("Replay") },
  { "person", RIVAL_PERSON, .title = N_ ("Player 2") },
};

static gsize
find_rival (const Rival *rival)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++) {
    if (rivals[i].kind == rival->kind &&
        (rival->kind != RIVAL_COMPUTER || rivals[i].pace == rival->pace))
      return i;
  }

  g_return_val_if_reached (0);
}

Rival
rival_of_round (const Round *round)
{
  const Round *other = round_get_rival (round);

  for (gsize i = 0; other != NULL && i < G_N_ELEMENTS (rivals); i++) {
    const bool is_replay = rivals[i].kind == RIVAL_REPLAY;
    const char *name = is_replay ? round_get_extra (other, EXTRA_PLAYER) : NULL;

    if (g_strcmp0 (round_get_extra (round, EXTRA_RIVAL), rivals[i].word) == 0)
      return (Rival){ rivals[i].kind, rivals[i].pace, name != NULL ? name : "",
                      is_replay && round_is_assisted (other) };
  }

  return (Rival){ .kind = RIVAL_NONE, .name = "" };
}

void
rival_enter (const Rival *rival, Round *round, Round *other)
{
  round_set_rival (other, NULL);
  round_set_rival (round, other);
  round_set_extra (round, EXTRA_RIVAL, rivals[find_rival (rival)].word);
}

static bool
has_name (const Rival *rival)
{
  return rival->name != NULL && *rival->name != '\0';
}

char *
rival_get_title (const Rival *rival)
{
  return g_strdup (has_name (rival) ? rival->name : _ (rivals[find_rival (rival)].title));
}

char *
rival_get_key (const Rival *rival)
{
  return g_strjoin (" ", rivals[find_rival (rival)].word, has_name (rival) ? rival->name : NULL,
                    NULL);
}

static bool
has_ended (const Round *round)
{
  return round_get_state (round)->status != STATUS_PLAYING;
}

bool
rival_race_is_over (const Round *round)
{
  return has_ended (round) ||
         (rival_of_round (round).kind == RIVAL_PERSON && has_ended (round_get_rival (round)));
}

static RaceResult
compare (gint64 own, gint64 other)
{
  if (own == other)
    return RACE_DRAWN;

  return own > other ? RACE_WON : RACE_LOST;
}

static gint64
rate_ending (const Round *round)
{
  const Status status = round_get_state (round)->status;

  return (status == STATUS_WON) - (status == STATUS_LOST);
}

static gint64
get_score (const Round *round, int metric)
{
  gint64 score = 0;

  round_measure (round, metric, &score);
  return score;
}

RaceResult
rival_judge (const Round *round, const Round *other)
{
  const Options *level = &round_get_start (round)->options;
  const Ranking ranking = level->game->ranking (level);
  const bool both_ended =
    has_ended (round) && (has_ended (other) || rival_of_round (round).kind != RIVAL_PERSON);
  RaceResult result;

  if (standing_of_round (round).aid == AID_COMPUTER)
    return RACE_OPEN;

  if (both_ended && ranking.losses_count && level_get_stage (level) == 0)
    result = compare (get_score (round, ranking.metrics[0]), get_score (other, ranking.metrics[0]));
  else
    result = compare (rate_ending (round), rate_ending (other));

  if (result == RACE_DRAWN && rate_ending (round) > 0)
    result = compare (round_get_clock (other), round_get_clock (round));

  return result;
}

/* The computer's log */

typedef struct {
  Round *round;
  Random random;
  int pace;
} Racer;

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

  return has_ended (racer->round) ||
         (game->beat != NULL &&
          game->progress (round_get_state (racer->round), round_get_start (racer->round)) * 100 >=
            racer->pace);
}

/* Goes straight on, as someone who has lost their grip does. Where that never ends, it stops. */
static void
drift (Racer *racer, const Work *work)
{
  const Options *level = &round_get_start (racer->round)->options;
  Move move = { 0 };

  for (int i = 0; i < MAX (level->width, level->height) && !has_ended (racer->round); i++) {
    game_state_get_beat (round_get_state (racer->round), &move);
    play_at_pace (racer, move, work);
  }
}

Round *
rival_play_computer (const Options *options, Pace pace, const Work *work)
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
