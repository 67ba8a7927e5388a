#include "ui/board/intent.h"

RecessIntent
recess_control_get_intent (const RecessControl *control)
{
  static const char *const directions[N_DIRECTIONS] = { "up", "down", "left", "right" };

  for (Direction way = 0; way < N_DIRECTIONS; way++)
    if (g_str_equal (control->name, directions[way]))
      return (RecessIntent){ .kind = RECESS_INTENT_DIRECTION, .direction = way };
  if (g_str_equal (control->name, "activate"))
    return (RecessIntent){ .kind = RECESS_INTENT_ACTIVATE };
  if (g_str_equal (control->name, "mark"))
    return (RecessIntent){ .kind = RECESS_INTENT_MARK };
  return (RecessIntent){ .kind = RECESS_INTENT_COMMAND, .command = control->name };
}
