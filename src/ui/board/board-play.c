/* The board's dealings with the controller: when it takes moves, and how it follows the round. */
#include "ui/board/board-private.h"

static RecessPhase
get_phase (RecessBoard *self)
{
  return recess_controller_get_phase (recess_board_get_controller (self));
}

bool
board_takes_moves (RecessBoard *self)
{
  RecessPhase phase = get_phase (self);

  /* While counting in, a game may note what its first beat is to play. */
  return (phase == RECESS_PHASE_READY || phase == RECESS_PHASE_RUNNING ||
          phase == RECESS_PHASE_COUNTING_IN) &&
         !recess_controller_get_autoplay (recess_board_get_controller (self));
}

bool
board_is_hidden (RecessBoard *self)
{
  return get_phase (self) == RECESS_PHASE_PAUSED;
}

bool
board_interrupt (RecessBoard *self)
{
  RecessController *controller = recess_board_get_controller (self);

  if (get_phase (self) == RECESS_PHASE_PAUSED)
    recess_controller_resume (controller);
  else if (recess_controller_get_autoplay (controller))
    recess_controller_set_autoplay (controller, false);
  else
    return false;
  return true;
}

void
board_activate_cell (RecessBoard *self, Cell cell)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  if (klass->intent != NULL && board_has_cell (self, cell))
    klass->intent (self,
                   &(RecessIntent){ RECESS_INTENT_ACTIVATE, RECESS_SOURCE_TOUCH, .cell = cell });
  else if (klass->activate_cell != NULL && board_has_cell (self, cell))
    klass->activate_cell (self, cell);
}

void
board_mark_cell (RecessBoard *self, Cell cell)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  if (klass->intent != NULL && board_has_cell (self, cell))
    klass->intent (self, &(RecessIntent){ RECESS_INTENT_MARK, RECESS_SOURCE_TOUCH, .cell = cell });
  else if (klass->mark_cell != NULL && board_has_cell (self, cell))
    klass->mark_cell (self, cell);
}

static void
refresh (RecessBoard *self)
{
  board_accessible_queue (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_reset (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  board_cursor_keep_inside (self);
  board_view_reset (self);
  if (klass->reset != NULL)
    klass->reset (self);
  board_pointer_cancel (self);
  board_get_private (self)->voice.cursor_is_due = true;
  refresh (self);
}

static void
on_moved (RecessBoard *self, const RecessMoved *moved)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  /* Autoplay is too quick to speak. */
  if (!recess_controller_get_autoplay (recess_board_get_controller (self))) {
    g_autofree char *words = board_get_game (self)->describe_move (recess_board_get_state (self),
                                                                   moved->move, moved->events);

    recess_board_announce (self, words);
  }
  if (klass->moved != NULL)
    klass->moved (self, moved);
  refresh (self);
}

static void
on_beat (RecessBoard *self, Move *move)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);

  if (klass->beat != NULL)
    klass->beat (self, move);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static Cell
find_mark (const Hint *hint, MarkRole role)
{
  for (guint i = 0; i < hint->marks->len; i++)
    if (hint_get_mark (hint, i).role == role)
      return hint_get_mark (hint, i).cell;
  return CELL_NONE;
}

/* Whoever pressed the Hint button plays next, and hears the board only while it has the focus. */
static void
take_focus_from_button (RecessBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (GTK_IS_BUTTON (focus) && gtk_widget_get_native (focus) == gtk_widget_get_native (widget) &&
      gtk_widget_get_mapped (widget) && board_takes_moves (self))
    gtk_widget_grab_focus (widget);
}

/* Brings the hint into view, with the cursor ready to follow it. */
static void
present_hint (RecessBoard *self, const Hint *hint)
{
  g_autofree char *words = board_words_for_hint (self, hint);
  Cell cell = find_mark (hint, MARK_TARGET);

  take_focus_from_button (self);
  recess_board_announce (self, words);
  if (!board_has_cell (self, cell))
    cell = find_mark (hint, MARK_DANGER);
  if (!board_has_cell (self, cell))
    return;

  if (RECESS_BOARD_GET_CLASS (self)->hides_cursor)
    board_view_reveal (self, cell);
  else
    recess_board_set_cursor (self, cell);
}

static void
follow_hint (RecessBoard *self)
{
  RecessBoardPrivate *priv = board_get_private (self);
  const Hint *hint = recess_controller_get_hint (priv->controller);

  if (hint == priv->hint || priv->is_scene)
    return;

  g_clear_pointer (&priv->hint, hint_unref);
  if (hint != NULL) {
    priv->hint = hint_ref (hint);
    present_hint (self, hint);
  }
}

static void
on_changed (RecessBoard *self)
{
  RecessBoardPrivate *priv = board_get_private (self);
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  bool was_paused = priv->phase == RECESS_PHASE_PAUSED;

  priv->phase = get_phase (self);
  if (was_paused != (priv->phase == RECESS_PHASE_PAUSED))
    priv->voice.cursor_is_due = true;
  if (!board_takes_moves (self))
    board_pointer_cancel (self);
  if (klass->changed != NULL)
    klass->changed (self);
  follow_hint (self);
  board_cover_update (self);
  refresh (self);
}

static void
on_ended (RecessBoard *self)
{
  g_autofree char *words = board_get_game (self)->describe_ending (recess_board_get_state (self));

  recess_board_announce (self, words);
}

void
board_play_attach (RecessBoard *self)
{
  RecessController *controller = recess_board_get_controller (self);

  g_signal_connect_swapped (controller, "reset", G_CALLBACK (on_reset), self);
  g_signal_connect_swapped (controller, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (controller, "beat", G_CALLBACK (on_beat), self);
  g_signal_connect_swapped (controller, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (controller, "ended", G_CALLBACK (on_ended), self);
}

void
board_play_start (RecessBoard *self)
{
  on_reset (self);
  on_changed (self);
}
