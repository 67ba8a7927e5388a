/* The clock, pausing, and the one timer that serves seconds, beats, time limits and autoplay. */
#include "ui/controller-private.h"

#define COUNT_IN_LENGTH 3
#define COUNT_IN_INTERVAL 500

/* A running clock is read every second. A gap this long means that the program was stopped. */
#define STALL 5000

#define NEVER G_MAXINT64

static gint64
get_monotonic_milliseconds (void)
{
  return g_get_monotonic_time () / 1000;
}

gint64
recess_controller_get_clock (RecessController *self)
{
  if (self->is_viewer)
    return round_get_cursor_time (self->round);

  if (self->clock_read_at != 0) {
    const gint64 now = get_monotonic_milliseconds ();

    if (now - self->clock_read_at < STALL)
      self->clock += now - self->clock_read_at;
    self->clock_read_at = now;
  }

  return self->clock;
}

static int
get_move_interval (RecessController *self, Move *move)
{
  const int beat = game_state_get_beat (round_get_state (self->round), move);

  if (!self->autoplay)
    return beat;
  if (controller_get_planned_move (self) == NULL)
    return 0;

  *move = *controller_get_planned_move (self);
  return beat > 0 ? beat : round_get_game (self->round)->coach->autoplay_interval;
}

/* When the beat or the coach plays next. */
static gint64
get_move_time (RecessController *self, Move *move)
{
  const int interval = self->preparing == NULL ? get_move_interval (self, move) : 0;

  return interval > 0 ? self->beat_from + interval : NEVER;
}

static gint64
get_time_limit (RecessController *self, Move *move)
{
  const gint64 limit =
    self->preparing == NULL ? game_state_get_time_limit (round_get_state (self->round), move) : 0;

  return limit > 0 ? limit : NEVER;
}

static void
play_what_is_due (RecessController *self, gint64 clock)
{
  Move move = { 0 };
  gint64 due = get_time_limit (self, &move);

  if (due <= clock) {
    controller_submit (self, &move, clock);
    return;
  }

  due = get_move_time (self, &move);
  if (due > clock)
    return;

  /* Logging the time that was due keeps the beat even. After a stall it starts afresh instead,
   * so that the next step never comes hard on this one. */
  if (clock - due > (due - self->beat_from) / 4)
    due = clock;

  if (!self->autoplay)
    controller_emit (self, CONTROLLER_BEAT, &move);

  self->beat_from = due;
  controller_submit (self, &move, due);
}

static void
run_clock (RecessController *self)
{
  const gint64 clock = recess_controller_get_clock (self);

  play_what_is_due (self, clock);

  if (clock / 1000 != self->last_second) {
    self->last_second = clock / 1000;
    controller_emit (self, CONTROLLER_SECOND, NULL);
  }
}

static gboolean
on_timer (gpointer data)
{
  RecessController *self = data;
  const RecessPhase phase = recess_controller_get_phase (self);

  self->timer = 0;

  if (phase == RECESS_PHASE_COUNTING_IN) {
    self->count_in--;
    self->beat_from = self->clock;
    controller_settle (self);
    return G_SOURCE_REMOVE;
  }

  if (phase == RECESS_PHASE_RUNNING)
    run_clock (self);
  else if (controller_get_planned_move (self) != NULL)
    controller_submit (self, controller_get_planned_move (self), 0);

  controller_schedule (self);
  return G_SOURCE_REMOVE;
}

static gint64
get_delay (RecessController *self)
{
  const gint64 next_second = (self->last_second + 1) * 1000;
  Move unused;

  switch (recess_controller_get_phase (self)) {
  case RECESS_PHASE_COUNTING_IN:
    return COUNT_IN_INTERVAL;
  case RECESS_PHASE_READY:
    return self->autoplay && get_move_time (self, &unused) != NEVER ? 0 : NEVER;
  case RECESS_PHASE_RUNNING:
    return MIN (next_second, MIN (get_move_time (self, &unused), get_time_limit (self, &unused))) -
           self->clock;
  default:
    return NEVER;
  }
}

void
controller_stop_timer (RecessController *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
controller_schedule (RecessController *self)
{
  const RecessPhase phase = recess_controller_get_phase (self);
  gint64 delay;

  recess_controller_get_clock (self);
  self->clock_read_at = phase == RECESS_PHASE_RUNNING ? get_monotonic_milliseconds () : 0;

  /* A count that is under way keeps its rhythm. */
  if (phase == RECESS_PHASE_COUNTING_IN && self->timer != 0)
    return;

  controller_stop_timer (self);
  delay = get_delay (self);
  if (delay != NEVER)
    self->timer = g_timeout_add ((guint) MAX (delay, 0), on_timer, self);
}

void
controller_get_ready (RecessController *self)
{
  const bool has_beat = game_state_get_beat (round_get_state (self->round), NULL) > 0;

  self->paused = false;
  self->count_in = has_beat && !self->autoplay ? COUNT_IN_LENGTH : 0;
  self->beat_from = recess_controller_get_clock (self);

  if (recess_controller_get_phase (self) != RECESS_PHASE_COUNTING_IN)
    self->count_in = 0;

  controller_stop_timer (self);
  controller_settle (self);
}

void
recess_controller_pause (RecessController *self)
{
  const RecessPhase phase = recess_controller_get_phase (self);

  if (phase != RECESS_PHASE_RUNNING && phase != RECESS_PHASE_COUNTING_IN)
    return;

  self->paused = true;
  self->count_in = 0;
  controller_settle (self);
}

void
recess_controller_resume (RecessController *self)
{
  if (recess_controller_get_phase (self) == RECESS_PHASE_PAUSED)
    controller_get_ready (self);
}

int
recess_controller_get_count_in (RecessController *self)
{
  return self->count_in;
}
