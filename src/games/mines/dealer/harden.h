/* Turns a layout that needs no guess into one that takes thought. */
#pragma once

#include "core/random.h"
#include "games/mines/dealer/trial.h"

#define MINES_MAX_HARD_STEPS 10

/* Moves the mines of a repaired layout until clearing it takes @n_steps hard steps or more, and
 * still no guess. False when it stops getting harder, or @budget runs out. */
bool mines_harden (MinesTrial *trial, int n_steps, Random *random, gint64 *budget);
