#include "play/clock.h"

#include "play/properties.h"

#include <math.h>

#define COUNT_IN_LENGTH 3
#define COUNT_IN_INTERVAL 500

/* A running clock is read every second. A gap this long means that the program was stopped, or
 * that the computer slept, which only the time of day shows. */
#define GAP 5000

typedef struct {
  gint64 time;
  GSourceOnceFunc func;
  gpointer owner;
  bool rings;
} Alarm;

/* The values of the properties when they were last notified. */
typedef struct {
  bool started;
  bool paused;
  bool running;
  int count_in;
  int seconds;
} Face;

struct _RecessClock {
  GObject parent_instance;

  const TimeSource *source;
  double time;
  double speed;
  gint64 read_at;
  gint64 read_at_real;
  bool met_gap;

  bool started;
  bool paused;
  bool counts_in;
  int count_in;
  GPtrArray *viewers;

  GArray *alarms;
  guint timer;
  Face face;
};

G_DEFINE_FINAL_TYPE (RecessClock, recess_clock, G_TYPE_OBJECT)

enum {
  PROP_STARTED = 1,
  PROP_PAUSED,
  PROP_RUNNING,
  PROP_COUNT_IN,
  PROP_SECONDS,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

bool
recess_clock_is_started (RecessClock *self)
{
  return self->started;
}

bool
recess_clock_is_paused (RecessClock *self)
{
  return self->started && (self->paused || self->viewers->len == 0);
}

int
recess_clock_get_count_in (RecessClock *self)
{
  return self->started && !recess_clock_is_paused (self) ? self->count_in : 0;
}

bool
recess_clock_is_running (RecessClock *self)
{
  return self->started && !recess_clock_is_paused (self) && self->count_in == 0;
}

static void
catch_up (RecessClock *self)
{
  const gint64 now = time_source_get_monotonic (self->source);
  const gint64 real = time_source_get_real (self->source);

  if (self->face.running && !self->met_gap) {
    self->met_gap = MAX (now - self->read_at, real - self->read_at_real) >= GAP;
    if (!self->met_gap)
      self->time += (double) (now - self->read_at) * self->speed;
  }

  self->read_at = now;
  self->read_at_real = real;
}

gint64
recess_clock_get_time (RecessClock *self)
{
  g_return_val_if_fail (RECESS_IS_CLOCK (self), 0);

  catch_up (self);
  return (gint64) MAX (self->time, 0);
}

static gint64
get_delay (RecessClock *self)
{
  gint64 due = ((gint64) MAX (self->time, 0) / 1000 + 1) * 1000;

  for (guint i = 0; i < self->alarms->len; i++)
    due = MIN (due, g_array_index (self->alarms, Alarm, i).time);

  return self->met_gap ? 0 : (gint64) MIN (ceil (((double) due - self->time) / self->speed), 1000);
}

static void on_timer (gpointer data);

static void
schedule (RecessClock *self)
{
  const int count_in = recess_clock_get_count_in (self);

  /* A count that is under way keeps its rhythm. */
  if (count_in > 0 && count_in == self->face.count_in && self->timer != 0)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (count_in > 0)
    self->timer = time_source_add_timeout (self->source, COUNT_IN_INTERVAL, on_timer, self);
  else if (recess_clock_is_running (self))
    self->timer = time_source_add_timeout (self->source, get_delay (self), on_timer, self);
}

static void
notify_if (RecessClock *self, int property, bool has_changed)
{
  if (has_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Follows every change: sets the timer, and tells what is new. */
static void
settle (RecessClock *self)
{
  const Face old = self->face;

  catch_up (self);
  schedule (self);
  self->face = (Face){
    .started = self->started,
    .paused = recess_clock_is_paused (self),
    .running = recess_clock_is_running (self),
    .count_in = recess_clock_get_count_in (self),
    .seconds = (int) (MAX (self->time, 0) / 1000),
  };
  self->met_gap &= self->face.running;

  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, PROP_STARTED, old.started != self->face.started);
  notify_if (self, PROP_PAUSED, old.paused != self->face.paused);
  notify_if (self, PROP_RUNNING, old.running != self->face.running);
  notify_if (self, PROP_COUNT_IN, old.count_in != self->face.count_in);
  notify_if (self, PROP_SECONDS, old.seconds != self->face.seconds);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
ring_alarms (RecessClock *self)
{
  for (guint i = 0; i < self->alarms->len; i++) {
    Alarm *alarm = &g_array_index (self->alarms, Alarm, i);

    alarm->rings = (double) alarm->time <= self->time;
  }

  /* One alarm may set or remove others, and those that it sets wait for the next turn. */
  for (guint i = 0; i < self->alarms->len && recess_clock_is_running (self);) {
    const Alarm alarm = g_array_index (self->alarms, Alarm, i++);

    if (alarm.rings) {
      g_array_remove_index (self->alarms, i - 1);
      alarm.func (alarm.owner);
      i = 0;
    }
  }
}

static void
on_timer (gpointer data)
{
  g_autoptr (RecessClock) self = g_object_ref (data);

  self->timer = 0;
  catch_up (self);

  if (self->met_gap)
    self->paused = true;
  else if (self->count_in > 0)
    self->count_in--;
  else
    ring_alarms (self);

  settle (self);
}

void
recess_clock_set_alarm (RecessClock *self, gint64 time, GSourceOnceFunc func, gpointer owner)
{
  const Alarm alarm = { time, func, owner, false };

  for (guint i = self->alarms->len; i > 0; i--) {
    if (g_array_index (self->alarms, Alarm, i - 1).owner == owner)
      g_array_remove_index (self->alarms, i - 1);
  }

  if (time != CLOCK_NEVER)
    g_array_append_val (self->alarms, alarm);

  catch_up (self);
  schedule (self);
}

void
recess_clock_pause (RecessClock *self)
{
  g_return_if_fail (RECESS_IS_CLOCK (self));

  self->paused = self->started;
  settle (self);
}

void
recess_clock_get_ready (RecessClock *self)
{
  self->paused = false;
  self->count_in = self->started && self->counts_in ? COUNT_IN_LENGTH : 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  settle (self);
}

void
recess_clock_resume (RecessClock *self)
{
  g_return_if_fail (RECESS_IS_CLOCK (self));

  if (self->paused)
    recess_clock_get_ready (self);
}

void
recess_clock_set_seen (RecessClock *self, gconstpointer viewer, bool seen)
{
  bool was_running;

  g_return_if_fail (RECESS_IS_CLOCK (self));

  was_running = recess_clock_is_running (self);
  g_ptr_array_remove (self->viewers, (gpointer) viewer);
  if (seen)
    g_ptr_array_add (self->viewers, (gpointer) viewer);

  if (self->viewers->len == 0 && was_running)
    self->paused = true;
  else if (self->viewers->len == 0 && self->count_in > 0)
    self->count_in = COUNT_IN_LENGTH;

  settle (self);
}

double
recess_clock_get_speed (RecessClock *self)
{
  return self->speed;
}

void
recess_clock_set_speed (RecessClock *self, double speed)
{
  g_return_if_fail (RECESS_IS_CLOCK (self));
  g_return_if_fail (speed > 0);

  catch_up (self);
  self->speed = speed;
  settle (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

void
recess_clock_set_time (RecessClock *self, gint64 time)
{
  catch_up (self);
  self->time = (double) time;
  settle (self);
}

void
recess_clock_start (RecessClock *self)
{
  if (self->started)
    return;

  self->started = true;
  settle (self);
}

void
recess_clock_stop (RecessClock *self)
{
  self->started = false;
  self->paused = false;
  self->count_in = 0;
  settle (self);
}

void
recess_clock_set_counts_in (RecessClock *self, bool counts_in)
{
  self->counts_in = counts_in;
}

RecessClock *
recess_clock_new (const TimeSource *time)
{
  RecessClock *self = g_object_new (RECESS_TYPE_CLOCK, NULL);

  self->source = time;
  return self;
}

static void
recess_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessClock *self = RECESS_CLOCK (object);

  switch (id) {
  case PROP_STARTED:
    g_value_set_boolean (value, self->face.started);
    break;
  case PROP_PAUSED:
    g_value_set_boolean (value, self->face.paused);
    break;
  case PROP_RUNNING:
    g_value_set_boolean (value, self->face.running);
    break;
  case PROP_COUNT_IN:
    g_value_set_int (value, self->face.count_in);
    break;
  case PROP_SECONDS:
    g_value_set_int (value, self->face.seconds);
    break;
  case PROP_SPEED:
    g_value_set_double (value, self->speed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_clock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SPEED)
    recess_clock_set_speed (RECESS_CLOCK (object), g_value_get_double (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_clock_finalize (GObject *object)
{
  RecessClock *self = RECESS_CLOCK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_unref (self->viewers);
  g_array_unref (self->alarms);

  G_OBJECT_CLASS (recess_clock_parent_class)->finalize (object);
}

static void
recess_clock_class_init (RecessClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_clock_get_property;
  object_class->set_property = recess_clock_set_property;
  object_class->finalize = recess_clock_finalize;

  properties[PROP_STARTED] = g_param_spec_boolean ("started", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_COUNT_IN] =
    g_param_spec_int ("count-in", NULL, NULL, 0, COUNT_IN_LENGTH, 0, READ_ONLY);
  properties[PROP_SECONDS] = g_param_spec_int ("seconds", NULL, NULL, 0, G_MAXINT, 0, READ_ONLY);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.01, 1000, 1, READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
recess_clock_init (RecessClock *self)
{
  self->speed = 1;
  self->viewers = g_ptr_array_new ();
  self->alarms = g_array_new (FALSE, FALSE, sizeof (Alarm));
}
