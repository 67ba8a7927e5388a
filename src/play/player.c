#include "play/player.h"

typedef struct {
  const Round *round;
  int seat;
} RecessPlayerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecessPlayer, recess_player, G_TYPE_OBJECT)

enum {
  SIGNAL_MOVED,
  SIGNAL_READY,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

void
recess_player_sit (RecessPlayer *self, const Round *round, int seat)
{
  RecessPlayerPrivate *priv = recess_player_get_instance_private (self);
  const RecessPlayerClass *klass = RECESS_PLAYER_GET_CLASS (self);

  priv->round = round;
  priv->seat = seat;
  if (klass->reset != NULL)
    klass->reset (self);
}

const Round *
recess_player_get_round (RecessPlayer *self)
{
  const RecessPlayerPrivate *priv = recess_player_get_instance_private (self);

  return priv->round;
}

int
recess_player_get_seat (RecessPlayer *self)
{
  const RecessPlayerPrivate *priv = recess_player_get_instance_private (self);

  return priv->seat;
}

void
recess_player_follow (RecessPlayer *self, const Move *move, bool accepted)
{
  const RecessPlayerClass *klass = RECESS_PLAYER_GET_CLASS (self);

  if (klass->follow != NULL)
    klass->follow (self, move, accepted);
}

bool
recess_player_get_next_step (RecessPlayer *self, gint64 since, Step *step)
{
  const RecessPlayerClass *klass = RECESS_PLAYER_GET_CLASS (self);

  return klass->get_next_step != NULL && klass->get_next_step (self, since, step);
}

bool
recess_player_is_deciding (RecessPlayer *self)
{
  const RecessPlayerClass *klass = RECESS_PLAYER_GET_CLASS (self);

  return klass->is_deciding != NULL && klass->is_deciding (self);
}

Direction
recess_player_take_turn (RecessPlayer *self, Direction heading)
{
  const RecessPlayerClass *klass = RECESS_PLAYER_GET_CLASS (self);

  return klass->take_turn != NULL ? klass->take_turn (self, heading) : heading;
}

void
recess_player_emit_moved (RecessPlayer *self, const Move *move)
{
  g_signal_emit (self, signals[SIGNAL_MOVED], 0, move);
}

void
recess_player_emit_ready (RecessPlayer *self)
{
  g_signal_emit (self, signals[SIGNAL_READY], 0);
}

static void
recess_player_class_init (RecessPlayerClass *klass)
{
  signals[SIGNAL_MOVED] = g_signal_new ("moved", RECESS_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_READY] = g_signal_new ("ready", RECESS_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_player_init (RecessPlayer *self)
{
}
