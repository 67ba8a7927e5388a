/* From the mouse, fingers and keys to moves. */
#include "ui/games/fifteen/fifteen-board-private.h"

/* While the goal covers the tiles, input only brings them back. */
static void
play (RecessBoard *board, Move move)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  if (self->shows_goal)
    fifteen_board_show_goal (self, false);
  else
    recess_board_play (board, move);
}

static void
activate_cell (RecessBoard *board, Cell cell)
{
  const FifteenPosition *position = fifteen_board_get_position (board);

  if (!cell_equal (cell, position->gap) || RECESS_FIFTEEN_BOARD (board)->shows_goal)
    play (board, fifteen_move_for_cell (position, cell));
}

static bool
gap_follows (RecessFifteenBoard *self, const RecessPointer *pointer)
{
  GSettings *settings = recess_board_get_settings (RECESS_BOARD (self));

  return !self->shows_goal &&
         (self->leads_gap || ((pointer->modifiers & GDK_CONTROL_MASK) == 0 &&
                              g_settings_get_boolean (settings, "hover-control")));
}

/* Only a pointer that enters a cell leads the gap, so a nudged mouse does not undo a key. */
static void
hover (RecessFifteenBoard *self, const RecessPointer *pointer)
{
  RecessBoard *board = RECESS_BOARD (self);
  Direction direction;

  if (cell_equal (pointer->cell, self->hovered))
    return;

  self->hovered = pointer->cell;
  self->uses_keys = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (gap_follows (self, pointer) &&
      fifteen_find_run (fifteen_board_get_position (board), pointer->cell, &direction))
    activate_cell (board, pointer->cell);
}

/* A tile goes as soon as it is pressed, so dragging it to the gap needs nothing more. */
static void
pointer (RecessBoard *board, const RecessPointer *pointer)
{
  RecessFifteenBoard *self = RECESS_FIFTEEN_BOARD (board);

  if (pointer->action == RECESS_POINTER_MOTION || pointer->action == RECESS_POINTER_LEAVE) {
    hover (self, pointer);
  } else if (pointer->action != RECESS_POINTER_PRESS) {
    self->leads_gap = false;
  } else if (pointer->button == GDK_BUTTON_PRIMARY && !cell_equal (pointer->cell, CELL_NONE)) {
    self->leads_gap =
      !self->shows_goal && cell_equal (pointer->cell, fifteen_board_get_position (board)->gap);
    activate_cell (board, pointer->cell);
  }
}

/* A swipe that starts on a tile and heads for the gap takes that whole run. */
static void
swipe (RecessBoard *board, Cell from, Direction direction)
{
  const FifteenPosition *position = fifteen_board_get_position (board);
  Direction toward_gap;

  if (fifteen_find_run (position, from, &toward_gap) && toward_gap == direction)
    activate_cell (board, from);
  else
    play (board, fifteen_move_toward (direction));
}

static Move
move_whole_line (const FifteenPosition *position, Direction direction)
{
  Cell last = fifteen_mover (position, direction);
  Direction away = direction_opposite (direction);

  if (!cell_is_inside (last, position->width, position->height))
    return fifteen_move_toward (direction);

  while (cell_is_inside (cell_step (last, away), position->width, position->height))
    last = cell_step (last, away);
  return fifteen_move_for_cell (position, last);
}

static bool
key (RecessBoard *board, const RecessKey *key)
{
  Direction direction = key->direction;

  if (!key->is_arrow || (key->modifiers & ~GDK_SHIFT_MASK) != 0)
    return false;

  RECESS_FIFTEEN_BOARD (board)->uses_keys = true;
  if (g_settings_get_boolean (recess_board_get_settings (board), "arrows-move-gap"))
    direction = direction_opposite (direction);
  play (board, key->modifiers == GDK_SHIFT_MASK
                 ? move_whole_line (fifteen_board_get_position (board), direction)
                 : fifteen_move_toward (direction));
  return true;
}

void
fifteen_input_class_init (RecessBoardClass *klass)
{
  klass->activate_cell = activate_cell;
  klass->pointer = pointer;
  klass->swipe = swipe;
  klass->key = key;
}
