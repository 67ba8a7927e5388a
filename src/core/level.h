/* Names and stages of the levels that a game's options describe. */
#pragma once

#include "core/game.h"

Options level_get_preset (const Game *game, int index);
Options level_get_default (const Game *game);

/* A preset, with the OPTION_IN_CHOOSER values of @choices, such as a rule or a speed. A value that
 * the preset sets itself wins. If the mix is not valid, this is the plain preset. */
Options level_combine (int preset, const Options *choices);

/* The preset that @options are a deal of, with whatever rule and speed; or -1. */
int level_find_preset (const Options *options);

/* "Expert", "Expert · Classic", "Stage 4", or for a custom level the game's description of it. */
char *level_get_title (const Options *options);

/* Stages count from 1; 0 is free play. */
int level_get_stage (const Options *options);
int campaign_count_stages (const Game *game);
const char *campaign_get_stage_id (const Game *game, int stage);

/* Translated; NULL for a stage that has only its number. */
const char *campaign_get_stage_name (const Game *game, int stage);

/* @like, which may be NULL, gives the value of the campaign's switch. */
Options campaign_get_stage_options (const Game *game, int stage, const Options *like);
