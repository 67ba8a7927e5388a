/* A small picture of the snake in a seat of the arena. */
#pragma once

#include "ui/games/snake/snake-skin.h"

G_BEGIN_DECLS

/* It is decoration: put the seat's name beside it. */
GtkWidget *recess_snake_swatch_new (int seat);

/* A snake that lies along the row at y = 0, facing right, and is cut off at x = 0. */
void snake_swatch_draw (cairo_t *cr, const SnakeSkin *skin, int length);

G_END_DECLS
