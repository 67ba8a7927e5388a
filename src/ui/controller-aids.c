/* What makes a round assisted: the player's consent, and going back. */
#include "ui/controller-private.h"

static bool
would_cost_a_clean_score (const Round *round)
{
  return round_is_ranked (round) && !round_is_assisted (round) &&
         round_get_state (round)->status == STATUS_PLAYING;
}

void
recess_controller_with_aid (RecessController *self, RecessAidFunc aid, gpointer owner)
{
  if (!self->is_viewer && !self->consented && would_cost_a_clean_score (self->round)) {
    self->aid = aid;
    g_weak_ref_set (&self->aid_owner, owner);
    controller_emit (self, CONTROLLER_CONSENT_NEEDED, NULL);
    return;
  }

  /* A result stays as it was earned, whatever is looked at afterwards. */
  if (!self->is_viewer && round_get_state (self->round)->status == STATUS_PLAYING)
    round_mark_assisted (self->round);

  recess_controller_resume (self);
  aid (owner);
  controller_settle (self);
}

void
recess_controller_consent (RecessController *self)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&self->aid_owner);
  const RecessAidFunc aid = self->aid;

  self->consented = true;
  self->aid = NULL;

  if (aid != NULL && owner != NULL)
    recess_controller_with_aid (self, aid, owner);
}

void
recess_controller_set_consented (RecessController *self, bool consented)
{
  self->consented = consented;
}

static void
fork_round (RecessController *self)
{
  g_autoptr (Round) ended = self->round;

  self->round = round_fork (ended);
}

static bool
is_out_of_time (const Round *round, gint64 time)
{
  const gint64 limit = game_state_get_time_limit (round_get_state (round), NULL);

  return limit > 0 && limit <= time;
}

/* Returns whether the round had ended. Its result then stays, and play goes on in a fork. */
static bool
begin_going_back (RecessController *self)
{
  const bool ended = recess_controller_get_phase (self) == RECESS_PHASE_ENDED;

  round_advance_clock (self->round, recess_controller_get_clock (self));
  if (ended)
    fork_round (self);

  return ended;
}

static void
finish_going_back (RecessController *self, bool had_ended)
{
  /* A fork's clock may go back, or there would be no time left to go on in. */
  if (had_ended && is_out_of_time (self->round, round_get_clock (self->round)))
    fork_round (self);

  controller_jump (self);
  controller_get_ready (self);
}

static void
undo (gpointer owner)
{
  RecessController *self = owner;
  const bool had_ended = begin_going_back (self);

  /* A move whose penalty used up the time goes too, or the game would end again at once. */
  while (round_undo (self->round) && had_ended &&
         is_out_of_time (self->round, round_get_cursor_time (self->round)))
    continue;

  finish_going_back (self, had_ended);
}

void
recess_controller_undo (RecessController *self)
{
  if (!self->is_viewer && round_can_undo (self->round))
    recess_controller_with_aid (self, undo, self);
}

static void
redo (gpointer owner)
{
  RecessController *self = owner;
  const bool had_ended = begin_going_back (self);

  round_redo (self->round);
  finish_going_back (self, had_ended);
  if (round_get_state (self->round)->status != STATUS_PLAYING)
    controller_emit (self, CONTROLLER_ENDED, NULL);
}

void
recess_controller_redo (RecessController *self)
{
  if (!self->is_viewer && round_can_redo (self->round))
    recess_controller_with_aid (self, redo, self);
}

static void
go_back (gpointer owner)
{
  RecessController *self = owner;
  const bool had_ended = begin_going_back (self);

  round_seek (self->round, self->cursor_to_go_back_to);
  finish_going_back (self, had_ended);
}

void
recess_controller_go_back (RecessController *self, int cursor)
{
  if (self->is_viewer || cursor < 0 || cursor >= round_get_cursor (self->round))
    return;

  self->cursor_to_go_back_to = cursor;
  recess_controller_with_aid (self, go_back, self);
}
