#include "play/advisor.h"

#include "core/standing.h"
#include "play/computer.h"
#include "play/plan.h"
#include "play/properties.h"
#include "play/task.h"

struct _RecessAdvisor {
  GObject parent_instance;

  RecessCourt *court;
  bool available;
  GCancellable *jobs; /* cancelled when the state changes */

  Hint *hint;
  Plan plan;
  int style; /* that was last asked for */
  GCancellable *thinking;
  bool teaching;
  bool is_going_back; /* the court's next reset is our own doing */

  bool consented;
  RecessAidFunc aid; /* that waits for consent */
  GWeakRef aid_owner;
  int wanted_style; /* for that aid */
};

G_DEFINE_FINAL_TYPE (RecessAdvisor, recess_advisor, G_TYPE_OBJECT)

enum {
  PROP_HINT = 1,
  PROP_THINKING,
  PROP_TEACHING,
  PROP_AVAILABLE,
  PROP_AUTOPLAY,
  PROP_CONSENTED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint consent_needed_signal;

static void
notify (RecessAdvisor *self, int property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static const Round *
get_round (RecessAdvisor *self)
{
  return recess_court_get_round (self->court);
}

static const Coach *
get_coach (RecessAdvisor *self)
{
  return round_get_game (get_round (self))->coach;
}

static bool
can_coach (RecessAdvisor *self)
{
  const RecessPhase phase = recess_court_get_phase (self->court);

  return self->available && phase != RECESS_PHASE_ENDED && phase != RECESS_PHASE_VIEWING;
}

bool
recess_advisor_is_available (RecessAdvisor *self)
{
  return self->available;
}

void
recess_advisor_set_available (RecessAdvisor *self, bool available)
{
  if (self->available != available) {
    self->available = available;
    notify (self, PROP_AVAILABLE);
  }
}

/* Consent */

static bool
is_daily (RecessAdvisor *self)
{
  return round_get_origin (get_round (self)) == ORIGIN_DAILY;
}

static void
give_aid (RecessAdvisor *self, RecessAidFunc aid, gpointer owner)
{
  /* Once the round has ended, help no longer changes its result. */
  if (can_coach (self)) {
    recess_court_mark_assisted (self->court);
    recess_clock_resume (recess_court_get_clock (self->court));
  }

  aid (owner);
}

void
recess_advisor_with_aid (RecessAdvisor *self, RecessAidFunc aid, gpointer owner)
{
  g_return_if_fail (RECESS_IS_ADVISOR (self));
  g_return_if_fail (G_IS_OBJECT (owner));

  if (!self->available)
    return;

  /* A daily deal has only one first try, so each asks again. */
  if (can_coach (self) && (!self->consented || is_daily (self)) &&
      standing_is_at_stake (get_round (self))) {
    self->aid = aid;
    g_weak_ref_set (&self->aid_owner, owner);
    g_signal_emit (self, consent_needed_signal, 0);
  } else {
    give_aid (self, aid, owner);
  }
}

static void
set_consented (RecessAdvisor *self, bool consented)
{
  if (self->consented != consented) {
    self->consented = consented;
    notify (self, PROP_CONSENTED);
  }
}

void
recess_advisor_consent (RecessAdvisor *self)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&self->aid_owner);
  const RecessAidFunc aid = self->aid;

  self->aid = NULL;
  if (aid == NULL || !is_daily (self))
    set_consented (self, true);

  if (aid != NULL && owner != NULL)
    give_aid (self, aid, owner);
}

/* Hints */

const Hint *
recess_advisor_get_hint (RecessAdvisor *self)
{
  return self->hint;
}

bool
recess_advisor_is_thinking (RecessAdvisor *self)
{
  return self->thinking != NULL;
}

void
recess_advisor_show_hint (RecessAdvisor *self, const Hint *hint)
{
  Hint *replaced;

  g_return_if_fail (RECESS_IS_ADVISOR (self));

  if (hint == self->hint)
    return;

  replaced = self->hint;
  self->hint = hint != NULL ? hint_ref (hint) : NULL;
  notify (self, PROP_HINT);
  hint_unref (replaced);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Hint) hint = g_task_propagate_pointer (G_TASK (result), NULL);
  RecessAdvisor *self = data;

  if (task_is_cancelled (result))
    return;

  g_clear_object (&self->thinking);
  plan_set (&self->plan, hint, self->style);
  recess_advisor_show_hint (self, hint);
  notify (self, PROP_THINKING);
}

static void
think (RecessAdvisor *self, int style)
{
  self->style = style;
  plan_ask_coach (&self->plan, get_round (self), style, false, cancellable_renew (&self->thinking),
                  on_answer, self);
  notify (self, PROP_THINKING);
}

static void
stop_thinking (RecessAdvisor *self)
{
  if (self->thinking != NULL) {
    cancellable_stop (&self->thinking);
    notify (self, PROP_THINKING);
  }
}

