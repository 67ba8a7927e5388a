/* Fifteen: slide numbered tiles into order through the one gap. */
#pragma once

#include "core/game.h"

extern const Game fifteen_game;
