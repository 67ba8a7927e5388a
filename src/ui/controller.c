/* An adapter over the play layer, for the widgets that have not moved to it yet. */
#include "ui/controller.h"

struct _RecessController {
  GObject parent_instance;
  RecessMatch *own_match;
  RecessMatch *match;
  RecessCourt *court;
  RecessAdvisor *advisor;
  RecessClock *clock;
};

G_DEFINE_FINAL_TYPE (RecessController, recess_controller, G_TYPE_OBJECT)

#define RELAY(name, signal)                 \
  static void name (RecessController *self) \
  {                                         \
    g_signal_emit_by_name (self, signal);   \
  }
#define RELAY1(name, signal)                            \
  static void name (RecessController *self, gpointer a) \
  {                                                     \
    g_signal_emit_by_name (self, signal, a);            \
  }
RELAY (on_reset, "reset")
RELAY (on_changed, "changed")
RELAY (on_second, "second")
RELAY (on_ended, "ended")
RELAY (on_consent, "consent-needed")
RELAY1 (on_moved, "moved")
RELAY1 (on_failed, "failed")
#define LINK(object, signal, func) \
  g_signal_connect_object (object, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED)

static RecessController *
wrap (RecessCourt *court, RecessAdvisor *advisor)
{
  RecessController *self = g_object_new (RECESS_TYPE_CONTROLLER, NULL);

  self->court = court;
  self->advisor = advisor;
  self->clock = recess_court_get_clock (court);
  g_object_set_data (G_OBJECT (court), "controller", self);
  LINK (court, "reset", on_reset);
  LINK (court, "moved", on_moved);
  LINK (court, "failed", on_failed);
  LINK (court, "ended", on_ended);
  LINK (court, "notify::round", on_changed);
  LINK (court, "notify::phase", on_changed);
  LINK (court, "notify::preparing", on_changed);
  LINK (self->clock, "notify::count-in", on_changed);
  LINK (self->clock, "notify::seconds", on_second);
  if (advisor != NULL) {
    LINK (advisor, "notify", on_changed);
    LINK (advisor, "consent-needed", on_consent);
  }
  return self;
}

RecessController *
recess_controller_for_court (RecessCourt *court, RecessAdvisor *advisor)
{
  if (g_object_get_data (G_OBJECT (court), "controller") == NULL)
    g_object_set_data_full (G_OBJECT (court), "own-controller", wrap (court, advisor),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (court), "controller");
}

RecessController *
recess_controller_for_match (RecessMatch *match)
{
  RecessController *self =
    recess_controller_for_court (recess_match_get_court (match), recess_match_get_advisor (match));

  self->match = match;
  return self;
}

static RecessController *
own (RecessMatch *match)
{
  RecessController *self = wrap (recess_match_get_court (match), recess_match_get_advisor (match));

  self->match = self->own_match = match;
  recess_clock_set_seen (self->clock, self, true);
  return self;
}

RecessController *
recess_controller_new (Round *round)
{
  return own (recess_match_new (round, NULL));
}
RecessController *
recess_controller_new_viewer (Round *round)
{
  return own (recess_match_new_replay (round, NULL));
}
RecessMatch *
recess_controller_get_match (RecessController *self)
{
  return self->match;
}
Round *
recess_controller_swap_round (RecessController *self, Round *round)
{
  Round *old = recess_match_copy_round (self->match);
  recess_match_load (self->match, round);
  return old;
}
const Round *
recess_controller_get_round (RecessController *self)
{
  return recess_court_get_round (self->court);
}
const GameState *
recess_controller_get_state (RecessController *self)
{
  return recess_court_get_state (self->court);
}
RecessPhase
recess_controller_get_phase (RecessController *self)
{
  return recess_court_get_phase (self->court);
}
gint64
recess_controller_get_clock (RecessController *self)
{
  return recess_clock_get_time (self->clock);
}
void
recess_controller_set_extra (RecessController *self, const char *key, const char *value)
{
  recess_court_set_extra (self->court, key, value);
}
void
recess_controller_play (RecessController *self, const Move *move)
{
  if (recess_court_get_person (self->court, 0) != NULL)
    recess_person_play (recess_court_get_person (self->court, 0), move);
}
void
recess_controller_pause (RecessController *self)
{
  recess_clock_pause (self->clock);
}
void
recess_controller_resume (RecessController *self)
{
  if (recess_court_get_phase (self->court) == RECESS_PHASE_PAUSED)
    recess_clock_resume (self->clock);
}
int
recess_controller_get_count_in (RecessController *self)
{
  return recess_clock_get_count_in (self->clock);
}
void
recess_controller_undo (RecessController *self)
{
  recess_advisor_undo (self->advisor);
}
void
recess_controller_redo (RecessController *self)
{
  recess_advisor_redo (self->advisor);
}
void
recess_controller_go_back (RecessController *self, int cursor)
{
  recess_advisor_go_back (self->advisor);
}
void
recess_controller_with_aid (RecessController *self, RecessAidFunc aid, gpointer owner)
{
  recess_advisor_with_aid (self->advisor, aid, owner);
}
void
recess_controller_consent (RecessController *self)
{
  recess_advisor_consent (self->advisor);
}
void
recess_controller_set_consented (RecessController *self, bool consented)
{
  g_object_set (self->advisor, "consented", consented, NULL);
}
void
recess_controller_request_hint (RecessController *self, int style)
{
  recess_advisor_request_hint (self->advisor, style);
}
const Hint *
recess_controller_get_hint (RecessController *self)
{
  return self->advisor != NULL ? recess_advisor_get_hint (self->advisor) : NULL;
}
bool
recess_controller_is_thinking (RecessController *self)
{
  return recess_court_is_preparing (self->court) ||
         (self->advisor != NULL && recess_advisor_is_thinking (self->advisor));
}
void
recess_controller_set_autoplay (RecessController *self, bool autoplay)
{
  recess_advisor_set_autoplay (self->advisor, autoplay);
}
bool
recess_controller_get_autoplay (RecessController *self)
{
  return recess_court_get_stand_in (self->court) != NULL;
}
void
recess_controller_run_job (RecessController *self, RecessJobFunc job, GDestroyNotify free_answer,
                           RecessJobDoneFunc done, gpointer owner)
{
  if (self->advisor != NULL)
    recess_advisor_run_job (self->advisor, job, free_answer, done, owner);
}
void
recess_controller_seek (RecessController *self, int cursor)
{
  recess_court_seek (self->court, cursor);
}
bool
recess_controller_advance (RecessController *self)
{
  return recess_court_advance (self->court);
}
void
recess_controller_show_hint (RecessController *self, const Hint *hint)
{
  if (self->advisor != NULL)
    recess_advisor_show_hint (self->advisor, hint);
}

static void
recess_controller_dispose (GObject *object)
{
  g_clear_object (&RECESS_CONTROLLER (object)->own_match);
  G_OBJECT_CLASS (recess_controller_parent_class)->dispose (object);
}

static void
recess_controller_class_init (RecessControllerClass *klass)
{
  static const struct {
    const char *name;
    GType argument;
  } specs[] = { { "reset" },
                { "moved", G_TYPE_POINTER },
                { "beat", G_TYPE_POINTER },
                { "changed" },
                { "second" },
                { "ended" },
                { "consent-needed" },
                { "failed", G_TYPE_STRING } };

  G_OBJECT_CLASS (klass)->dispose = recess_controller_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (specs); i++)
    g_signal_new (specs[i].name, RECESS_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, specs[i].argument != 0, specs[i].argument);
}

static void
recess_controller_init (RecessController *self)
{
}
