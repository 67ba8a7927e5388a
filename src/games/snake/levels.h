/* The mazes and the campaign's stages, which are read once from mazes.txt and stages.ini. */
#pragma once

#include "games/snake/snake.h"

typedef struct {
  int maze; /* a choice of SNAKE_OPTION_MAZE */
  bool wraps;
  SnakePace pace;
  int target;      /* meals that win, or 0 when only a full board does */
  int par;         /* the most steps that earn three stars */
  int foods;       /* on the board at once */
  int speedup;     /* milliseconds off the beat for each meal */
  int bonus_steps; /* how long a bonus stays, or 0 for none */
} SnakeStage;

const Choice *snake_list_paces (void);
const Choice *snake_list_mazes (void);
const Choice *snake_list_stages (void);

/* NULL for the open field. */
const BoardText *snake_get_maze (const Options *options);

/* Free play is a stage too: one food and no target. */
const SnakeStage *snake_get_stage (const Options *options);
