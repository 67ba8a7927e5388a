/* From the mouse, fingers and keys to moves. What each click means is in
 * games/mines/mouse.h. */
#include "ui/games/mines/mines-board-private.h"

static MinesButton
name_button (const RecessPointer *pointer)
{
  if (pointer->button == GDK_BUTTON_SECONDARY)
    return MINES_BUTTON_RIGHT;
  if (pointer->button == GDK_BUTTON_MIDDLE)
    return MINES_BUTTON_MIDDLE;
  return (pointer->modifiers & GDK_SHIFT_MASK) != 0 ? MINES_BUTTON_SHIFT_LEFT : MINES_BUTTON_LEFT;
}

static void
pointer (RecessBoard *board, const RecessPointer *pointer)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  const MinesState *state = mines_board_get_state (self);
  MinesButton button = name_button (pointer);
  bool plays = false;
  Move move;

  if (pointer->action == RECESS_POINTER_MOTION && cell_equal (pointer->cell, self->hovered))
    return;

  self->hovered = pointer->cell;
  if (pointer->action == RECESS_POINTER_PRESS)
    plays = mines_mouse_press (&self->mouse, state, self->habits, button, pointer->cell, &move);
  else if (pointer->action == RECESS_POINTER_RELEASE)
    plays = mines_mouse_release (&self->mouse, state, self->habits, button, pointer->cell, &move);
  else if (pointer->action == RECESS_POINTER_CANCEL)
    self->mouse = (MinesMouse){ 0 };
  else
    mines_mouse_move (&self->mouse, pointer->cell);

  gtk_widget_queue_draw (GTK_WIDGET (board));
  if (plays)
    recess_board_play (board, move);
}

/* A tap or a key has no other way to chord, so it always may. */
static void
activate_cell (RecessBoard *board, Cell cell)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);
  MinesHabits habits = self->habits;

  habits.left_chords = true;
  recess_board_play (board, mines_left_click (mines_board_get_state (self), habits, cell));
}

static void
mark_cell (RecessBoard *board, Cell cell)
{
  RecessMinesBoard *self = RECESS_MINES_BOARD (board);

  recess_board_play (board, mines_right_click (mines_board_get_state (self), self->habits, cell));
}

static bool
key (RecessBoard *board, const RecessKey *key)
{
  Cell cursor = recess_board_get_cursor (board);

  if (key->modifiers != 0)
    return false;
  if (key->is_arrow)
    mines_overlay_speak (RECESS_MINES_BOARD (board), cell_step (cursor, key->direction));
  if (key->keyval == GDK_KEY_f && !key->is_repeat)
    mark_cell (board, cursor);
  return key->keyval == GDK_KEY_f;
}

void
mines_input_class_init (RecessBoardClass *klass)
{
  klass->uses_middle_button = true;
  klass->pointer = pointer;
  klass->activate_cell = activate_cell;
  klass->mark_cell = mark_cell;
  klass->key = key;
}
