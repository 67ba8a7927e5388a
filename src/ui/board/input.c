#include "ui/board/input.h"

InputMode
input_get_mode (const InputTarget *target)
{
  return target->get_mode (target->owner);
}

bool
input_is_waiting (const InputTarget *target)
{
  return input_get_mode (target) == INPUT_PAUSED || input_get_mode (target) == INPUT_AUTOPLAY;
}

Direction
input_turn (const InputTarget *target, Direction direction)
{
  return board_geometry_turn_direction (recess_viewport_get_geometry (target->viewport), direction);
}

void
input_send_at (const InputTarget *target, RecessIntentKind kind, RecessSource source, Cell cell)
{
  if (!cell_equal (cell, CELL_NONE))
    target->intent (target->owner, &(RecessIntent){ kind, source, 0, cell });
}
