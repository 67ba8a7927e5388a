#include "ui/games/boards.h"

#include <glib/gi18n-lib.h>

RecessController *
recess_board_get_controller (RecessBoard *self)
{
  return recess_controller_for_court (recess_board_get_court (self), recess_board_get_advisor (self));
}

RecessBoard *
recess_board_new (RecessController *controller)
{
  RecessMatch *match = recess_controller_get_match (controller);

  return recess_board_new_for_court (recess_match_get_court (match),
                                     recess_match_get_advisor (match));
}

cairo_t *
recess_board_append_cairo (RecessBoard *self, GtkSnapshot *snapshot, graphene_rect_t area)
{
  graphene_rect_t unit = recess_board_locate (self, GRAPHENE_RECT_INIT (0, 0, 1, 1));
  graphene_rect_t bounds = recess_board_locate (self, area);
  double along =
    recess_board_turn_direction (self, DIRECTION_UP) == DIRECTION_UP ? unit.size.width : 0;
  double across = unit.size.width - along;

  graphene_rect_round_extents (&bounds, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_transform (cr,
                   &(cairo_matrix_t){ along, across, across, along, unit.origin.x, unit.origin.y });
  return cr;
}

static bool
old_intent (RecessBoard *self, const RecessIntent *intent)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessKey key = { .modifiers = intent->is_shifted ? GDK_SHIFT_MASK : 0,
                    .is_repeat = intent->is_repeat,
                    .is_arrow = intent->kind == RECESS_INTENT_DIRECTION,
                    .direction = intent->direction,
                    .keyval = intent->command                          ? intent->command[0]
                              : intent->kind == RECESS_INTENT_ACTIVATE ? ' '
                                                                       : 0 };

  if (intent->source == RECESS_SOURCE_KEYS && klass->key (self, &key))
    return true;
  if (key.is_arrow && intent->source == RECESS_SOURCE_TOUCH)
    klass->swipe (self, intent->cell, intent->direction);
  else if (intent->kind == RECESS_INTENT_ACTIVATE)
    klass->activate_cell (self, intent->cell);
  else if (intent->kind == RECESS_INTENT_MARK && klass->mark_cell != NULL)
    klass->mark_cell (self, intent->cell);
  else
    return false;
  return true;
}

void
recess_board_complete_class (RecessBoardClass *klass)
{
  static const RecessControl common[] = {
    RECESS_DIRECTION_CONTROLS ("w", "s", "a", "d"),
    { "activate", "Space", "space Return" },
    { "mark", "Menu", "Menu" },
    { "f", "F", "f" },
    { "j", "J", "j" },
    { "l", "L", "l" },
  };

  if (klass->controls == NULL) {
    GArray *list = g_array_new (TRUE, TRUE, sizeof (RecessControl));

    for (const RecessShortcut *s = klass->shortcuts; s->title != NULL; s++)
      if (s->action != NULL)
        g_array_append_vals (list,
                             &(RecessControl){ s->action, s->title, s->accelerator, s->action }, 1);
    g_array_append_vals (list, common, G_N_ELEMENTS (common));
    klass->controls = (RecessControl *) g_array_free (list, FALSE);
    klass->intent = old_intent;
    klass->takes_swipes = klass->swipe != NULL;
  } else if (klass->shortcuts == NULL) {
    klass->shortcuts = g_new0 (RecessShortcut, 1);
  }
}