static void
set_teaching (RecessAdvisor *self, bool teaching)
{
  if (self->teaching != teaching) {
    self->teaching = teaching;
    notify (self, PROP_TEACHING);
  }
}

static void
give_hint (gpointer owner)
{
  RecessAdvisor *self = owner;

  recess_advisor_set_autoplay (self, false);
  think (self, self->wanted_style);
}

void
recess_advisor_request_hint (RecessAdvisor *self, int style)
{
  const Coach *coach;
  bool is_on_show;

  g_return_if_fail (RECESS_IS_ADVISOR (self));

  if (!can_coach (self) || recess_court_is_preparing (self->court) ||
      (self->thinking != NULL && (self->style == style || self->teaching)))
    return;

  /* During a lesson, a hint says more about its step. */
  if (self->teaching)
    style = self->style;

  coach = get_coach (self);
  is_on_show = self->hint != NULL && self->style == style;
  self->wanted_style = style;

  /* Asking again about the hint on show costs nothing more. */
  if (!is_on_show && (coach->hint_is_allowed == NULL ||
                      !coach->hint_is_allowed (recess_court_get_state (self->court)))) {
    recess_advisor_with_aid (self, give_hint, self);
    return;
  }

  recess_clock_resume (recess_court_get_clock (self->court));
  if (is_on_show && self->hint->next != NULL)
    recess_advisor_show_hint (self, self->hint->next);
  else if ((is_on_show || recess_court_pay_for_hint (self->court)) && can_coach (self))
    give_hint (self);
}

static void
begin_lesson (gpointer owner)
{
  give_hint (owner);
  set_teaching (owner, true);
}

void
recess_advisor_start_lesson (RecessAdvisor *self, int style)
{
  g_return_if_fail (RECESS_IS_ADVISOR (self));

  self->wanted_style = style;
  if (can_coach (self))
    recess_advisor_with_aid (self, begin_lesson, self);
}

void
recess_advisor_stop_lesson (RecessAdvisor *self)
{
  g_return_if_fail (RECESS_IS_ADVISOR (self));

  if (self->teaching) {
    set_teaching (self, false);
    stop_thinking (self);
    recess_advisor_show_hint (self, NULL);
  }
}

bool
recess_advisor_is_teaching (RecessAdvisor *self)
{
  return self->teaching;
}

/* Autoplay */

bool
recess_advisor_get_autoplay (RecessAdvisor *self)
{
  return recess_court_get_stand_in (self->court) != NULL;
}

/* The computer has no move, so a hint takes its place and says why. */
static void
on_computer_stuck (RecessAdvisor *self)
{
  self->wanted_style = 0;
  give_hint (self);
}

static void
start_autoplay (gpointer owner)
{
  g_autoptr (RecessComputer) computer = recess_computer_new ();
  RecessAdvisor *self = owner;

  set_teaching (self, false);
  stop_thinking (self);
  recess_advisor_show_hint (self, NULL);

  g_signal_connect_object (computer, "stuck", G_CALLBACK (on_computer_stuck), self,
                           G_CONNECT_SWAPPED);
  recess_court_set_stand_in (self->court, RECESS_PLAYER (computer));
}

void
recess_advisor_set_autoplay (RecessAdvisor *self, bool autoplay)
{
  g_return_if_fail (RECESS_IS_ADVISOR (self));

  if (autoplay == recess_advisor_get_autoplay (self) || !can_coach (self))
    return;

  if (autoplay)
    recess_advisor_with_aid (self, start_autoplay, self);
  else
    recess_court_set_stand_in (self->court, NULL);
}

/* Going back */

static void
undo (gpointer owner)
{
  RecessAdvisor *self = owner;

  self->is_going_back = true;
  recess_court_undo (self->court);
}

void
recess_advisor_undo (RecessAdvisor *self)
{
  if (recess_court_can_undo (self->court))
    recess_advisor_with_aid (self, undo, self);
}

static void
redo (gpointer owner)
{
  RecessAdvisor *self = owner;

  self->is_going_back = true;
  recess_court_redo (self->court);
}

void
recess_advisor_redo (RecessAdvisor *self)
{
  if (recess_court_can_redo (self->court))
    recess_advisor_with_aid (self, redo, self);
}

bool
recess_advisor_can_go_back (RecessAdvisor *self)
{
  return recess_court_can_undo (self->court) && self->hint != NULL && self->hint->step >= 0 &&
         self->hint->step < round_get_cursor (get_round (self));
}

static void
go_back (gpointer owner)
{
  RecessAdvisor *self = owner;
  g_autoptr (Hint) verdict = NULL;

  if (!recess_advisor_can_go_back (self))
    return;

  verdict = hint_ref (self->hint);
  recess_court_go_back (self->court, verdict->step);
  recess_advisor_show_hint (self, verdict);
}

