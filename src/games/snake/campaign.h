/* The campaign as the player meets it: names, chapters, goals and stars. */
#pragma once

#include "games/snake/rules.h"

extern const Campaign snake_campaign;

const Choice *snake_list_stages (void);

/* The index of the chapter that a stage is in, or -1 in free play. */
int snake_get_chapter (const Options *options);

int snake_count_stars (const SnakeState *snake);
int snake_list_goals (const GameState *state, gint64 clock, Goal goals[STAGE_MAX_GOALS]);
