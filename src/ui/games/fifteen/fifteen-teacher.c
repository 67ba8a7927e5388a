/* The lesson: once a hint of the method is on show, another follows every move. */
#include "games/fifteen/coach.h"
#include "ui/games/fifteen/fifteen-board-private.h"

static void
set_teaching (RecessFifteenBoard *self, bool teaches)
{
  self->teaches = teaches;
  recess_board_set_action_state (RECESS_BOARD (self), "teach", g_variant_new_boolean (teaches));
  fifteen_board_update_notice (self);
}

/* The lesson begins only when the hint comes, since the player may first decline to be aided. */
void
fifteen_teacher_start (RecessFifteenBoard *self)
{
  recess_controller_request_hint (recess_board_get_controller (RECESS_BOARD (self)),
                                  FIFTEEN_STYLE_METHOD);
}

void
fifteen_teacher_stop (RecessFifteenBoard *self)
{
  g_clear_handle_id (&self->lesson_idle, g_source_remove);
  set_teaching (self, false);
}

static bool
next_step_is_due (RecessFifteenBoard *self)
{
  RecessController *controller = recess_board_get_controller (RECESS_BOARD (self));
  RecessPhase phase = recess_controller_get_phase (controller);

  return self->teaches && !self->shows_goal && recess_controller_get_hint (controller) == NULL &&
         !recess_controller_is_thinking (controller) &&
         (phase == RECESS_PHASE_READY || phase == RECESS_PHASE_RUNNING);
}

static gboolean
ask_for_next_step (gpointer user_data)
{
  RecessFifteenBoard *self = user_data;

  self->lesson_idle = 0;
  if (next_step_is_due (self))
    fifteen_teacher_start (self);
  return G_SOURCE_REMOVE;
}

void
fifteen_teacher_follow (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  RecessController *controller = recess_board_get_controller (board);
  const Hint *hint = recess_controller_get_hint (controller);

  if (recess_board_get_state (board)->status != STATUS_PLAYING ||
      recess_controller_get_autoplay (controller))
    fifteen_teacher_stop (self);
  else if (hint != NULL)
    set_teaching (self, hint->reason == FIFTEEN_REASON_STEP);
  else if (next_step_is_due (self) && self->lesson_idle == 0)
    self->lesson_idle = g_idle_add_full (G_PRIORITY_DEFAULT, ask_for_next_step, self, NULL);
}
