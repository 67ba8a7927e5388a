/* Turns the text that names a result's level back into options, once for each level. */
#pragma once

#include "core/game.h"

typedef struct Levels Levels;

typedef struct {
  Options options;
  Ranking ranking;
} Level;

Levels *levels_new (const Game *const *games);
void levels_free (Levels *levels);

const Game *const *levels_get_games (const Levels *levels);

/* NULL for a level that this release cannot deal. Otherwise it lasts as long as @levels. */
const Level *levels_find (Levels *levels, const char *text);
