/* Completes a snake's body to a cycle through the free cells, on a board of any shape. */
#pragma once

#include "games/snake/rules.h"

#define CYCLE_OFF N_DIRECTIONS

/* The Direction in which the cycle leaves each cell, or CYCLE_OFF. Where the cells of the two
 * chessboard colours differ in number by one, no cycle holds them all, and one by a corner is left
 * off. NULL when none was found, which proves nothing. @like is a cycle to start from, or NULL. */
guint8 *snake_find_cycle (const SnakeState *snake, const guint8 *like);

/* The head's next step. Where the cycle turns around food on the cell that it leaves off, it is
 * changed to take that cell instead. */
Direction snake_follow_cycle (const SnakeState *snake, guint8 *cycle);
