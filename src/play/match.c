#include "play/match.h"

#include "core/steering.h"
#include "play/properties.h"
#include "play/recording.h"

/* A replay cuts a longer think short. */
#define LONGEST_WAIT 2000

struct _RecessMatch {
  GObject parent_instance;

  RecessClock *clock;
  RecessCourt *court;
  RecessAdvisor *advisor;
  RecessCourt *rival_court; /* or NULL */
  RecessAdvisor *rival_advisor;

  bool is_replay;
  bool skips_waits;
  bool is_busy; /* loading or seeking, while the courts are out of step */
  bool is_over;
};

G_DEFINE_FINAL_TYPE (RecessMatch, recess_match, G_TYPE_OBJECT)

enum {
  PROP_RIVAL_COURT = 1,
  PROP_LEAD,
  PROP_OVER,
  N_PROPS,
};

enum {
  SIGNAL_LOADED,
  SIGNAL_ENDED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

RecessClock *
recess_match_get_clock (RecessMatch *self)
{
  return self->clock;
}

RecessCourt *
recess_match_get_court (RecessMatch *self)
{
  return self->court;
}

RecessAdvisor *
recess_match_get_advisor (RecessMatch *self)
{
  return self->advisor;
}

const Round *
recess_match_get_round (RecessMatch *self)
{
  g_return_val_if_fail (RECESS_IS_MATCH (self), NULL);

  return recess_court_get_round (self->court);
}

bool
recess_match_is_over (RecessMatch *self)
{
  return self->is_over;
}

Rival
recess_match_get_rival (RecessMatch *self)
{
  return rival_of_round (recess_match_get_round (self));
}

RecessCourt *
recess_match_get_rival_court (RecessMatch *self)
{
  return self->rival_court;
}

RecessAdvisor *
recess_match_get_rival_advisor (RecessMatch *self)
{
  return self->rival_advisor;
}

static bool
is_between_people (RecessMatch *self)
{
  return !self->is_replay && self->rival_court != NULL &&
         recess_match_get_rival (self).kind == RIVAL_PERSON;
}

const Round *
recess_match_get_rival_round (RecessMatch *self)
{
  return is_between_people (self) ? recess_court_get_round (self->rival_court)
                                  : round_get_rival (recess_match_get_round (self));
}

Round *
recess_match_copy_round (RecessMatch *self)
{
  Round *copy = round_copy (recess_match_get_round (self));

  if (is_between_people (self))
    round_set_rival (copy, round_copy (recess_court_get_round (self->rival_court)));

  return copy;
}

double
recess_match_get_lead (RecessMatch *self)
{
  if (self->rival_court == NULL)
    return 0;

  return recess_court_get_progress (self->court) - recess_court_get_progress (self->rival_court);
}

RaceResult
recess_match_get_race_result (RecessMatch *self)
{
  if (self->rival_court == NULL || !self->is_over)
    return RACE_OPEN;

  return rival_judge (recess_match_get_round (self), recess_match_get_rival_round (self));
}

static void
set_over (RecessMatch *self, bool is_over)
{
  if (self->is_over != is_over) {
    self->is_over = is_over;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);
  }
}

static void
notify_lead (RecessMatch *self)
{
  if (self->rival_court != NULL && !self->is_busy)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEAD]);
}

/* Playing */

static bool
has_ended (RecessCourt *court)
{
  return recess_court_get_state (court)->status != STATUS_PLAYING;
}

/* The first of two people to finish ends it for both. */
static void
finish (RecessMatch *self)
{
  RecessCourt *ended = has_ended (self->court) ? self->court : self->rival_court;
  RecessCourt *other = ended == self->court ? self->rival_court : self->court;

  if (is_between_people (self) && !has_ended (other))
    recess_court_close (other);

  recess_clock_stop (self->clock);
  recess_clock_set_time (self->clock, round_get_clock (recess_court_get_round (ended)));

  /* The last move may have come before the timer of a step that the rival made earlier. */
  if (self->rival_court != NULL && !is_between_people (self))
    recess_court_seek_time (self->rival_court, recess_clock_get_time (self->clock));
}

