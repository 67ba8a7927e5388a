#include "play/computer.h"

#include "play/plan.h"
#include "play/task.h"

struct _RecessComputer {
  RecessPlayer parent_instance;

  Plan plan;
  GCancellable *thinking;
};

G_DEFINE_FINAL_TYPE (RecessComputer, recess_computer, RECESS_TYPE_PLAYER)

static guint stuck_signal;

RecessComputer *
recess_computer_new (void)
{
  return g_object_new (RECESS_TYPE_COMPUTER, NULL);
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
  plan_set (&self->plan, hint, 0);

  if (self->plan.hint != NULL)
    recess_player_emit_ready (RECESS_PLAYER (self));
  else
    g_signal_emit (self, stuck_signal, 0);
}

static void
think (RecessComputer *self)
{
  plan_ask_coach (&self->plan, recess_player_get_round (RECESS_PLAYER (self)), 0, true,
                  cancellable_renew (&self->thinking), on_planned, self);
}

static void
recess_computer_reset (RecessPlayer *player)
{
  RecessComputer *self = RECESS_COMPUTER (player);

  cancellable_stop (&self->thinking);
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

  if (plan_get_next (&self->plan) == NULL)
    think (self);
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

  cancellable_stop (&self->thinking);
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
