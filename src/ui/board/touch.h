/* Turns taps, long presses and swipes into intents, and a pinch into zooming. Panning with one
 * finger is left to the scrolled window around the board. */
#pragma once

#include "ui/board/input.h"

G_BEGIN_DECLS

#define RECESS_TYPE_TOUCH (recess_touch_get_type ())

G_DECLARE_FINAL_TYPE (RecessTouch, recess_touch, RECESS, TOUCH, GObject)

RecessTouch *recess_touch_new (const InputTarget *target);

G_END_DECLS
