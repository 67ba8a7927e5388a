/* The art of hint marks and of the cursor. Each has a shape of its own, so none is told by colour
 * alone, and a rim that sets it off from any cell. */
#pragma once

#include "ui/board/palette.h"

/* The cursor is drawn like a mark, under a number that no MarkRole has. */
#define MARK_CURSOR 100

/* Fills the unit square, which is @size of the widget's pixels. */
void marks_draw (cairo_t *cr, guint32 role, double size, const RecessPalette *palette);
