/* The turns that a player has asked for and the beat has not played yet. */
#pragma once

#include "core/grid.h"

#define SNAKE_MAX_TURNS 3

/* All zero is empty. */
typedef struct {
  Direction waiting[SNAKE_MAX_TURNS];
  int length;
} SnakeTurns;

/* Queues a turn unless it repeats or reverses the one before it, or @heading if it is the first.
 * So no run of keys, however quick, turns the snake into its own neck. */
bool snake_turns_push (SnakeTurns *turns, Direction heading, Direction turn);

/* Takes the direction of the next step. */
Direction snake_turns_pop (SnakeTurns *turns, Direction heading);

/* The heading once every turn has been played. */
Direction snake_turns_get_last (const SnakeTurns *turns, Direction heading);
