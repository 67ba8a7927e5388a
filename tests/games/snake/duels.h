/* Duels between the arena's rivals, for its tests and its benchmark. */
#pragma once

#include "games/snake/arena/rules.h"

/* "easy", "normal", "hard", or "plain": the shortest path to food, but never into a pocket that is
 * smaller than itself. Plays @n_duels on 17 × 15, each seed from both seats, and returns how many
 * of them @first wins. A draw is not a win. */
int count_duels_won (const char *first, const char *second, int n_duels);
