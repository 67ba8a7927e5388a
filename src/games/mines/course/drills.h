/* Positions that need one topic, and that nothing simpler can solve. */
#pragma once

#include "games/mines/course/topics.h"
#include "games/mines/mines.h"

/* NULL only when cancelled. */
MinesState *mines_drills_deal (MinesTopic topic, guint64 seed, const Work *work);

/* A position of the player's own, with a flag only where a mine is proved. */
MinesState *mines_drills_pose (const MinesState *state);
