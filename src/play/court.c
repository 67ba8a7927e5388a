#include "play/court.h"

#include "core/standing.h"
#include "core/steering.h"
#include "play/preparer.h"
#include "play/properties.h"
#include "play/recording.h"
#include "play/seats.h"

/* Of a recording's moves that fall due within one frame, only the last is animated. */
#define FRAME 16

struct _RecessCourt {
  GObject parent_instance;

  RecessClock *clock;
  Round *round;
  Seats *seats;
  Preparer *preparer;
  bool is_recording;
  bool is_closed;
  gint64 since; /* when the beat, or the wait for a player's next move, began */

  /* What the properties last said */
  RecessPhase phase;
  bool could_undo;
  bool could_redo;
};

G_DEFINE_FINAL_TYPE (RecessCourt, recess_court, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (RecessPhase, recess_phase, G_DEFINE_ENUM_VALUE (RECESS_PHASE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (RECESS_PHASE_RUNNING, "running"),
                    G_DEFINE_ENUM_VALUE (RECESS_PHASE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (RECESS_PHASE_COUNTING_IN, "counting-in"),
                    G_DEFINE_ENUM_VALUE (RECESS_PHASE_ENDED, "ended"),
                    G_DEFINE_ENUM_VALUE (RECESS_PHASE_VIEWING, "viewing"))

enum {
  PROP_ROUND = 1,
  PROP_PHASE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_PROGRESS,
  PROP_STAND_IN,
  N_PROPS,
};

enum {
  SIGNAL_RESET,
  SIGNAL_MOVED,
  SIGNAL_ENDED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
notify (RecessCourt *self, int property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static bool
is_live (RecessCourt *self)
{
  return !self->is_recording && !self->is_closed;
}

static bool
is_in_play (RecessCourt *self)
{
  return is_live (self) && round_get_state (self->round)->status == STATUS_PLAYING;
}

RecessClock *
recess_court_get_clock (RecessCourt *self)
{
  return self->clock;
}

static void
update_round_clock (RecessCourt *self)
{
  if (is_in_play (self))
    round_advance_clock (self->round, recess_clock_get_time (self->clock));
}

const Round *
recess_court_get_round (RecessCourt *self)
{
  g_return_val_if_fail (RECESS_IS_COURT (self), NULL);

  update_round_clock (self);
  return self->round;
}

const GameState *
recess_court_get_state (RecessCourt *self)
{
  return round_get_state (self->round);
}

RecessPhase
recess_court_get_phase (RecessCourt *self)
{
  if (!is_live (self))
    return RECESS_PHASE_VIEWING;
  if (!is_in_play (self))
    return RECESS_PHASE_ENDED;
  if (!recess_clock_is_started (self->clock))
    return RECESS_PHASE_READY;
  if (recess_clock_is_paused (self->clock))
    return RECESS_PHASE_PAUSED;

  return recess_clock_is_running (self->clock) ? RECESS_PHASE_RUNNING : RECESS_PHASE_COUNTING_IN;
}

bool
recess_court_is_preparing (RecessCourt *self)
{
  return preparer_is_busy (self->preparer);
}

double
recess_court_get_progress (RecessCourt *self)
{
  const Game *game = round_get_game (self->round);

  return game->progress != NULL
           ? game->progress (round_get_state (self->round), round_get_start (self->round))
           : 0;
}

bool
recess_court_can_undo (RecessCourt *self)
{
  return is_live (self) && round_can_undo (self->round);
}

bool
recess_court_can_redo (RecessCourt *self)
{
  return is_live (self) && round_can_redo (self->round);
}

RecessPerson *
recess_court_get_person (RecessCourt *self, int seat)
{
  return seats_get_person (self->seats, seat);
}

RecessPlayer *
recess_court_get_stand_in (RecessCourt *self)
{
  return seats_get_stand_in (self->seats);
}

/* The clock */

gint64
recess_court_get_due (RecessCourt *self)
{
  gint64 due;

  if (preparer_is_busy (self->preparer) || !(self->is_recording || is_in_play (self)))
    return CLOCK_NEVER;

  return seats_get_due (self->seats, self->since, &due) ? due : CLOCK_NEVER;
}

static gint64
get_time_limit (RecessCourt *self, Move *move)
{
  const gint64 limit = !preparer_is_busy (self->preparer) && is_in_play (self)
                         ? game_state_get_time_limit (round_get_state (self->round), move)
                         : 0;

  return limit > 0 ? limit : CLOCK_NEVER;
}

static void on_alarm (gpointer data);

static void
set_alarm (RecessCourt *self)
{
  const GameState *state = round_get_state (self->round);
  gint64 due = recess_court_get_due (self);

  if (self->is_recording && self->since > 0)
    due = MAX (due, self->since + (gint64) (FRAME * recess_clock_get_speed (self->clock)));

  if (is_live (self) && state->options.game->beat != NULL)
    recess_clock_set_counts_in (self->clock, game_state_get_beat (state, NULL) > 0 &&
                                               seats_get_stand_in (self->seats) == NULL);

  recess_clock_set_alarm (self->clock, MIN (due, get_time_limit (self, NULL)), on_alarm, self);
}

static void
update_phase (RecessCourt *self)
{
  const RecessPhase phase = recess_court_get_phase (self);

  if (phase == self->phase)
    return;

  self->phase = phase;
  seats_set_waiting (self->seats, phase == RECESS_PHASE_COUNTING_IN);
  if (phase == RECESS_PHASE_PAUSED)
    seats_forget_turns (self->seats);

  /* After a break, a whole beat passes before the next step. */
  if (phase == RECESS_PHASE_PAUSED || phase == RECESS_PHASE_COUNTING_IN) {
    self->since = recess_clock_get_time (self->clock);
    set_alarm (self);
  }

  notify (self, PROP_PHASE);
}

/* Notifies the properties that a change to the round may have changed. */
static void
announce_round (RecessCourt *self)
{
  const bool could_undo = self->could_undo;
  const bool could_redo = self->could_redo;

  self->could_undo = recess_court_can_undo (self);
  self->could_redo = recess_court_can_redo (self);

  update_phase (self);
  if (could_undo != self->could_undo)
    notify (self, PROP_CAN_UNDO);
  if (could_redo != self->could_redo)
    notify (self, PROP_CAN_REDO);
  notify (self, PROP_PROGRESS);
  notify (self, PROP_ROUND);
}

/* Moves */

static void
dismiss_stand_in (RecessCourt *self)
{
  if (seats_get_stand_in (self->seats) != NULL) {
    seats_set_stand_in (self->seats, NULL);
    notify (self, PROP_STAND_IN);
  }
}

static void
note_who_moved (RecessCourt *self)
{
  if (seats_get_stand_in (self->seats) == NULL) {
    round_set_extra (self->round, EXTRA_PLAYED_BY, NULL);
    round_set_extra (self->round, EXTRA_OWN_MOVES, NULL);
  } else if (round_get_extra (self->round, EXTRA_PLAYED_BY) == NULL) {
    round_set_extra (self->round, EXTRA_PLAYED_BY, "computer");
  }
}

static void
start_clock_if_due (RecessCourt *self)
{
  const GameState *state = round_get_state (self->round);
  const Steering *steering = state->options.game->steering;

  if (state->clock_started)
    recess_clock_start (self->clock);

  if (steering != NULL && steering->is_at_start != NULL && steering->is_at_start (state)) {
    seats_forget_turns (self->seats);
    recess_clock_get_ready (self->clock);
  }
}

static bool
apply (RecessCourt *self, const Move *move, gint64 time)
{
  g_autoptr (GArray) events = events_new ();
  const Move played = *move; /* it may belong to a plan that this move ends */
  const RecessMoved moved = {
    .move = &played,
    .events = events,
    .accepted =
      round_play (self->round, &played, MAX (time, round_get_clock (self->round)), events),
  };
  const bool ends = moved.accepted && !is_in_play (self);

  /* Views hear of the move before they hear of what follows from it. */
  g_object_freeze_notify (G_OBJECT (self));

  if (moved.accepted && !move_is_aside (&played))
    note_who_moved (self);
  if (moved.accepted)
    self->since = round_get_cursor_time (self->round);

  if (ends) {
    preparer_stop (self->preparer);
    dismiss_stand_in (self);
  }

  seats_follow (self->seats, &played, moved.accepted);
  set_alarm (self);
  if (moved.accepted && !ends)
    start_clock_if_due (self);

  g_signal_emit (self, signals[SIGNAL_MOVED], 0, &moved);
  if (ends)
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);

  if (moved.accepted)
    announce_round (self);
  g_object_thaw_notify (G_OBJECT (self));

  return moved.accepted;
}

static void
submit (RecessCourt *self, const Move *move, gint64 time)
{
  if (preparer_is_busy (self->preparer)) {
    preparer_hold (self->preparer, move);
  } else if (round_move_needs_preparing (self->round, move)) {
    preparer_start (self->preparer, round_get_state (self->round), move);
    set_alarm (self);
  } else {
    apply (self, move, time);
  }
}

/* Until the clock has started, no alarm rings, so a stand-in moves as soon as it can. */
static void
on_player_ready (RecessCourt *self)
{
  while (recess_court_get_phase (self) == RECESS_PHASE_READY &&
         seats_get_stand_in (self->seats) != NULL && recess_court_get_due (self) != CLOCK_NEVER) {
    const Move move = seats_take_move (self->seats);

    submit (self, &move, 0);
  }

  set_alarm (self);
}

static void
on_prepared (gpointer owner, const Move *prepared, const GError *error)
{
  RecessCourt *self = owner;
  Move move;

  if (prepared != NULL) {
    apply (self, prepared, recess_clock_get_time (self->clock));
  } else {
    preparer_stop (self->preparer);
    dismiss_stand_in (self);
  }

  while (preparer_release (self->preparer, &move))
    submit (self, &move, recess_clock_get_time (self->clock));

  on_player_ready (self);
  if (error != NULL)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error->message);
}

static void
on_player_moved (RecessCourt *self, const Move *move)
{
  const RecessPhase phase = recess_court_get_phase (self);

  if (phase != RECESS_PHASE_READY && phase != RECESS_PHASE_RUNNING)
    return;

  dismiss_stand_in (self);
  submit (self, move, recess_clock_get_time (self->clock));
}

static void
play_what_is_due (RecessCourt *self, gint64 now)
{
  gint64 due = recess_court_get_due (self);
  Move move = { 0 };

  if (get_time_limit (self, &move) <= now) {
    submit (self, &move, now);
  } else if (due <= now) {
    /* Logging the time that was due keeps the beat even. After a stall it starts afresh instead,
     * so that the next step never comes hard on this one. */
    if (now - due > (due - self->since) / 4)
      due = now;

    self->since = due;
    move = seats_take_move (self->seats);
    submit (self, &move, due);
  }
}

void
recess_court_set_stand_in (RecessCourt *self, RecessPlayer *player)
{
  g_return_if_fail (is_in_play (self));

  if (player != NULL && !standing_has_own_moves (self->round))
    round_set_extra (self->round, EXTRA_OWN_MOVES, "no");

  seats_set_stand_in (self->seats, player);
  self->since = recess_clock_get_time (self->clock);
  set_alarm (self);
  if (player != NULL || !recess_clock_is_paused (self->clock))
    recess_clock_get_ready (self->clock);

  notify (self, PROP_STAND_IN);
}

bool
recess_court_pay_for_hint (RecessCourt *self)
{
  const Move payment = move_plain (MOVE_HINT);

  return apply (self, &payment, recess_clock_get_time (self->clock));
}

void
recess_court_fix_deal (RecessCourt *self)
{
  const GameState *state = round_get_state (self->round);
  const Game *game = state->options.game;
  Move move;

  if (is_in_play (self) && game->fix_deal != NULL && game->fix_deal (state, &move))
    submit (self, &move, recess_clock_get_time (self->clock));
}

void
recess_court_set_extra (RecessCourt *self, const char *key, const char *value)
{
  g_return_if_fail (RECESS_IS_COURT (self));

  if (g_strcmp0 (round_get_extra (self->round, key), value) == 0)
    return;

  round_set_extra (self->round, key, value);
  notify (self, PROP_ROUND);
}

void
recess_court_mark_assisted (RecessCourt *self)
{
  if (is_in_play (self) && !round_is_assisted (self->round)) {
    round_mark_assisted (self->round);
    notify (self, PROP_ROUND);
  }
}

/* Jumps: changes of the state that are not one move, and so are not animated */

/* The caller has frozen the notifications of the court and of its clock. */
static void
reset (RecessCourt *self)
{
  preparer_stop (self->preparer);
  dismiss_stand_in (self);
  seats_fill (self->seats, self->round, self->is_recording);
  self->since = self->is_recording ? 0 : round_get_clock (self->round);
  set_alarm (self);

  if (is_in_play (self) && (round_get_state (self->round)->clock_started || self->since > 0))
    recess_clock_start (self->clock);
}

static void
begin_jump (RecessCourt *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->clock));
}

static void
end_jump (RecessCourt *self)
{
  g_signal_emit (self, signals[SIGNAL_RESET], 0);
  announce_round (self);
  g_object_thaw_notify (G_OBJECT (self->clock));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
load (RecessCourt *self, Round *round, bool is_recording)
{
  g_autoptr (Round) replaced = self->round;

  begin_jump (self);
  self->round = round;
  self->is_recording = is_recording;
  self->is_closed = false;
  reset (self);

  if (is_in_play (self) && (self->since > 0 || round_can_undo (round)))
    recess_clock_pause (self->clock);
  else if (is_in_play (self))
    recess_clock_get_ready (self->clock);

  end_jump (self);
}

void
recess_court_play (RecessCourt *self, Round *round)
{
  load (self, round, false);
}

void
recess_court_view (RecessCourt *self, Round *round)
{
  load (self, round, true);
}

void
recess_court_close (RecessCourt *self)
{
  update_round_clock (self);
  self->is_closed = true;
  preparer_stop (self->preparer);
  set_alarm (self);
  announce_round (self);
}

static bool
is_out_of_time (const Round *round, gint64 time)
{
  const gint64 limit = game_state_get_time_limit (round_get_state (round), NULL);

  return limit > 0 && limit <= time;
}

static void
go_on_from_cursor (RecessCourt *self)
{
  round_advance_clock (self->round, round_get_cursor_time (self->round));

  /* Undo leaves the clock alone, unless the time has run out: then it gives that time back. */
  if (is_in_play (self) && is_out_of_time (self->round, round_get_clock (self->round)))
    round_rewind_clock (self->round);

  round_mark_assisted (self->round);
  begin_jump (self);
  recess_clock_set_time (self->clock, round_get_clock (self->round));
  reset (self);
  recess_clock_get_ready (self->clock);
  end_jump (self);
}

void
recess_court_undo (RecessCourt *self)
{
  update_round_clock (self);

  /* A move whose penalty used up the time goes too, or the game would end again at once. */
  while (round_undo (self->round) &&
         is_out_of_time (self->round, round_get_cursor_time (self->round)))
    continue;

  go_on_from_cursor (self);
}

void
recess_court_redo (RecessCourt *self)
{
  update_round_clock (self);
  round_redo (self->round);

  g_object_freeze_notify (G_OBJECT (self));
  go_on_from_cursor (self);
  if (!is_in_play (self))
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

void
recess_court_go_back (RecessCourt *self, int cursor)
{
  update_round_clock (self);
  round_seek (self->round, cursor);
  go_on_from_cursor (self);
}

/* Recordings */

static void
show_cursor (RecessCourt *self, int cursor)
{
  begin_jump (self);
  round_seek (self->round, cursor);
  reset (self);
  end_jump (self);
}

static void
show_next_move (RecessCourt *self)
{
  g_autoptr (GArray) events = events_new ();
  const Step step = round_get_step (self->round, round_get_cursor (self->round));

  round_advance (self->round, events);
  self->since = recess_clock_get_time (self->clock);
  set_alarm (self);
  g_signal_emit (self, signals[SIGNAL_MOVED], 0, &(RecessMoved){ &step.move, events, true });
  announce_round (self);
}

void
recess_court_seek (RecessCourt *self, int cursor)
{
  g_return_if_fail (self->is_recording);

  cursor = CLAMP (cursor, 0, round_get_length (self->round));
  recess_clock_set_time (self->clock, recording_get_time (self->round, cursor));
  show_cursor (self, cursor);
}

void
recess_court_seek_time (RecessCourt *self, gint64 time)
{
  const int cursor = recording_get_cursor (self->round, time);

  g_return_if_fail (self->is_recording);

  self->since = 0;
  if (cursor != round_get_cursor (self->round))
    show_cursor (self, cursor);
  else
    set_alarm (self);
}

bool
recess_court_advance (RecessCourt *self)
{
  g_return_val_if_fail (self->is_recording, false);

  if (!round_can_redo (self->round))
    return false;

  recess_clock_set_time (self->clock, recess_court_get_due (self));
  show_next_move (self);
  return true;
}

static void
show_what_is_due (RecessCourt *self, gint64 now)
{
  const int cursor = recording_get_cursor (self->round, now);

  if (cursor - 1 > round_get_cursor (self->round))
    show_cursor (self, cursor - 1);
  if (cursor > round_get_cursor (self->round))
    show_next_move (self);
}

static void
on_alarm (gpointer data)
{
  g_autoptr (RecessCourt) self = g_object_ref (data);
  const gint64 now = recess_clock_get_time (self->clock);

  if (self->is_recording)
    show_what_is_due (self, now);
  else
    play_what_is_due (self, now);

  set_alarm (self);
}

static void
on_clock_changed (RecessCourt *self)
{
  if (self->round != NULL)
    update_phase (self);
}

RecessCourt *
recess_court_new (RecessClock *clock)
{
  RecessCourt *self = g_object_new (RECESS_TYPE_COURT, NULL);

  self->clock = g_object_ref (clock);
  g_signal_connect_object (clock, "notify", G_CALLBACK (on_clock_changed), self, G_CONNECT_SWAPPED);

  return self;
}

static void
recess_court_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessCourt *self = RECESS_COURT (object);

  switch (id) {
  case PROP_ROUND:
    g_value_set_pointer (value, (gpointer) recess_court_get_round (self));
    break;
  case PROP_PHASE:
    g_value_set_enum (value, recess_court_get_phase (self));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, recess_court_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, recess_court_can_redo (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, recess_court_get_progress (self));
    break;
  case PROP_STAND_IN:
    g_value_set_object (value, recess_court_get_stand_in (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_court_finalize (GObject *object)
{
  RecessCourt *self = RECESS_COURT (object);

  recess_clock_set_alarm (self->clock, CLOCK_NEVER, NULL, self);
  preparer_free (self->preparer);
  seats_free (self->seats);
  round_free (self->round);
  g_object_unref (self->clock);

  G_OBJECT_CLASS (recess_court_parent_class)->finalize (object);
}

static void
recess_court_class_init (RecessCourtClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_court_get_property;
  object_class->finalize = recess_court_finalize;

  properties[PROP_ROUND] = g_param_spec_pointer ("round", NULL, NULL, READ_ONLY);
  properties[PROP_PHASE] =
    g_param_spec_enum ("phase", NULL, NULL, RECESS_TYPE_PHASE, RECESS_PHASE_READY, READ_ONLY);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, READ_ONLY);
  properties[PROP_STAND_IN] =
    g_param_spec_object ("stand-in", NULL, NULL, RECESS_TYPE_PLAYER, READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_RESET] = g_signal_new ("reset", RECESS_TYPE_COURT, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOVED] = g_signal_new ("moved", RECESS_TYPE_COURT, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_ENDED] = g_signal_new ("ended", RECESS_TYPE_COURT, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", RECESS_TYPE_COURT, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
recess_court_init (RecessCourt *self)
{
  self->seats = seats_new (G_CALLBACK (on_player_moved), G_CALLBACK (on_player_ready), self);
  self->preparer = preparer_new (on_prepared, self);
}
