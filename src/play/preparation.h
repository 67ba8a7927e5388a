/* Has a worker add chance to a move, as the game's prepare() says. */
#pragma once

#include "core/game.h"

#include <gio/gio.h>

void prepare_move (const GameState *state, const Move *move, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer user_data);

/* The move with its data, which lasts as long as @result. NULL when it failed or was cancelled. */
const Move *prepare_move_finish (GAsyncResult *result, GError **error);
