/* A position that illustrates something, drawn by the board itself. */
#pragma once

#include "core/coach.h"

typedef struct {
  const char *board; /* board text */
  const char *moves; /* optional: spelled, with spaces between */
  const char *marks; /* optional: the first letter of a role and a cell, as in "t1,2 r0,-1" */
} RecessScene;

Round *scene_create_round (const RecessScene *scene, const Game *game);

/* NULL for a scene with no marks. */
Hint *scene_create_hint (const RecessScene *scene);
