#include "play/bot.h"

#include "core/steering.h"
#include "play/task.h"

struct _RecessBot {
  RecessPlayer parent_instance;

  Direction turn;
  GCancellable *deciding;
};

G_DEFINE_FINAL_TYPE (RecessBot, recess_bot, RECESS_TYPE_PLAYER)

typedef struct {
  GameState *state;
  int seat;
  Direction turn;
} Decision;

RecessBot *
recess_bot_new (void)
{
  return g_object_new (RECESS_TYPE_BOT, NULL);
}

static void
decision_free (gpointer data)
{
  Decision *decision = data;

  game_state_free (decision->state);
  g_free (decision);
}

static gpointer
decide (gpointer data, const Work *work, GError **error)
{
  Decision *decision = data;

  decision->turn =
    decision->state->options.game->steering->decide (decision->state, decision->seat, work);
  return decision;
}

static void
on_decided (GObject *source, GAsyncResult *result, gpointer data)
{
  const Decision *decision = g_task_propagate_pointer (G_TASK (result), NULL);
  RecessBot *self = data;

  if (task_is_cancelled (result))
    return;

  self->turn = decision->turn;
  g_clear_object (&self->deciding);
  recess_player_emit_ready (RECESS_PLAYER (self));
}

static void
recess_bot_reset (RecessPlayer *player)
{
  RecessBot *self = RECESS_BOT (player);
  const Round *round = recess_player_get_round (player);
  const GameState *state = round != NULL ? round_get_state (round) : NULL;
  const int seat = recess_player_get_seat (player);
  g_autoptr (GTask) task = NULL;
  Decision *decision;

  cancellable_stop (&self->deciding);
  if (state == NULL || state->status != STATUS_PLAYING ||
      !state->options.game->steering->get_heading (state, seat, &self->turn))
    return;

  decision = g_new (Decision, 1);
  *decision = (Decision){ game_state_copy (state), seat, self->turn };
  task = g_task_new (NULL, cancellable_renew (&self->deciding), on_decided, self);
  g_task_set_task_data (task, decision, decision_free);
  task_run_work (task, NULL, decide, NULL);
}

static void
recess_bot_follow (RecessPlayer *player, const Move *move, bool accepted)
{
  recess_bot_reset (player);
}

static bool
recess_bot_is_deciding (RecessPlayer *player)
{
  return RECESS_BOT (player)->deciding != NULL;
}

static Direction
recess_bot_take_turn (RecessPlayer *player, Direction heading)
{
  return RECESS_BOT (player)->turn;
}

static void
recess_bot_finalize (GObject *object)
{
  cancellable_stop (&RECESS_BOT (object)->deciding);

  G_OBJECT_CLASS (recess_bot_parent_class)->finalize (object);
}

static void
recess_bot_class_init (RecessBotClass *klass)
{
  RecessPlayerClass *player_class = RECESS_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_bot_finalize;
  player_class->reset = recess_bot_reset;
  player_class->follow = recess_bot_follow;
  player_class->is_deciding = recess_bot_is_deciding;
  player_class->take_turn = recess_bot_take_turn;
}

static void
recess_bot_init (RecessBot *self)
{
}
