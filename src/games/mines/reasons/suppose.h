/* A chain that runs in a circle is told by supposing the opposite, and following single numbers
 * until one of them cannot be right. */
#pragma once

#include "games/mines/deduce.h"

/* What follows if the unknown @spot is @kind, as MinesDeductions in order. The last one proves
 * nothing, and its number is the one that fails; @has_too_many says how. NULL when none does.
 * @logic is used for trials, and left as it was. */
GArray *mines_suppose (MinesLogic *logic, int spot, SpotKind kind, bool *has_too_many);
