/* The mine count as people use it: numbers that share no square, and between them need every mine
 * that is left. Each square that none of them touches is then safe. */
#pragma once

#include "games/mines/deduce.h"

/* Their spots, or NULL. They leave out @goal, or at least one unknown spot for -1. */
GArray *mines_spend_all_mines (const MinesLogic *logic, int goal);
