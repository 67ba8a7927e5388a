/* Hints, verdicts and autoplay. The coach's plan is kept for as long as play follows it. */
#include "ui/controller-private.h"

#include "ui/worker.h"

typedef struct {
  GameState *state;
  Round *round; /* only where a verdict may be needed */
  Hint *previous;
  HintRequest request;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  game_state_free (question->state);
  round_free (question->round);
  hint_unref (question->previous);
  g_free (question);
}

static gpointer
ask_coach (gpointer input, const Work *work, GError **error)
{
  const Question *question = input;
  const Coach *coach = question->state->options.game->coach;
  g_autoptr (Hint) hint = NULL;
  Hint *verdict = NULL;

  if (question->state->status == STATUS_PLAYING)
    hint = coach->hint (&question->request, work);
  if (question->round != NULL && (hint == NULL || hint->dead_end))
    verdict = coach->verdict (question->round, work);

  return verdict != NULL ? verdict : g_steal_pointer (&hint);
}

static void think (RecessController *self, int style);

static void
on_answer (gpointer owner, gpointer input, gpointer answer, const GError *error)
{
  RecessController *self = owner;
  const Question *question = input;
  g_autoptr (Hint) hint = answer;

  g_clear_object (&self->thinking);
  g_clear_pointer (&self->plan, hint_unref);
  self->wanted_style = NO_HINT_WANTED;

  if (hint != NULL && hint->moves->len > 0 && hint->step < 0) {
    self->plan = hint_ref (hint);
    self->plan_style = question->request.style;
    self->followed = 0;
  }

  if (!question->request.to_play) {
    hint_unref (self->hint);
    self->hint = g_steal_pointer (&hint);
  } else if (self->plan == NULL) {
    /* Autoplay is stuck, and a hint will say why. */
    self->autoplay = false;
    think (self, 0);
  }

  controller_settle (self);
}

static void
think (RecessController *self, int style)
{
  const Game *game = round_get_game (self->round);
  Question *question = g_new0 (Question, 1);
  const WorkerJob job = {
    .game = game,
    .run = ask_coach,
    .input = question,
    .free_input = question_free,
    .free_answer = (GDestroyNotify) hint_unref,
    .done = on_answer,
    .owner = self,
  };

  question->state = game_state_copy (round_get_state (self->round));
  if (game->coach->verdict != NULL && !self->autoplay)
    question->round = round_copy (self->round);
  if (self->plan != NULL && self->plan_style == style)
    question->previous = hint_ref (self->plan);

  question->request = (HintRequest){
    .state = question->state,
    .style = style,
    .to_play = self->autoplay,
    .previous = question->previous,
    .followed = question->previous != NULL ? self->followed : 0,
  };

  self->wanted_style = style;
  worker_start (&job, worker_renew (&self->thinking));
}

static void
stop_thinking (RecessController *self)
{
  worker_cancel (&self->thinking);
  self->wanted_style = NO_HINT_WANTED;
}

void
controller_forget_coach (RecessController *self)
{
  stop_thinking (self);
  g_clear_pointer (&self->hint, hint_unref);
  g_clear_pointer (&self->plan, hint_unref);
  self->autoplay = false;
}

void
controller_ask_for_verdict (RecessController *self)
{
  if (round_get_game (self->round)->coach->verdict != NULL)
    think (self, 0);
}

static const Move *
get_next_in_plan (RecessController *self)
{
  if (self->plan == NULL || self->followed >= (int) self->plan->moves->len)
    return NULL;

  return &g_array_index (self->plan->moves, Move, self->followed);
}

const Move *
controller_get_planned_move (RecessController *self)
{
  return self->autoplay && self->thinking == NULL ? get_next_in_plan (self) : NULL;
}

static bool
follows_plan (RecessController *self, const Move *move)
{
  const Move *planned = get_next_in_plan (self);
  Move bare = *move;

  bare.data = NULL;
  return planned != NULL && move_equal (planned, &bare);
}

void
controller_follow_move (RecessController *self, const Move *move, bool accepted)
{
  const int wanted_style = self->wanted_style;
  const bool has_beat = game_state_get_beat (round_get_state (self->round), NULL) > 0;

  if (accepted ? move_is_aside (move) : !self->autoplay)
    return;

  /* A fresh plan that cannot even start would only come back the same. */
  if (!accepted && self->followed == 0) {
    controller_forget_coach (self);
    return;
  }

  if (accepted && follows_plan (self, move))
    self->followed++;
  else
    g_clear_pointer (&self->plan, hint_unref);

  /* On a beat, one move is too short to see a hint, so it stays while it is followed. */
  if (!has_beat || get_next_in_plan (self) == NULL)
    g_clear_pointer (&self->hint, hint_unref);

  stop_thinking (self);

  if (self->autoplay && get_next_in_plan (self) == NULL)
    think (self, 0);
  else if (has_beat && wanted_style != NO_HINT_WANTED)
    think (self, wanted_style);
}

static void
give_hint (gpointer owner)
{
  RecessController *self = owner;

  self->autoplay = false;
  think (self, self->hint_style);
}

static bool
pay_for_hint (RecessController *self)
{
  const Coach *coach = round_get_game (self->round)->coach;
  const Move payment = move_plain (MOVE_HINT);

  if (coach->hint_is_allowed == NULL || !coach->hint_is_allowed (round_get_state (self->round)))
    return false;

  recess_controller_resume (self);
  return controller_apply (self, &payment, recess_controller_get_clock (self));
}

static bool
can_be_coached (RecessController *self)
{
  return !self->is_viewer && round_get_state (self->round)->status == STATUS_PLAYING;
}

void
recess_controller_request_hint (RecessController *self, int style)
{
  const bool is_on_show = self->hint != NULL && self->hint_style == style;

  if (!can_be_coached (self) || self->preparing != NULL ||
      (self->wanted_style == style && !self->autoplay))
    return;

  self->hint_style = style;

  /* Asking again for the hint on show costs nothing more. */
  if (!is_on_show && !pay_for_hint (self)) {
    recess_controller_with_aid (self, give_hint, self);
  } else if (can_be_coached (self)) {
    recess_controller_resume (self);
    give_hint (self);
    controller_settle (self);
  }
}

const Hint *
recess_controller_get_hint (RecessController *self)
{
  return self->hint;
}

bool
recess_controller_is_thinking (RecessController *self)
{
  return self->thinking != NULL || self->preparing != NULL;
}

void
recess_controller_show_hint (RecessController *self, const Hint *hint)
{
  Hint *shown = hint != NULL ? hint_ref (hint) : NULL;

  hint_unref (self->hint);
  self->hint = shown;
  controller_settle (self);
}

static void
start_autoplay (gpointer owner)
{
  RecessController *self = owner;

  g_clear_pointer (&self->hint, hint_unref);
  self->autoplay = true;
  think (self, 0);
  controller_get_ready (self);
}

void
recess_controller_set_autoplay (RecessController *self, bool autoplay)
{
  if (autoplay == self->autoplay || !can_be_coached (self))
    return;

  if (autoplay) {
    recess_controller_with_aid (self, start_autoplay, self);
    return;
  }

  self->autoplay = false;
  stop_thinking (self);

  if (self->paused)
    controller_settle (self);
  else
    controller_get_ready (self);
}

bool
recess_controller_get_autoplay (RecessController *self)
{
  return self->autoplay;
}
