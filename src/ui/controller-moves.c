/* Playing a move: at once, or after a worker has prepared it, while later ones wait. */
#include "ui/controller-private.h"
#include "ui/worker.h"

bool
controller_apply (RecessController *self, const Move *move, gint64 time)
{
  g_autoptr (GArray) events = events_new ();
  const Move played = *move; /* it may belong to a plan that this move ends */
  const RecessMoved moved = {
    .move = &played,
    .events = events,
    .accepted =
      round_play (self->round, &played, MAX (time, round_get_clock (self->round)), events),
  };
  const bool ends = moved.accepted && round_get_state (self->round)->status != STATUS_PLAYING;

  if (moved.accepted) {
    worker_cancel (&self->jobs);
    self->beat_from = round_get_cursor_time (self->round);
  }

  if (ends) {
    controller_drop_work (self);
    self->clock = round_get_clock (self->round);
    self->clock_read_at = 0;
    controller_ask_for_verdict (self);
  } else {
    controller_follow_move (self, &played, moved.accepted);
  }

  controller_schedule (self);
  controller_emit (self, CONTROLLER_MOVED, &moved);
  if (ends)
    controller_emit (self, CONTROLLER_ENDED, NULL);
  controller_emit (self, CONTROLLER_CHANGED, NULL);

  return moved.accepted;
}

typedef struct {
  GameState *state;
  Move move;
} Preparation;

static void
preparation_free (gpointer data)
{
  Preparation *preparation = data;

  game_state_free (preparation->state);
  g_free (preparation);
}

static gpointer
prepare_move (gpointer input, const Work *work, GError **error)
{
  Preparation *preparation = input;
  const GameState *state = preparation->state;

  return state->options.game->prepare (state, &preparation->move, work, error);
}

static void
play_waiting_moves (RecessController *self)
{
  while (self->preparing == NULL && !g_queue_is_empty (&self->waiting)) {
    g_autofree char *spelled = g_queue_pop_head (&self->waiting);
    Move move;

    if (move_parse (spelled, &move))
      controller_submit (self, &move, recess_controller_get_clock (self));
  }
}

static void
on_move_prepared (gpointer owner, gpointer input, gpointer answer, const GError *error)
{
  RecessController *self = owner;
  Preparation *preparation = input;
  g_autofree char *data = answer;

  g_clear_object (&self->preparing);

  if (data == NULL) {
    g_queue_clear_full (&self->waiting, g_free);
    controller_forget_coach (self);
    controller_settle (self);
    if (error != NULL)
      controller_emit (self, CONTROLLER_FAILED, error->message);
    return;
  }

  preparation->move.data = data;
  controller_apply (self, &preparation->move, recess_controller_get_clock (self));
  play_waiting_moves (self);
}

static void
start_preparing (RecessController *self, const Move *move)
{
  Preparation *preparation = g_new (Preparation, 1);
  const WorkerJob job = {
    .game = round_get_game (self->round),
    .run = prepare_move,
    .input = preparation,
    .free_input = preparation_free,
    .free_answer = g_free,
    .done = on_move_prepared,
    .owner = self,
  };

  *preparation = (Preparation){ game_state_copy (round_get_state (self->round)), *move };
  preparation->move.data = NULL;

  worker_start (&job, worker_renew (&self->preparing));
  controller_settle (self);
}

void
controller_submit (RecessController *self, const Move *move, gint64 time)
{
  if (self->preparing != NULL) {
    GString *spelled = g_string_new (NULL);

    move_spell (move, spelled);
    g_queue_push_tail (&self->waiting, g_string_free (spelled, FALSE));
  } else if (round_move_needs_preparing (self->round, move)) {
    start_preparing (self, move);
  } else {
    controller_apply (self, move, time);
  }
}

void
recess_controller_play (RecessController *self, const Move *move)
{
  const RecessPhase phase = recess_controller_get_phase (self);

  if (phase != RECESS_PHASE_READY && phase != RECESS_PHASE_RUNNING)
    return;

  if (self->autoplay)
    controller_forget_coach (self);

  controller_submit (self, move, recess_controller_get_clock (self));
}
