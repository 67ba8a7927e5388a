/* From intents and the mouse to moves. It plays nothing itself. */
#pragma once

#include "core/move.h"
#include "games/fifteen/position.h"
#include "ui/board/intent.h"

G_BEGIN_DECLS

typedef struct FifteenInput FifteenInput;

/* @settings are the game's. */
FifteenInput *fifteen_input_new (GSettings *settings);
void fifteen_input_free (FifteenInput *self);

/* Each returns whether there is a @move to play. */
bool fifteen_input_read_intent (FifteenInput *self, const FifteenPosition *position,
                                const RecessIntent *intent, Move *move);
bool fifteen_input_read_pointer (FifteenInput *self, const FifteenPosition *position,
                                 const RecessPointer *pointer, Move *move);

/* The cell under the pointer, or CELL_NONE once the keys have taken over. */
Cell fifteen_input_get_aim (const FifteenInput *self);

G_END_DECLS