static void
on_court_ended (RecessMatch *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  set_over (self, true);
  finish (self);
  g_signal_emit (self, signals[SIGNAL_ENDED], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

static gint64
get_rival_time (RecessMatch *self)
{
  const gint64 time = recess_clock_get_time (self->clock);

  /* Before the first move, a rival has not made its own first move either. */
  return time > 0 || round_can_undo (recess_match_get_round (self)) ? time : -1;
}

static void
on_court_reset (RecessMatch *self)
{
  if (self->is_busy)
    return;

  if (self->rival_court != NULL && !is_between_people (self))
    recess_court_seek_time (self->rival_court, get_rival_time (self));
  if (!self->is_replay && !has_ended (self->court))
    set_over (self, false);
}

/* Watching */

static gint64
get_due (RecessMatch *self)
{
  const gint64 due = recess_court_get_due (self->court);

  return self->rival_court != NULL ? MIN (due, recess_court_get_due (self->rival_court)) : due;
}

static void
follow_replay (RecessMatch *self)
{
  gint64 due;

  if (!self->is_replay || self->is_busy)
    return;

  due = get_due (self);
  set_over (self, due == CLOCK_NEVER);

  if (self->is_over)
    recess_clock_pause (self->clock);
  else if (self->skips_waits && recess_clock_is_running (self->clock) &&
           due - recess_clock_get_time (self->clock) > LONGEST_WAIT)
    recess_clock_set_time (self->clock, due - LONGEST_WAIT);
}

static void
on_round_changed (RecessMatch *self)
{
  /* A step by hand moves the clock, and the rival keeps up. */
  if (self->is_replay && !recess_clock_is_running (self->clock))
    on_court_reset (self);

  follow_replay (self);
  notify_lead (self);
}

static void
on_rival_round_changed (RecessMatch *self)
{
  follow_replay (self);
  notify_lead (self);
}

/* A replay that has been shown to its end begins again. */
static void
on_running_changed (RecessMatch *self)
{
  if (!self->is_replay || !recess_clock_is_running (self->clock))
    return;

  if (self->is_over)
    recess_court_seek (self->court, 0);
  follow_replay (self);
}

static gint64
get_length (RecessCourt *court)
{
  const Round *round = court != NULL ? recess_court_get_round (court) : NULL;

  return round != NULL ? MAX (recording_get_time (round, round_get_length (round)), 0) : 0;
}

gint64
recess_match_get_duration (RecessMatch *self)
{
  return MAX (get_length (self->court), get_length (self->rival_court));
}

void
recess_match_seek (RecessMatch *self, gint64 time)
{
  g_return_if_fail (RECESS_IS_MATCH (self));
  g_return_if_fail (self->is_replay);

  time = time > 0 ? MIN (time, recess_match_get_duration (self))
                  : recording_get_time (recess_match_get_round (self), 0);

  self->is_busy = true;
  recess_clock_set_time (self->clock, time);
  recess_court_seek_time (self->court, time);
  if (self->rival_court != NULL)
    recess_court_seek_time (self->rival_court, time);
  self->is_busy = false;

  on_rival_round_changed (self);
}

void
recess_match_set_skips_waits (RecessMatch *self, bool skips_waits)
{
  self->skips_waits = skips_waits;
}

/* Loading */

static void
dismiss_rival (RecessMatch *self)
{
  if (self->rival_court == NULL)
    return;

  /* A view may hold on to it for a moment longer. */
  g_signal_handlers_disconnect_by_data (self->rival_court, self);
  recess_court_close (self->rival_court);
  g_clear_object (&self->rival_advisor);
  g_clear_object (&self->rival_court);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RIVAL_COURT]);
}

static void
seat_rival (RecessMatch *self, const Round *other, bool is_person, gint64 time)
{
  self->rival_court = recess_court_new (self->clock);
  g_signal_connect_object (self->rival_court, "ended", G_CALLBACK (on_court_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rival_court, "notify::round", G_CALLBACK (on_rival_round_changed),
                           self, G_CONNECT_SWAPPED);

  if (is_person) {
    self->rival_advisor = recess_advisor_new (self->rival_court);
    recess_advisor_set_available (self->rival_advisor, false);
    recess_clock_start (self->clock);
    recess_court_play (self->rival_court, round_copy (other));
  } else {
    recess_court_view (self->rival_court, round_copy (other));
    recess_court_seek_time (self->rival_court, time);
  }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RIVAL_COURT]);
}

