/* The pilot and the review, as a coach, and what their hints have in common with the course's. */
#pragma once

#include "core/coach.h"
#include "games/snake/pilot.h"

/* A hint's reason is a SnakeRouteKind, or one of these. */
typedef enum {
  /* The review. */
  SNAKE_REASON_LAST_CHANCE = SNAKE_ROUTE_TRAPPED + 1,
  SNAKE_REASON_A_CHANCE, /* there may have been a later one */
  SNAKE_REASON_BAD_LUCK,

  /* A wrong step in a drill. */
  SNAKE_REASON_WALL,
  SNAKE_REASON_BITE,
  SNAKE_REASON_SHUT_IN,
  SNAKE_REASON_ONLY_TRAPS,
  SNAKE_REASON_TOO_FAR,

  /* Help in a drill. */
  SNAKE_REASON_U_TURN,
  SNAKE_REASON_TAIL,
  SNAKE_REASON_DETOUR,
  SNAKE_REASON_OPENING,
  SNAKE_REASON_CLEAR,
} SnakeReason;

/* A hint's numbers. */
enum {
  SNAKE_HINT_DIRECTION,
  SNAKE_HINT_STRETCH, /* steps until the route first turns, or 0 when they are not to be told */
  SNAKE_HINT_STEPS,   /* from a chance to the crash */
};

extern const Coach snake_coach;

/* A @route holds Directions, and starts at the head. */
void snake_hint_add_plan (Hint *hint, const GByteArray *route);
void snake_hint_mark_route (Hint *hint, const SnakeState *snake, const GByteArray *route);
void snake_hint_count_stretch (Hint *hint, const GByteArray *route);

/* Marks the cell that a step leads to, or the head where that is off the board. */
void snake_hint_mark_step (Hint *hint, const SnakeState *snake, Direction way, MarkRole role);
