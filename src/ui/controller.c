#include "ui/controller-private.h"

#include "ui/worker.h"

G_DEFINE_FINAL_TYPE (RecessController, recess_controller, G_TYPE_OBJECT)

static guint signals[N_CONTROLLER_SIGNALS];

void
controller_emit (RecessController *self, ControllerSignal signal, gconstpointer argument)
{
  g_signal_emit (self, signals[signal], 0, argument);
}

void
controller_settle (RecessController *self)
{
  controller_schedule (self);
  controller_emit (self, CONTROLLER_CHANGED, NULL);
}

void
controller_drop_work (RecessController *self)
{
  worker_cancel (&self->jobs);
  worker_cancel (&self->preparing);
  g_queue_clear_full (&self->waiting, g_free);
  controller_forget_coach (self);
  controller_stop_timer (self);
}

void
controller_jump (RecessController *self)
{
  controller_drop_work (self);

  self->clock = self->beat_from = round_get_clock (self->round);
  self->last_second = self->clock / 1000;
  self->clock_read_at = 0;

  if (!self->is_viewer && round_get_extra (self->round, EXTRA_ID) == NULL) {
    g_autofree char *id = g_uuid_string_random ();

    round_set_extra (self->round, EXTRA_ID, id);
  }

  if (recess_controller_get_phase (self) == RECESS_PHASE_ENDED)
    controller_ask_for_verdict (self);

  controller_emit (self, CONTROLLER_RESET, NULL);
  controller_settle (self);
}

Round *
recess_controller_swap_round (RecessController *self, Round *round)
{
  Round *replaced = self->round;

  if (replaced != NULL)
    round_advance_clock (replaced, recess_controller_get_clock (self));

  self->round = round;
  self->paused = round_get_clock (round) > 0 ||
                 (round_get_cursor (round) > 0 && round_get_state (round)->clock_started);
  self->count_in = 0;
  self->aid = NULL;
  controller_jump (self);

  return replaced;
}

static RecessController *
controller_new (Round *round, bool is_viewer)
{
  RecessController *self = g_object_new (RECESS_TYPE_CONTROLLER, NULL);

  self->is_viewer = is_viewer;
  recess_controller_swap_round (self, round);

  return self;
}

RecessController *
recess_controller_new (Round *round)
{
  return controller_new (round, false);
}

RecessController *
recess_controller_new_viewer (Round *round)
{
  return controller_new (round, true);
}

const Round *
recess_controller_get_round (RecessController *self)
{
  round_advance_clock (self->round, recess_controller_get_clock (self));
  return self->round;
}

const GameState *
recess_controller_get_state (RecessController *self)
{
  return round_get_state (self->round);
}

RecessPhase
recess_controller_get_phase (RecessController *self)
{
  const GameState *state = round_get_state (self->round);

  if (self->is_viewer)
    return RECESS_PHASE_VIEWING;
  if (state->status != STATUS_PLAYING)
    return RECESS_PHASE_ENDED;
  if (!state->clock_started && self->clock == 0)
    return RECESS_PHASE_READY;
  if (self->paused)
    return RECESS_PHASE_PAUSED;

  return self->count_in > 0 ? RECESS_PHASE_COUNTING_IN : RECESS_PHASE_RUNNING;
}

void
recess_controller_set_extra (RecessController *self, const char *key, const char *value)
{
  round_set_extra (self->round, key, value);
  controller_settle (self);
}

typedef struct {
  GameState *state;
  RecessJobFunc run;
  RecessJobDoneFunc done;
} BoardJob;

static void
board_job_free (gpointer data)
{
  BoardJob *job = data;

  game_state_free (job->state);
  g_free (job);
}

static gpointer
run_board_job (gpointer input, const Work *work, GError **error)
{
  const BoardJob *job = input;

  return job->run (job->state, work);
}

static void
on_board_job_done (gpointer owner, gpointer input, gpointer answer, const GError *error)
{
  const BoardJob *job = input;

  job->done (owner, answer);
}

void
recess_controller_run_job (RecessController *self, RecessJobFunc job, GDestroyNotify free_answer,
                           RecessJobDoneFunc done, gpointer owner)
{
  BoardJob *input = g_new (BoardJob, 1);
  const WorkerJob worker_job = {
    .game = round_get_game (self->round),
    .run = run_board_job,
    .input = input,
    .free_input = board_job_free,
    .free_answer = free_answer,
    .done = on_board_job_done,
    .owner = owner,
  };

  *input = (BoardJob){ game_state_copy (round_get_state (self->round)), job, done };

  if (self->jobs == NULL)
    self->jobs = g_cancellable_new ();
  worker_start (&worker_job, self->jobs);
}

void
recess_controller_seek (RecessController *self, int cursor)
{
  round_seek (self->round, cursor);
  controller_jump (self);
}

bool
recess_controller_advance (RecessController *self)
{
  g_autoptr (GArray) events = events_new ();
  Step step;

  if (!round_advance (self->round, events))
    return false;

  controller_drop_work (self);
  step = round_get_step (self->round, round_get_cursor (self->round) - 1);
  controller_emit (self, CONTROLLER_MOVED, &(RecessMoved){ &step.move, events, true });
  controller_settle (self);

  return true;
}

static void
recess_controller_dispose (GObject *object)
{
  controller_drop_work (RECESS_CONTROLLER (object));

  G_OBJECT_CLASS (recess_controller_parent_class)->dispose (object);
}

static void
recess_controller_finalize (GObject *object)
{
  RecessController *self = RECESS_CONTROLLER (object);

  round_free (self->round);
  g_weak_ref_clear (&self->aid_owner);

  G_OBJECT_CLASS (recess_controller_parent_class)->finalize (object);
}

static void
recess_controller_class_init (RecessControllerClass *klass)
{
  static const struct {
    const char *name;
    GType argument;
  } specs[N_CONTROLLER_SIGNALS] = {
    [CONTROLLER_RESET] = { "reset" },
    [CONTROLLER_MOVED] = { "moved", G_TYPE_POINTER },
    [CONTROLLER_BEAT] = { "beat", G_TYPE_POINTER },
    [CONTROLLER_CHANGED] = { "changed" },
    [CONTROLLER_SECOND] = { "second" },
    [CONTROLLER_ENDED] = { "ended" },
    [CONTROLLER_CONSENT_NEEDED] = { "consent-needed" },
    [CONTROLLER_FAILED] = { "failed", G_TYPE_STRING },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = recess_controller_dispose;
  object_class->finalize = recess_controller_finalize;

  for (int i = 0; i < N_CONTROLLER_SIGNALS; i++) {
    signals[i] = g_signal_new (specs[i].name, RECESS_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, specs[i].argument != 0, specs[i].argument);
  }
}

static void
recess_controller_init (RecessController *self)
{
  g_weak_ref_init (&self->aid_owner, NULL);
}
