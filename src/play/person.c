#include "play/person.h"

#include "core/steering.h"

#include <string.h>

#define MAX_TURNS 3

struct _RecessPerson {
  RecessPlayer parent_instance;

  Direction turns[MAX_TURNS]; /* that were asked for, and that no beat has played yet */
  int n_turns;
  bool waiting;
};

G_DEFINE_FINAL_TYPE (RecessPerson, recess_person, RECESS_TYPE_PLAYER)

RecessPerson *
recess_person_new (void)
{
  return g_object_new (RECESS_TYPE_PERSON, NULL);
}

void
recess_person_play (RecessPerson *self, const Move *move)
{
  g_return_if_fail (RECESS_IS_PERSON (self));

  recess_player_emit_moved (RECESS_PLAYER (self), move);
}

/* False when the seat has nothing to steer. */
static bool
get_present_heading (RecessPerson *self, Direction *heading)
{
  const Round *round = recess_player_get_round (RECESS_PLAYER (self));
  const Steering *steering = round != NULL ? round_get_game (round)->steering : NULL;

  *heading = DIRECTION_RIGHT;
  return steering != NULL &&
         steering->get_heading (round_get_state (round),
                                recess_player_get_seat (RECESS_PLAYER (self)), heading);
}

Direction
recess_person_get_heading (RecessPerson *self)
{
  Direction heading;

  get_present_heading (self, &heading);
  return self->n_turns > 0 ? self->turns[self->n_turns - 1] : heading;
}

Direction
recess_person_get_next_heading (RecessPerson *self)
{
  return self->n_turns > 0 ? self->turns[0] : recess_person_get_heading (self);
}

static void
queue_turn (RecessPerson *self, Direction turn)
{
  const Direction before = recess_person_get_heading (self);

  if (self->n_turns < MAX_TURNS && turn != before && turn != direction_opposite (before))
    self->turns[self->n_turns++] = turn;
}

void
recess_person_steer (RecessPerson *self, Direction direction)
{
  const Direction headings[MAX_SEATS] = { direction };
  char data[MAX_SEATS + 1];
  const GameState *state;
  const Steering *steering;
  Direction heading;
  Move move;

  g_return_if_fail (RECESS_IS_PERSON (self));

  if (!get_present_heading (self, &heading))
    return;

  state = round_get_state (recess_player_get_round (RECESS_PLAYER (self)));
  steering = state->options.game->steering;
  if (self->waiting || steering->steps_at_once == NULL || !steering->steps_at_once (state)) {
    queue_turn (self, direction);
    return;
  }

  self->n_turns = 0;
  move = steering->join (state, headings, data);
  recess_person_play (self, &move);
}

void
recess_person_set_waiting (RecessPerson *self, bool waiting)
{
  self->waiting = waiting;
}

void
recess_person_forget_turns (RecessPerson *self)
{
  self->n_turns = 0;
}

static void
recess_person_reset (RecessPlayer *player)
{
  recess_person_forget_turns (RECESS_PERSON (player));
}

static Direction
recess_person_take_turn (RecessPlayer *player, Direction heading)
{
  RecessPerson *self = RECESS_PERSON (player);
  const Direction next = self->turns[0];

  if (self->n_turns == 0)
    return heading;

  self->n_turns--;
  memmove (self->turns, self->turns + 1, self->n_turns * sizeof (Direction));
  return next;
}

static void
recess_person_class_init (RecessPersonClass *klass)
{
  RecessPlayerClass *player_class = RECESS_PLAYER_CLASS (klass);

  player_class->reset = recess_person_reset;
  player_class->take_turn = recess_person_take_turn;
}

static void
recess_person_init (RecessPerson *self)
{
}
