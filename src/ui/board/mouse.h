/* Turns the mouse into intents, and its wheel and middle button into zooming and panning. */
#pragma once

#include "ui/board/input.h"

G_BEGIN_DECLS

#define RECESS_TYPE_MOUSE (recess_mouse_get_type ())

G_DECLARE_FINAL_TYPE (RecessMouse, recess_mouse, RECESS, MOUSE, GObject)

RecessMouse *recess_mouse_new (const InputTarget *target);

/* The cell under the pointer, which keys then act on in place of the cursor's. It is CELL_NONE from
 * recess_mouse_drop_aim() until the mouse is next used. */
Cell recess_mouse_get_aim (RecessMouse *self);
void recess_mouse_drop_aim (RecessMouse *self);

bool recess_mouse_is_button_down (RecessMouse *self);

/* Tells the target to forget the buttons that are down. */
void recess_mouse_cancel_buttons (RecessMouse *self);

/* The same, and also that the pointer has gone. For when the board stops taking moves. */
void recess_mouse_leave (RecessMouse *self);

G_END_DECLS
