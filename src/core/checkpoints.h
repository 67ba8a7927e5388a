/* Copies of a round's state at even distances along its log, so that a seek replays few moves. */
#pragma once

#include "core/game.h"

typedef struct {
  GPtrArray *states; /* the first is the round's start */
  int interval;
} Checkpoints;

/* Takes @start. */
Checkpoints checkpoints_new (GameState *start);
void checkpoints_clear (Checkpoints *checkpoints);

/* Call this after every step. It keeps a copy of @state when one is due. */
void checkpoints_offer (Checkpoints *checkpoints, int cursor, const GameState *state);
void checkpoints_drop_after (Checkpoints *checkpoints, int cursor);

/* The last state at or before @cursor, and where it is. */
const GameState *checkpoints_find (const Checkpoints *checkpoints, int cursor, int *found);
