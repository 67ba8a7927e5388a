/* Some moves need chance added to them by the game's prepare(), which runs on a worker. While one
 * is being prepared, the moves behind it are held in order, so that no click is lost. */
#pragma once

#include "core/game.h"

typedef struct Preparer Preparer;

/* @move has its data. It is NULL when it could not be prepared, and then @error may say why. */
typedef void (*PreparedFunc) (gpointer owner, const Move *move, const GError *error);

Preparer *preparer_new (PreparedFunc done, gpointer owner);
void preparer_free (Preparer *preparer);

void preparer_start (Preparer *preparer, const GameState *state, const Move *move);
bool preparer_is_busy (const Preparer *preparer);

void preparer_hold (Preparer *preparer, const Move *move);

/* Gives the first move that is held, unless it is busy. The move's data lasts until the next call.
 */
bool preparer_release (Preparer *preparer, Move *move);

/* Drops the move being prepared, and all that are held. */
void preparer_stop (Preparer *preparer);
