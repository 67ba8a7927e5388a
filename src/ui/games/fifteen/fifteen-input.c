#include "ui/games/fifteen/fifteen-input.h"

#include "games/fifteen/rules.h"

struct FifteenInput {
  GSettings *settings;
  Cell hovered;
  bool uses_keys; /* so a pointer that rests on the board marks nothing */
  bool leads_gap; /* the gap is being dragged */
};

FifteenInput *
fifteen_input_new (GSettings *settings)
{
  FifteenInput *self = g_new0 (FifteenInput, 1);

  self->settings = g_object_ref (settings);
  self->hovered = CELL_NONE;
  return self;
}

void
fifteen_input_free (FifteenInput *self)
{
  g_object_unref (self->settings);
  g_free (self);
}

Cell
fifteen_input_get_aim (const FifteenInput *self)
{
  return self->uses_keys ? CELL_NONE : self->hovered;
}

static bool
push_tile (const FifteenPosition *position, Cell cell, Move *move)
{
  *move = fifteen_move_for_cell (position, cell);
  return cell_is_inside (cell, position->width, position->height) &&
         !cell_equal (cell, position->gap);
}

/* Only a pointer that enters a cell leads the gap, so a nudged mouse does not undo a key. */
static bool
hover (FifteenInput *self, const FifteenPosition *position, const RecessPointer *pointer,
       Move *move)
{
  Direction direction;
  bool gap_follows;

  if (cell_equal (pointer->cell, self->hovered))
    return false;

  self->hovered = pointer->cell;
  self->uses_keys = false;
  gap_follows = self->leads_gap || ((pointer->modifiers & GDK_CONTROL_MASK) == 0 &&
                                    g_settings_get_boolean (self->settings, "hover-control"));
  return gap_follows && fifteen_find_run (position, pointer->cell, &direction) &&
         push_tile (position, pointer->cell, move);
}

/* A tile goes as soon as it is pressed, so dragging it to the gap needs nothing more. */
bool
fifteen_input_read_pointer (FifteenInput *self, const FifteenPosition *position,
                            const RecessPointer *pointer, Move *move)
{
  bool is_pressed =
    pointer->action == RECESS_POINTER_PRESS && pointer->button == GDK_BUTTON_PRIMARY;

  if (pointer->action == RECESS_POINTER_MOTION || pointer->action == RECESS_POINTER_LEAVE)
    return hover (self, position, pointer, move);

  self->leads_gap = is_pressed && cell_equal (pointer->cell, position->gap);
  return is_pressed && push_tile (position, pointer->cell, move);
}

/* A swipe that starts on a tile and heads for the gap takes that whole run. */
static Move
swipe (const FifteenPosition *position, Cell from, Direction direction)
{
  Direction toward_gap;

  if (fifteen_find_run (position, from, &toward_gap) && toward_gap == direction)
    return fifteen_move_for_cell (position, from);
  return fifteen_move_toward (direction);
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

static Move
press_arrow (FifteenInput *self, const FifteenPosition *position, const RecessIntent *intent)
{
  Direction direction = g_settings_get_boolean (self->settings, "arrows-move-gap")
                          ? direction_opposite (intent->direction)
                          : intent->direction;

  self->uses_keys = true;
  return intent->is_shifted ? move_whole_line (position, direction)
                            : fifteen_move_toward (direction);
}

bool
fifteen_input_read_intent (FifteenInput *self, const FifteenPosition *position,
                           const RecessIntent *intent, Move *move)
{
  if (intent->kind == RECESS_INTENT_ACTIVATE)
    return push_tile (position, intent->cell, move);
  if (intent->kind != RECESS_INTENT_DIRECTION)
    return false;

  *move = intent->source == RECESS_SOURCE_KEYS ? press_arrow (self, position, intent)
                                               : swipe (position, intent->cell, intent->direction);
  return true;
}
