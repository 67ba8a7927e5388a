#include "games/mines/mouse.h"

#include "games/mines/rules.h"

static Move
chord_click (const MinesState *state, MinesHabits habits, Cell cell)
{
  if (mines_can_chord (state, cell))
    return move_at (MINES_MOVE_CHORD, cell);
  if (habits.number_flags && mines_can_flag_around (state, cell))
    return move_at (MINES_MOVE_FLAG_AROUND, cell);
  return move_at (MINES_MOVE_WASTED_CHORD, cell);
}

Move
mines_right_click (const MinesState *state, MinesHabits habits, Cell cell)
{
  MinesCover cover = mines_square_at (state, cell).cover;

  if (cover == MINES_OPEN)
    return move_at (MINES_MOVE_WASTED_RIGHT, cell);
  if (cover == MINES_QUESTIONED || (cover == MINES_FLAGGED && habits.question_marks))
    return move_at (MINES_MOVE_QUESTION, cell);
  return move_at (MINES_MOVE_FLAG, cell);
}

/* There is nothing to flag before the first square is open, so that click opens in either mode. */
static bool
left_flags (const MinesState *state, MinesHabits habits)
{
  return habits.flag_mode && state->n_open > 0;
}

static bool
left_chords_at (const MinesState *state, MinesHabits habits, Cell cell)
{
  return (habits.left_chords || habits.flag_mode) &&
         mines_square_at (state, cell).cover == MINES_OPEN;
}

Move
mines_left_click (const MinesState *state, MinesHabits habits, Cell cell)
{
  MinesCover cover = mines_square_at (state, cell).cover;

  if (left_chords_at (state, habits, cell))
    return chord_click (state, habits, cell);
  if (habits.number_flags && mines_can_flag_around (state, cell))
    return move_at (MINES_MOVE_FLAG_AROUND, cell);
  if (left_flags (state, habits))
    return mines_right_click (state, habits, cell);
  if (cover == MINES_OPEN || cover == MINES_FLAGGED)
    return move_at (MINES_MOVE_WASTED, cell);
  return move_at (MINES_MOVE_OPEN, cell);
}

void
mines_mouse_move (MinesMouse *mouse, Cell cell)
{
  mouse->cell = cell;
}

bool
mines_mouse_press (MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                   MinesButton button, Cell cell, Move *move)
{
  mouse->cell = cell;
  if (button == MINES_BUTTON_RIGHT)
    mouse->right = true;
  else if (button != MINES_BUTTON_MIDDLE)
    mouse->left = true;

  if ((mouse->left && mouse->right) || button == MINES_BUTTON_MIDDLE ||
      button == MINES_BUTTON_SHIFT_LEFT) {
    mouse->armed = MINES_ARMED_CHORD;
    return false;
  }
  if (button == MINES_BUTTON_LEFT) {
    mouse->armed = MINES_ARMED_OPEN;
    return false;
  }
  if (cell_equal (cell, CELL_NONE))
    return false;

  *move = mines_right_click (state, habits, cell);
  mouse->wasted = cell;
  mouse->armed = move->kind == MINES_MOVE_WASTED_RIGHT ? MINES_ARMED_WASTE : MINES_ARMED_NOTHING;
  return move->kind != MINES_MOVE_WASTED_RIGHT;
}

bool
mines_mouse_release (MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                     MinesButton button, Cell cell, Move *move)
{
  MinesArmed armed = mouse->armed;

  mouse->cell = cell;
  if (button == MINES_BUTTON_RIGHT)
    mouse->right = false;
  else if (button != MINES_BUTTON_MIDDLE)
    mouse->left = false;

  if (armed == MINES_ARMED_OPEN && mouse->left)
    return false;
  mouse->armed = MINES_ARMED_NOTHING;
  if (armed == MINES_ARMED_NOTHING || cell_equal (cell, CELL_NONE))
    return false;

  if (armed == MINES_ARMED_OPEN)
    *move = mines_left_click (state, habits, cell);
  else if (armed == MINES_ARMED_CHORD)
    *move = chord_click (state, habits, cell);
  else
    *move = move_at (MINES_MOVE_WASTED_RIGHT, mouse->wasted);
  return true;
}

bool
mines_mouse_depresses (const MinesMouse *mouse, const MinesState *state, MinesHabits habits,
                       Cell cell)
{
  MinesCover cover = mines_square_at (state, cell).cover;

  if ((mouse->armed != MINES_ARMED_OPEN && mouse->armed != MINES_ARMED_CHORD) ||
      cover == MINES_OPEN || cover == MINES_FLAGGED || cell_equal (mouse->cell, CELL_NONE))
    return false;
  if (mouse->armed == MINES_ARMED_CHORD || left_chords_at (state, habits, mouse->cell))
    return cell_touches (cell, mouse->cell);
  return cell_equal (cell, mouse->cell) && !left_flags (state, habits);
}
