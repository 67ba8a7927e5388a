#include "play/seats.h"

#include "core/steering.h"
#include "play/bot.h"
#include "play/recording.h"

struct Seats {
  const Round *round;
  RecessPerson *people[MAX_SEATS]; /* made when first needed, and kept */
  GPtrArray *players;              /* in the order of their seats */
  RecessPlayer *stand_in;
  char data[MAX_SEATS + 1];

  GCallback on_moved;
  GCallback on_ready;
  gpointer owner;
};

static void
unseat (gpointer player)
{
  recess_player_sit (player, NULL, 0);
  g_object_unref (player);
}

Seats *
seats_new (GCallback on_moved, GCallback on_ready, gpointer owner)
{
  Seats *seats = g_new0 (Seats, 1);

  seats->players = g_ptr_array_new_with_free_func (unseat);
  seats->on_moved = on_moved;
  seats->on_ready = on_ready;
  seats->owner = owner;

  return seats;
}

void
seats_free (Seats *seats)
{
  g_clear_pointer (&seats->stand_in, unseat);
  g_ptr_array_unref (seats->players);
  for (int seat = 0; seat < MAX_SEATS; seat++)
    g_clear_object (&seats->people[seat]);
  g_free (seats);
}

static gpointer
listen_to (Seats *seats, gpointer player)
{
  g_signal_connect_object (player, "moved", seats->on_moved, seats->owner, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "ready", seats->on_ready, seats->owner, G_CONNECT_SWAPPED);

  return player;
}

static gpointer
find_player (Seats *seats, int seat)
{
  const GameState *state = round_get_state (seats->round);
  const Steering *steering = state->options.game->steering;

  if (steering != NULL && steering->is_computer != NULL && steering->is_computer (state, seat))
    return listen_to (seats, recess_bot_new ());

  if (seats->people[seat] == NULL)
    seats->people[seat] = listen_to (seats, recess_person_new ());

  return g_object_ref (seats->people[seat]);
}

void
seats_fill (Seats *seats, const Round *round, bool is_recording)
{
  const int n_seats = is_recording ? 1 : game_state_count_seats (round_get_state (round));

  g_clear_pointer (&seats->stand_in, unseat);
  g_ptr_array_set_size (seats->players, 0);
  seats->round = round;

  for (int seat = 0; seat < n_seats; seat++) {
    g_ptr_array_add (seats->players,
                     is_recording ? recess_recording_new () : find_player (seats, seat));
    recess_player_sit (seats->players->pdata[seat], round, seat);
  }
}

RecessPerson *
seats_get_person (const Seats *seats, int seat)
{
  const bool is_taken = seat >= 0 && seat < (int) seats->players->len;

  return is_taken && RECESS_IS_PERSON (seats->players->pdata[seat]) ? seats->players->pdata[seat]
                                                                    : NULL;
}

RecessPlayer *
seats_get_stand_in (const Seats *seats)
{
  return seats->stand_in;
}

void
seats_set_stand_in (Seats *seats, RecessPlayer *player)
{
  g_clear_pointer (&seats->stand_in, unseat);
  seats_forget_turns (seats);

  if (player != NULL) {
    seats->stand_in = listen_to (seats, g_object_ref (player));
    recess_player_sit (player, seats->round, 0);
  }
}

void
seats_follow (Seats *seats, const Move *move, bool accepted)
{
  g_autoptr (RecessPlayer) stand_in =
    seats->stand_in != NULL ? g_object_ref (seats->stand_in) : NULL;

  for (guint seat = 0; seat < seats->players->len; seat++)
    recess_player_follow (seats->players->pdata[seat], move, accepted);
  if (stand_in != NULL)
    recess_player_follow (stand_in, move, accepted);
}

void
seats_forget_turns (Seats *seats)
{
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    if (seats->people[seat] != NULL)
      recess_person_forget_turns (seats->people[seat]);
  }
}

void
seats_set_waiting (Seats *seats, bool waiting)
{
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    if (seats->people[seat] != NULL)
      recess_person_set_waiting (seats->people[seat], waiting);
  }
}

/* The player whose own moves take the place of the beat, or NULL. */
static RecessPlayer *
get_leader (const Seats *seats)
{
  return RECESS_IS_RECORDING (seats->players->pdata[0]) ? seats->players->pdata[0]
                                                        : seats->stand_in;
}

bool
seats_get_due (const Seats *seats, gint64 since, gint64 *due)
{
  RecessPlayer *leader = get_leader (seats);
  Step step = { .time = since };

  if (leader != NULL) {
    const bool has_step = recess_player_get_next_step (leader, since, &step);

    *due = step.time;
    return has_step;
  }

  for (guint seat = 0; seat < seats->players->len; seat++) {
    if (recess_player_is_deciding (seats->players->pdata[seat]))
      return false;
  }

  *due = since + game_state_get_beat (round_get_state (seats->round), NULL);
  return *due > since;
}

Move
seats_take_move (Seats *seats)
{
  const GameState *state = round_get_state (seats->round);
  const Steering *steering = state->options.game->steering;
  Direction headings[MAX_SEATS] = { DIRECTION_UP };
  Step step = { .time = 0 };

  if (get_leader (seats) != NULL) {
    recess_player_get_next_step (get_leader (seats), 0, &step);
    return step.move;
  }

  if (steering == NULL) {
    game_state_get_beat (state, &step.move);
    return step.move;
  }

  for (int seat = 0; seat < (int) seats->players->len; seat++) {
    if (steering->get_heading (state, seat, &headings[seat]))
      headings[seat] = recess_player_take_turn (seats->players->pdata[seat], headings[seat]);
  }

  return steering->join (state, headings, seats->data);
}
