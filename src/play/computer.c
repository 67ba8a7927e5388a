#include "play/computer.h"

#include "play/plan.h"
#include "play/task.h"

/* On a large field, one plan can take longer than a beat. So in a game with a beat, the computer
 * plays its plans on a copy of the round as they come, and asks for the next from there, until it
 * is this many moves ahead. They are the same plans that it would have been given later. */
#define MOVES_AHEAD 128

struct _RecessComputer {
  RecessPlayer parent_instance;

  Plan plan;
  GCancellable *thinking;

  GQueue later;   /* the Hints that follow the plan */
  Round *horizon; /* the copy, after all of those; NULL when it is not looking ahead */
  Plan last;      /* that was played on the copy */
  int n_ahead;    /* how many moves the copy is ahead */
};

G_DEFINE_FINAL_TYPE (RecessComputer, recess_computer, RECESS_TYPE_PLAYER)

static guint stuck_signal;

RecessComputer *
recess_computer_new (void)
{
  return g_object_new (RECESS_TYPE_COMPUTER, NULL);
}

static void on_planned (GObject *source, GAsyncResult *result, gpointer data);

static void
ask_coach (RecessComputer *self, const Plan *previous, const Round *round)
{
  plan_ask_coach (previous, round, 0, true, cancellable_renew (&self->thinking), on_planned, self);
}

static void
stop_thinking (RecessComputer *self)
{
  cancellable_stop (&self->thinking);
  g_queue_clear_full (&self->later, (GDestroyNotify) hint_unref);
  g_clear_pointer (&self->horizon, round_free);
  plan_clear (&self->last);
  self->n_ahead = 0;
}

static void
think (RecessComputer *self)
{
  const Round *round = recess_player_get_round (RECESS_PLAYER (self));

  stop_thinking (self);
  if (round_get_game (round)->beat != NULL)
    self->horizon = round_new (game_state_copy (round_get_state (round)), ORIGIN_FORK);
  ask_coach (self, &self->plan, round);
}

static void
think_ahead (RecessComputer *self)
{
  if (self->horizon != NULL && self->thinking == NULL && self->n_ahead < MOVES_AHEAD &&
      round_get_state (self->horizon)->status == STATUS_PLAYING)
    ask_coach (self, &self->last, self->horizon);
}

/* False when there is no telling where @hint, which may be NULL, leads. */
static bool
move_horizon (RecessComputer *self, const Hint *hint)
{
  plan_set (&self->last, hint, 0);
  for (const Move *move; (move = plan_get_next (&self->last)) != NULL; self->n_ahead++) {
    if (!round_play (self->horizon, move, 0, NULL))
      return false;
    plan_follow (&self->last, move);
  }

  return self->last.hint != NULL;
}

static void
on_planned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Hint) hint = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (RecessComputer) self = NULL;

  if (task_is_cancelled (result))
    return;

  self = g_object_ref (data);
  g_clear_object (&self->thinking);
  if (self->horizon != NULL && !move_horizon (self, hint))
    g_clear_pointer (&self->horizon, round_free);
  think_ahead (self);

  if (plan_get_next (&self->plan) != NULL) {
    if (self->horizon != NULL)
      g_queue_push_tail (&self->later, g_steal_pointer (&hint));
    return;
  }

  plan_set (&self->plan, hint, 0);
  if (self->plan.hint != NULL)
    recess_player_emit_ready (RECESS_PLAYER (self));
  else
    g_signal_emit (self, stuck_signal, 0);
}

static void
recess_computer_reset (RecessPlayer *player)
{
  RecessComputer *self = RECESS_COMPUTER (player);

  stop_thinking (self);
  plan_clear (&self->plan);
  if (recess_player_get_round (player) != NULL)
    think (self);
}

static void
recess_computer_follow (RecessPlayer *player, const Move *move, bool accepted)
{
  RecessComputer *self = RECESS_COMPUTER (player);

  /* If the first move of a plan is refused, asking again would only give the same plan. */
  if (!accepted && self->plan.followed == 0) {
    g_signal_emit (self, stuck_signal, 0);
    return;
  }

  if (accepted)
    plan_follow (&self->plan, move);
  else
    plan_clear (&self->plan);

  /* Play has left the plan, so whatever was to follow it is of no use. */
  if (self->plan.hint == NULL) {
    think (self);
    return;
  }

  self->n_ahead--;
  if (plan_get_next (&self->plan) == NULL && !g_queue_is_empty (&self->later)) {
    g_autoptr (Hint) next = g_queue_pop_head (&self->later);

    plan_set (&self->plan, next, 0);
  }

  if (plan_get_next (&self->plan) == NULL && self->thinking == NULL)
    think (self);
  else
    think_ahead (self);
}

static bool
recess_computer_get_next_step (RecessPlayer *player, gint64 since, Step *step)
{
  const Move *move = plan_get_next (&RECESS_COMPUTER (player)->plan);
  const GameState *state = round_get_state (recess_player_get_round (player));
  const int beat = game_state_get_beat (state, NULL);

  if (move != NULL)
    *step =
      (Step){ *move, since + (beat > 0 ? beat : state->options.game->coach->autoplay_interval) };

  return move != NULL;
}

static void
recess_computer_finalize (GObject *object)
{
  RecessComputer *self = RECESS_COMPUTER (object);

  stop_thinking (self);
  plan_clear (&self->plan);

  G_OBJECT_CLASS (recess_computer_parent_class)->finalize (object);
}

static void
recess_computer_class_init (RecessComputerClass *klass)
{
  RecessPlayerClass *player_class = RECESS_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_computer_finalize;
  player_class->reset = recess_computer_reset;
  player_class->follow = recess_computer_follow;
  player_class->get_next_step = recess_computer_get_next_step;

  stuck_signal = g_signal_new ("stuck", RECESS_TYPE_COMPUTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
recess_computer_init (RecessComputer *self)
{
}
