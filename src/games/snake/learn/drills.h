/* Deals the course's drills: small boards at the Step pace, each of which needs its topic. */
#pragma once

#include "core/course.h"
#include "games/snake/learn/escape.h"

typedef enum {
  SNAKE_TOPIC_TIGHT_TURNS,
  SNAKE_TOPIC_TAIL,
  SNAKE_TOPIC_POCKETS,
  SNAKE_TOPIC_LANES,
} SnakeTopic;

/* A drill's memo. Either way, the snake must be left with a way out. */
typedef struct {
  bool must_eat; /* within @steps; otherwise it must last for that many */
  int steps;
} SnakeTask;

Drill *snake_deal_drill (int topic, guint64 seed, const Work *work);

/* Takes @start. */
Drill *snake_drill_new (SnakeTopic topic, SnakeState *start, SnakeTask task);
const SnakeTask *snake_drill_get_task (const Drill *drill);
