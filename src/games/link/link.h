/* Link (Shisen-Sho): take equal tiles that a line of at most two turns can join. */
#pragma once

#include "core/game.h"

extern const Game link_game;