void
recess_advisor_go_back (RecessAdvisor *self)
{
  if (recess_advisor_can_go_back (self))
    recess_advisor_with_aid (self, go_back, self);
}

/* Other work on the state */

void
recess_advisor_run_job (RecessAdvisor *self, RecessJobFunc job, GDestroyNotify free_answer,
                        RecessJobDoneFunc done, gpointer owner)
{
  g_return_if_fail (RECESS_IS_ADVISOR (self));

  if (self->jobs == NULL)
    self->jobs = g_cancellable_new ();

  job_run (recess_court_get_state (self->court), job, free_answer, self->jobs, done, owner);
}

/* Following the court */

static void
start_afresh (RecessAdvisor *self)
{
  const bool has_ended = recess_court_get_phase (self->court) == RECESS_PHASE_ENDED;

  set_teaching (self, self->teaching && self->is_going_back && !has_ended);
  self->is_going_back = false;
  self->aid = NULL;
  cancellable_stop (&self->jobs);
  plan_clear (&self->plan);
  stop_thinking (self);
  recess_advisor_show_hint (self, NULL);

  if (self->teaching)
    think (self, self->style);
  else if (has_ended && self->available && get_coach (self)->verdict != NULL)
    think (self, 0);
}

static void
on_moved (RecessAdvisor *self, const RecessMoved *moved)
{
  const bool has_beat = game_state_get_beat (recess_court_get_state (self->court), NULL) > 0;
  const bool was_thinking = self->thinking != NULL;

  if (!moved->accepted)
    return;

  if (!can_coach (self)) {
    start_afresh (self);
    return;
  }

  cancellable_stop (&self->jobs);
  if (move_is_aside (moved->move))
    return;

  plan_follow (&self->plan, moved->move);

  /* On a beat, one move is too short to see a hint, so it stays while it is followed. */
  if (!has_beat || plan_get_next (&self->plan) == NULL)
    recess_advisor_show_hint (self, NULL);

  if (self->teaching || (has_beat && was_thinking))
    think (self, self->style);
  else
    stop_thinking (self);
}

static void
on_stand_in_changed (RecessAdvisor *self)
{
  notify (self, PROP_AUTOPLAY);
}

RecessAdvisor *
recess_advisor_new (RecessCourt *court)
{
  RecessAdvisor *self = g_object_new (RECESS_TYPE_ADVISOR, NULL);

  self->court = g_object_ref (court);
  g_signal_connect_object (court, "reset", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (court, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (court, "notify::stand-in", G_CALLBACK (on_stand_in_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

static void
recess_advisor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessAdvisor *self = RECESS_ADVISOR (object);

  switch (id) {
  case PROP_HINT:
    g_value_set_pointer (value, self->hint);
    break;
  case PROP_THINKING:
    g_value_set_boolean (value, recess_advisor_is_thinking (self));
    break;
  case PROP_TEACHING:
    g_value_set_boolean (value, self->teaching);
    break;
  case PROP_AVAILABLE:
    g_value_set_boolean (value, self->available);
    break;
  case PROP_AUTOPLAY:
    g_value_set_boolean (value, recess_advisor_get_autoplay (self));
    break;
  case PROP_CONSENTED:
    g_value_set_boolean (value, self->consented);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_advisor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RecessAdvisor *self = RECESS_ADVISOR (object);

  if (id == PROP_AUTOPLAY)
    recess_advisor_set_autoplay (self, g_value_get_boolean (value));
  else if (id == PROP_CONSENTED)
    set_consented (self, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recess_advisor_finalize (GObject *object)
{
  RecessAdvisor *self = RECESS_ADVISOR (object);

  cancellable_stop (&self->jobs);
  cancellable_stop (&self->thinking);
  hint_unref (self->hint);
  plan_clear (&self->plan);
  g_weak_ref_clear (&self->aid_owner);
  g_object_unref (self->court);

  G_OBJECT_CLASS (recess_advisor_parent_class)->finalize (object);
}

static void
recess_advisor_class_init (RecessAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_advisor_get_property;
  object_class->set_property = recess_advisor_set_property;
  object_class->finalize = recess_advisor_finalize;

  properties[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, READ_ONLY);
  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_TEACHING] = g_param_spec_boolean ("teaching", NULL, NULL, FALSE, READ_ONLY);
  properties[PROP_AVAILABLE] = g_param_spec_boolean ("available", NULL, NULL, TRUE, READ_ONLY);
  properties[PROP_AUTOPLAY] = g_param_spec_boolean ("autoplay", NULL, NULL, FALSE, READ_WRITE);
  properties[PROP_CONSENTED] = g_param_spec_boolean ("consented", NULL, NULL, FALSE, READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  consent_needed_signal = g_signal_new ("consent-needed", RECESS_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_advisor_init (RecessAdvisor *self)
{
  self->available = true;
  g_weak_ref_init (&self->aid_owner, NULL);
}
