#include "ui/games/boards.h"

#include <glib/gi18n-lib.h>

RecessController *
recess_board_get_controller (RecessBoard *self)
{
  return recess_controller_for_court (recess_board_get_court (self),
                                      recess_board_get_advisor (self));
}

RecessBoard *
recess_board_new (RecessController *controller)
{
  RecessMatch *match = recess_controller_get_match (controller);

  return recess_board_new_for_court (recess_match_get_court (match),
                                     recess_match_get_advisor (match));
}