static void
freeze (RecessMatch *self)
{
  self->is_busy = true;
  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->advisor));
  g_object_freeze_notify (G_OBJECT (self->court));
  g_object_freeze_notify (G_OBJECT (self->clock));
}

static void
thaw (RecessMatch *self)
{
  self->is_busy = false;
  g_object_thaw_notify (G_OBJECT (self->clock));
  g_object_thaw_notify (G_OBJECT (self->court));
  g_object_thaw_notify (G_OBJECT (self->advisor));
  g_object_thaw_notify (G_OBJECT (self));
}

void
recess_match_load (RecessMatch *self, Round *round)
{
  const RivalKind rival = rival_of_round (round).kind;
  const gint64 time = round_get_clock (round);

  g_return_if_fail (RECESS_IS_MATCH (self));
  g_return_if_fail (!self->is_replay);

  if (round_get_extra (round, EXTRA_ID) == NULL)
    round_renew_id (round);

  freeze (self);
  dismiss_rival (self);
  recess_clock_stop (self->clock);
  recess_clock_set_time (self->clock, time);
  recess_clock_set_counts_in (self->clock, rival == RIVAL_PERSON);
  recess_advisor_set_available (
    self->advisor, rival != RIVAL_PERSON && game_state_count_seats (round_get_state (round)) == 1);
  set_over (self, rival_race_is_over (round));

  if (rival != RIVAL_NONE)
    seat_rival (self, round_get_rival (round), rival == RIVAL_PERSON, time > 0 ? time : -1);
  recess_court_play (self->court, round);
  if (self->is_over)
    finish (self);

  g_signal_emit (self, signals[SIGNAL_LOADED], 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEAD]);
  thaw (self);
}

static RecessMatch *
match_new (const TimeSource *time)
{
  RecessMatch *self = g_object_new (RECESS_TYPE_MATCH, NULL);

  self->clock = recess_clock_new (time);
  self->court = recess_court_new (self->clock);
  self->advisor = recess_advisor_new (self->court);

  g_signal_connect_object (self->clock, "notify::running", G_CALLBACK (on_running_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->court, "reset", G_CALLBACK (on_court_reset), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->court, "ended", G_CALLBACK (on_court_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->court, "notify::round", G_CALLBACK (on_round_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

RecessMatch *
recess_match_new (Round *round, const TimeSource *time)
{
  RecessMatch *self = match_new (time);

  recess_match_load (self, round);
  return self;
}

RecessMatch *
recess_match_new_replay (Round *round, const TimeSource *time)
{
  RecessMatch *self = match_new (time);
  const gint64 at = recording_get_time (round, round_get_cursor (round));

  self->is_replay = true;
  self->skips_waits = true;

  freeze (self);
  recess_clock_set_time (self->clock, at);
  recess_clock_start (self->clock);
  recess_clock_pause (self->clock);
  recess_court_view (self->court, round);
  if (rival_of_round (round).kind != RIVAL_NONE)
    seat_rival (self, round_get_rival (round), false, at);
  thaw (self);

  return self;
}

static void
recess_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessMatch *self = RECESS_MATCH (object);

  switch (id) {
  case PROP_RIVAL_COURT:
    g_value_set_object (value, self->rival_court);
    break;
  case PROP_LEAD:
    g_value_set_double (value, recess_match_get_lead (self));
    break;
  case PROP_OVER:
    g_value_set_boolean (value, self->is_over);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_match_dispose (GObject *object)
{
  RecessMatch *self = RECESS_MATCH (object);

  g_clear_object (&self->rival_advisor);
  g_clear_object (&self->rival_court);
  g_clear_object (&self->advisor);
  g_clear_object (&self->court);
  g_clear_object (&self->clock);

  G_OBJECT_CLASS (recess_match_parent_class)->dispose (object);
}

static void
recess_match_class_init (RecessMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_match_get_property;
  object_class->dispose = recess_match_dispose;

  properties[PROP_RIVAL_COURT] =
    g_param_spec_object ("rival-court", NULL, NULL, RECESS_TYPE_COURT, READ_ONLY);
  properties[PROP_LEAD] = g_param_spec_double ("lead", NULL, NULL, -1, 1, 0, READ_ONLY);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_LOADED] = g_signal_new ("loaded", RECESS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ENDED] = g_signal_new ("ended", RECESS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_match_init (RecessMatch *self)
{
}
