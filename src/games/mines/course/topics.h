/* Each topic's words, and the recipe for its drills. */
#pragma once

#include "core/course.h"
#include "games/mines/reasons/topic.h"

typedef enum {
  MINES_TASK_FLAG, /* a safe square will do as well, since it shows that the mine was seen */
  MINES_TASK_OPEN,
  MINES_TASK_CHORD,
  MINES_TASK_GUESS,
} MinesTask;

typedef struct {
  MinesTask task;
  int mine_percent;

  /* Optional: rows, joined by '/', that are laid somewhere on the board, turned at random, to make
   * a rare pattern likely. 'o' is open, '.' safe, '*' a mine, and 'x' either. */
  const char *stencil;
} MinesRecipe;

extern const Topic mines_topics[MINES_N_TOPICS];
extern const MinesRecipe mines_recipes[MINES_N_TOPICS];
